"""The budget among a message's numbers."""

from collections.abc import Mapping
from dataclasses import replace

from recommender.understanding.changes import Changes
from recommender.understanding.figures import Figure, currency_signs
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message

# A smaller bare number is more often a count or a place in a list.
SMALLEST_BARE_PRICE = 20
PRICE_CUES = ("under", "ceiling", "spend", "over", "floor", "about")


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
    if not figure or {"paid", "not"} & {*before[-4:], *after[:1]} or "period" in after[:2] or "paid" in before:
        return {}
    capped = "under" in before[-2:] or [message.word(number.start - 2), message.word(number.start - 1)] == ["up", "to"]
    if capped and (figure.currencies or (figure.value >= SMALLEST_BARE_PRICE and not after and "be" not in before)):
        return {"none": -0.8, "min": -0.3}
    return {"none": -0.3} if figure.currencies and message.word(number.start - 1) in ("for", "at") else {}


def read_budget(changes: Changes, message: Message, roles: Mapping[Mention, str], shop_currency: str) -> Changes:
    # The last of each role counts, since people correct themselves.
    last = {role: mention.figure for mention, role in roles.items() if mention.figure}
    ceiling, floor = last.get("max") or last.get("new") or last.get("ideal"), last.get("min")
    if floor and floor.low is not None and not ceiling:
        ceiling, floor = floor, None
    step = last.get("more") or last.get("less")
    figures = [figure for figure in (ceiling, floor, last.get("ideal"), step) if figure]
    if not figures:
        return changes
    changes = replace(changes, currency=_currency(message, figures, shop_currency))
    if step and not ceiling and not floor:
        return replace(changes, price_step=step.value if "more" in last else -step.value)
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
