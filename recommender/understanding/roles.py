"""How each mention is meant: wished or refused, a budget or an age, wanted or waved away."""

from collections.abc import Iterable, Mapping, Sequence

from recommender.encoder import Encoder
from recommender.understanding.brands import brand_leanings
from recommender.understanding.budget import price_leanings
from recommender.understanding.classifier import Classifier
from recommender.understanding.features import context_features, is_plainly_wanted, masked_texts, may_turn, role_vector
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message
from recommender.understanding.training import Models

# The examples dwell on the hard cases, so the usual role starts ahead.
HEAD_START = {"wish": 0.05, "max": 0.1, "want": 0.15}
WANTED_WITHOUT_SIGN = 0.2
FAMILIES = (("want", "first"), ("own", "liked", "none"), ("max", "ideal", "new"))

Roles = dict[Mention, str]


class RoleReader:
    def __init__(self, models: Models, encoder: Encoder) -> None:
        self._models, self._encoder = models, encoder

    def names(self, message: Message, lists: Iterable[Sequence[Mention]]) -> Roles:
        roles: Roles = {}
        for members in lists:
            roles |= self._read(self._models.names, message, [members], brand_leanings(message, members))
        return roles

    def prices(self, message: Message, numbers: Iterable[Mention]) -> Roles:
        roles: Roles = {}
        for number in numbers:
            roles |= self._read(self._models.prices, message, [[number]], price_leanings(message, number))
        return roles

    def amounts(self, message: Message, numbers: Iterable[Mention]) -> Roles:
        return self._read(self._models.amounts, message, ([number] for number in numbers))

    def stances(self, message: Message, lists: Sequence[Sequence[Mention]]) -> Roles:
        roles = {member: "want" for members in lists for member in members}
        for members in (members for members in lists if not is_plainly_wanted(message, members)):
            leanings = {} if may_turn(message, members) else {"want": WANTED_WITHOUT_SIGN}
            roles |= self._read(self._models.stances, message, [members], leanings)
        return roles

    def _read(
        self,
        classifier: Classifier,
        message: Message,
        lists: Iterable[Sequence[Mention]],
        leanings: Mapping[str, float] | None = None,
    ) -> Roles:
        roles: Roles = {}
        for members in lists:
            vector = None
            if classifier.vectors.size:
                vector = role_vector(*map(self._encoder.encode_one, masked_texts(message, members)))
            scores = classifier.scores(context_features(message, members), vector)
            scores |= {role: scores[role] + lean for role, lean in (leanings or {}).items()}
            roles |= dict.fromkeys(members, _best(scores))
        return roles


def _best(scores: Mapping[str, float]) -> str:
    """Roles that have the same effect on the needs pool their scores before one of them is picked."""

    def pooled(role: str) -> float:
        family = next((family for family in FAMILIES if role in family), (role,))
        return sum(scores.get(member, 0) + HEAD_START.get(member, 0) for member in family if member in scores)

    return max(scores, key=lambda role: (pooled(role), scores[role] + HEAD_START.get(role, 0)))
