"""A static student of the encoder: a vector for each word and common pair, fitted to this shop's own clauses."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy import sparse

from recommender.opinions.linear import unit_rows
from recommender.opinions.ngrams import BUCKETS, bucket_of, stem_hash, word_hash
from recommender.tokens import Tokens

# The encoder embeds at least this many clauses, so a small shop never meets the student.
FEWEST_LESSONS = 20_000
FEWEST_RANDOM_LESSONS = 8000
LESSONS_PER_WORD = 2
# A word in fewer clauses is most likely a slip. Its stem and the word index still find it.
RARE_BELOW = 3
FEWEST_LESSONS_FOR_PAIR = 5
RIDGE = 0.15
ITERATIONS = 16


def choose_lessons(tokens: Tokens) -> np.ndarray:
    """Marks the texts for the encoder itself: a few for each word, those mostly of rare words, and some at random."""
    order = np.random.default_rng(0).permutation(len(tokens))
    shuffled = tokens[order]
    codes, rows = shuffled.codes, shuffled.rows
    uses = np.bincount(codes, minlength=len(tokens.vocabulary))
    chosen = np.bincount(rows, uses[codes] < RARE_BELOW, len(tokens)) * 3 > shuffled.lengths
    by_word, starts = rows[np.argsort(codes, kind="stable")], (uses.cumsum() - uses)[uses >= RARE_BELOW]
    for lesson in range(LESSONS_PER_WORD):
        chosen[by_word[starts + lesson]] = True
    chosen[np.flatnonzero(~chosen)[::-1][: max(FEWEST_RANDOM_LESSONS, FEWEST_LESSONS - chosen.sum())]] = True
    return chosen[np.argsort(order)]


class Student:
    def __init__(self, lessons: Tokens, vectors: np.ndarray) -> None:
        words, stems, pairs = (np.bincount(buckets, minlength=BUCKETS) for _, buckets in _buckets(lessons))
        # Rare words say most of what a clause is about.
        rarity = np.sqrt(1 + np.log(len(lessons) / np.clip(words + stems, 1, len(lessons))))
        weights = np.select([words > 0, stems > 1, pairs >= FEWEST_LESSONS_FOR_PAIR], [rarity, rarity / 2, 0.9])
        self._column_of = np.where(weights > 0, np.cumsum(weights > 0) - 1, -1).astype(np.int32)
        self._weights = weights[weights > 0].astype(np.float32)
        self._centre = vectors.mean(axis=0)
        features = self._features(lessons)
        with ThreadPoolExecutor() as pool:
            parts = np.array_split(vectors - self._centre, min(4, os.cpu_count() or 1), axis=1)
            self._table = np.hstack(list(pool.map(lambda part: _ridge(features, part), parts)))

    def encode(self, tokens: Tokens) -> np.ndarray:
        vectors = self._features(tokens) @ self._table + self._centre
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def _features(self, tokens: Tokens) -> sparse.csr_matrix:
        rows, buckets = map(np.concatenate, zip(*_buckets(tokens), strict=True))
        columns = self._column_of[buckets]
        rows, columns = rows[columns >= 0], columns[columns >= 0]
        features = sparse.csr_matrix(
            (np.ones(len(rows), np.float32), (rows, columns)), (len(tokens), len(self._weights))
        )
        features.data = self._weights[features.indices]
        return unit_rows(features)


def _buckets(tokens: Tokens) -> list[tuple[np.ndarray, np.ndarray]]:
    """The rows and hashes of words, of stems and of pairs."""
    rows, word = tokens.rows, tokens.trait(word_hash)
    first = np.flatnonzero(rows[1:] == rows[:-1])
    return [
        (rows, bucket_of(word)),
        (rows, bucket_of(tokens.trait(stem_hash))),
        (rows[first], bucket_of(word[first], word[first + 1])),
    ]


def _ridge(features: sparse.csr_matrix, targets: np.ndarray) -> np.ndarray:
    """Conjugate gradients on all the columns at once. scikit-learn's Ridge solves them one by one, far slower."""
    from scipy.sparse.linalg import LinearOperator, cg

    transposed = features.T.tocsr()
    moments = transposed @ np.ascontiguousarray(targets)
    diagonal = np.asarray(transposed.power(2).sum(axis=1)) + np.float32(RIDGE)

    def operator(apply: Callable[[np.ndarray], np.ndarray]) -> LinearOperator:
        return LinearOperator((moments.size,) * 2, lambda flat: apply(flat.reshape(moments.shape)), dtype=np.float32)

    normal = operator(lambda table: transposed @ (features @ table) + RIDGE * table)
    solution, _ = cg(normal, moments.ravel(), M=operator(lambda table: table / diagonal), maxiter=ITERATIONS, atol=0)
    return solution.reshape(moments.shape)
