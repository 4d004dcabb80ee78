"""Wanted and dismissed aspects, whether named or only implied."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from recommender.understanding.changes import Changes, unique
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message
from recommender.understanding.pieces import Piece
from recommender.understanding.roles import Roles
from recommender.understanding.training import TALK, UNLISTED

# The topic score that an aspect needs when a hint points to it, when nothing does, when the shopper names other
# aspects outright, and when the message would else ask for none.
HINTED = 0.3
IMPLIED = 0.42
IMPLIED_BESIDE_NAMED = 0.5
LAST_RESORT = 0.25
# A hinted aspect may trail the score for mere talk by this much.
HINTED_TO_TALK = 0.8


class Stance(NamedTuple):
    place: int
    aspect: str
    role: str


def read_wants(changes: Changes, message: Message, roles: Roles, pieces: Sequence[Piece]) -> Changes:
    stances = [_named(message, one, roles[one]) for one in message.of_kind("aspect") if roles[one] != "none"]
    needed = IMPLIED_BESIDE_NAMED if any(stance.role != "dismiss" for stance in stances) else IMPLIED
    open_pieces = [piece for piece in pieces if not _takes_away(roles, piece.places)]
    for piece in open_pieces:
        stances += _unnamed(message, piece, roles, needed)
    if not (stances or changes.extras or changes.afresh):
        stances += _likeliest(open_pieces)
    stances.sort()
    # An aspect named both ways follows the later word; one that is only implied cannot overrule a dismissal.
    last = {stance.aspect: stance.role for stance in stances if stance.role != "implied"}
    dismissed = unique(aspect for aspect, role in last.items() if role == "dismiss")
    first = unique((stance.aspect for stance in stances if stance.role == "first"), without=dismissed)
    wants = unique([*first, *(stance.aspect for stance in stances)], without=dismissed)
    return replace(changes, wants=wants, first=first, dont_care=dismissed)


def _named(message: Message, mention: Mention, role: str) -> Stance:
    """A reason overrules nothing: "never mind the battery, since I carry a power bank"."""
    in_reason = message.words[message.clause_at(mention.start).start] in ("since", "because", "as")
    return Stance(mention.start, mention.key, "implied" if in_reason and role == "want" else role)


def _takes_away(roles: Roles, places: Collection[int]) -> bool:
    """As "drop the 5G thing" does, whatever else its words resemble."""
    return any(
        (role in ("dismiss", "drop") and one.kind != "hint") or (role == "none" and one.kind == "aspect")
        for one, role in roles.items()
        if one.start in places
    )


def _unnamed(message: Message, piece: Piece, roles: Roles, needed: float) -> Iterator[Stance]:
    talk = piece.scores[TALK]
    for hint in message.of_kind("hint", within=piece.places):
        role = roles.get(hint, "want")
        if role != "none" and piece.scores[hint.key] >= max(HINTED, HINTED_TO_TALK * talk):
            yield Stance(hint.start, hint.key, "implied" if role == "want" else role)
    for aspect, score in _aspect_scores(piece):
        if score >= max(needed, talk):
            yield Stance(piece.places.start, aspect, "implied")


def _likeliest(pieces: Sequence[Piece]) -> list[Stance]:
    candidates = [
        (score, Stance(piece.places.start, aspect, "implied"))
        for piece in pieces
        for aspect, score in _aspect_scores(piece)
        if score >= max(LAST_RESORT, piece.scores[TALK], piece.scores[UNLISTED])
    ]
    return [max(candidates)[1]] if candidates else []


def _aspect_scores(piece: Piece) -> Iterator[tuple[str, float]]:
    return ((label, score) for label, score in piece.scores.items() if label not in (TALK, UNLISTED))
