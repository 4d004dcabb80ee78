"""Networks and other named services that the product has to work with. They become needs to search reviews for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from recommender.category import Category
from recommender.understanding.changes import Changes, unique
from recommender.understanding.lexicon import lexicon
from recommender.understanding.message import Message
from recommender.understanding.pieces import Piece
from recommender.understanding.roles import Roles
from recommender.understanding.tokens import Phrases

SERVICE_ASK = re.compile(r"(?:works on|works with|compatible with) ([A-Z].*)")
# Cricket is also a game, and Boost a verb.
LEAD_INS = ("on", "with", "is", "use", "using", "uses", "have")


def service_names(category: Category) -> Phrases[str]:
    """From the category's `unlisted_asks` of the form "works on Name"."""
    matches = map(SERVICE_ASK.fullmatch, category.shoppers.unlisted_asks)
    return Phrases((match[1], match[1]) for match in matches if match)


def read_services(
    changes: Changes, message: Message, roles: Roles, pieces: Sequence[Piece], names: Phrases[str]
) -> tuple[Changes, list[Piece]]:
    """Also returns the pieces that say more than that, as "it has to run on that" is no wish for speed."""
    found = list(_services(message, roles, names))
    if not found:
        return changes, list(pieces)
    named = {place for places, _ in found for place in places}
    dropped = [name for places, name in found if _is_dropped(message, places.start)]
    changes = replace(
        changes,
        extras=unique([*changes.extras, *(f"works on {name}" for _, name in found if name not in dropped)]),
        dropped_extras=unique([*changes.dropped_extras, *(name.lower().split()[0] for name in dropped)]),
    )
    rest = [
        replace(piece, content=[one for one in piece.content if one not in named and not _only_fits(message, one)])
        for piece in pieces
    ]
    return changes, [piece for piece in rest if piece.content]


def _services(message: Message, roles: Roles, names: Phrases[str]) -> Iterator[tuple[range, str]]:
    for one, role in roles.items():
        # Whoever has Verizon needs a product for Verizon, which is not so of having a refurbished one.
        has_it = role in ("own", "liked", "none") and one.value[:1].isupper()
        if one.kind == "choice" and (role == "fits" or has_it):
            yield range(one.start, one.end), one.value
    for start, end, name in names.find(message.words):
        is_led = message.word(start - 1) in LEAD_INS or message.word_class(start - 1) == "forget"
        if is_led or _only_fits(message, end) or end - start > 1:
            yield range(start, end), name


def _only_fits(message: Message, place: int) -> bool:
    return message.word(place) in lexicon().fitting


def _is_dropped(message: Message, start: int) -> bool:
    classes = [message.word_class(place) for place in message.clause_at(start)]
    before = classes[: start - message.clause_at(start).start]
    return "forget" in before or "idle" in classes or ("not" in before and "except" not in before)
