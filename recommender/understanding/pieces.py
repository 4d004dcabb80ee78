"""Cuts a message into pieces that each hold one need, and scores what each is about."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from recommender.encoder import Encoder
from recommender.understanding.classifier import Classifier
from recommender.understanding.features import gist, text_features
from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import Mention, places_of
from recommender.understanding.message import NAMES, Message
from recommender.understanding.tokens import STOPS, Token, words_of

MOST_PIECES = 16
LONGEST_PIECE = 40
STANDS_ALONE = 3
PRICE_CLASSES = ("under", "ceiling", "about", "spend", "floor")
PRICE_WORDS = ("up", "to", "or", "for", "at", "than", "between", "from")


@dataclass(frozen=True)
class Piece:
    places: range
    content: list[int]
    """The places of the words that say more than the mentions do."""
    scores: dict[str, float]
    """By aspect, TALK and UNLISTED."""


class PieceScorer:
    def __init__(self, topics: Classifier, encoder: Encoder, noun: str) -> None:
        self._topics, self._encoder, self._noun = topics, encoder, Token(noun, noun, glued=False)

    def pieces(self, message: Message, prices: Iterable[Mention], amounts: Collection[Mention]) -> list[Piece]:
        """Only those worth an encode: "good battery life under 300" says nothing beyond its mentions."""
        priced = places_of(prices)
        spoken_for = priced | places_of([*amounts, *message.of_kind(*NAMES, "noun", "aspect")])
        pieces: list[Piece] = []
        for span in (span for story in _stories(message) for span in _split(message, story)):
            content = [place for place in span if place not in spoken_for and not message.is_plain(place)]
            if len(pieces) < MOST_PIECES and (
                _says_more(message, span, content) or any(amount.start in span for amount in amounts)
            ):
                text = gist(self._masked(message, span[:LONGEST_PIECE], priced))
                scores = self._topics.scores(text_features(words_of(text)), self._encoder.encode_one(text))
                pieces.append(Piece(span, content, scores))
        return pieces

    def _masked(self, message: Message, span: range, priced: set[int]) -> list[Token]:
        """The words as the examples have them: the plain noun for a brand, and no budget."""
        left_out = set(priced)
        for step in (-1, 1):
            for place in span[::step]:
                is_cue = message.word_class(place) in PRICE_CLASSES or message.words[place] in PRICE_WORDS
                if is_cue and place - step in left_out:
                    left_out.add(place)
        brands = message.of_kind("brand", "group", within=span)
        starts, ends = {brand.start for brand in brands}, {brand.end for brand in brands}
        left_out |= places_of([*brands, *(noun for noun in message.of_kind("noun") if noun.start in ends)]) - starts
        return [self._noun if place in starts else message.tokens[place] for place in span if place not in left_out]


def _says_more(message: Message, span: range, content: list[int]) -> bool:
    named = {one.key for one in message.of_kind("aspect", within=span)}
    if any(hint.key not in named for hint in message.of_kind("hint", within=span)):
        return True
    return sum(message.word_class(place) not in ("not", "except") for place in content) > (2 if named else 0)


def _stories(message: Message) -> list[range]:
    """Clauses, with a bare "and" joined up again where no aspect is near: "mum is old and gets lost"."""
    stories: list[range] = []
    for clause in message.clauses:
        if stories and message.words[clause.start] == "and" and message.words[clause.start - 1] not in STOPS:
            both = range(stories[-1].start, clause.stop)
            is_new = message.word_class(clause.start + 1) in ("subject", "mine")
            # "Outlast a shift on the ward and cope with knocks" is two needs.
            is_new |= all(_telling_words(message, half) >= STANDS_ALONE for half in (stories[-1], clause))
            if not is_new and not message.of_kind("aspect", "hint", *NAMES, within=both):
                stories[-1] = both
                continue
        stories.append(clause)
    return stories


def _telling_words(message: Message, places: range) -> int:
    return sum(not message.is_plain(place) for place in places)


def _split(message: Message, story: range) -> Iterator[range]:
    """A story is understood best whole, but a named aspect drowns out whatever shares a clause with it."""
    start = story.start
    for place in story[1:]:
        word = message.words[place]
        if word in lexicon().weak_joints and place not in message.inside_mentions:
            kinds = ("aspect", "hint", "choice") if word in ("+", "/", "or") else ("aspect", "choice")
            if message.of_kind(*kinds, within=range(start, story.stop)):
                yield range(start, place)
                start = place
    yield range(start, story.stop)
