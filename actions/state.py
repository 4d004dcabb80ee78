"""The conversation's state. Each field is a slot of domain.yml."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from actions.shop import products_by_id
from recommender import Recommender
from recommender.needs import Needs, SpecLimit

UNDO_STEPS = 8


@dataclass
class State:
    needs: Needs = field(default_factory=Needs)
    shown: list[str] = field(default_factory=list)
    """The last list, which "the second one" counts in."""
    focus: list[str] = field(default_factory=list)
    """The product under discussion, or those last compared."""
    seen: list[str] = field(default_factory=list)
    """Every product shown so far, which "others" leaves out."""
    rejected: list[str] = field(default_factory=list)
    question: dict[str, Any] = field(default_factory=dict)
    """The shopper's last question on a product, which "and the third?" repeats."""
    asked: list[str] = field(default_factory=list)
    """The questions that the assistant has asked in a row."""
    history: list[dict[str, Any]] = field(default_factory=list)

    @classmethod
    def from_slots(cls, slots: Mapping[str, Any]) -> "State":
        values = {slot.name: slots[slot.name] for slot in fields(cls) if slots.get(slot.name)}
        return replace(cls(**values), needs=_needs_from(values.get("needs", {})))

    def to_slots(self) -> dict[str, Any]:
        return vars(self) | {"needs": _needs_to_json(self.needs)}

    def within(self, shop: Recommender) -> "State":
        """Without the products, aspects and specs that an update of the index has removed."""
        products, category = products_by_id(shop), shop.category
        needs = replace(
            self.needs,
            wants=tuple(key for key in self.needs.wants if key in category.aspects),
            specs=tuple(limit for limit in self.needs.specs if limit.key in category.specs),
            liked=tuple(id_ for id_ in self.needs.liked if id_ in products),
        )
        # With one product gone, "the second one" would point at another than the shopper saw.
        shown, focus = (ids if all(id_ in products for id_ in ids) else [] for ids in (self.shown, self.focus))
        return replace(self, needs=needs, shown=shown, focus=focus)

    def step(self) -> dict[str, Any]:
        """What "go back" restores. `seen` and `rejected` only grow, so their lengths are enough."""
        lengths = {"seen": len(self.seen), "rejected": len(self.rejected)}
        return {"needs": _needs_to_json(self.needs), "shown": self.shown, **lengths}

    def remember(self, step: dict[str, Any]) -> None:
        """Makes `step` the one to go back to, if the needs or the list have changed since."""
        now = self.step()
        if any(step[part] != now[part] for part in ("needs", "shown", "rejected")):
            self.history = [*self.history, step][-UNDO_STEPS:]

    def go_back(self) -> None:
        *self.history, step = self.history
        self.needs, self.shown = _needs_from(step["needs"]), step["shown"]
        self.seen, self.rejected = self.seen[: step["seen"]], self.rejected[: step["rejected"]]
        self.focus, self.question = [], {}


def _needs_to_json(needs: Needs) -> dict[str, Any]:
    """Only the fields that are set, which keeps the slots small."""
    values = {name: value for name, value in vars(needs).items() if value != getattr(Needs, name)}
    if needs.specs:
        values["specs"] = [_retyped(asdict(limit), tuple, list) for limit in needs.specs]
    return _retyped(values, tuple, list)


def _needs_from(values: Mapping[str, Any]) -> Needs:
    specs = tuple(SpecLimit(**_retyped(limit, list, tuple)) for limit in values.get("specs", ()))
    return replace(Needs(**_retyped(values, list, tuple)), specs=specs)


def _retyped(values: Mapping[str, Any], old: type, new: type) -> dict[str, Any]:
    return {name: new(value) if isinstance(value, old) else value for name, value in values.items()}
