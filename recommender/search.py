"""Finds the clauses that speak to a phrase outside the category's aspects, by vectors and by words."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from recommender.index import Index
from recommender.opinions.ngrams import NEGATIONS, vader_lexicon
from recommender.phrases import words

NEAREST_CLAUSES = 1000
MOST_WORD_MATCHES = 2000
WORD_WEIGHT = 0.3
# A clause mentions a phrase from this relevance: its cosine, plus WORD_WEIGHT if it holds all the phrase's words.
MENTION = 0.55
_FILLER = NEGATIONS | frozenset(
    words("""a an the i me my we our you your it it's its this that these those is are was be been do does did can could
    will would should must have has had get gets of for to in on at with by from as and or but if so any some how what
    which where when who there they about very really much well good great best nice decent need needs want like work
    works working use using one something""")
)


@dataclass(frozen=True)
class Hits:
    rows: np.ndarray
    relevance: np.ndarray

    @property
    def mentions(self) -> "Hits":
        close = self.relevance >= MENTION
        return Hits(self.rows[close], self.relevance[close])


class PhraseSearch:
    def __init__(self, index: Index) -> None:
        self._index = index
        category = index.category
        self._filler = _FILLER | set(words(" ".join([category.noun, category.plural, *category.synonyms])))
        self._terms = lru_cache(maxsize=256)(index.terms.lookup)

    def find(self, phrase: str, products: np.ndarray) -> Hits:
        """Verdicts on the products marked in `products`. The filter applies inside the search, not after it."""
        index = self._index
        allowed = products[index.clause_product] & index.clauses.verdict
        query = index.encoder.encode_one(phrase)
        rows, cosines = index.vectors.search(query, NEAREST_CLAUSES, allowed)
        content = [word for word in dict.fromkeys(words(phrase)) if word not in self._filler][:12]
        if not content:
            return Hits(rows, cosines)

        terms = [self._terms(word) for word in content]
        weights = np.array([np.log((len(allowed) + 2) / (len(holders) + 1)) for holders, _ in terms])
        weights *= [0.5 if word in vader_lexicon() else 1 for word in content]
        rarest = terms[weights.argmax()][0]
        further = np.setdiff1d(rarest[allowed[rarest]], rows, assume_unique=True)
        further = further[:: len(further) // MOST_WORD_MATCHES + 1]
        rows = np.concatenate([rows, further])
        cosines = np.concatenate([cosines, np.einsum("ij,j->i", index.vectors.vectors(further), query)])

        holds = np.array([_holds(holders, rows) for holders, _ in terms])
        relevance = cosines + WORD_WEIGHT * (weights @ holds) / weights.sum()
        # To a vector, one carrier is much like another, so a proper name must be there in so many words.
        proper = [is_proper for _, is_proper in terms]
        if any(proper):
            relevance -= WORD_WEIGHT * ~holds[proper].any(axis=0)
        return Hits(rows, relevance)


def _holds(holders: np.ndarray, rows: np.ndarray) -> np.ndarray:
    if not len(holders):
        return np.zeros(len(rows), bool)
    return holders[np.minimum(np.searchsorted(holders, rows), len(holders) - 1)] == rows
