"""What an owner can say about their files when the files do not."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class ReadOptions:
    columns: Mapping[str, str] = field(default_factory=dict)
    """Column names by role, such as `{"text": "Comment"}`."""
    groups: Path | None = None
    """A table of `id` and `group`: the product that each listing belongs to."""
    currency: str | None = None
    """The shop's currency. None takes the one that the prices show, or else USD."""
    rates: Mapping[str, float] = field(default_factory=dict)
    """Units of the shop's currency for one unit of another."""
    scale: float | None = None
    """The top rating. None tells 5, 10 and 100 apart by the values."""
    day_first: bool = False
    """How to read dates such as 01/02/2024 where no other date in the file settles it."""
    earlier: Mapping[str, Any] = field(default_factory=dict)
    """`Report.settled` of the build that is being updated, for what a small new file leaves open."""

    @property
    def all_columns(self) -> dict[str, str]:
        return {**self.earlier.get("columns", {}), **self.columns}

    def columns_of(self, files: str) -> dict[str, str]:
        """The choices for "reviews" or "products". A role such as `products.name` holds for those files alone."""
        chosen = self.all_columns
        own = {role.partition(".")[2]: name for role, name in chosen.items() if role.startswith(f"{files}.")}
        return {role: name for role, name in chosen.items() if "." not in role} | own

    @property
    def is_day_first(self) -> bool:
        return self.day_first or self.earlier.get("day_first", False)
