"""The one loop that runs every model over every split."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np
from joblib import Parallel, cpu_count, delayed
from tqdm import tqdm

from recommender.category import Category
from recommender.comparison.corpus import Corpus
from recommender.comparison.examples import Task
from recommender.comparison.models import BUILT_IN, Model
from recommender.comparison.splits import Split
from recommender.comparison.training import Fit, fit_models
from recommender.encoder import Encoder
from recommender.remembering import RememberingEncoder

MOST_WORKERS = 4
# Below this many training rows in all, starting worker processes costs more than it saves.
WORTH_WORKERS = 200_000


@dataclass
class Trial:
    """One model on one task, to be fitted on each of the splits."""

    model: Model
    task: Task
    splits: Sequence[Split]
    fits: list[Fit] = field(default_factory=list)


@dataclass(frozen=True)
class _Job:
    """Trials that share their rows, and so their features."""

    task: Task
    split: Split
    trials: list[Trial]


def run(
    trials: Sequence[Trial], corpus: Corpus, encoder: Encoder | None, category: Category | None, progress: bool
) -> None:
    """Fills in each trial's fits. `encoder` and `category` are the built-in model's."""
    shared = list(_jobs([trial for trial in trials if trial.model.name != BUILT_IN], corpus))
    built_in = list(_jobs([trial for trial in trials if trial.model.name == BUILT_IN], corpus))
    if rows := _rows_needing("embeddings", shared):
        corpus.embed(np.concatenate(rows), Encoder.from_pretrained(corpus.settings.encoder), progress)
    if rows := _rows_needing("vader", shared):
        corpus.score_with_vader(np.concatenate(rows))

    work = sum(len(job.split.train) * len(job.trials) for job in shared)
    workers = min(cpu_count(), MOST_WORKERS) if work > WORTH_WORKERS else 1
    elsewhere = Parallel(workers, return_as="generator", mmap_mode="c")(
        delayed(fit_models)(_models(job), corpus, job.task, job.split, {}) for job in shared
    )
    # An encoder cannot be sent to another process.
    given = (
        {"encoder": RememberingEncoder(encoder or Encoder.from_pretrained()), "category": category} if built_in else {}
    )
    here = (fit_models(_models(job), corpus, job.task, job.split, given) for job in built_in)
    total = sum(len(job.trials) for job in shared + built_in)
    with tqdm(total=total, desc="Training", unit="model", disable=None if progress else True) as bar:
        for job, fits in zip(shared + built_in, itertools.chain(elsewhere, here), strict=True):
            for trial, fit in zip(job.trials, fits, strict=True):
                trial.fits.append(fit)
            bar.update(len(fits))


def _jobs(trials: Sequence[Trial], corpus: Corpus) -> Iterator[_Job]:
    jobs: dict[tuple[str, int, int], list[tuple[Trial, Split]]] = defaultdict(list)
    for trial in trials:
        for whole in trial.splits:
            split = Split(
                trial.task.among(whole.train)[: None if corpus.settings.full else trial.model.most_rows], whole.test
            )
            jobs[trial.task.name, id(whole), len(split.train)].append((trial, split))
    for members in jobs.values():
        trial, split = members[0]
        yield _Job(trial.task, split, [trial for trial, _ in members])


def _models(job: _Job) -> list[Model]:
    return [trial.model for trial in job.trials]


def _rows_needing(feature: str, jobs: Sequence[_Job]) -> list[np.ndarray]:
    return [
        rows
        for job in jobs
        if any(feature in model.parts for model in _models(job))
        for rows in (job.split.train, job.split.test)
    ]
