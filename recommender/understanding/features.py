"""What a classifier sees: the words around a mention, with names and numbers masked."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, combinations, pairwise

import numpy as np
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import BRAND, BUDGET, Mention, places_of
from recommender.understanding.message import NAMES, REACH, Message
from recommender.understanding.tokens import STOPS, Token, join, listed_phrases

Features = dict[str, float]

MASKS = {"brand": "BRAND", "group": "BRAND", "aspect": "ASPECT", "number": "NUMBER", "noun": "NOUN", "choice": "CHOICE"}
AFTERTHOUGHT_SHARE = 0.2
FADE = 0.88
NEIGHBOUR_WEIGHT = 0.65
LONGEST_SKELETON = 6
STRONG_FEELING = 1.5
FLIP_WEIGHT = 1.2
FLIPPING = frozenset({"not", "refuse", "except", "unless", "bad", "forget", "idle", "out"})
OTHER = "WORD"
# Classes that tell how a mention is meant even from another clause: "I have an Acme. Never again."
FAR_REACHING = frozenset({"stay", "else", "refuse", "switch"})
# Skipped when pairing classes, so that "don't really want an Acme" reads as "not want".
WEAK = frozenset({OTHER, "article", "subject", "NOUN", "STOP", "PLAIN"})


@dataclass(frozen=True)
class Symbol:
    word: str
    word_class: str


@cache
def _feelings() -> dict[str, float]:
    return SentimentIntensityAnalyzer().lexicon


def is_fault(word: str) -> bool:
    return word in lexicon().faults or _feelings().get(word, 0) <= -STRONG_FEELING


def context_features(message: Message, members: Sequence[Mention]) -> Features:
    """For one list of mentions."""
    start, end = members[0].start, max(member.end for member in members)
    clause = message.around(members)
    left, right = _symbols(message, range(clause.start, start))[::-1], _symbols(message, range(end, clause.stop))
    features: Features = defaultdict(float, _own_features(message, members))
    edge = [Symbol("EDGE", "EDGE")] * 3
    skeletons = []
    for side, symbols in (("<", left), (">", right)):
        near = [*(one for one in symbols if one.word_class != "STOP"), *edge]
        skeleton = [one.word_class for one in symbols if one.word_class not in WEAK][:LONGEST_SKELETON]
        for size in (1, 2, 3):
            features[f"{side} words {[one.word for one in near[:size]]}"] = 0.5
            features[f"{side} classes {[one.word_class for one in near[:size]]}"] = 0.5
            features[f"{side} skeleton {skeleton[:size]}"] += 0.45
        # Negation flips what the other words say, so each of them is also seen together with it.
        for name in ("", *skeleton):
            features[f"{side} negated {skeleton.count('not') % 2} {name}"] = 0.7
        _add_bag(features, side, symbols, 1.0)
        skeletons.append([f"{side}{name}" for name in skeleton])
    features[f"between {skeletons[0][:1]} {skeletons[1][:1]}"] = 0.6
    for first, second in combinations(chain(*skeletons), 2):
        features[f"pair {first} {second}"] = 0.6
    features |= _polarity(message, members, [*left[::-1], *right])
    for side, places in _neighbours(message, members, clause):
        _add_bag(features, side, _symbols(message, places), NEIGHBOUR_WEIGHT)
    return features


def _polarity(message: Message, members: Sequence[Mention], clause: list[Symbol]) -> Features:
    """Two negatives cancel: "won't touch" refuses, but "won't touch anything but" and "not leaving" do not."""

    def flips(symbols: list[Symbol]) -> int:
        classes = [symbol.word_class for symbol in symbols if symbol.word_class != "NOUN"]
        sweeping = {"any", "not"} & set(classes)
        excepting = sum(name in ("but", "other") for name in classes[1:]) if sweeping else 0
        return excepting + sum(name in FLIPPING for name in classes)

    first = members[0]
    own = flips(clause) + (first.kind != "brand" and any(map(is_fault, message.words[first.start : first.end])))
    later = flips(_symbols(message, message.afterthought(members)))
    return {
        f"flips {min(own, 2 + own % 2)}": FLIP_WEIGHT,
        f"flipped {own % 2}": FLIP_WEIGHT,
        f"flips {own % 2} then {later % 2}": 0.8,
    }


def _neighbours(message: Message, members: Sequence[Mention], clause: range) -> Iterator[tuple[str, range]]:
    """The other clauses that can bear on a mention: those with a rival of its kind, and those that name nothing."""
    kind = members[0].kind
    rivals = NAMES if kind in NAMES else ("number",) if kind == "number" else ("aspect",)
    before = [other for other in message.clauses if clause.start - REACH < other.stop <= clause.start][-1:]
    after = [other for other in message.clauses if clause.stop <= other.start < clause.stop + REACH][:2]
    for side, others in (("<", before), (">", after)):
        for other in others:
            if message.of_kind(*rivals, within=other):
                yield f"rival{side}", other[:REACH]
            elif (side == ">") != (kind == "number") and not message.of_kind(*NAMES, "aspect", "number", within=other):
                yield f"remark{side}", other[:REACH]


def masked_texts(message: Message, members: Sequence[Mention]) -> tuple[str, str]:
    """What the encoder reads for a role: the mention's clause, and any afterthought."""
    masks = lexicon().masks
    places = message.around(members)
    mentions = {one.start: one for one in [*message.of_kind(*masks, within=places), *members] if one.kind != "filter"}
    tokens, place = [], places.start
    while place < places.stop:
        mention, token = mentions.get(place), message.tokens[place]
        if mention and mention.kind in ("aspect", "hint", "phrase"):
            faulty = any(map(is_fault, message.words[mention.start : mention.end]))
            token = replace(token, text=masks["fault" if faulty else "aspect"])
        elif mention:
            token = replace(token, text=masks.get(mention.kind, token.text))
        tokens.append(token)
        place = mention.end if mention else place + 1
    return gist(tokens), gist([message.tokens[place] for place in message.afterthought(members)])


def role_vector(clause: np.ndarray, afterthought: np.ndarray) -> np.ndarray:
    """One unit vector from the vectors of the two masked texts. Also takes rows of them."""
    return np.concatenate(
        [clause * math.sqrt(1 - AFTERTHOUGHT_SHARE), afterthought * math.sqrt(AFTERTHOUGHT_SHARE)], -1
    )


def gist(tokens: Sequence[Token]) -> str:
    """The text without what would only keep equal clauses from sharing one encode."""
    kept = [token for token in tokens if token.word not in STOPS]
    return join(kept[1:] if kept and kept[0].word in lexicon().joints else kept).lower()


def is_plainly_wanted(message: Message, members: Sequence[Mention]) -> bool:
    """As in "I want a good camera under 300", which needs no classifier."""
    named = places_of(message.mentions)
    plain = all(place in named or message.is_plain(place) for place in message.around(members))
    return plain and not may_turn(message, members)


def may_turn(message: Message, members: Sequence[Mention]) -> bool:
    """Whether a word near an aspect is a known sign that it is other than simply wanted."""
    own = places_of(members)
    near = (place for place in chain(message.around(members), message.afterthought(members)) if place not in own)
    cues, classes = listed_phrases(lexicon().turning_words), lexicon().turning_classes
    if all(member.kind == "filter" for member in members):
        classes |= {"any"}
    return any(message.word_class(place) in classes or cues.at(message.words, place) for place in near)


def text_features(words: Sequence[str]) -> Features:
    """For a stretch of text as a whole."""
    stems = [word[:5] for word in words if word not in STOPS]
    features = {f"{first} {second}": 0.5 for first, second in pairwise(stems)}
    return features | {
        word[:5]: 0.3 if _class_of(word) in WEAK - {OTHER} else 1.0 for word in words if word not in STOPS
    }


def _add_bag(features: Features, side: str, symbols: list[Symbol], weight: float) -> None:
    def add(name: str, value: float) -> None:
        features[name] = max(features[name], value)

    for distance, symbol in enumerate(symbols):
        faded = weight * FADE**distance
        add(f"{side} {symbol.word}", faded * (0.4 if symbol.word_class in WEAK - {OTHER} else 0.9))
        if symbol.word_class not in WEAK:
            add(f"{side} class {symbol.word_class}", 1.0 if symbol.word_class in FAR_REACHING else faded)
        if distance:
            add(f"{side} {symbols[distance - 1].word} {symbol.word}", faded * 0.7)


def _symbols(message: Message, places: range) -> list[Symbol]:
    masked = {mention.start: mention for mention in message.of_kind(*MASKS, within=places)}
    symbols, place = [], places.start
    while place < places.stop:
        if mention := masked.get(place):
            symbols.append(Symbol(MASKS[mention.kind], MASKS[mention.kind]))
        else:
            symbols.append(Symbol(message.words[place], _class_of(message.words[place])))
        place = mention.end if mention else place + 1
    # The "no" of "no lag under 300" is spent on "lag".
    return [
        symbol
        for symbol, following in zip(symbols, [*symbols[1:], None], strict=False)
        if not (
            symbol.word in ("no", "not", "without") and following and following.word in ("ASPECT", "BRAND", "CHOICE")
        )
    ]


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
