"""Numbers as people write them, with their multipliers, currencies and ranges."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache

from price_parser.parser import parse_number
from text_to_num import text2num

from recommender.understanding.lexicon import lexicon
from recommender.understanding.tokens import Phrases, Token, listed_phrases

LONGEST_SPELT_NUMBER = 8
MOST_DIGITS = 12
WIDEST_RANGE = 10


@dataclass(frozen=True)
class Figure:
    start: int
    end: int
    value: float
    low: float | None = None
    """The lower end, when the figure is a range."""
    currencies: tuple[str, ...] = ()
    """All that its sign could mean, the likeliest first."""
    scaled: bool = False
    rough: bool = False


@cache
def currency_signs() -> Phrases[tuple[str, ...]]:
    codes = lexicon().currencies
    signs = {sign for words in codes.values() for sign in words}
    return Phrases((sign, tuple(code for code in codes if sign in codes[code])) for sign in signs)


@cache
def _counts() -> Phrases[float]:
    return Phrases(lexicon().counts.items())


def find_figures(tokens: Sequence[Token], taken: Collection[int]) -> list[Figure]:
    """`taken` holds the places of tokens that are part of a name."""
    words = ["_" if place in taken else token.word for place, token in enumerate(tokens)]
    figures: list[Figure] = []
    place = 0
    while place < len(words):
        figure = _number_at(words, place)
        if not figure:
            place += 1
            continue
        figure = _with_currency(_as_hundreds(figure, words), words, tokens, figures[-1].end if figures else 0)
        if figures and (both := _as_range(figures[-1], figure, words)):
            figures[-1] = both
        else:
            figures.append(figure)
        place = figure.end
    return [replace(figure, rough=figure.rough or _is_rough(figure, words)) for figure in figures]


def _number_at(words: Sequence[str], start: int) -> Figure | None:
    multipliers = lexicon().multipliers
    figure = _digits(words, start) or _spelt(words, start)
    count = _counts().at(words, start)
    if count and _word(words, count[0]) in multipliers and not (count[1] == 1 and _spelt(words, count[0])):
        figure = Figure(start, count[0], count[1], rough=count[1] >= 2)
    if not figure:
        return None
    end, value, factor = figure.end, figure.value, 1.0
    for _ in ("before the multiplier", "after it"):
        if list(words[end : end + 3]) == ["and", "a", "half"]:
            end, value = end + 3, value + factor / 2
        if factor == 1 and _word(words, end) in multipliers:
            factor = multipliers[words[end]]
            end, value = end + 1, value * factor
    if words[start:end] == ["one"]:
        return None
    return replace(figure, end=end, value=round(value, 2), scaled=factor > 1)


def _as_hundreds(figure: Figure, words: Sequence[str]) -> Figure:
    """ "In the 200s" is a range."""
    if figure.value % 100 or not 0 < figure.value < 1000 or _word(words, figure.end) != "s":
        return figure
    return replace(figure, end=figure.end + 1, low=figure.value, value=figure.value + 99)


def _digits(words: Sequence[str], start: int) -> Figure | None:
    word = words[start]
    value = parse_number(word) if word[0].isdecimal() and len(word) <= MOST_DIGITS else None
    return None if value is None else Figure(start, start + 1, float(value))


def _spelt(words: Sequence[str], start: int) -> Figure | None:
    if _spelt_value(words[start : start + 1]) is None:
        return None
    for end in range(min(len(words), start + LONGEST_SPELT_NUMBER), start, -1):
        value = _spelt_value(words[start:end])
        # In "two hundred and three hundred" the first number ends before "and".
        if value is None or _spelt_value(words[end - 1 : end]) is None or _word(words, end) == "hundred":
            continue
        tens = _spelt(words, end) if value < 20 and _word(words, end).endswith(("ty", "teen")) else None
        if tens and tens.value < 100:  # "two fifty"
            return Figure(start, tens.end, value * 100 + tens.value)
        return Figure(start, end, value)
    return None


def _spelt_value(words: Sequence[str]) -> float | None:
    try:
        return float(text2num(" ".join(words), "en")) or None
    except ValueError:
        return None


def _with_currency(figure: Figure, words: Sequence[str], tokens: Sequence[Token], free_from: int) -> Figure:
    before = currency_signs().ending_at(words, figure.start)
    if before and before[0] >= free_from:
        figure = replace(figure, start=before[0], currencies=before[1])
    while after := currency_signs().at(words, figure.end):
        end, codes = after
        if _word(words, end)[:1].isdecimal() and tokens[end].glued:
            break  # The sign belongs to the next number.
        shared = tuple(code for code in figure.currencies if code in codes)
        figure = replace(figure, end=end, currencies=shared or codes)
    return figure


def _as_range(low: Figure, high: Figure, words: Sequence[str]) -> Figure | None:
    link, opener = " ".join(words[low.end : high.start]), _word(words, low.start - 1)
    announced = opener in ("between", "from")
    if low.low is not None or not (link in ("-", "to", "~", "se", "or") or (announced and link in ("and", "up to"))):
        return None
    value = low.value
    if not low.scaled and value * WIDEST_RANGE < high.value:  # "18-22k", "two or three hundred"
        scaled = (value * factor for factor in lexicon().multipliers.values())
        value = next((guess for guess in scaled if high.value / 3 <= guess < high.value), value)
    if value >= high.value or (value * WIDEST_RANGE < high.value and value and not announced):
        return None
    currencies = high.currencies or low.currencies
    return replace(high, start=low.start, low=None if link == "or" else value, currencies=currencies)


def _is_rough(figure: Figure, words: Sequence[str]) -> bool:
    start = figure.start - (_word(words, figure.start - 1) in ("the", "a", "like", "maybe", "say"))
    end = figure.end + (_word(words, figure.end) in (",", "(", "-", "budget"))
    before = listed_phrases(lexicon().rough_before).ending_at(words, start)
    after = listed_phrases(lexicon().rough_after).at(words, end)
    return bool(before or (after and not _word(words, after[0])[:1].isdecimal()))


def _word(words: Sequence[str], place: int) -> str:
    return words[place] if 0 <= place < len(words) else ""
