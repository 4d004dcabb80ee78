"""Training by epochs, shared by the neural models: a learning curve, and the weights of the best epoch."""

import copy
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.neural_network import MLPClassifier

from recommender.comparison.splits import positions

VALIDATION_SHARE = 0.1
PATIENCE = 2
# Larger training sets get fewer epochs, so that a model sees about this many rows in all.
ROWS_TO_SEE = 60_000


@dataclass(frozen=True)
class Epoch:
    training_loss: float
    validation_loss: float
    validation_accuracy: float


class EpochModel(BaseEstimator):
    network_: Any

    def __init__(self, learning_rate: float = 0.004, width: int = 64, random_state: int = 0) -> None:
        self.learning_rate = learning_rate
        self.width = width
        self.random_state = random_state

    def fit(self, inputs: Any, labels: np.ndarray, groups: np.ndarray) -> "EpochModel":
        """Validates on a tenth of the training texts. `groups` keeps the copies of a text together."""
        self.classes_, targets = np.unique(labels, return_inverse=True)
        places = positions(groups, targets, self.random_state)
        held = places <= max(VALIDATION_SHARE, places.min())
        self._start(inputs[~held])
        self.curve_: list[Epoch] = []
        for epoch in range(int(np.clip(ROWS_TO_SEE / len(labels), 3, 20))):
            training_loss = self._train_epoch(inputs[~held], targets[~held])
            chances = self.predict_proba(inputs[held])
            loss = -np.log(chances[np.arange(held.sum()), targets[held]] + 1e-9).mean()
            self.curve_.append(Epoch(training_loss, float(loss), float((chances.argmax(1) == targets[held]).mean())))
            best_epoch = np.argmin([past.validation_loss for past in self.curve_])
            if best_epoch == epoch:
                best = copy.deepcopy(self.network_)
            elif epoch - best_epoch >= PATIENCE:
                break
        self.network_ = best
        return self

    def predict(self, inputs: Any) -> np.ndarray:
        return self.classes_[self.predict_proba(inputs).argmax(axis=1)]

    def predict_proba(self, inputs: Any) -> np.ndarray:
        raise NotImplementedError

    def _start(self, inputs: Any) -> None:
        raise NotImplementedError

    def _train_epoch(self, inputs: Any, targets: np.ndarray) -> float:
        raise NotImplementedError


class Perceptron(EpochModel):
    def predict_proba(self, inputs: Any) -> np.ndarray:
        return self.network_.predict_proba(inputs)

    def _start(self, inputs: Any) -> None:
        self.network_ = MLPClassifier(
            (self.width,), learning_rate_init=self.learning_rate, random_state=np.random.RandomState(self.random_state)
        )

    def _train_epoch(self, inputs: Any, targets: np.ndarray) -> float:
        return float(self.network_.partial_fit(inputs, targets, classes=np.arange(len(self.classes_))).loss_)
