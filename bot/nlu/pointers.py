"""Finds words that point at products already shown: "the second one", "1 vs 3", "the cheaper one", "it"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from bot.nlu.words import CURRENCY_SIGNS, FILLER, UNITS, Word, key_at, word_set

ORDINALS = {
    **dict.fromkeys(["first", "1st", "frist", "fist", "top"], "1"),
    **dict.fromkeys(["second", "2nd", "secnd", "seccond", "scond", "secound", "middle"], "2"),
    **dict.fromkeys(["third", "3rd", "thrid"], "3"),
    **dict.fromkeys(["fourth", "4th"], "4"),
    **dict.fromkeys(["fifth", "5th"], "5"),
    **dict.fromkeys(["last", "bottom", "final"], "last"),
    "former": "former",
    "latter": "latter",
}
NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"} | {digit: digit for digit in "12345"}
DESCRIPTIONS = {
    **dict.fromkeys(["cheapest", "cheaper", "cheap", "least expensive", "less expensive"], "cheapest"),
    **dict.fromkeys(["dearest", "dearer", "priciest", "pricier", "expensive"], "dearest"),
    **dict.fromkeys(["most expensive", "more expensive"], "dearest"),
    **dict.fromkeys(["lowest priced", "most affordable", "least pricey"], "cheapest"),
    **dict.fromkeys(["highest priced", "costliest", "most costly"], "dearest"),
    "other": "other",
}
# What ends "whichever of them ..." and "the one that ...".
CLAUSE_ENDS = {
    **dict.fromkeys(["cheapest", "cheaper", "costs least", "costs less", "costs the least"], "cheapest"),
    **dict.fromkeys(["lowest price", "least expensive", "less expensive"], "cheapest"),
    **dict.fromkeys(["priciest", "costs most", "costs more", "costs the most"], "dearest"),
    **dict.fromkeys(["highest price", "most expensive"], "dearest"),
}
LONGEST_CLAUSE = 7
# Steps along the list from the product under discussion: "the next one", "the one before it".
STEPS = {
    **dict.fromkeys(["next", "following", "after", "below", "under", "beneath", "underneath"], "next"),
    **dict.fromkeys(["previous", "preceding", "prior", "before", "above"], "previous"),
}
# Words after which a bare ordinal points: "show me second".
LEAD_INS = word_set("compare about on of is does take not why between me show see buy get want prefer like choose")
PRONOUNS = {
    **dict.fromkeys(["it", "its", "that", "thats", "this"], "it"),
    **dict.fromkeys(["they", "them", "their", "these", "those", "both", "neither", "none", "theyre"], "all"),
}
# Before these, "they" are the owners.
REPORTING = word_set("say mention think reckon complain report")
HEADS = word_set("one ones option options pick picks choice suggestion result recommendation model item")
LABELS = word_set("# number no nr num option pick choice item")
JOINTS = word_set("and or vs v versus with to against n over than")
# What follows an ordinal that points at nothing: "the first thing", "the last few days".
NOT_PRODUCTS = word_set(
    "time thing things priority few place step change list question message search hand end request requirement part "
    "bit filter wish need condition edit instruction comment set batch lot results page round week month year night"
)
UNDOING = word_set("undo revert reverse cancel disregard scratch ignore")
NO_POSITIONS = ("no one", "pick one", "pick 1")
AMOUNT = re.compile(r"\d{2,6}(?:\.\d\d)?")


@dataclass(frozen=True)
class Pointer:
    start: int
    stop: int
    target: str
    """A position from "1", a price such as "$179", or one of: last, former, latter, next, previous, cheapest, dearest,
    other, others, it, all."""


def find_pointers(words: list[Word], nouns: frozenset[str]) -> Iterator[Pointer]:
    """`nouns` are the category's words for a product. One stretch can give several pointers: "the first two"."""
    heads, position = HEADS | nouns, 0
    while position < len(words):
        stop, targets = _pointer_at(words, position, heads)
        stop += bool(targets) and targets != ["all"] and key_at(words, stop) in heads
        yield from (Pointer(position, stop, target) for target in targets)
        position = stop if targets else position + 1


def _pointer_at(words: list[Word], position: int, heads: frozenset[str]) -> tuple[int, list[str]]:
    before, key, after = (key_at(words, position + offset) for offset in (-1, 0, 1))
    definite = before in ("the", "that", "teh")
    if key == "whichever" or (definite and key in heads and after in ("that", "which", "thats", "with")):
        for start, length in product(range(position + 1, position + LONGEST_CLAUSE), (3, 2, 1)):
            if target := CLAUSE_ENDS.get(" ".join(word.key for word in words[start : start + length])):
                return min(start + length, len(words)), [target]
    if relative := _relative_at(words, position, heads):
        return relative
    definite |= before in ("your", "ur") and after in heads and not after.endswith("s")
    if definite and key in heads and after == "you" and key_at(words, position + 3) in ORDINALS:
        return position + 4, [ORDINALS[words[position + 3].key]]  # "The one you listed last"
    if key in ORDINALS and [word.key for word in words[position + 1 : position + 4]] == ["from", "the", "top"]:
        return position + 4, [ORDINALS[key]]
    if (key, after) == ("runner", "up"):
        return position + 2, ["2"]
    # "Undo that last one" speaks of a message, and "from the top" of the beginning.
    if key == "last" and key_at(words, position - 2) in UNDOING and before == "that":
        return position + 1, []
    if key == "top" and key_at(words, position - 2) == "from":
        return position + 1, []
    if (key, after) == ("number", "ones"):
        return position + 2, ["1"]
    is_own = before in ("my", "at", "a", "your") and not definite
    if key in ORDINALS and after not in NOT_PRODUCTS and after not in UNITS and not is_own:
        if after in ("two", "2") and key_at(words, position + 2) not in UNITS:
            return position + 2, ["2", "last"] if ORDINALS[key] == "last" else ["1", "2"]
        if after not in ("three", "3", "rated") and (definite or after in heads or _stands_apart(words, position)):
            return position + 1, [ORDINALS[key]]
    labelled = key in (LABELS | heads) - {"one", "ones"} and after in NUMBERS and before not in ("my", "your")
    if labelled and f"{key} {after}" not in NO_POSITIONS and key_at(words, position + 2) not in UNITS:
        return position + 2, [NUMBERS[after]]
    if key in NUMBERS and _is_position(words, position):
        return position + 1, [NUMBERS[key]]
    for length in (2, 1):
        target = DESCRIPTIONS.get(" ".join(word.key for word in words[position : position + length]))
        following = key_at(words, position + length)
        if target and definite and following in ("one", "option", "pick", *["of", "", *JOINTS] * (before == "the")):
            return min(position + length, len(words)), [target]
    amount = position + (key in CURRENCY_SIGNS)
    if definite and AMOUNT.fullmatch(key_at(words, amount)):
        stop = amount + 1 + (key_at(words, amount + 1) in ("dollar", "dollars", "euro", "buck"))
        if key_at(words, stop) in heads:
            return stop, [f"${words[amount].key}"]
    if key == "they" and after in REPORTING:
        return position + 1, []
    return position + 1, [PRONOUNS[key]] if key in PRONOUNS else []


def _relative_at(words: list[Word], position: int, heads: frozenset[str]) -> tuple[int, list[str]] | None:
    """Pointers that count from the product under discussion."""
    before, key, after, then = (key_at(words, position + offset) for offset in (-1, 0, 1, 2))
    if key in ("other", "remaining") and after in ("two", "2") and then not in UNITS and before == "the":
        return position + 2, ["others"]
    if (before, key, after) == ("the", "next", "") and key_at(words, position - 2) in ("and", "about"):
        return position + 1, ["next"]
    # "Back to the previous one" undoes a step, and "the next one must ..." is the one that they will buy.
    undoes = any(word.key == "back" or word.key in UNDOING for word in words[:position])
    is_own = before == "my" or then in ("should", "must", "needs", "to")
    if (
        key in ("next", "following", "previous", "preceding")
        and after in ("one", "option", "pick")
        and not (undoes or is_own)
    ):
        return position + 2 + (then == "down"), [STEPS[key]]
    if (
        before == "the"
        and key in heads
        and not key.endswith("s")
        and after in STEPS
        and then in ("it", "that", "this", "")
    ):
        return position + 2 + bool(then), [STEPS[after]]
    return None


def _stands_apart(words: list[Word], position: int) -> bool:
    """An ordinal without "the" points in "first vs third" but not in "camera first"."""
    before, after = key_at(words, position - 1), key_at(words, position + 1)
    if words[position].key in ("last", "top", "final", "bottom", "fist") and not (
        before in JOINTS and key_at(words, position - 2) in ORDINALS
    ):
        return len(words) == 1
    opens = before in JOINTS | LEAD_INS | {""}
    return opens and (
        before != "" or after in JOINTS or after in ("", "please", "is", "has", "looks", "sounds", "seems")
    )


def _is_position(words: list[Word], position: int) -> bool:
    before, key, after = (key_at(words, position + offset) for offset in (-1, 0, 1))
    if after in UNITS or after in CURRENCY_SIGNS or before in CURRENCY_SIGNS or after in ("more", "others", "other"):
        return False
    if key.isdigit():
        return before not in ("all", "top", "these", "those", "the", "another", "me", "just", "only", "android") and (
            after in FILLER or after in JOINTS | {"up", "next"} or after in NUMBERS or after == "" or before in FILLER
        )
    paired = after in JOINTS and key_at(words, position + 2) in NUMBERS
    return paired or (before in JOINTS and key_at(words, position - 2) in NUMBERS) or len(words) == 1
