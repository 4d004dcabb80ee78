"""Counts and quotes for one product."""

import math
from collections.abc import Sequence
from itertools import islice

import numpy as np

from recommender.index import Index
from recommender.results import Evidence, Polarity, Quote
from recommender.scores import review_votes
from recommender.search import Hits
from recommender.shortlists import Candidate, Shortlist, Shortlists

# A complaint is real from this many owners, if they are this share of those who mention the aspect.
REAL_COMPLAINT_OWNERS = 3
REAL_COMPLAINT_SHARE = 0.25


class Witness:
    """Serves one reply, and remembers its quotes so that none is used twice."""

    def __init__(self, index: Index, shortlists: Shortlists) -> None:
        self._index, self._shortlists = index, shortlists
        self._aspects = list(index.category.aspects)
        self._used_reviews: set[int] = set()
        self._used_wordings: set[frozenset[str]] = set()

    def on_aspect(self, product: int, aspect: str, sides: Sequence[Polarity]) -> Evidence:
        """With a quote for each entry of `sides`, as far as there are any."""
        index, column = self._index, self._aspects.index(aspect)
        positive, negative = int(index.scores.positive[product, column]), int(index.scores.negative[product, column])
        clauses = index.verdicts.rows[product]
        return Evidence(
            topic=index.category.aspects[aspect].label,
            aspect=aspect,
            score=round(float(index.scores.share[product, column]), 3),
            positive=positive,
            negative=negative,
            quotes=self._quotes(self._shortlists.on_aspect(product, column), aspect, sides),
            in_passing=not (positive or negative) and bool((index.clauses.aspects[clauses] >> column & 1).any()),
        )

    def on_phrase(self, product: int, phrase: str, hits: Hits, sides: Sequence[Polarity]) -> Evidence:
        index, mentions = self._index, hits.mentions
        own = index.clause_product[mentions.rows] == product
        rows = mentions.rows[own]
        _, votes = review_votes(index.clauses.review[rows], index.clauses.lean[rows])
        positive, negative = np.count_nonzero(votes > 0), np.count_nonzero(votes < 0)
        quotes = self._quotes(self._shortlists.among(rows, 12 * mentions.relevance[own]), None, sides)
        score = round((positive + 1.5) / (positive + negative + 3), 3)
        in_passing = not (positive or negative) and bool(len(rows) or hits.in_reviews[product])
        return Evidence(phrase, None, score, positive, negative, quotes, in_passing)

    def strengths(self, product: int, without: Sequence[str]) -> list[str]:
        """Aspects that most owners who mention them praise, the best supported first."""
        scores = self._index.scores
        margin = scores.positive[product] - 2 * scores.negative[product]
        ranked = [self._aspects[column] for column in np.argsort(-margin, kind="stable") if margin[column] > 0]
        return [aspect for aspect in ranked if aspect not in without]

    def weaknesses(self, product: int, only_real: bool) -> list[str]:
        """Aspects that owners complain of, the most frequent first."""
        positive, negative = self._index.scores.positive[product], self._index.scores.negative[product]
        real = (negative >= REAL_COMPLAINT_OWNERS) & (negative >= REAL_COMPLAINT_SHARE * (positive + negative))
        counted = real if only_real else negative > 0
        return [self._aspects[column] for column in np.argsort(-negative, kind="stable") if counted[column]]

    def _quotes(self, shortlist: Shortlist, aspect: str | None, sides: Sequence[Polarity]) -> tuple[Quote, ...]:
        quotes: list[Quote] = []
        for side in sides:
            # Another owner's voice comes first, unless it is much the weaker quote.
            ranked = sorted(shortlist[side], key=lambda each: 1.2 * (each.review in self._used_reviews) - each.worth)
            quotes += islice(filter(None, (self._fresh_quote(each, aspect, side) for each in ranked)), 1)
        return tuple(quotes)

    def _fresh_quote(self, candidate: Candidate, aspect: str | None, side: Polarity) -> Quote | None:
        review, (text, wording) = candidate.review, self._shortlists.wording(candidate.row)
        if wording in self._used_wordings:
            return None
        self._used_wordings.add(wording)
        self._used_reviews.add(review)
        stars = float(self._index.review_stars[review])
        return Quote(text, aspect, side, None if math.isnan(stars) else int(stars) if stars.is_integer() else stars)
