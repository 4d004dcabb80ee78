"""Training and test rows, with every copy of a text on the same side."""

from dataclasses import dataclass

import numpy as np

from recommender.comparison.examples import Examples, Task

FOLDS = 5
CROSS_VALIDATE_BELOW = 10_000
MOST_TEST_ROWS = 4_000


@dataclass(frozen=True)
class Split:
    train: np.ndarray
    """In random order, so that the first rows are a fair sample."""
    test: np.ndarray

    def for_task(self, task: Task) -> "Split":
        return Split(task.among(self.train), task.among(self.test))


def positions(groups: np.ndarray, labels: np.ndarray, seed: int) -> np.ndarray:
    """A number from 0 to 1 for each row. A group's rows share theirs, and each label's groups are spread evenly."""
    _, first_rows, group_of_row = np.unique(groups, return_index=True, return_inverse=True)
    random = np.random.default_rng(seed)
    places = np.empty(len(first_rows))
    for label in np.unique(labels[first_rows]):
        members = np.flatnonzero(labels[first_rows] == label)
        places[members] = (random.permutation(len(members)) + random.random()) / len(members)
    return places[group_of_row]


def held_out_share(rows: int, test_size: float | None) -> float | None:
    """None stands for cross-validation."""
    return test_size or (None if rows < CROSS_VALIDATE_BELOW else min(1 / FOLDS, MOST_TEST_ROWS / rows))


def make_splits(examples: Examples, held_out: float | None, seed: int, naive: bool = False) -> list[Split]:
    """A naive split deals out the copies of a text one by one. No other row moves, so only the leak differs."""
    strata = examples.stars.labels * 10 + examples.sentiment.labels
    places = positions(examples.groups, strata, seed)
    random = np.random.default_rng(seed + 1)
    order = random.permutation(len(examples))
    if naive:
        repeated = np.bincount(examples.groups)[examples.groups] > 1
        places = np.where(repeated, random.random(len(places)), places)
    tests = [places < held_out] if held_out else [(places * FOLDS).astype(int) == fold for fold in range(FOLDS)]
    return [Split(order[~tested[order]], np.flatnonzero(tested)) for tested in tests]


def oversampled(labels: np.ndarray, seed: int) -> np.ndarray:
    """Every position once, and those of rarer labels again until all labels are equally common."""
    random = np.random.default_rng(seed)
    members = [np.flatnonzero(labels == label) for label in np.unique(labels)]
    most = max(map(len, members))
    extra = [random.choice(places, most - len(places)) for places in members]
    return random.permutation(np.concatenate(members + extra))
