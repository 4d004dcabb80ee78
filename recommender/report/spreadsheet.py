"""CSV that a spreadsheet opens as text and never runs."""

import re

import pandas as pd

# Spreadsheets in many countries split lines at semicolons or tabs, whatever the quoting, so a cell can start there too.
FORMULA_START = re.compile(r'(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')


def _as_text(cell: object) -> object:
    return FORMULA_START.sub(r"\1'", cell.replace("\0", "")) if isinstance(cell, str) else cell


def safe_csv(frame: pd.DataFrame) -> bytes:
    """Numbers stay numbers. The byte-order mark tells Excel that this is UTF-8."""
    guarded = frame.round(4).map(_as_text).rename(columns=_as_text)
    return guarded.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", "replace")
