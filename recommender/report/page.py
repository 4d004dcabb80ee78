"""A report as plain data, and its rendering as one HTML file that loads nothing and runs no script."""

import base64
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from recommender.report.spreadsheet import safe_csv

PERCENT = "{:.1%}"


@dataclass(frozen=True)
class Facts:
    """Headline numbers, each under its label."""

    kind: ClassVar[str] = "facts"
    values: dict[str, str]


@dataclass(frozen=True)
class Note:
    kind: ClassVar[str] = "note"
    text: str


@dataclass(frozen=True)
class LeftOut:
    kind: ClassVar[str] = "left_out"
    title: str
    reason: str


@dataclass(frozen=True)
class Chart:
    kind: ClassVar[str] = "chart"
    title: str
    image: Markup
    caption: str = ""
    wide: bool = False


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    title: str
    frame: pd.DataFrame
    caption: str = ""
    formats: dict[str, str] = field(default_factory=dict)
    """By column. Other numbers get thousands separators, and fractions two decimals."""
    shades: pd.DataFrame | None = None
    """From -1 (red) to 1 (blue), for the columns that make a heat map."""
    bars: tuple[str, ...] = ()
    folded_by: str | None = None
    """A column whose every value gets its own fold-out."""
    rows_shown: int = 1000
    """The CSV holds every row."""
    wide: bool = True

    def is_numeric(self, column: str) -> bool:
        return pd.api.types.is_numeric_dtype(self.frame[column])

    def display(self, column: str, value: Any) -> str:
        if pd.isna(value):
            return ""
        if not self.is_numeric(column):
            return str(value)
        whole = pd.api.types.is_integer_dtype(self.frame[column])
        return self.formats.get(column, "{:,.0f}" if whole else "{:,.2f}").format(value)

    def style(self, column: str, row: Any, value: Any) -> str:
        if self.shades is not None and column in self.shades and pd.notna(shade := self.shades.at[row, column]):
            colour = "47,111,176" if shade > 0 else "214,88,58"
            return f"background:rgba({colour},{min(abs(shade), 1) * 0.65:.2f})"
        if column in self.bars and pd.notna(value) and value > 0:
            return f"--bar:{value / self.frame[column].max():.0%}"
        return ""

    @property
    def csv_link(self) -> str:
        return data_link("text/csv", safe_csv(self.frame))


@dataclass(frozen=True)
class Gallery:
    """Many small tables of one kind, without downloads."""

    kind: ClassVar[str] = "gallery"
    title: str
    tables: list[Table]
    caption: str = ""


@dataclass(frozen=True)
class Download:
    kind: ClassVar[str] = "download"
    label: str
    file_name: str
    text: str

    @property
    def link(self) -> str:
        return data_link("text/plain", self.text.encode())


Block = Facts | Note | LeftOut | Chart | Table | Gallery | Download


@dataclass(frozen=True)
class Section:
    title: str
    blocks: list[Block]


@dataclass(frozen=True)
class Page:
    title: str
    subtitle: str
    sections: list[Section]

    def html(self) -> str:
        templates = Environment(
            loader=PackageLoader(__package__, "."),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters["slug"] = slug
        return templates.get_template("page.html").render(page=self)

    def write(self, path: Path, csv_folder: Path | None = None) -> None:
        """`csv_folder` gets a file for each table, the same as the page's download links give."""
        path.write_text(self.html(), "utf-8", "replace")
        if csv_folder:
            self._write_tables(csv_folder)

    def _write_tables(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for section in self.sections:
            for block in section.blocks:
                if isinstance(block, Table):
                    (folder / f"{slug(block.title)}.csv").write_bytes(safe_csv(block.frame))


def slug(title: str) -> str:
    return re.sub(r"\W+", "-", title.lower()).strip("-")


def data_link(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
