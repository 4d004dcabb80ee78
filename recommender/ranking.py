"""How well each product fits the needs, and the rerank by predicted rating and sentiment."""

import math
import os
from dataclasses import astuple, dataclass

import numpy as np

from recommender.errors import InputError
from recommender.index import Index
from recommender.opinions.model import NEUTRAL_BELOW
from recommender.scores import count_votes
from recommender.search import MENTION, NEAREST_CLAUSES, Hits

# Each term is in shares of happy owners.
THIN_PENALTY = 0.25
PRAISE_BONUS = 0.05
PRICE_BONUS = 0.07
LOW_SPEC_BONUS = 0.2
# How sharply the weakest need dominates: a gap of this size counts e times as much.
WEAKEST_NEED_SCALE = 0.1
LATER_NEED_WEIGHT = 0.8
# For a need outside the aspects: the merit of a product whose owners are silent on it, and what moves that.
UNKNOWN_MERIT = 0.5
SUPPORT_BONUS = 0.12
MARGIN_BONUS = 0.2
TITLE_BONUS = 0.2
PHRASE_PRIOR_VOTES = 5
PHRASE_PRIOR_REVIEWS = 50


@dataclass(frozen=True)
class Weights:
    fit: float = 6
    predicted_rating: float = 1
    sentiment: float = 2

    def __post_init__(self) -> None:
        if not all(0 <= weight < math.inf for weight in astuple(self)) or not any(astuple(self)):
            raise InputError("Ranking weights must be 0 or more, and not all 0.")

    @classmethod
    def from_environment(cls) -> "Weights":
        pairs = (pair.partition("=") for pair in os.environ.get("VOUCH_WEIGHTS", "").replace(",", " ").split())
        try:
            return cls(**{name: float(value) for name, _, value in pairs})
        except (TypeError, ValueError) as error:
            raise InputError("Write VOUCH_WEIGHTS like this: fit=6,predicted_rating=1,sentiment=2") from error

    def total(self, fit: np.ndarray, predicted_rating: np.ndarray, sentiment: np.ndarray) -> np.ndarray:
        weighted = self.fit * fit + self.predicted_rating * predicted_rating + self.sentiment * sentiment
        return weighted / (self.fit + self.predicted_rating + self.sentiment)


class Fit:
    """Merits are cautious estimates of the share of happy owners, one for each product."""

    def __init__(self, index: Index, typical_price: np.ndarray) -> None:
        self._index = index
        self._aspects = list(index.category.aspects)
        scores = index.scores
        # Owners bring up what stands out: a famous camera is praised in far more of its reviews than a fair one.
        usual = (scores.positive.sum(axis=0) + 1) / (scores.reviews.sum() + 1)
        praise = np.log2((scores.positive + 3) / (scores.reviews[:, None] * usual + 3)).clip(-1.5, 2.5)
        cautious = scores.share - scores.spread - THIN_PENALTY / np.sqrt(1 + scores.positive)
        lowness = [_lowness(index, aspect.favours_low) for aspect in index.category.aspects.values()]
        self._merit = cautious + PRAISE_BONUS * praise + LOW_SPEC_BONUS * np.column_stack(lowness)
        known = typical_price[typical_price > 0]
        price_class = (
            np.nan_to_num(np.log(typical_price / np.median(known))).clip(-2, 2) if len(known) else 0 * scores.rating
        )
        relative = [aspect.relative_to_price for aspect in index.category.aspects.values()]
        self._price_bonus = PRICE_BONUS * np.outer(price_class, relative)
        self._overall = (scores.rating - 1) / 4 - 2 * THIN_PENALTY / np.sqrt(1 + scores.reviews)

    def of(self, wants: tuple[str, ...], extras: list[Hits]) -> np.ndarray:
        """From 1 to 5. A soft minimum over the needs, so that a product has to be good at each."""
        columns = [self._aspects.index(want) for want in wants]
        # Someone who asks for value is asking for "good for the price".
        by_class = "value" not in wants
        merits = [self._merit[:, column] + by_class * self._price_bonus[:, column] for column in columns]
        merits += [self._phrase_merit(hits) for hits in extras]
        stacked = np.array(merits or [self._overall])
        priority = LATER_NEED_WEIGHT ** np.arange(len(stacked))
        weakest = -WEAKEST_NEED_SCALE * np.log(priority @ np.exp(-stacked / WEAKEST_NEED_SCALE) / priority.sum())
        # Merits run from about -0.4 to 1.2; clipping them at 0 and 1 would tie the best products.
        return np.interp(weakest, [-0.4, 0.1, 0.9, 1.2], [1, 1.4, 4.6, 5])

    def _phrase_merit(self, hits: Hits) -> np.ndarray:
        """How far owners' support exceeds their complaints for each review, and how those who mention it vote."""
        index, mentions = self._index, hits.mentions
        count = len(index.products)
        if not len(hits.rows):
            return UNKNOWN_MERIT + TITLE_BONUS * hits.in_title
        # Near misses count a little: they are all there is for a need such as "feels historic".
        ranked = np.sort(hits.relevance)[::-1]
        best, least = ranked[:5][-1], max(ranked[:NEAREST_CLAUSES][-1], min(ranked[:30][-1], MENTION) - 0.2)
        closeness = np.clip((hits.relevance - least) / max(best - least, 0.05), 0, 1)
        lean = index.clauses.lean[hits.rows]
        side = np.where(np.abs(lean) < NEUTRAL_BELOW, 0.5, np.sign(lean))
        net = np.bincount(index.clause_product[hits.rows], closeness * side, count)
        # One remark alone is luck.
        support = net * np.abs(net) / (np.abs(net) + 1) / (index.scores.reviews + PHRASE_PRIOR_REVIEWS)
        support = (support / (np.sqrt(np.mean(support[support != 0] ** 2)) if support.any() else 1)).clip(-2.5, 2.5)

        review, lean = index.clauses.review[mentions.rows], index.clauses.lean[mentions.rows]
        positive, negative = count_votes(review, lean, index.review_product, count)
        margin = (positive - negative) / (positive + negative + PHRASE_PRIOR_VOTES)
        return UNKNOWN_MERIT + SUPPORT_BONUS * support + MARGIN_BONUS * margin + TITLE_BONUS * hits.in_title


def _lowness(index: Index, spec: str | None) -> np.ndarray:
    """How many standard deviations each product's spec lies below the shop's mean; 0 where it is unknown."""
    if spec is None:
        return np.zeros(len(index.products))
    values = index.listings[f"spec_{spec}"].astype(float).groupby(index.listings["product_id"]).median()
    lowness = ((values.mean() - values) / values.std()).clip(-2, 1)
    return lowness.reindex(index.products["id"]).fillna(0).to_numpy()
