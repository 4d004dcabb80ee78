import gzip
import io
import json
import zipfile

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.catalogue import files, read_catalogue, read_review_texts
from recommender.catalogue.formats import parse
from recommender.errors import InputError

TABLE = pd.DataFrame(
    {
        "product_id": [7, 7, 8],
        "rating": [5, 3.5, 1],
        "text": ["Très bien, the “camera” shines; €5 well spent", 'Said "meh"\nand left', "Battery died in a week"],
    }
)
RECORDS = TABLE.to_dict("records")
CSV = TABLE.to_csv(index=False)


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def workbook():
    stream = io.BytesIO()
    with pd.ExcelWriter(stream) as book:
        pd.DataFrame({"About": ["Exported on Monday"]}).to_excel(book, sheet_name="Cover", index=False)
        TABLE.to_excel(book, sheet_name="Data", index=False, startrow=2, startcol=1)
    return stream.getvalue()


FORMS = {
    "clean.csv": CSV,
    "bom.csv": CSV.encode("utf-8-sig"),
    "windows.csv": CSV.replace("\n", "\r\n").encode("cp1252"),
    "unicode.txt": TABLE.to_csv(index=False, sep="\t").encode("utf-16"),
    "european.csv": "sep=;\n" + TABLE.to_csv(index=False, sep=";", decimal=","),
    "titled.csv": "Reviews, all shops\n\n" + CSV + ",,\n\n",
    "shouting.csv": CSV.replace("product_id,rating,text", " Product ID ,RATING (1-5),Review Text"),
    "book.xlsx": workbook(),
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"data": {"reviews": RECORDS, "page": 1}}),
    "columns.json": TABLE.to_json(),
    "nested.json": json.dumps(
        [
            {"id": key, "reviews": rows[["rating", "text"]].to_dict("records")}
            for key, rows in TABLE.groupby("product_id")
        ]
    ),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "python.json": "\n".join(map(repr, RECORDS)),
    "table.parquet": TABLE.to_parquet(),
    "packed.csv.gz": gzip.compress(CSV.encode()),
    "parts.zip": zipped(
        {"a.csv": TABLE[:2].to_csv(index=False), "b.parquet": TABLE[2:].to_parquet(), "__MACOSX/._a.csv": "\0"}
    ),
}


@pytest.mark.parametrize("name", FORMS)
def test_every_form_gives_the_same_reviews(name, write, phones):
    reviews = read_catalogue([write(name, FORMS[name])], None, phones)[0].reviews
    assert reviews["text"].tolist() == TABLE["text"].tolist()
    assert reviews["stars"].tolist() == [5, 3.5, 1]
    assert reviews["listing_id"].tolist() == ["7", "7", "8"]


def test_a_stray_quotation_mark_swallows_no_row(read):
    catalogue, report = read('asin,rating,text\nA,5,"Never closed\nA,4,Second\nB,3,one, two\nB,2,"Fine" phone\n')
    assert catalogue.reviews["text"].tolist() == ['"Never closed', "Second", '"Fine" phone']
    assert list(report.files[0].skipped.values()) == [[4]]


def test_a_broken_json_line_is_reported(read):
    _, report = read('{"asin": "A", "text": "Good"}\n{"asin": \n{"asin": "B", "text": "Bad"}\n')
    assert report.files[0].skipped == {"not a JSON object": [2]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n\n", "is empty"),
        (b"\x89PNG\0\0\0\0", "is not CSV"),
        (gzip.compress(CSV.encode())[:30], "damaged"),
        (b"PAR1 and no more", "cannot be read"),
        (b'[{"text": "cut', "not valid JSON"),
        (b"[" * 100_000, "nests more than"),
        (b'[{"text": "a", "x": ' + b"[" * 40 + b"]" * 40 + b"}]", "nests more than"),
        (b"asin,text\nA," + b"x" * 1_000_001, "row 2: the limit"),
        (b"asin,words\nA,Good", "--column text=NAME"),
        (b"asin,body,comment\nA,Good,Thanks", "could each be"),
        (b"name,text\nAnn Lee,Good\nBo Chen,Bad", "the product or the reviewer"),
        (b"asin,text\n", "No usable review"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("pack", [gzip.compress, lambda content: zipped({"a.csv": content})])
def test_the_size_limit_holds_for_what_is_unpacked(read, monkeypatch, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 10_000)
    with pytest.raises(InputError, match="the limit for one file"):
        read(pack(CSV.encode() * 500))


def test_the_owner_settles_columns(read):
    content = "asin,body,comment\nA,Good,Thanks"
    assert read(content, columns={"text": "COMMENT"})[0].reviews["text"].tolist() == ["Thanks"]
    with pytest.raises(InputError, match="No file has a column 'Note'"):
        read(content, columns={"text": "body", "stars": "Note"})


def test_a_choice_can_hold_for_one_kind_of_file(read):
    catalogue, _ = read("ref,asin,name,text\n9,A,Ann,Good", "ref,title\nA,Nokia 3", columns={"products.product": "ref"})
    assert catalogue.reviews["product_id"].tolist() == ["nokia-3"]


def test_texts_for_training_keep_repeats_and_need_no_product(write):
    table = read_review_texts(
        [write("a.csv", "text,mood\nSame words again and again,up\nSame words again and again,down")], "Mood"
    )
    assert table["label"].tolist() == ["up", "down"]


@given(
    st.lists(st.text(st.characters(exclude_categories=["Cs", "Cc"], include_characters='\n"')), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_any_text_survives_any_separator(texts, separator):
    texts = [f"x{text}" for text in texts]
    content = pd.DataFrame({"asin": "A", "text": texts}).to_csv(index=False, sep=separator).encode()
    assert next(parse("a.csv", content, {"asin", "text"})).cells["text"].tolist() == texts
