"""The budget among a message's numbers."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from recommender.understanding.changes import Changes
from recommender.understanding.figures import Figure, currency_signs
from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import BUDGET, Mention
from recommender.understanding.message import Message
from recommender.understanding.tokens import Phrases

# A smaller bare number is more often a count or a place in a list.
SMALLEST_BARE_PRICE = 20
OLDEST_AGE = 100
SHORT_ANSWER = 4
PRICE_CUES = ("under", "ceiling", "spend", "over", "floor", "about")
RAISING = frozenset(
    ["raise", "increase", "bump", "boost", "add", "stretch", "extend", "more", "extra", "higher", "up", "another"]
)
LOWERING = frozenset(
    {"lower", "reduce", "cut", "drop", "decrease", "trim", "shave", "knock", "save", "less", "cheaper", "down", "off"}
    | {"minus", "subtract", "under", "below", "slash", "shrink", "tighten"}
)


def could_be_price(message: Message, figure: Figure) -> bool:
    if figure.currencies or not figure.value:
        return figure.value > 0
    if message.word_class(figure.end) in ("measure", "period") and message.word(figure.end) != "am":
        return False
    has_cue = any(message.word_class(place) in PRICE_CUES for place in range(figure.start - 3, figure.end + 2))
    return has_cue or figure.value >= SMALLEST_BARE_PRICE or len(message.words) == 1


def price_leanings(message: Message, number: Mention) -> dict[str, float]:
    """What the words right beside a number say, which a long story around it must not outweigh."""
    figure, clause = number.figure, message.around([number])
    before = [message.word_class(place) for place in range(max(clause.start, number.start - 5), number.start)]
    after = [message.word_class(place) for place in range(number.end, min(clause.stop, number.end + 3))]
    is_rate = "period" in after[:2] and message.word(number.end) not in ("this", "next", "right")
    if not figure or is_rate or "paid" in [*before, *after[:1]]:
        return {}
    if after[:1] == ["be"] and "over" not in before:  # "160 is more realistic"
        return {"more": -0.6, "less": -0.6}
    # Past any age, and before no word that it could be counting.
    is_sum = figure.value >= OLDEST_AGE and (message.is_plain(number.end) if after else True)
    is_sum |= figure.value >= OLDEST_AGE and any(one.start == number.end for one in message.of_kind("aspect", "brand"))
    if "not" in [*before[-4:], *after[:1]]:
        over = before[-2 if message.word(number.start - 1) == "than" else -1 :][:1] == ["over"]
        return {"none": -0.4, "min": -0.6} if over and "not" in before and (is_sum or figure.currencies) else {}
    capped = "under" in before[-2:] or [message.word(number.start - 2), message.word(number.start - 1)] == ["up", "to"]
    ends_clause = figure.value >= SMALLEST_BARE_PRICE and not after and "be" not in before
    if capped and (figure.currencies or is_sum or ends_clause):
        return {"none": -0.8, "min": -0.3}
    named = "ceiling" in before[-2:] or "budget" in message.words[max(clause.start, number.start - 2) : number.start]
    if named and "past" not in before and "forget" not in before and (figure.value >= OLDEST_AGE or figure.currencies):
        return {"none": -0.5}
    if is_sum and figure.value % 10 == 0 and len(message.words) <= SHORT_ANSWER:  # "uhh 250?"
        return {"none": -0.6}
    return {"none": -0.3} if figure.currencies and message.word(number.start - 1) in ("for", "at") else {}


def names_only_floor(message: Message, roles: Mapping[Mention, str]) -> bool:
    """Whether all that is dismissed of the budget is its lower end: "remove the minimum price"."""
    dismissed = [one for one, role in roles.items() if one.key == BUDGET and role == "dismiss"]
    return all(
        any(message.word_class(place) == "floor" or message.word(place) == "lower" for place in places)
        for places in (range(one.start - 1, one.end + 1) for one in dismissed)
    )


def read_budget(changes: Changes, message: Message, roles: Mapping[Mention, str], shop_currency: str) -> Changes:
    # The last of each role counts, since people correct themselves.
    last = {role: mention.figure for mention, role in roles.items() if mention.figure}
    ceiling, floor = last.get("max") or last.get("new") or last.get("ideal"), last.get("min")
    if floor and floor.low is not None and not ceiling:
        ceiling, floor = floor, None
    step = last.get("more") or last.get("less")
    figures = [figure for figure in (ceiling, floor, last.get("ideal"), step) if figure]
    if not figures:
        return replace(changes, price_factor=_factor(message))
    changes = replace(changes, currency=_currency(message, figures, shop_currency))
    if step and not ceiling and not floor:
        return replace(changes, price_step=step.value * _direction(message, 1 if "more" in last else -1))
    if not ceiling:
        return replace(changes, min_price=floor.value if floor else None)
    low = floor.value if floor else ceiling.low if ceiling is not last.get("new") else None
    hoped = last.get("ideal")
    if low is None and hoped:
        low = hoped.low
    return replace(
        changes,
        max_price=ceiling.value,
        min_price=low if low and low < ceiling.value else None,
        approx=ceiling.rough and not low,
        any_price=False,
    )


def _direction(message: Message, likelier: int) -> int:
    """Words that go only one way settle a step's sign."""
    up, down = (not way.isdisjoint(message.words) for way in (RAISING, LOWERING))
    return likelier if up == down else 1 if up else -1


def _factor(message: Message) -> float | None:
    """Only of the budget, and not in "double the storage"."""
    if not any(one.key == BUDGET for one in message.of_kind("filter")):
        return None
    return next((factor for _, _, factor in _factors().find(message.words)), None)


@cache
def _factors() -> Phrases[float]:
    return Phrases(lexicon().price_factors.items())


def _currency(message: Message, figures: list[Figure], shop_currency: str) -> str | None:
    """The budget's own sign or, failing that, any other in the message."""
    signs = [figure.currencies for figure in figures if figure.currencies]
    signs += [one.figure.currencies for one in message.of_kind("number") if one.figure and one.figure.currencies]
    signs += [
        codes for start, _, codes in currency_signs().find(message.words) if message.word(start - 1) in ("in", "(")
    ]
    if not signs:
        return None
    return shop_currency if shop_currency in signs[0] else signs[0][0]
