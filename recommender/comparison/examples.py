"""Texts with what is known of each, and the two tasks that they pose."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from recommender.errors import InputError
from recommender.phrases import words
from recommender.report.words import written_title

FEWEST_TEXTS = 20
LONGEST_TEXT = 5_000
NO_LABEL = -1


@dataclass(frozen=True)
class Task:
    name: str
    title: str
    classes: dict[int, str]
    labels: np.ndarray
    """One for each example, or NO_LABEL."""

    def among(self, rows: np.ndarray) -> np.ndarray:
        return rows[self.labels[rows] != NO_LABEL]


@dataclass(frozen=True)
class Examples:
    texts: np.ndarray
    groups: np.ndarray
    """Copies of a text share a number, whatever their title, case, spacing and punctuation."""
    stars: Task
    sentiment: Task

    @classmethod
    def from_frame(cls, frame: pd.DataFrame) -> "Examples":
        """`frame` has `text`, and may have `title`, `stars` and `positive` (0 or 1; overrules the stars)."""
        frame = frame.reindex(columns=["title", "text", "stars", "positive"])
        bodies = frame["text"].fillna("").str[:LONGEST_TEXT]
        titles = [written_title(title) if isinstance(title, str) else "" for title in frame["title"]]
        texts = [
            body if body.startswith(title) else f"{title}. {body}" for title, body in zip(titles, bodies, strict=True)
        ]
        keys = ["".join(words(body or text)) or text for body, text in zip(bodies, texts, strict=True)]
        stars = np.floor(frame["stars"].astype(float) + 0.5).clip(1, 5)
        positive = frame["positive"].astype(float).fillna(stars.map({1: 0, 2: 0, 4: 1, 5: 1}))
        return cls(
            np.array(texts, dtype=object),
            pd.factorize(np.array(keys, dtype=object))[0],
            Task("stars", "Five-star rating", {stars: f"{stars}★" for stars in range(1, 6)}, _labels(stars)),
            Task("sentiment", "Positive or negative", {0: "negative", 1: "positive"}, _labels(positive)),
        )

    def __len__(self) -> int:
        return len(self.texts)

    @property
    def repeat_share(self) -> float:
        return 1 - len(np.unique(self.groups)) / len(self)

    def obstacle(self, task: Task) -> str | None:
        """Why the task cannot be learned from these examples, if it cannot."""
        rows = task.among(np.arange(len(self)))
        distinct = len(np.unique(self.groups[rows]))
        if distinct < FEWEST_TEXTS:
            needed = "stars" if task is self.stars else "a positive or negative label"
            return f"it takes {FEWEST_TEXTS} different texts with {needed}, and there are {distinct}"
        if len(classes := np.unique(task.labels[rows])) < 2:
            return f"every text is {task.classes[classes[0]]}"
        return None

    def tasks(self, only: str | None = None) -> list[Task]:
        wanted = [task for task in (self.stars, self.sentiment) if only in (None, task.name)]
        if possible := [task for task in wanted if not self.obstacle(task)]:
            return possible
        closest = max(wanted, key=lambda task: (task.labels != NO_LABEL).sum())
        raise InputError(f"Cannot train a model: {self.obstacle(closest)}.")


def _labels(values: pd.Series) -> np.ndarray:
    return values.fillna(NO_LABEL).to_numpy(int)
