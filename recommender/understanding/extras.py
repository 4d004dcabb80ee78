"""Needs that are none of the category's aspects, as short phrases in the shopper's own words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from recommender.understanding.changes import Changes, unique
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message
from recommender.understanding.pieces import Piece
from recommender.understanding.roles import RoleReader
from recommender.understanding.tokens import join
from recommender.understanding.training import TALK, UNLISTED

# Higher than for an aspect, since a false extra is shown to the shopper word for word.
UNLISTED_SCORE = 0.5
LEAD_OVER_TALK = 0.2
LONGEST_EXTRA = 7


def read_extras(changes: Changes, message: Message, pieces: Sequence[Piece], roles: RoleReader) -> Changes:
    extras, dropped = list(changes.extras), list(changes.dropped_extras)
    for phrase in (phrase for piece in pieces for phrase in _phrases(message, piece)):
        if roles.stances(message, [[phrase]])[phrase] == "dismiss" and _is_waved_away(message, phrase):
            dropped += [message.words[place] for place in range(phrase.start, phrase.end) if _tells(message, place)]
        else:
            extras.append(join(message.tokens[_with_negation(message, phrase.start) : phrase.end]))
    return replace(changes, extras=unique(extras), dropped_extras=unique(dropped))


def _phrases(message: Message, piece: Piece) -> Iterator[Mention]:
    if piece.scores[UNLISTED] < max(UNLISTED_SCORE, piece.scores[TALK] + LEAD_OVER_TALK):
        return
    if message.of_kind("aspect", "choice", within=piece.places):
        return
    breaks = [place for place in piece.places if message.words[place] in ("and", "+")]
    breaks += [
        one.start
        for one in message.of_kind("brand", "group", "number", within=piece.places)
        if one.start not in piece.content
    ]
    for start, stop in pairwise(sorted([piece.places.start, *breaks, piece.places.stop])):
        content = [place for place in piece.content if start <= place < stop and _tells(message, place)]
        content = _without_purpose(message, content)
        if content and content[-1] - content[0] < LONGEST_EXTRA:
            yield Mention("phrase", start=content[0], end=content[-1] + 1)


def _without_purpose(message: Message, content: list[int]) -> list[int]:
    """Of "GPS for delivery driving", owners speak of the GPS. "Safe for kids" needs its last word."""
    for position, place in enumerate(content):
        if position and position < len(content) - 1 and "for" in message.words[content[position - 1] : place]:
            return content[:position]
    return content


def _tells(message: Message, place: int) -> bool:
    return not message.is_plain(place) and message.word_class(place) not in ("not", "except", "refuse", "person")


def _is_waved_away(message: Message, phrase: Mention) -> bool:
    """A bare negation is part of the need, as in "no ads"; one of caring or needing is not."""
    others = (place for place in message.around([phrase]) if not phrase.start <= place < phrase.end)
    return any(message.word_class(place) in ("care", "want", "forget", "idle", "must") for place in others)


def _with_negation(message: Message, start: int) -> int:
    """Goes back to the "doesn't" of "doesn't get hot"."""
    before = range(start - 1, max(start - 4, message.clause_at(start).start - 1), -1)
    return next((place for place in before if message.word_class(place) in ("not", "refuse")), start)
