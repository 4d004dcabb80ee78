"""Hashed word n-grams that need no stored vocabulary."""

import zlib
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
import pandas as pd
from scipy import sparse
from vaderSentiment.vaderSentiment import N_SCALAR, SentimentIntensityAnalyzer

from recommender.phrases import words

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


def word_features(token_lists: Sequence[Sequence[str]]) -> tuple[sparse.csr_matrix, np.ndarray]:
    """For each list, a 0/1 row of its words and stems (marked when negated), pairs and triples; and its VADER valence.

    This is HashingVectorizer's job, done on whole arrays, which is several times faster.
    """
    rows = np.repeat(np.arange(len(token_lists)), [len(tokens) for tokens in token_lists])
    codes, vocabulary = pd.factorize(np.array(list(chain.from_iterable(token_lists)), dtype=object))
    word = _hashes(vocabulary)[codes]
    stem = _hashes([f"{token[:5]}*" for token in vocabulary])[codes]
    negation = np.array([token in NEGATIONS for token in vocabulary], bool)[codes]

    def within_row(distance: int) -> np.ndarray:
        return np.flatnonzero(rows[distance:] == rows[:-distance])

    negated = np.zeros(len(rows), np.uint64)
    for distance in range(1, NEGATION_REACH + 1):
        first = within_row(distance)
        negated[first[negation[first]] + distance] = 1
    pairs, triples = within_row(1), within_row(2)
    features = [
        (rows, _mixed(word, negated)),
        (rows, _mixed(stem, negated)),
        (rows[pairs], _mixed(word[pairs], word[pairs + 1])),
        (rows[triples], _mixed(word[triples], np.uint64(2), word[triples + 2])),
        (rows[triples], _mixed(word[triples], word[triples + 1], word[triples + 2])),
    ]
    row_ids, hashes = (np.concatenate(parts) for parts in zip(*features, strict=True))
    columns = (hashes >> np.uint64(44)).astype(np.int32)
    present = sparse.csr_matrix((np.ones(len(columns), bool), (row_ids, columns)), shape=(len(token_lists), BUCKETS))
    valences = np.array([vader_lexicon().get(token, 0.0) for token in vocabulary])[codes]
    valence = np.bincount(rows, np.where(negated, N_SCALAR * valences, valences), len(token_lists))
    return present.astype(np.float32), np.tanh(valence / 4).astype(np.float32)


def _hashes(vocabulary: Sequence[str]) -> np.ndarray:
    return np.array([zlib.crc32(token.encode(errors="replace")) for token in vocabulary], np.uint64)


def _mixed(first: np.ndarray, *later: np.ndarray | np.uint64) -> np.ndarray:
    mixed = first * _MULTIPLIER
    for part in later:
        mixed = (mixed ^ part) * _MULTIPLIER
    return mixed
