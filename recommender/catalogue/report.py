"""An account of every row that was read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from recommender.errors import InputError

RANGES_SHOWN = 12


@dataclass
class FileReport:
    """Rows are numbered as a spreadsheet shows them; in JSON and Parquet, records count from 1."""

    name: str
    rows: int = 0
    columns: dict[str, str] = field(default_factory=dict)
    """Column names by role."""
    skipped: dict[str, list[int]] = field(default_factory=dict)
    """Row numbers by reason."""
    remarks: dict[str, list[int]] = field(default_factory=dict)
    """Rows that were used, though not wholly as written."""
    notes: list[str] = field(default_factory=list)
    scale: float = 5
    day_first: bool = False

    @property
    def kept(self) -> int:
        return self.rows - sum(map(len, self.skipped.values()))

    def skip(self, reason: str, rows: Iterable[int]) -> None:
        _record(self.skipped, reason, rows)

    def remark(self, remark: str, rows: Iterable[int]) -> None:
        _record(self.remarks, remark, rows)

    def __str__(self) -> str:
        lines = [f"{self.name}: kept {self.kept:,} of {counted(self.rows, 'row')}"]
        lines.append("  columns: " + ", ".join(f"{role}={name}" for role, name in self.columns.items()))
        lines += [f"  skipped {len(rows):,}, {reason}: {_ranges(rows)}" for reason, rows in self.skipped.items()]
        lines += [f"  kept {len(rows):,} {remark}: {_ranges(rows)}" for remark, rows in self.remarks.items()]
        return "\n".join(lines + [f"  note: {note}" for note in self.notes])


@dataclass
class Report:
    files: list[FileReport] = field(default_factory=list)
    currency: str = "USD"
    summary: list[str] = field(default_factory=list)
    settled: dict[str, Any] = field(default_factory=dict)
    """How these files were read, for the index to keep and updates to follow."""

    def __str__(self) -> str:
        return "\n".join([*map(str, self.files), *self.summary])


class NoReviewsError(InputError):
    """The files were read and no review is left. `report` says where each one went."""

    def __init__(self, message: str, report: Report) -> None:
        super().__init__(message)
        self.report = report


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _record(rows_by_reason: dict[str, list[int]], reason: str, rows: Iterable[int]) -> None:
    if numbers := [int(row) for row in rows]:
        rows_by_reason[reason] = sorted([*rows_by_reason.get(reason, []), *numbers])


def _ranges(rows: list[int]) -> str:
    spans: list[list[int]] = []
    for row in rows:
        if spans and row <= spans[-1][1] + 1:
            spans[-1][1] = row
        else:
            spans.append([row, row])
    shown = ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans[:RANGES_SHOWN])
    more = " ... (--json lists all)" if len(spans) > RANGES_SHOWN else ""
    return f"{'row' if len(rows) == 1 else 'rows'} {shown}{more}"
