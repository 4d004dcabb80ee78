"""Fitting one model on one split. The search and the oversampling see its training rows only."""

import inspect
import pkgutil
import time
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sklearn.dummy import DummyClassifier
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import ParameterGrid, ParameterSampler
from threadpoolctl import threadpool_limits

from recommender.comparison.corpus import Corpus
from recommender.comparison.epochs import Epoch, EpochModel
from recommender.comparison.examples import Task
from recommender.comparison.features import Features
from recommender.comparison.models import Model
from recommender.comparison.splits import Split, oversampled, positions

SEARCH_FOLDS = 3
RANDOM_TRIES = 3


@dataclass(frozen=True)
class Fit:
    """One model's answers for the test rows of one split."""

    split: Split
    predicted: np.ndarray
    expected: np.ndarray
    """The mean under the model's probabilities, where it gives any."""
    train_seconds: float
    predict_seconds: float
    chosen: dict[str, Any] = field(default_factory=dict)
    curve: list[Epoch] = field(default_factory=list)


@contextmanager
def quietly() -> Iterator[None]:
    """One thread, so that CPU times compare and a seed gives one result."""
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        yield


def fit_models(
    models: Sequence[Model], corpus: Corpus, task: Task, split: Split, given: Mapping[str, Any]
) -> list[Fit]:
    """`given` holds estimator parameters that no table can, such as the encoder."""
    features = Features(corpus, split)
    return [_fit(model, features, task, given, _search(model, corpus, task, split)) for model in models]


def _search(model: Model, corpus: Corpus, task: Task, split: Split) -> dict[str, Any]:
    settings, rows = corpus.settings, split.train
    if not settings.search or not model.grid:
        return {}
    candidates = list(
        ParameterGrid(model.grid)
        if settings.search == "grid"
        else ParameterSampler(model.grid, RANDOM_TRIES, random_state=settings.seed)
    )
    folds = (positions(corpus.examples.groups[rows], task.labels[rows], settings.seed) * SEARCH_FOLDS).astype(int)
    right = np.zeros(len(candidates))
    for fold in np.unique(folds):
        features = Features(corpus, Split(rows[folds != fold], rows[folds == fold]))
        truth = task.labels[features.split.test]
        right += [(_fit(model, features, task, {}, choice).predicted == truth).sum() for choice in candidates]
    return candidates[right.argmax()]


def _fit(model: Model, features: Features, task: Task, given: Mapping[str, Any], chosen: dict[str, Any]) -> Fit:
    settings, rows = features.corpus.settings, features.split.train
    training, test = features.matrices(model.parts, model.most_terms)
    # Once the classes are balanced there is no majority, and that baseline would mean nothing.
    if settings.oversample and model.features != "none":
        again = oversampled(task.labels[rows], settings.seed)
        training, rows = training[again], rows[again]
    labels = task.labels[rows]
    estimator = _estimator(model, {**model.parameters, **given, **chosen, "random_state": settings.seed}, labels)
    groups = [features.corpus.examples.groups[rows]] if isinstance(estimator, EpochModel) else []
    with quietly():
        started = time.process_time()
        estimator.fit(training, labels, *groups)
        trained = time.process_time()
        if hasattr(estimator, "predict_proba"):
            chances = estimator.predict_proba(test)
            predicted, expected = estimator.classes_[chances.argmax(axis=1)], chances @ estimator.classes_
        else:
            predicted = expected = estimator.predict(test)
    seconds = trained - started, time.process_time() - trained
    return Fit(features.split, predicted, expected, *seconds, chosen, getattr(estimator, "curve_", []))


def _estimator(model: Model, parameters: dict[str, Any], labels: np.ndarray) -> Any:
    if len(np.unique(labels)) == 1:
        return DummyClassifier()
    if "n_neighbors" in parameters:
        parameters["n_neighbors"] = min(parameters["n_neighbors"], len(labels))
    kind = pkgutil.resolve_name(model.estimator)
    return kind(**{name: parameters[name] for name in inspect.signature(kind).parameters if name in parameters})
