"""A file's tables with their columns recognised, and the account of their rows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from recommender.catalogue.columns import ROLES, Vocabulary, known_names, match_columns, plain
from recommender.catalogue.files import unpack
from recommender.catalogue.formats import parse
from recommender.catalogue.report import FileReport, Report
from recommender.errors import InputError

NOTHING = {"", "nan", "null", "none", "n/a", "#n/a", "na", "<na>", "nat", "\\n", "-", "–", "—"}


@dataclass
class Sheet:
    cells: pd.DataFrame
    """The rows still in use, indexed by row number."""
    report: FileReport

    def has(self, role: str) -> bool:
        return role in self.report.columns

    def raw(self, role: str) -> pd.Series:
        """Cells as the file types them, or None throughout if no column has the role."""
        if self.has(role):
            return self.cells[self.report.columns[role]]
        return pd.Series([None] * len(self.cells), self.cells.index, object)

    def text(self, role: str) -> pd.Series:
        return self.raw(role).map(as_text).astype(object)

    def drop(self, unwanted: pd.Series, reason: str) -> None:
        mask = unwanted.to_numpy(bool)
        self.report.skip(reason, self.cells.index[mask])
        self.cells = self.cells[~mask]


def as_text(cell: Any) -> str | None:
    """A cell without padding, or None if it is empty. Spreadsheets and data frames hold the id 7 as 7.0."""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    if isinstance(cell, list):
        return " | ".join(filter(None, map(as_text, cell))) or None
    text = str(cell).strip().strip("\ufeff\u200b").strip()
    if text.endswith(".0") and text[:-2].isdigit():
        return text[:-2]
    return None if len(text) < 5 and text.lower() in NOTHING else text


def read_sheets(
    paths: Iterable[Path], vocabulary: Vocabulary, needed: tuple[str, ...], chosen: Mapping[str, str], report: Report
) -> list[Sheet]:
    """Every table that has one of the `needed` roles. Each path must give one; its other tables are reported."""
    sheets = []
    known = known_names(vocabulary, chosen)
    for path in map(Path, paths):
        tables = [table for name, content in unpack(path) for table in parse(name, content, known)]
        tables = [table for table in tables if len(table.cells.columns)]
        if not tables:
            raise InputError(f"{path.name} is empty.")
        usable = []
        for table in tables:
            mapping = match_columns(list(table.cells.columns), vocabulary, chosen, table.name)
            if not mapping.keys() & set(needed):
                report.summary.append(f"Left out {table.name}: it has no {needed[0]} column.")
                continue
            account = FileReport(table.name, len(table.cells) + sum(map(len, table.broken.values())), mapping)
            for reason, rows in table.broken.items():
                account.skip(reason, rows)
            usable.append(Sheet(table.cells, account))
        if not usable:
            found = ", ".join(name[:30] for name in tables[0].cells.columns[:20])
            raise InputError(
                f"{path.name} has no column for the {needed[0]}. Its columns are: {found}. "
                + (f"Name it with --column {needed[0]}=NAME." if needed[0] in ROLES else f"Call it {needed[0]}.")
            )
        sheets += usable
    report.files += [sheet.report for sheet in sheets]
    return sheets


def check_choices(chosen: Mapping[str, str], report: Report) -> None:
    """A `--column` that took effect nowhere is a slip of the owner's."""
    for key, name in chosen.items():
        role = key.removeprefix("reviews.").removeprefix("products.")
        if role not in ROLES:
            raise InputError(f"'{role}' is no column role. Use one of: {', '.join(ROLES)}.")
        if name and not any(plain(file.columns.get(role, "")) == plain(name) for file in report.files):
            raise InputError(f"No file has a column '{name}' to use as the {role}.")
