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
            role = self._role(self._models.names, message, members, brand_leanings(message, members))
            roles |= dict.fromkeys(members, role)
        return roles

    def prices(self, message: Message, numbers: Iterable[Mention]) -> Roles:
        return {one: self._role(self._models.prices, message, [one], price_leanings(message, one)) for one in numbers}

    def amounts(self, message: Message, numbers: Iterable[Mention]) -> Roles:
        return {one: self._role(self._models.amounts, message, [one], {}) for one in numbers}

    def stances(self, message: Message, lists: Iterable[Sequence[Mention]]) -> Roles:
        roles: Roles = {}
        for members in lists:
            roles |= dict.fromkeys(members, self._stance(message, members))
        return roles

    def _stance(self, message: Message, members: Sequence[Mention]) -> str:
        if is_plainly_wanted(message, members):
            return "want"
        leanings = {} if may_turn(message, members) else {"want": WANTED_WITHOUT_SIGN}
        return self._role(self._models.stances, message, members, leanings)

    def _role(
        self, classifier: Classifier, message: Message, members: Sequence[Mention], leanings: Mapping[str, float]
    ) -> str:
        vector = None
        if classifier.vectors.size:
            vector = role_vector(*map(self._encoder.encode_one, masked_texts(message, members)))
        scores = classifier.scores(context_features(message, members), vector)
        return _best(scores | {role: scores[role] + lean for role, lean in leanings.items()})


def _best(scores: Mapping[str, float]) -> str:
    """Roles that have the same effect on the needs pool their scores before one of them is picked."""

    def pooled(role: str) -> float:
        family = next((family for family in FAMILIES if role in family), (role,))
        return sum(scores.get(member, 0) + HEAD_START.get(member, 0) for member in family if member in scores)

    return max(scores, key=lambda role: (pooled(role), scores[role] + HEAD_START.get(role, 0)))
