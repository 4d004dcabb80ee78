"""Hashed word n-grams that need no stored vocabulary."""

import zlib
from functools import cache

import numpy as np
from scipy import sparse
from vaderSentiment.vaderSentiment import N_SCALAR, SentimentIntensityAnalyzer

from recommender.phrases import words
from recommender.tokens import Tokens

BUCKETS = 1 << 20
NEGATIONS = frozenset(
    words("""not no never none nothing without hardly barely zero cannot can't won't don't doesn't didn't isn't
    wasn't aren't weren't haven't hasn't wouldn't couldn't nor neither""")
)
NEGATION_REACH = 4
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@cache
def vader_lexicon() -> dict[str, float]:
    return SentimentIntensityAnalyzer().lexicon


def word_features(tokens: Tokens) -> tuple[sparse.csr_matrix, np.ndarray]:
    """For each text, a 0/1 row of its words and stems (marked when negated), pairs and triples; and its VADER valence.

    This is HashingVectorizer's job, done on whole arrays, which is several times faster.
    """
    rows, negation = tokens.rows, tokens.trait(NEGATIONS.__contains__)
    word, stem = tokens.trait(word_hash), tokens.trait(stem_hash)

    def within_row(distance: int) -> np.ndarray:
        return np.flatnonzero(rows[distance:] == rows[:-distance])

    negated = np.zeros(len(rows), np.uint64)
    for distance in range(1, NEGATION_REACH + 1):
        first = within_row(distance)
        negated[first[negation[first]] + distance] = 1
    pairs, triples = within_row(1), within_row(2)
    features = [
        (rows, bucket_of(word, negated)),
        (rows, bucket_of(stem, negated)),
        (rows[pairs], bucket_of(word[pairs], word[pairs + 1])),
        (rows[triples], bucket_of(word[triples], np.uint64(2), word[triples + 2])),
        (rows[triples], bucket_of(word[triples], word[triples + 1], word[triples + 2])),
    ]
    row_ids, columns = (np.concatenate(parts) for parts in zip(*features, strict=True))
    present = sparse.csr_matrix((np.ones(len(columns), bool), (row_ids, columns)), shape=(len(tokens), BUCKETS))
    valences = tokens.trait(_valence)
    valence = np.bincount(rows, np.where(negated, N_SCALAR * valences, valences), len(tokens))
    return present.astype(np.float32), np.tanh(valence / 4).astype(np.float32)


def word_hash(word: str) -> np.uint64:
    return np.uint64(zlib.crc32(word.encode(errors="replace")))


def stem_hash(word: str) -> np.uint64:
    return word_hash(f"{word[:5]}*")


def _valence(word: str) -> float:
    return vader_lexicon().get(word, 0.0)


def bucket_of(first: np.ndarray, *later: np.ndarray | np.uint64) -> np.ndarray:
    mixed = first * _MULTIPLIER
    for part in later:
        mixed = (mixed ^ part) * _MULTIPLIER
    return (mixed >> np.uint64(44)).astype(np.int32)
