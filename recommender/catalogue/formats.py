"""Delimited text, workbooks, JSON and Parquet, each as a table whose index is the row number."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any

import pandas as pd
import pyarrow
import pyarrow.parquet
from bs4.dammit import UnicodeDammit
from python_calamine import CalamineError, CalamineWorkbook

from recommender.catalogue.columns import count_known
from recommender.catalogue.files import check_size
from recommender.catalogue.records import flatten, json_records
from recommender.errors import InputError

MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELL = 1_000_000
MAX_BROKEN_ROWS = 1_000
HEADER_WITHIN = 50


@dataclass
class Table:
    name: str
    cells: pd.DataFrame
    broken: dict[str, list[int]] = field(default_factory=dict)
    """Rows that are not in `cells`, by reason."""


def parse(name: str, content: bytes, known: set[str]) -> Iterator[Table]:
    """The tables of one file. `known` holds the column names that mark a header row."""
    try:
        if content.startswith(b"PAR1"):
            yield _from_records(name, _parquet_records(name, content), known)
        elif content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
            for sheet in workbook.sheet_names:
                rows = workbook.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
                yield _from_rows(name if len(workbook.sheet_names) == 1 else f"{name}/{sheet}", rows, known)
        elif content.strip(b"\xef\xbb\xbf\xff\xfe"):
            text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
            if text[:2000].count("\0") > len(text[:2000]) / 10:
                raise InputError(f"{name} is not CSV, TSV, Excel, JSON or Parquet. Save it as CSV in UTF-8.")
            if re.match(r"\s*(\{|\[\s*[\[{\]])", text) or re.search(r"\.(nd)?jsonl?(\.gz)?$", name, re.I):
                yield _from_records(name, json_records(name, text), known)
            else:
                yield _from_rows(name, _delimited_rows(name, text.replace("\0", ""), known), known)
    except (CalamineError, pyarrow.ArrowException, OSError) as error:
        raise InputError(f"{name} cannot be read ({' '.join(str(error).split())}). Export it again.") from error


def _parquet_records(name: str, content: bytes) -> Iterable[tuple[int, Any]]:
    file = pyarrow.parquet.ParquetFile(io.BytesIO(content))
    _check_shape(name, file.metadata.num_rows, file.metadata.num_columns)
    check_size(name, sum(file.metadata.row_group(group).total_byte_size for group in range(file.num_row_groups)))
    return enumerate((record for batch in file.iter_batches() for record in batch.to_pylist()), 1)


def _from_records(name: str, records: Iterable[tuple[int, Any]], known: set[str]) -> Table:
    numbers, rows, broken = [], [], []
    columns: set[str] = set()
    # Amazon's `details` object has thousands of different keys, which would each become a column.
    is_useful = cache(lambda key: key.startswith("variant.") or count_known([key], known) > 0)
    for number, record in records:
        if isinstance(record, dict):
            numbers.append(number)
            rows.append({key: value for key, value in flatten(name, record).items() if key in record or is_useful(key)})
            columns.update(rows[-1])
            _check_shape(name, len(rows), len(columns))
        else:
            broken.append(number)
    return Table(name, pd.DataFrame(rows, index=numbers, dtype=object), {"not a JSON object": broken})


def _delimited_rows(name: str, text: str, known: set[str]) -> list[list[str]]:
    csv.field_size_limit(MAX_CELL)
    lines = io.StringIO(text, newline="").readlines()
    _check_shape(name, len(lines) // 10, 0)

    def header_likeness(delimiter: str) -> tuple[int, int]:
        rows = [line[:100_000].split(delimiter) for line in lines[:HEADER_WITHIN]]
        return max((count_known(row, known) for row in rows), default=0), len(rows[0]) if rows else 0

    delimiter = max(",;\t|", key=header_likeness)
    rows: list[list[str]] = []
    remaining, done, failures = iter(lines), 0, 0
    while True:
        start, reader = done, csv.reader(remaining, delimiter=delimiter, strict=True, skipinitialspace=True)
        try:
            for row in reader:
                rows.append(row)
                done = start + reader.line_num
            return rows
        except csv.Error as error:
            failures += 1
            if len(lines[done]) > MAX_CELL:
                raise InputError(
                    f"{name}, row {len(rows) + 1}: the limit for a cell is {MAX_CELL:,} characters."
                ) from error
            if failures > MAX_BROKEN_ROWS:
                raise InputError(
                    f"{name}: over {MAX_BROKEN_ROWS:,} rows have stray quotation marks. Export it again."
                ) from error
            # A stray quotation mark must not swallow the rows below it, so this line's marks are taken as text.
            rows.append(lines[done].rstrip("\r\n").split(delimiter))
            done += 1
            remaining = islice(lines, done, None)


def _from_rows(name: str, rows: Sequence[Sequence[Any]], known: set[str]) -> Table:
    filled = [(number, row) for number, row in enumerate(rows, 1) if any(map(_has_content, row))]
    if not filled:
        return Table(name, pd.DataFrame())
    _check_shape(name, len(filled), max(len(row) for _, row in filled[:HEADER_WITHIN]))
    top = max(range(min(len(filled), HEADER_WITHIN)), key=lambda place: count_known(filled[place][1], known))
    titles = filled[top][1]
    header: list[str] = []
    for place, cell in enumerate(titles, 1):
        title = " ".join(str(cell).split()) or f"column {place}"
        header.append(f"{title} ({place})" if title in header else title)
    numbers, cells = [], []
    overlong: list[int] = []
    repeated: list[int] = []
    for number, row in filled[top + 1 :]:
        if any(map(_has_content, row[len(header) :])):
            overlong.append(number)
        elif row == titles:
            repeated.append(number)
        else:
            numbers.append(number)
            cells.append([*row[: len(header)], *[None] * (len(header) - len(row))])
    broken = {"more cells than the header (an unquoted separator?)": overlong, "the header again": repeated}
    return Table(name, pd.DataFrame(cells, index=numbers, columns=header, dtype=object), broken)


def _has_content(cell: Any) -> bool:
    return bool(str(cell).strip())


def _check_shape(name: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS:
        raise InputError(f"{name} is past the limit of {MAX_ROWS:,} rows and {MAX_COLUMNS:,} columns. Split it.")
