"""Limits on specs: amounts with their units, and choices."""

from collections.abc import Mapping
from dataclasses import replace

from recommender.category import Category, Spec
from recommender.needs import SpecLimit
from recommender.understanding.changes import Changes, unique
from recommender.understanding.figures import Figure
from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message
from recommender.understanding.tokens import join

# "About 6 inches" lets in this share to either side.
NEAR_MARGIN = 0.05
NAME_REACH = 4


def as_amount(message: Message, figure: Figure, category: Category) -> tuple[str, float] | None:
    """The spec that a number measures, and the factor to that spec's own unit."""
    word = message.word(figure.end + (message.word(figure.end) == "+"))
    if message.word(figure.end) in ("/", "+") and message.word(figure.end + 1).isdecimal():  # "8/128GB"
        word = message.word(figure.end + 2)
    unit = lexicon().units.get(word, word)
    fitting = {
        key: factor
        for key, spec in category.specs.items()
        if spec.kind == "amount" and not figure.currencies
        for factor in [_factor(spec, unit) or _is_named_at(message, key, figure)]
        if factor and spec.plausible[0] <= figure.value * factor <= spec.plausible[1]
    }
    if not fitting:
        return None
    names = [name for name in message.of_kind("filter") if name.key in fitting]
    after = [name for name in names if name.start == figure.end + 1 + (message.word(figure.end + 1) == "of")]
    before = [
        name for name in names if 0 <= figure.start - name.end < NAME_REACH and not _follows_number(message, name)
    ]
    narrowest = min(fitting, key=lambda key: category.specs[key].plausible[1])
    # Unnamed, 8 GB is RAM and 16 GB storage: the narrower spec takes the lower half of its range.
    is_low = figure.value * fitting[narrowest] <= category.specs[narrowest].plausible[1] / 2
    key = next((name.key for name in [*after, *before]), narrowest if is_low else next(iter(fitting)))
    return key, fitting[key]


def _factor(spec: Spec, unit: str) -> float:
    return {**spec.units, spec.unit.lower(): 1.0}.get(unit, 0.0) if unit else 0.0


def _is_named_at(message: Message, key: str, figure: Figure) -> float:
    """1 for "128 storage", which gives no unit. "300 battery" is no amount, as that name is also an aspect."""
    names = [name for name in message.of_kind("filter") if name.key == key and name.start == figure.end]
    is_aspect = any(name.overlaps(aspect) for name in names for aspect in message.of_kind("aspect"))
    is_count = figure.value < 10 and message.word(figure.end).endswith("s")  # "three screens"
    return float(bool(names) and (not is_aspect or figure.value < 10) and not (figure.scaled or is_count))


def _follows_number(message: Message, name: Mention) -> bool:
    return any(0 <= name.start - number.end <= 2 for number in message.of_kind("number"))


def read_amounts(changes: Changes, message: Message, roles: Mapping[Mention, str], category: Category) -> Changes:
    limits: dict[str, SpecLimit] = {}
    dropped = list(changes.dropped_specs)
    for mention, role in roles.items():
        if not mention.figure or not (amount := as_amount(message, mention.figure, category)) or role == "none":
            continue
        (key, factor), figure = amount, mention.figure
        value, limit = figure.value * factor, limits.get(key, SpecLimit(key))
        if role == "drop":
            dropped.append(key)
        elif figure.low is not None:
            limits[key] = SpecLimit(key, figure.low * factor, value)
        elif role == "near":
            limits[key] = SpecLimit(key, round(value * (1 - NEAR_MARGIN), 2), round(value * (1 + NEAR_MARGIN), 2))
        elif role == "max":
            limits[key] = replace(limit, at_most=value)
        else:
            limits[key] = replace(limit, at_least=value)
    return replace(changes, specs=(*changes.specs, *limits.values()), dropped_specs=unique(dropped, without=limits))


def read_choices(changes: Changes, message: Message, roles: Mapping[Mention, str]) -> Changes:
    said = {mention: role for mention, role in roles.items() if mention.kind == "choice"}

    def values(key: str, *wanted: str) -> tuple[str, ...]:
        return unique(one.value for one, role in said.items() if one.key == key and role in wanted)

    def words(role: str) -> list[str]:
        return [join(message.tokens[one.start : one.end]) for one in said if said[one] == role]

    limits, allowed = [], []
    for key in unique(mention.key for mention in said):
        refused = values(key, "veto")
        wished = unique(values(key, "wish", "more"), without=refused) if values(key, "wish") else ()
        if wished or refused:
            limits.append(SpecLimit(key, one_of=wished, none_of=() if wished else refused))
        elif values(key, "more"):
            allowed.append(SpecLimit(key, one_of=values(key, "more")))
    dropped = [mention.key for mention, role in said.items() if role == "drop"]
    return replace(
        changes,
        specs=(*changes.specs, *limits),
        allowed_choices=tuple(allowed),
        dropped_specs=unique([*changes.dropped_specs, *dropped]),
        dropped_extras=unique([*changes.dropped_extras, *(word.lower() for word in words("drop"))]),
    )
