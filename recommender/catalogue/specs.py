"""The specs that a listing states."""

import re

from recommender.category import Spec


def read_spec(spec: Spec, text: str) -> float | str | None:
    """None if the text does not say."""
    for pattern in spec.ignore:
        text = re.sub(pattern, " ; ", text, flags=re.I)
    if spec.kind == "choice":
        for value, names in spec.choices.items():
            if re.search(rf"(?<![\w.])(?:{'|'.join(map(re.escape, [value, *names]))})(?!\w)", text, re.I):
                return value
        return None
    low, high = spec.plausible
    for pattern in spec.patterns:
        amounts = [_amount(spec, found) for found in re.finditer(pattern, text, re.I)]
        if plausible := [amount for amount in amounts if amount and low <= amount <= high]:
            return max(plausible)
    return None


def read_spec_cell(spec: Spec, cell: str) -> float | str | None:
    """A cell of a column that is named after the spec, where a bare number will do."""
    if spec.kind == "choice":
        return read_spec(spec, cell)
    found = re.match(r"(\d[\d.,]*) ?([a-z]*)", cell, re.I)
    amount = _amount(spec, found) if found else None
    return amount if amount and spec.plausible[0] <= amount <= spec.plausible[1] else read_spec(spec, cell)


def _amount(spec: Spec, found: re.Match[str]) -> float | None:
    number, unit, *_ = (*found.groups(""), "", "")
    try:
        return round(float(re.sub(r",(?=\d{3})", "", number).replace(",", ".")) * spec.units.get(unit.lower(), 1), 3)
    except ValueError:
        return None
