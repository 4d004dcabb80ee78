"""Which clauses would make the best quotes on a topic."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from recommender.index import Index
from recommender.phrases import words
from recommender.results import Polarity
from recommender.scores import review_votes

# An aspect has many clauses to choose from, so its quotes clear a higher bar than those on a phrase.
SURE_LEAN = 0.78
FAIR_QUALITY = 0.5
SHORTLIST_LENGTH = 8


class Candidate(NamedTuple):
    worth: float
    row: int
    review: int


Shortlist = dict[Polarity, list[Candidate]]


class Shortlists:
    def __init__(self, index: Index) -> None:
        self._index = index
        self.on_aspect = lru_cache(maxsize=20_000)(self._on_aspect)
        self.wording = lru_cache(maxsize=2000)(self._wording)

    def _wording(self, row: int) -> tuple[str, frozenset[str]]:
        """A clause as it is quoted, and its words."""
        clauses = self._index.clauses
        text = self._index.review_text(int(clauses.review[row]))[clauses.quote_start[row] : clauses.quote_stop[row]]
        return text, frozenset(words(text))

    def _on_aspect(self, product: int, column: int) -> Shortlist:
        clauses, rows = self._index.clauses, self._index.verdicts.rows[product]
        rows = rows[(clauses.aspects[rows] >> column & 1) > 0]
        alone, focus = clauses.aspects[rows] == 1 << column, clauses.focus[rows]
        sure = (np.abs(clauses.lean[rows]) >= SURE_LEAN) & (clauses.quote_quality[rows] >= FAIR_QUALITY)
        return self.among(rows, (2 * focus + alone) * (sure & (clauses.quote_aspect[rows] == column)))

    def among(self, rows: np.ndarray, aptness: np.ndarray) -> Shortlist:
        """`aptness` says how well each clause suits the topic; 0 rules it out."""
        clauses = self._index.clauses
        review, side, quality = clauses.review[rows], np.sign(clauses.lean[rows]), clauses.quote_quality[rows]
        voters, votes = review_votes(review, clauses.lean[rows])
        # A quote speaks for its review, so the review's own vote has to be on the same side.
        quotable = (quality > 0) & (aptness > 0) & (votes[np.searchsorted(voters, review)] == side)
        # Stars that are unknown neither agree nor disagree.
        stars = self._index.review_stars[review]
        worth = quality + aptness + 0.6 * np.minimum(np.where(np.isnan(stars), 0, stars - 3) * side, 1)
        order = np.argsort(-worth, kind="stable")

        def best(sign: int) -> list[Candidate]:
            places = order[(quotable & (side == sign))[order]][:SHORTLIST_LENGTH]
            return list(map(Candidate, worth[places].tolist(), rows[places].tolist(), review[places].tolist()))

        return {"positive": best(1), "negative": best(-1)}
