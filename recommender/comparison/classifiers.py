"""The classifiers that scikit-learn lacks, in its style."""

from typing import Any

import numpy as np
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC, LinearSVC


class NaiveBayesSVM(BaseEstimator):
    """Wang and Manning's NBSVM: for each class, a linear SVM on terms scaled by their naive Bayes log-count ratio."""

    def __init__(self, C: float = 0.03, random_state: int = 0) -> None:
        self.C = C
        self.random_state = random_state

    def fit(self, counts: sparse.csr_matrix, labels: np.ndarray) -> "NaiveBayesSVM":
        present = counts.sign()
        self.classes_ = np.unique(labels)
        weights, intercepts = [], []
        for label in self.classes_:
            inside, outside = (1 + present[rows].sum(axis=0).A1 for rows in (labels == label, labels != label))
            ratio = np.log(inside / inside.sum()) - np.log(outside / outside.sum())
            machine = LinearSVC(C=self.C, tol=0.1, random_state=self.random_state)
            machine.fit(present @ sparse.diags(ratio), labels == label)
            weights.append(machine.coef_[0] * ratio)
            intercepts.append(machine.intercept_[0])
        self.coef_, self.intercept_ = np.array(weights), np.array(intercepts)
        return self

    def predict(self, counts: sparse.csr_matrix) -> np.ndarray:
        return self.classes_[(counts.sign() @ self.coef_.T + self.intercept_).argmax(axis=1)]


class RadialSVM(BaseEstimator):
    """An RBF SVM whose kernel is one matrix product, which is many times faster than libsvm's own loop."""

    PRECOMPUTE_UP_TO = 10_000

    def __init__(self, C: float = 1, gamma: float = 0.5) -> None:
        self.C = C
        self.gamma = gamma

    def fit(self, features: Any, labels: np.ndarray) -> "RadialSVM":
        self._training = features if len(labels) <= self.PRECOMPUTE_UP_TO else None
        kernel = "rbf" if self._training is None else "precomputed"
        self._machine = SVC(C=self.C, gamma=self.gamma, kernel=kernel).fit(self._inputs(features), labels)
        return self

    def predict(self, features: Any) -> np.ndarray:
        starts = range(0, features.shape[0], 1000)
        return np.concatenate([self._machine.predict(self._inputs(features[start : start + 1000])) for start in starts])

    def _inputs(self, features: Any) -> Any:
        return features if self._training is None else rbf_kernel(features, self._training, gamma=self.gamma)


class Vader(BaseEstimator):
    """VADER's compound score at its authors' threshold, or cut into five equal bands. It learns nothing."""

    def fit(self, scores: np.ndarray, labels: np.ndarray) -> "Vader":
        self._binary = 0 in labels
        return self

    def predict(self, scores: np.ndarray) -> np.ndarray:
        compound = scores[:, 0]
        return (compound >= 0.05).astype(int) if self._binary else 1 + np.digitize(compound, [-0.6, -0.2, 0.2, 0.6])
