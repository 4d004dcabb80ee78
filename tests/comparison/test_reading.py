import pytest

from recommender.comparison.reading import read_examples
from recommender.errors import InputError

TEXTS = ['"Great, and I mean it', "Dull\x85 très dull", "Loved it; 10 of 10"]
TABBED = "".join(f"{text}\t{label}\n" for text, label in zip(TEXTS, "101", strict=True))


def read(tmp_path, content, **options):
    (tmp_path / "file.txt").write_bytes(content)
    return read_examples([tmp_path / "file.txt"], **options)


@pytest.mark.parametrize(
    "content",
    [
        TABBED.encode(),
        TABBED.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
        TABBED.encode("utf-16"),
        TABBED.replace(TEXTS[0], '"""Great, and I mean it"').encode(),
        f"Sentence\tLabel\n{TABBED}".replace("\t1", "\tPositive").encode(),
        '"""Great, and I mean it",1\nDull\x85 très dull,0\nLoved it; 10 of 10,1'.encode(),
    ],
)
def test_labelled_sentences_however_saved(tmp_path, content):
    examples = read(tmp_path, content)
    assert examples.texts.tolist() == TEXTS
    assert examples.sentiment.labels.tolist() == [1, 0, 1]


def test_a_bad_line_is_named(tmp_path):
    with pytest.raises(InputError, match="Line 4 of file"):
        read(tmp_path, f"{TABBED}No label here\n".encode())
    with pytest.raises(InputError, match="Line 1 of file"):
        read(tmp_path, f"Fine\t#N/A\n{TABBED}".encode())


def test_one_star_reviews_are_not_taken_for_positive_sentences(tmp_path):
    examples = read(tmp_path, b"text\trating\nBroke\t1\nBroke\t1\nAwful\t1\nSo so\t3\nGood\t4\n")
    assert examples.stars.labels.tolist() == [1, 1, 1, 3, 4]
    assert examples.sentiment.labels.tolist() == [0, 0, 0, -1, 1]
    assert examples.repeat_share == pytest.approx(0.2)


def test_a_label_column_overrules_the_stars(tmp_path):
    content = b"text,rating,mood\nFine,5,Negative\nMeh,3,Positive\nHmm,5,\n"
    assert read(tmp_path, content, label_column="mood").sentiment.labels.tolist() == [0, 1]
    with pytest.raises(InputError, match="holds 'angry'"):
        read(tmp_path, content + b"No,1,Angry\n", label_column="mood")
