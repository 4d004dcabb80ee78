"""Kernel ridge regression over word features and sentence vectors: fitted in one solve and stored as plain arrays."""

import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import linalg, sparse

from recommender.understanding.features import Features

BUCKETS = 2**18
RIDGE = 0.1
# How fast the likeness of two sentence vectors falls with their distance.
MEANING_SHARPNESS = 2.0
SHORT_VECTOR = 192


@dataclass(frozen=True)
class Classifier:
    """Scores are near 1 for a label that fits and near 0 for one that does not."""

    labels: np.ndarray
    weights: np.ndarray
    """Examples by labels."""
    vectors: np.ndarray
    """The examples' sentence vectors; no columns if it goes by words alone."""
    shortening: np.ndarray
    """The matrix that made `vectors` shorter, or an empty one."""
    meaning_share: np.ndarray
    """How much the likeness of vectors counts against the likeness of words."""
    feature_starts: np.ndarray
    feature_examples: np.ndarray
    feature_values: np.ndarray
    """With the two above, a sparse matrix of hashed features by examples."""

    @classmethod
    def fit(
        cls,
        features: Sequence[Features],
        labels: Sequence[Collection[str]],
        vectors: np.ndarray | None = None,
        meaning_share: float = 0.0,
        shorten: bool = False,
    ) -> "Classifier":
        vectors = np.empty((len(features), 0), np.float32) if vectors is None else vectors
        shortening = _main_directions(vectors) if shorten else np.empty((0, 0), np.float32)
        vectors = vectors @ shortening if shorten else vectors
        hashed = [_hash(row) for row in features]
        buckets, values = (np.concatenate(part) for part in zip(*hashed, strict=True))
        examples = np.repeat(np.arange(len(hashed)), [len(row) for row, _ in hashed])
        matrix = sparse.csr_matrix((values, (buckets, examples)), shape=(BUCKETS, len(hashed)))
        kernel = _kernel((matrix.T @ matrix).toarray(), vectors @ vectors.T, meaning_share)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        names = sorted({name for row in labels for name in row})
        targets = np.array([[name in row for name in names] for row in labels], np.float32)
        weights = linalg.cho_solve(linalg.cho_factor(kernel, overwrite_a=True), targets)
        return cls(
            np.array(names),
            weights,
            vectors,
            shortening,
            np.array(meaning_share),
            matrix.indptr,
            matrix.indices,
            matrix.data,
        )

    def scores(self, features: Features, vector: np.ndarray | None = None) -> dict[str, float]:
        buckets, values = _hash(features)
        starts = self.feature_starts[buckets]
        counts = self.feature_starts[buckets + 1] - starts
        entries = np.arange(counts.sum()) + np.repeat(starts - counts.cumsum() + counts, counts)
        products = self.feature_values[entries] * np.repeat(values, counts)
        words = np.bincount(self.feature_examples[entries], products, len(self.weights)).astype(np.float32)
        # einsum keeps these small products off the BLAS threads, whose waking costs more than the sum.
        if vector is not None and self.shortening.size:
            vector = np.einsum("i,ij", vector, self.shortening)
        meaning = words if vector is None else np.einsum("ij,j", self.vectors, vector)
        scores = np.einsum("i,ij", _kernel(words, meaning, float(self.meaning_share)), self.weights)
        return dict(zip(self.labels.tolist(), scores.tolist(), strict=True))


def _main_directions(vectors: np.ndarray) -> np.ndarray:
    """Shortens these vectors and keeps most of their dot products. Reading them all is much of a message's cost."""
    _, directions = linalg.eigh(vectors.T @ vectors)
    return np.ascontiguousarray(directions[:, -SHORT_VECTOR:])


def _hash(features: Features) -> tuple[np.ndarray, np.ndarray]:
    buckets = np.array([zlib.crc32(name.encode()) % BUCKETS for name in features], np.int64)
    values = np.array(list(features.values()), np.float32)
    return buckets, values / np.float32(np.linalg.norm(values) or 1)


def _kernel(words: np.ndarray, meaning: np.ndarray, meaning_share: float) -> np.ndarray:
    return (1 - meaning_share) * words + meaning_share * np.exp(MEANING_SHARPNESS * (meaning - 1))
