"""What one message asks to change, and how that changes the shopper's needs."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from recommender.needs import Needs, SpecLimit

_LIMITS = ("specs", "allowed_choices")


@dataclass(frozen=True)
class Changes:
    """False when the message changes nothing."""

    max_price: float | None = None
    min_price: float | None = None
    approx: bool = False
    currency: str | None = None
    price_step: float | None = None
    """50 for "50 more", -50 for "50 less"."""
    price_factor: float | None = None
    """2 for "double the budget"."""
    any_price: bool = False
    any_min_price: bool = False
    """Lifts only the lower end of the budget."""
    wants: tuple[str, ...] = ()
    first: tuple[str, ...] = ()
    """Those of `wants` that go ahead of everything asked for earlier."""
    only_wants: bool = False
    """"Forget the rest": `wants` replace the aspects asked for earlier."""
    dont_care: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    """These replace the brands asked for earlier."""
    more_brands: tuple[str, ...] = ()
    """"Nokia is fine too": lifts a veto if there is one, and else joins the brands asked for."""
    not_brands: tuple[str, ...] = ()
    dropped_brands: tuple[str, ...] = ()
    """Neither asked for nor refused any longer."""
    any_brand: bool = False
    specs: tuple[SpecLimit, ...] = ()
    allowed_choices: tuple[SpecLimit, ...] = ()
    """"Refurbished is fine": the values in `one_of` are no longer ruled out."""
    dropped_specs: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    dropped_extras: tuple[str, ...] = ()
    """Words; an extra that holds one of them is dropped."""
    owned: tuple[str, ...] = ()
    """The words that name a product they have or had, such as "iPhone 11". Changes no need."""
    liked: tuple[str, ...] = ()
    """Likewise for one they liked. The caller knows the products and can turn these into `Needs.liked`."""
    afresh: bool = False
    """"New search: ...". The caller clears what it has kept, and applies the rest to no needs."""

    def __bool__(self) -> bool:
        return replace(self, owned=(), liked=(), afresh=False) != Changes()

    def to_dict(self) -> dict[str, Any]:
        """Only the fields that are set, ready for JSON."""
        stated = {name: value for name, value in vars(self).items() if value != getattr(Changes, name)}
        return stated | {name: tuple(map(asdict, stated[name])) for name in _LIMITS if name in stated}

    @classmethod
    def from_dict(cls, fields: Mapping[str, Any]) -> "Changes":
        values = _with_tuples(fields)
        for name in _LIMITS:
            values[name] = tuple(SpecLimit(**_with_tuples(limit)) for limit in values.get(name, ()))
        return cls(**values)


def apply_changes(needs: Needs, changes: Changes) -> Needs:
    """Replaces the parts that the message speaks of and keeps the rest."""
    kept_extras = [
        extra for extra in needs.extras if not set(extra.lower().split()).intersection(changes.dropped_extras)
    ]
    kept_wants = () if changes.only_wants else needs.wants
    if changes.any_min_price:
        needs = replace(needs, min_price=None)
    return replace(
        _with_brands(_with_budget(needs, changes), changes),
        wants=unique([*changes.first, *kept_wants, *changes.wants], without=changes.dont_care),
        dont_care=unique([*needs.dont_care, *changes.dont_care], without=changes.wants),
        specs=_specs(needs, changes),
        extras=unique([*kept_extras, *changes.extras]),
    )


def unique(items: Iterable[str], without: Iterable[str] = ()) -> tuple[str, ...]:
    unwanted = set(without)
    return tuple(item for item in dict.fromkeys(items) if item not in unwanted)


def _with_tuples(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()}


def _with_budget(needs: Needs, changes: Changes) -> Needs:
    ceiling, floor = changes.max_price, changes.min_price
    if changes.price_factor and needs.max_price is not None:
        return _with_budget(needs, Changes(max_price=needs.max_price * changes.price_factor, approx=needs.approx))
    if ceiling is None and changes.price_step and needs.max_price is not None:
        stepped = round(needs.max_price + changes.price_step, 2)
        if stepped > 0 and changes.currency in (None, needs.currency or changes.currency):
            return _with_budget(needs, Changes(max_price=stepped, approx=needs.approx))
    if ceiling is None and floor is None:
        return (
            replace(needs, max_price=None, min_price=None, approx=False, currency=None) if changes.any_price else needs
        )
    # The other end of the old range stays only while it still makes a range with the new end.
    keeps_other_end = changes.currency in (None, needs.currency or changes.currency) and not changes.any_price
    approx = changes.approx
    if keeps_other_end and floor is None and ceiling and needs.min_price and needs.min_price < ceiling:
        floor = needs.min_price
    if keeps_other_end and ceiling is None and floor and needs.max_price and needs.max_price > floor:
        ceiling, approx = needs.max_price, needs.approx
    return replace(
        needs, max_price=ceiling, min_price=floor, approx=approx, currency=changes.currency or needs.currency
    )


def _with_brands(needs: Needs, changes: Changes) -> Needs:
    wished, refused = ((), ()) if changes.any_brand else (needs.brands, needs.not_brands)
    wished = changes.brands or wished
    # Lifting a veto widens the choice, so it must not narrow it to that one brand.
    joining = [brand for brand in changes.more_brands if wished or brand not in needs.not_brands]
    lifted = [*changes.brands, *changes.more_brands, *changes.dropped_brands]
    refused = unique([*unique(refused, without=lifted), *changes.not_brands])
    return replace(
        needs, brands=unique([*wished, *joining], without=[*refused, *changes.dropped_brands]), not_brands=refused
    )


def _specs(needs: Needs, changes: Changes) -> tuple[SpecLimit, ...]:
    limits = {limit.key: limit for limit in needs.specs if limit.key not in changes.dropped_specs}
    for allowed in changes.allowed_choices:
        if limit := limits.get(allowed.key):
            one_of = unique([*limit.one_of, *allowed.one_of]) if limit.one_of else ()
            limits[allowed.key] = replace(limit, one_of=one_of, none_of=unique(limit.none_of, without=allowed.one_of))
    for limit in changes.specs:
        if limit.none_of and not limit.one_of and (old := limits.get(limit.key)):
            one_of, none_of = unique(old.one_of, without=limit.none_of), unique([*old.none_of, *limit.none_of])
            limit = replace(limit, one_of=one_of, none_of=none_of)
        limits[limit.key] = limit
    return tuple(limit for limit in limits.values() if limit != SpecLimit(limit.key))
