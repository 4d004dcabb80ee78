"""Logistic models over words and vectors that start from a prior and move toward a shop's own stars."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from recommender.opinions.ngrams import BUCKETS


@dataclass(frozen=True)
class Features:
    words: sparse.csr_matrix
    """Rows of unit length."""
    dense: np.ndarray
    """A constant, VADER's valence, then the sentence vector."""

    @classmethod
    def of(cls, counts: sparse.csr_matrix, valence: np.ndarray, vectors: np.ndarray) -> "Features":
        # The constant stands in for an intercept, which scikit-learn all but freezes on sparse input.
        return cls(unit_rows(counts), np.column_stack([np.full_like(valence, 0.3), 0.3 * valence, vectors]))

    @property
    def vectors(self) -> np.ndarray:
        return self.dense[:, 2:]

    def __getitem__(self, rows: np.ndarray) -> "Features":
        return Features(self.words[rows], self.dense[rows])

    @classmethod
    def stacked(cls, parts: Sequence["Features"]) -> "Features":
        return cls(sparse.vstack([part.words for part in parts], "csr"), np.vstack([part.dense for part in parts]))


@dataclass(frozen=True)
class LinearModel:
    """One column of weights for each yes-or-no question."""

    word_weights: np.ndarray
    dense_weights: np.ndarray

    @classmethod
    def blank(cls, questions: int) -> "LinearModel":
        return cls(np.zeros((BUCKETS, questions), np.float32), np.zeros((2, questions), np.float32))

    @classmethod
    def load(cls, path: Path) -> "LinearModel":
        with np.load(path) as stored:
            word_weights = np.zeros((BUCKETS, stored["words"].shape[1]), np.float32)
            word_weights[np.unpackbits(stored["used"]).astype(bool)] = stored["words"]
            return cls(word_weights, stored["dense"])

    def save(self, path: Path) -> None:
        used = self.word_weights.any(axis=1)
        words = self.word_weights[used].astype(np.float16)
        np.savez(path, used=np.packbits(used), words=words, dense=self.dense_weights)

    def without_vectors(self, dimension: int) -> "LinearModel":
        """For an encoder other than the one that the model was trained with."""
        return LinearModel(self.word_weights, np.pad(self.dense_weights[:2], ((0, dimension), (0, 0))))

    def logits(self, features: Features) -> np.ndarray:
        return features.words @ self.word_weights + features.dense @ self.dense_weights

    def toward(self, other: "LinearModel", share: float) -> "LinearModel":
        word_weights = self.word_weights + share * (other.word_weights - self.word_weights)
        return LinearModel(
            _as_stored(word_weights), self.dense_weights + share * (other.dense_weights - self.dense_weights)
        )

    def adapted(self, features: Features, answers: np.ndarray, weights: np.ndarray, epochs: int) -> "LinearModel":
        """A few epochs of averaged SGD from these weights, so that little data moves them little.

        `answers` has a column for each question, and `weights` one for each or one for all.
        """
        from sklearn.linear_model import SGDClassifier

        word_weights, dense_weights = self.word_weights.copy(), self.dense_weights.copy()
        seen = np.bincount(features.words.indices, minlength=BUCKETS)
        columns = np.flatnonzero((seen >= 2) | ((seen == 1) & word_weights.any(axis=1)))
        rows = sparse.hstack([features.words[:, columns], sparse.csr_matrix(features.dense)], "csr", np.float64)
        weights = np.broadcast_to(weights.T, answers.T.shape)

        def learn(question: int) -> None:
            answer, weight = answers[:, question], weights[question].astype(np.float64)
            if answer.all() or not answer.any():
                return
            # Words that lean to one side learn faster, as in naive Bayes SVM.
            yes, no = (
                np.bincount(features.words[side].indices, minlength=BUCKETS)[columns] + 1 for side in (answer, ~answer)
            )
            lean = np.abs(np.log(yes / answer.sum()) - np.log(no / (~answer).sum())) + 0.3
            scale = np.concatenate([lean, np.ones(len(dense_weights))])
            scaled = sparse.csr_matrix((rows.data * scale[rows.indices], rows.indices, rows.indptr), rows.shape)
            start = np.concatenate([word_weights[columns, question], dense_weights[:, question]]) / scale
            learner = SGDClassifier(
                loss="log_loss", alpha=1e-7, learning_rate="constant", eta0=0.15, average=True,
                max_iter=epochs, tol=None, fit_intercept=False, random_state=0,
            )  # fmt: skip
            learned = learner.fit(scaled, answer, start, sample_weight=weight).coef_[0] * scale
            word_weights[columns, question], dense_weights[:, question] = np.split(learned, [len(columns)])

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(learn, range(answers.shape[1])))
        return LinearModel(_as_stored(word_weights), dense_weights)


def unit_rows(matrix: sparse.csr_matrix) -> sparse.csr_matrix:
    lengths = np.sqrt(np.asarray(matrix.power(2).sum(axis=1)).ravel())
    scaled = matrix.data / np.repeat(lengths, np.diff(matrix.indptr))
    return sparse.csr_matrix((scaled, matrix.indices, matrix.indptr), matrix.shape)


def _as_stored(word_weights: np.ndarray) -> np.ndarray:
    """So that a model reads alike before and after saving."""
    return word_weights.astype(np.float16).astype(np.float32)
