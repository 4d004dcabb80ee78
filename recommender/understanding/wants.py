"""Wanted and dismissed aspects, named or implied, and needs that the category does not list."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.understanding.changes import Changes, unique
from recommender.understanding.classifier import Classifier
from recommender.understanding.features import gist, text_features
from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import Mention
from recommender.understanding.message import NAMES, Message
from recommender.understanding.roles import RoleReader
from recommender.understanding.tokens import STOPS, Token, join, words_of
from recommender.understanding.training import TALK, UNLISTED

# The topic score that an aspect needs when a hint points to it, when nothing does, and when the shopper names others.
HINTED = 0.25
IMPLIED = 0.4
IMPLIED_BESIDE_NAMED = 0.55
UNLISTED_SCORE = 0.55
LONGEST_EXTRA = 7
MOST_PIECES = 16


@dataclass(frozen=True)
class Piece:
    """A clause, or the part of one that holds a single need."""

    places: range
    content: list[int]
    """The places of the words that say more than any mention does."""
    scores: dict[str, float]


class WantsReader:
    def __init__(self, category: Category, encoder: Encoder, topics: Classifier, roles: RoleReader) -> None:
        self._category, self._encoder, self._topics, self._roles = category, encoder, topics, roles

    def read(self, changes: Changes, message: Message, roles: Mapping[Mention, str]) -> Changes:
        """`roles` holds those of every mention that has been read, prices included."""
        named = {one: role for one, role in roles.items() if one.kind == "aspect"}
        stances = [(one.start, one.key, role) for one, role in named.items() if role != "none"]
        threshold = IMPLIED_BESIDE_NAMED if {"want", "first"} & set(named.values()) else IMPLIED
        extras: list[str] = []
        dropped: list[str] = []
        for piece in self._pieces(message, roles):
            stances += self._unnamed(message, piece, roles, threshold)
            for phrase in self._unlisted(message, piece):
                if self._roles.stances(message, [[phrase]])[phrase] == "dismiss":
                    dropped += [message.words[place] for place in piece.content if phrase.start <= place < phrase.end]
                else:
                    extras.append(join(message.tokens[phrase.start : phrase.end]))
        stances.sort()
        # An aspect named both ways follows the later word; one that is only implied cannot overrule a dismissal.
        last = {key: role for start, key, role in stances if role != "implied"}
        dismissed = unique(key for key in last if last[key] == "dismiss")
        first = unique((key for _, key, role in stances if role == "first"), without=dismissed)
        return replace(
            changes,
            wants=unique([*first, *(key for _, key, _ in stances)], without=dismissed),
            first=first,
            dont_care=dismissed,
            extras=unique([*changes.extras, *extras]),
            dropped_extras=unique([*changes.dropped_extras, *dropped]),
        )

    def _unnamed(
        self, message: Message, piece: Piece, roles: Mapping[Mention, str], threshold: float
    ) -> Iterator[tuple[int, str, str]]:
        named = message.of_kind("aspect", within=piece.places)
        if any(roles[one] in ("dismiss", "none") for one in named):
            return
        hints = message.of_kind("hint", within=piece.places)
        for hint in hints:
            role = roles.get(hint, "want")
            if role != "none" and piece.scores.get(hint.key, 0) >= HINTED:
                yield hint.start, hint.key, "implied" if role == "want" else role
        scores = piece.scores
        for key in self._category.aspects:
            needed = max(IMPLIED_BESIDE_NAMED if named else threshold, scores.get(TALK, 0))
            if scores.get(key, 0) >= needed:
                yield piece.places.start, key, "implied"

    def _unlisted(self, message: Message, piece: Piece) -> Iterator[Mention]:
        if piece.scores.get(UNLISTED, 0) < UNLISTED_SCORE or message.of_kind("aspect", within=piece.places):
            return
        breaks = [place for place in piece.places if message.words[place] in ("and", "+")]
        breaks += [one.start for one in message.of_kind(*NAMES, "noun", within=piece.places)]
        breaks += [
            one.start for one in message.of_kind("number", within=piece.places) if one.start not in piece.content
        ]
        edges = sorted([piece.places.start, *breaks, piece.places.stop])
        for start, stop in zip(edges, edges[1:], strict=False):
            content = [place for place in piece.content if start <= place < stop]
            is_empty = all(message.word_class(place) for place in content)
            if not is_empty and content[-1] - content[0] < LONGEST_EXTRA:
                yield Mention("phrase", start=_start_of_phrase(message, content), end=content[-1] + 1)

    def _pieces(self, message: Message, roles: Mapping[Mention, str]) -> Iterator[Piece]:
        prices = _places(one for one in roles if one.kind == "number" and roles[one].startswith("price"))
        spoken_for = prices | _places(message.of_kind(*NAMES, "noun", "aspect"))
        spoken_for |= _places(one for one in roles if one.kind == "number" and roles[one].startswith("amount"))
        spans = [span for clause in _stories(message) for span in _split(message, clause)]
        contents = [[one for one in span if one not in spoken_for and not message.is_plain(one)] for span in spans]
        amounts = [one.start for one in roles if roles[one].startswith("amount")]
        telling = [
            (span, content)
            for span, content in zip(spans, contents, strict=True)
            if _says_more(message, span, content) or any(place in span for place in amounts)
        ]
        for span, content in telling[:MOST_PIECES]:
            text = gist(self._masked(message, span, prices))
            yield Piece(
                span, content, self._topics.scores(text_features(words_of(text)), self._encoder.encode_one(text))
            )

    def _masked(self, message: Message, span: range, prices: Collection[int]) -> list[Token]:
        """The words as the examples have them: the plain noun for a brand, and no budget."""
        left_out = set(prices)
        for step in (-1, 1):
            for place in span[::step]:
                if place - step in left_out and _goes_with_price(message, place):
                    left_out.add(place)
        brands = message.of_kind("brand", "group", within=span)
        left_out |= {place for brand in brands for place in range(brand.start + 1, brand.end)}
        left_out |= {noun.start for noun in message.of_kind("noun") if any(one.end == noun.start for one in brands)}
        noun, starts = Token(self._category.noun, self._category.noun, False), {brand.start for brand in brands}
        kept = [place for place in span if place not in left_out]
        return [noun if place in starts else message.tokens[place] for place in kept]


def _places(mentions: Iterator[Mention] | list[Mention]) -> set[int]:
    return {place for mention in mentions for place in range(mention.start, mention.end)}


def _goes_with_price(message: Message, place: int) -> bool:
    is_cue = message.word_class(place) in ("under", "ceiling", "about", "spend", "floor")
    return is_cue or message.words[place] in ("up", "to", "or", "for", "at", "than", "between", "from")


def _says_more(message: Message, span: range, content: list[int]) -> bool:
    """Whether the span is worth an encode. "Good battery life" is not, as it only names an aspect."""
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
            if not is_new and not message.of_kind("aspect", "hint", *NAMES, within=both):
                stories[-1] = both
                continue
        stories.append(clause)
    return stories


def _split(message: Message, clause: range) -> Iterator[range]:
    """A story is understood best whole, but a named aspect drowns out whatever shares its clause."""
    start = clause.start
    inside = {place for one in message.mentions for place in range(one.start + 1, one.end)}
    for place in clause[1:]:
        word = message.words[place]
        if word not in lexicon().weak_joints or place in inside:
            continue
        kinds = ("aspect", "hint", "choice") if word in ("+", "/", "or") else ("aspect",)
        if message.of_kind(*kinds, within=range(start, clause.stop)):
            yield range(start, place)
            start = place
    yield range(start, clause.stop)


def _start_of_phrase(message: Message, content: list[int]) -> int:
    """After the "don't need" of "don't need a stylus", which is the stance and not the need."""
    for place in content:
        if message.word_class(place) != "not" or not message.word_class(place + 1):
            return place
    return content[0]
