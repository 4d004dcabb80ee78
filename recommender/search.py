"""Finds the clauses that speak to a phrase outside the category's aspects, by vectors and by words."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import takewhile

import numpy as np

from recommender.index import Index
from recommender.index.terms import stem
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
# So a clause that lacks one of several words has to come closer.
PARTIAL_MENTION = 0.75
# A longer phrase is searched by its telling words: those in less than this share of the shop's clauses.
LONGEST_WHOLE_PHRASE = 4
TELLING_BELOW = 0.03
_FILLER = NEGATIONS | frozenset(
    words("""a an the i me my we our you your it it's its this that these those is are was be been do does did can could
    will would should must have has had get gets of for to in on at with by from as and or but if so any some how what
    which where when who there they about very really much well good great best nice decent need needs want like work
    works working use using one something ok okay problem problems issue issues support supports people owners say
    what's where's suggest recommend find someone""")
)


@dataclass(frozen=True)
class Hits:
    rows: np.ndarray
    relevance: np.ndarray
    in_title: np.ndarray
    """For each product, whether a listing's title holds all the phrase's words."""
    in_reviews: np.ndarray
    """Likewise for a clause of its reviews, be that a verdict or not."""
    bar: np.ndarray | float = MENTION
    """The relevance from which each row is a mention."""

    @cached_property
    def mentions(self) -> "Hits":
        close = self.relevance >= self.bar
        return Hits(self.rows[close], self.relevance[close], self.in_title, self.in_reviews)


@dataclass(frozen=True)
class _Query:
    vector: np.ndarray
    holders: list[np.ndarray]
    """For each content word, the sorted rows that hold it."""
    weights: np.ndarray
    proper: list[bool]
    bonus: float
    in_title: np.ndarray
    in_reviews: np.ndarray


class PhraseSearch:
    def __init__(self, index: Index) -> None:
        self._index = index
        category = index.category
        self._nouns = set(words(" ".join([category.noun, category.plural, *category.synonyms])))
        self._filler = _FILLER | self._nouns
        self._query = lru_cache(maxsize=256)(self._prepare)
        self._hits = lru_cache(maxsize=256)(self._search)

    @cached_property
    def _titled(self) -> dict[str, set[int]]:
        """The products whose titles hold each stem, other than after a negation, as in "GSM only, no Verizon"."""
        titled = defaultdict(set)
        for product, title in self._index.listings[["product_id", "title"]].to_numpy():
            for word in takewhile(lambda word: word not in NEGATIONS, words(title)):
                titled[stem(word)].add(self._index.row_of[product])
        return titled

    def find(self, phrase: str, products: np.ndarray) -> Hits:
        """Verdicts on the products marked in `products`. The filter applies inside the search, not after it."""
        # A conversation asks for the same phrase turn after turn, and mostly of the same products.
        return self._hits(phrase, products.tobytes())

    def _search(self, phrase: str, marks: bytes) -> Hits:
        index, query, products = self._index, self._query(phrase), np.frombuffer(marks, bool)
        rows, cosines = index.vectors.search(query.vector, NEAREST_CLAUSES, index.verdicts, products)
        if not query.holders:
            return Hits(rows, cosines, query.in_title, query.in_reviews)

        rarest = query.holders[query.weights.argmax()]
        rarest = rarest[products[index.clause_product[rarest]] & index.clauses.verdict[rarest]]
        further = _thinned(np.setdiff1d(rarest, rows, assume_unique=True), MOST_WORD_MATCHES)
        rows = np.concatenate([rows, further])
        cosines = np.concatenate([cosines, index.vectors.cosines(query.vector, further)])
        holds = np.array([_holds(holders, rows) for holders in query.holders])
        coverage = np.minimum(query.weights @ holds, 1)
        relevance = cosines + np.maximum(WORD_WEIGHT * coverage**3, query.bonus)
        # To a vector, one carrier is much like another, so a proper name must be there in so many words.
        if any(query.proper):
            relevance = np.where(holds[query.proper].any(axis=0), relevance, np.minimum(cosines, MENTION) - 0.05)
        partial = (coverage < 0.99) & (len(query.holders) > 1)
        return Hits(rows, relevance, query.in_title, query.in_reviews, np.where(partial, PARTIAL_MENTION, MENTION))

    def _prepare(self, phrase: str) -> _Query:
        """Moves the phrase's vector toward the closest clauses that hold all its words: how owners put it."""
        index = self._index
        content = [word for word in dict.fromkeys(words(phrase)) if word not in self._filler][:12]
        terms = {word: index.terms.lookup(word) for word in content}
        telling = {word: term for word, term in terms.items() if len(term[0]) < TELLING_BELOW * len(index.vectors)}
        if telling and len(words(phrase)) > LONGEST_WHOLE_PHRASE:
            terms, phrase = telling, " ".join(telling)
        in_title = np.zeros(len(index.products), bool)
        if terms and NEGATIONS.isdisjoint(words(phrase)):
            in_title[list(set.intersection(*(self._titled.get(stem(word), set()) for word in terms)))] = True
        # "Reliable phone" would lie nearest to "great phone".
        vector = index.encoder.encode_one(
            " ".join(word for word in phrase.split() if word not in self._nouns) or phrase
        )
        holders, proper = [rows for rows, _ in terms.values()], [is_proper for _, is_proper in terms.values()]
        weights = np.array([np.log((len(index.clause_product) + 2) / (len(rows) + 1)) for rows in holders])
        bonus, in_reviews = 0.0, np.zeros_like(in_title)
        if holders:
            anchors = reduce(lambda rows, others: rows[_holds(others, rows)], holders)
            in_reviews[index.clause_product[anchors]] = True
            anchors = _thinned(anchors, 300)
            cosines = index.vectors.cosines(vector, anchors)
            closest = np.argsort(-cosines)[:FEEDBACK_CLAUSES]
            anchors = anchors[closest[cosines[closest] >= MENTION - WORD_WEIGHT]]
            if len(anchors) >= 3:
                vector = vector + index.vectors[anchors].mean(axis=0)
                bonus = SYNONYM_BONUS * (len(holders) == 1)
        # No clause holds every word of a long phrase, so two of its usual weight count as all.
        whole = weights.mean() * min(len(weights), 2) if holders else 1
        return _Query(vector / np.linalg.norm(vector), holders, weights / whole, proper, bonus, in_title, in_reviews)


def _thinned(rows: np.ndarray, most: int) -> np.ndarray:
    return rows[:: len(rows) // most + 1]


def _holds(holders: np.ndarray, rows: np.ndarray) -> np.ndarray:
    if not len(holders):
        return np.zeros(len(rows), bool)
    return holders[np.minimum(np.searchsorted(holders, rows), len(holders) - 1)] == rows
