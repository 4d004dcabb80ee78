"""What a classifier sees: the words around a mention, with names and numbers masked."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import BRAND, BUDGET, Mention
from recommender.understanding.message import Message
from recommender.understanding.tokens import STOPS

Features = dict[str, float]

MASKS = {"brand": "BRAND", "group": "BRAND", "aspect": "ASPECT", "number": "NUMBER", "noun": "NOUN", "choice": "CHOICE"}
REACH = 14
FADE = 0.85
STRONG_FEELING = 1.5
OTHER = "WORD"
# Classes that tell how a mention is meant even from another clause: "I have an Acme. Never again."
FAR_REACHING = frozenset({"stay", "else", "refuse", "switch", "BRAND", "NUMBER"})
# Skipped when pairing classes, so that "don't really want an Acme" reads as "not want".
WEAK = frozenset({OTHER, "article", "subject", "NOUN", "STOP", "PLAIN"})


@dataclass(frozen=True)
class Symbol:
    word: str
    word_class: str
    in_clause: bool = True


@cache
def _feelings() -> dict[str, float]:
    return SentimentIntensityAnalyzer().lexicon


def is_fault(word: str) -> bool:
    return word in lexicon().faults or _feelings().get(word, 0) <= -STRONG_FEELING


def context_features(message: Message, members: Sequence[Mention]) -> Features:
    """For one list of mentions."""
    start, end = members[0].start, max(member.end for member in members)
    clause = range(message.clause_at(start).start, message.clause_at(end - 1).stop)
    left = _symbols(message, range(max(0, start - REACH), start), clause)[::-1]
    right = _symbols(message, range(end, min(len(message.words), end + REACH)), clause)
    features: Features = defaultdict(float, _own_features(message, members))
    edge = [Symbol("EDGE", "EDGE")] * 3
    for side, symbols in (("<", left), (">", right)):
        near = [*symbols, *edge]
        for size in (1, 2, 3):
            features[f"{side}w {[one.word for one in near[:size]]}"] = 0.7 if size < 3 else 0.5
            features[f"{side}c {[one.word_class for one in near[:size]]}"] = 0.8 if size < 3 else 0.5
        _add_bags(features, side, symbols)
    features[f"between {[*left, *edge][0].word_class} {[*right, *edge][0].word_class}"] = 0.7
    before, after = (
        [one.word_class for one in symbols if one.in_clause and one.word_class not in WEAK][:4]
        for symbols in (left, right)
    )
    for size in (1, 2, 3):
        features[f"<s {before[:size]}"] += 0.6
        features[f">s {after[:size]}"] += 0.6
    features[f"around {before[:1]} {after[:1]}"] = 0.7
    for first, second in combinations([*(f"<{name}" for name in before), *(f">{name}" for name in after)], 2):
        features[f"pair {first} {second}"] = 0.6
    return features


def text_features(words: Sequence[str]) -> Features:
    """For a stretch of text as a whole."""
    stems = [word[:5] for word in words if word not in STOPS]
    features = {f"{first} {second}": 0.5 for first, second in pairwise(stems)}
    return features | {
        word[:5]: 0.3 if _class_of(word) in WEAK - {OTHER} else 1.0 for word in words if word not in STOPS
    }


def _add_bags(features: Features, side: str, symbols: list[Symbol]) -> None:
    def add(name: str, weight: float) -> None:
        features[name] = max(features[name], weight)

    for distance, symbol in enumerate(symbols):
        place = side if symbol.in_clause else f"far{side}"
        weight = FADE**distance * (1 if symbol.in_clause else 0.6)
        add(f"{place} {symbol.word}", weight * (0.4 if symbol.word_class in WEAK - {OTHER} else 0.7))
        if symbol.word_class not in WEAK:
            add(f"{place} class {symbol.word_class}", max(weight, 0.6 * (symbol.word_class in FAR_REACHING)))
        if distance:
            add(f"{place} {symbols[distance - 1].word} {symbol.word}", weight * 0.6)


def _symbols(message: Message, places: range, clause: range) -> list[Symbol]:
    masked = {mention.start: mention for mention in message.of_kind(*MASKS, within=places)}
    symbols, place = [], places.start
    while place < places.stop:
        if mention := masked.get(place):
            symbols.append(Symbol(MASKS[mention.kind], MASKS[mention.kind], place in clause))
        else:
            symbols.append(Symbol(message.words[place], _class_of(message.words[place]), place in clause))
        place = mention.end if mention else place + 1
    return symbols


def _class_of(word: str) -> str:
    if word in lexicon().classes:
        return lexicon().classes[word]
    if word in STOPS:
        return "STOP"
    if word in ("from", "to", "but", "than", "for", "or", "if", "by", "instead", "rather", "again", "anymore", "out"):
        return word
    if word in lexicon().plain or not word.isalpha():
        return "PLAIN"
    if word in lexicon().faults:
        return "bad"
    feeling = _feelings().get(word, 0)
    return OTHER if abs(feeling) < STRONG_FEELING else "good" if feeling > 0 else "bad"


def _own_features(message: Message, members: Sequence[Mention]) -> Features:
    """The little that is not masked: the form of the mention, never which brand or aspect it is."""
    first = members[0]
    words = message.words[first.start : first.end]
    if figure := first.figure:
        follower = message.tokens[figure.end] if figure.end < len(message.tokens) else None
        forms = {
            "currency": bool(figure.currencies),
            "scaled": figure.scaled,
            "range": figure.low is not None,
            "round": figure.value % 10 == 0 or figure.value % 100 == 99,
            "year": 1950 < figure.value < 2040 and figure.value != 2000,
            "suffix": bool(follower and follower.glued and follower.word.isalpha() and not figure.rough),
        }
        size = min(4, int(math.log10(max(figure.value, 1)) * 2))
        return {f"is {form}": 1.0 for form, holds in forms.items() if holds} | {f"size {size}": 1.0}
    if first.kind == "choice":
        return {"is choice": 0.7, f"is {words}": 1.5}
    if first.kind == "filter" and first.key in (BUDGET, BRAND):
        return {f"is {first.key}": 1.5, f"is {words}": 1.0}
    if first.kind == "brand":
        return {"is model": 0.8} if any(word[-1].isdecimal() for word in words) else {}
    return {"is fault": 1.8} if any(map(is_fault, words)) else {}
