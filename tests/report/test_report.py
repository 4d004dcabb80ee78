import base64
import csv
import io
import re

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from recommender.errors import InputError
from recommender.report import charts
from recommender.report.destination import check_destination
from recommender.report.page import Chart, LeftOut, Page, Section, Table
from recommender.report.spreadsheet import safe_csv
from recommender.report.words import counted_words

MARKUP = '</td></text><script>alert(1)</script><img src=x onerror="alert(1)"> $5 or $6^'


def cells(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=delimiter))


@given(st.text(alphabet='=+-@;,"\t\r\n a1', max_size=12), st.sampled_from(",;\t"))
def test_no_cell_starts_a_formula_whatever_the_spreadsheet_splits_on(text, delimiter):
    rows = cells(safe_csv(pd.DataFrame({text: [text]})), delimiter)
    assert not any(re.match(r"\s*[=+\-@]", cell) for row in rows for cell in row)


def test_csv_keeps_numbers_and_plain_text():
    frame = pd.DataFrame({"text": ["très bien, 5 - 6 h", "=1+1"], "count": [-3, 4], "share": [-0.123456, None]})
    assert cells(safe_csv(frame))[1:] == [["très bien, 5 - 6 h", "-3", "-0.1235"], ["'=1+1", "4", ""]]


def test_text_stays_text_in_tables_and_charts():
    frame = pd.DataFrame({MARKUP: [MARKUP], "Group": [MARKUP]})
    counts = pd.Series([1, 2], ["<script>x</script> $5 or $6^", "電池"])
    blocks = [
        Table(MARKUP, frame, MARKUP),
        Table("Folded", frame, folded_by="Group"),
        Chart(MARKUP, charts.bars(counts)),
        Chart("Cloud", charts.word_cloud(pd.Series([1.0], ['"><script>']), charts.BLUE)),
        LeftOut(MARKUP, MARKUP),
    ]
    page = BeautifulSoup(Page(MARKUP, MARKUP, [Section(MARKUP, blocks)]).html(), "html.parser")
    assert not page.select("script, [onerror]")
    assert page.td.text == page.summary.text == MARKUP
    assert set(counts.index) <= {text.text for text in page.select("svg text")}


def test_a_cut_table_says_so_and_exports_every_row(tmp_path):
    table = Table("Best sellers", pd.DataFrame({"Sold": range(50)}), rows_shown=5)
    Page("Report", "", [Section("Sales", [table])]).write(tmp_path / "page.html", tmp_path / "tables")
    page = BeautifulSoup((tmp_path / "page.html").read_text(), "html.parser")
    download = base64.b64decode(page.select_one("a.download")["href"].partition(",")[2])
    assert len(page.select("td")) == 5
    assert "first 5 of 50 rows" in page.text
    assert len(cells(download)) == 51
    assert download == (tmp_path / "tables" / "best-sellers.csv").read_bytes()


def test_a_report_never_replaces_another_kind_of_file(tmp_path):
    for name in ("reviews.csv", "old.html"):
        (tmp_path / name).write_text("content")
    check_destination(tmp_path / "old.html", ".html")
    with pytest.raises(InputError, match="left alone"):
        check_destination(tmp_path / "reviews.csv", ".html")
    with pytest.raises(InputError, match="is a folder"):
        check_destination(tmp_path, ".html")


def test_stop_words_keep_negations():
    assert counted_words("It doesn’t charge, and I can never call", True) == ["not", "charge", "never"]
