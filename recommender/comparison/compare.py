"""Runs a whole comparison."""

from collections.abc import Sequence
from dataclasses import dataclass

from recommender.category import Category
from recommender.comparison.corpus import Corpus
from recommender.comparison.evaluation import Trial, run
from recommender.comparison.examples import Examples, Task
from recommender.comparison.models import Model
from recommender.comparison.scores import Score
from recommender.comparison.settings import Settings
from recommender.comparison.splits import FOLDS, Split, held_out_share, make_splits
from recommender.errors import InputError

# With fewer repeats than this, a naive split cannot move accuracy by a point, and is not worth doubling the run.
REPEATS_WORTH_MEASURING = 0.01


@dataclass(frozen=True)
class Comparison:
    corpus: Corpus
    trials: list[Trial]
    scores: list[Score]
    """One for each trial."""
    left_out: list[tuple[Task, str]]


def compare(
    examples: Examples,
    models: Sequence[Model],
    settings: Settings,
    task: str | None = None,
    category: Category | None = None,
    progress: bool = False,
) -> Comparison:
    """Scores each model on the named task, or on both."""
    tasks = examples.tasks(task)
    held_out = held_out_share(len(examples), settings.test_size)

    def plan(naive: bool) -> list[Trial]:
        splits = make_splits(examples, held_out, settings.seed, naive)
        usable = {task.name: _usable(splits, task) for task in tasks}
        return [Trial(model, task, usable[task.name]) for task in tasks for model in models]

    trials = plan(naive=False)
    naive = plan(naive=True) if examples.repeat_share >= REPEATS_WORTH_MEASURING else []
    corpus = Corpus(examples, settings)
    run(trials + naive, corpus, None, category, progress)
    evaluation = f"{held_out:.0%} hold-out" if held_out else f"{FOLDS}-fold cross-validation"
    scores = [Score.of(trial, naive[place] if naive else None, evaluation) for place, trial in enumerate(trials)]
    left_out = [
        (each, reason)
        for each in (examples.stars, examples.sentiment)
        if task is None and (reason := examples.obstacle(each))
    ]
    return Comparison(corpus, trials, scores, left_out)


def _usable(splits: Sequence[Split], task: Task) -> list[Split]:
    usable = [split for whole in splits if len((split := whole.for_task(task)).test) and len(split.train) >= FOLDS]
    if not usable:
        raise InputError("Too few texts are left on one side of the split. Change --test-size, or leave it out.")
    return usable
