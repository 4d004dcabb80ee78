"""Finds the clauses that speak to a phrase outside the category's aspects, by vectors and by words."""

from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from recommender.index import Index
from recommender.opinions.ngrams import NEGATIONS
from recommender.phrases import words

NEAREST_CLAUSES = 1000
MOST_WORD_MATCHES = 1500
FEEDBACK_CLAUSES = 20
WORD_WEIGHT = 0.3
# A clause mentions a phrase from this relevance: its cosine, plus WORD_WEIGHT if it holds all the phrase's words.
MENTION = 0.68
# Near a one-word topic lie its synonyms ("overheat", "gets hot"); near a longer one, its halves ("wifi", "calling").
SYNONYM_BONUS = 0.12
_FILLER = NEGATIONS | frozenset(
    words("""a an the i me my we our you your it it's its this that these those is are was be been do does did can could
    will would should must have has had get gets of for to in on at with by from as and or but if so any some how what
    which where when who there they about very really much well good great best nice decent need needs want like work
    works working use using one something ok okay problem problems issue issues support supports people owners say""")
)


@dataclass(frozen=True)
class Hits:
    rows: np.ndarray
    relevance: np.ndarray

    @property
    def mentions(self) -> "Hits":
        close = self.relevance >= MENTION
        return Hits(self.rows[close], self.relevance[close])


@dataclass(frozen=True)
class _Query:
    vector: np.ndarray
    holders: list[np.ndarray]
    """For each content word, the sorted rows that hold it."""
    weights: np.ndarray
    proper: list[bool]
    bonus: float


class PhraseSearch:
    def __init__(self, index: Index) -> None:
        self._index = index
        category = index.category
        self._filler = _FILLER | set(words(" ".join([category.noun, category.plural, *category.synonyms])))
        self._query = lru_cache(maxsize=256)(self._prepare)

    def find(self, phrase: str, products: np.ndarray) -> Hits:
        """Verdicts on the products marked in `products`. The filter applies inside the search, not after it."""
        index, query = self._index, self._query(phrase)
        allowed = products[index.clause_product] & index.clauses.verdict
        rows, cosines = index.vectors.search(query.vector, NEAREST_CLAUSES, allowed)
        if not query.holders:
            return Hits(rows, cosines)

        rarest = query.holders[query.weights.argmax()]
        further = _thinned(np.setdiff1d(rarest[allowed[rarest]], rows, assume_unique=True), MOST_WORD_MATCHES)
        rows = np.concatenate([rows, further])
        cosines = np.concatenate([cosines, index.vectors.cosines(query.vector, further)])
        holds = np.array([_holds(holders, rows) for holders in query.holders])
        coverage = query.weights @ holds
        relevance = cosines + np.maximum(WORD_WEIGHT * coverage**3, query.bonus)
        # To a vector, one carrier is much like another, so a proper name must be there in so many words.
        if any(query.proper):
            relevance = np.where(holds[query.proper].any(axis=0), relevance, np.minimum(cosines, MENTION) - 0.05)
        return Hits(rows, relevance)

    def _prepare(self, phrase: str) -> _Query:
        """Moves the phrase's vector toward the closest clauses that hold all its words: how owners put it."""
        index = self._index
        vector = index.encoder.encode_one(phrase)
        terms = [index.terms.lookup(word) for word in dict.fromkeys(words(phrase)) if word not in self._filler][:12]
        holders, proper = [rows for rows, _ in terms], [is_proper for _, is_proper in terms]
        weights = np.array([np.log((len(index.clause_product) + 2) / (len(rows) + 1)) for rows in holders])
        bonus = 0.0
        if holders:
            anchors = _thinned(reduce(lambda rows, others: rows[_holds(others, rows)], holders), 300)
            cosines = index.vectors.cosines(vector, anchors)
            closest = np.argsort(-cosines)[:FEEDBACK_CLAUSES]
            anchors = anchors[closest[cosines[closest] >= MENTION - WORD_WEIGHT]]
            if len(anchors) >= 3:
                vector = vector + index.vectors[anchors].mean(axis=0)
                bonus = SYNONYM_BONUS * (len(holders) == 1)
        return _Query(vector / np.linalg.norm(vector), holders, weights / (weights.sum() or 1), proper, bonus)


def _thinned(rows: np.ndarray, most: int) -> np.ndarray:
    return rows[:: len(rows) // most + 1]


def _holds(holders: np.ndarray, rows: np.ndarray) -> np.ndarray:
    if not len(holders):
        return np.zeros(len(rows), bool)
    return holders[np.minimum(np.searchsorted(holders, rows), len(holders) - 1)] == rows
