"""A model's score on a task. `dataclasses.asdict` gives the documented JSON."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.metrics import confusion_matrix, precision_recall_fscore_support

from recommender.comparison.evaluation import Trial
from recommender.comparison.models import key_of


@dataclass(frozen=True)
class Score:
    model: str
    variant: str | None
    features: str
    task: str
    accuracy: float
    precision: float
    """The mean over the classes, as are recall and F1."""
    recall: float
    f1: float
    f1_by_class: dict[str, float]
    mae: float
    naive_accuracy: float | None
    """With copies of a text allowed on both sides. None where there are too few copies to matter."""
    train_seconds: float
    """Processor time for one split."""
    predict_seconds: float
    evaluation: str
    train_rows: int
    test_rows: int
    sampled: bool
    confusion: list[list[int]]
    """A row for each true class and a column for each predicted one."""
    searched: list[dict[str, Any]]
    """What the search chose on each split."""
    rating_model: str | None
    """The name for `vouch build --rating-model`."""

    @classmethod
    def of(cls, trial: Trial, naive: Trial | None, evaluation: str) -> "Score":
        truth, predicted = _pooled(trial)
        classes = trial.task.classes
        present = np.unique(truth)
        precision, recall, f1, _ = precision_recall_fscore_support(truth, predicted, labels=present, zero_division=0)
        return cls(
            model=trial.model.name,
            variant=trial.model.variant,
            features=trial.model.features,
            task=trial.task.name,
            accuracy=_mean(truth == predicted),
            precision=_mean(precision),
            recall=_mean(recall),
            f1=_mean(f1),
            f1_by_class={classes[label]: _mean(value) for label, value in zip(present, f1, strict=True)},
            mae=_mean(abs(truth - predicted)),
            naive_accuracy=_mean(np.equal(*_pooled(naive))) if naive else None,
            train_seconds=_mean([fit.train_seconds for fit in trial.fits]),
            predict_seconds=_mean([fit.predict_seconds for fit in trial.fits]),
            evaluation=evaluation,
            train_rows=round(_mean([len(fit.split.train) for fit in trial.fits])),
            test_rows=len(truth),
            sampled=sum(len(fit.split.train) for fit in trial.fits) < sum(len(split.train) for split in trial.splits),
            confusion=confusion_matrix(truth, predicted, labels=list(classes)).tolist(),
            searched=[fit.chosen for fit in trial.fits if fit.chosen],
            rating_model=key_of(trial.model),
        )


def _pooled(trial: Trial) -> tuple[np.ndarray, np.ndarray]:
    rows = np.concatenate([fit.split.test for fit in trial.fits])
    return trial.task.labels[rows], np.concatenate([fit.predicted for fit in trial.fits])


def _mean(values: Any) -> float:
    return round(float(np.mean(values)), 4)
