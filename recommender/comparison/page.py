"""The model comparison as a page."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from recommender.comparison.compare import REPEATS_WORTH_MEASURING, Comparison
from recommender.comparison.diagnostics import Diagnostics
from recommender.comparison.evaluation import Trial
from recommender.comparison.examples import Task
from recommender.comparison.models import BUILT_IN
from recommender.comparison.scores import Score
from recommender.comparison.training import quietly
from recommender.report import charts
from recommender.report.page import PERCENT, Block, Chart, Facts, Gallery, LeftOut, Note, Page, Section, Table

BASELINES = ("majority", "vader")
SECONDS = "{:.3f} s"


def comparison_page(comparison: Comparison, source: str) -> Page:
    by_task: dict[str, list[Score]] = {}
    for score in sorted(comparison.scores, key=lambda score: -score.accuracy):
        by_task.setdefault(score.task, []).append(score)
    tasks = {trial.task.name: trial.task for trial in comparison.trials}
    sections = [Section("Summary", [_headlines(comparison, tasks, by_task), *_method(comparison)])]
    for name, task in tasks.items():
        trials = [trial for trial in comparison.trials if trial.task is task]
        sections.append(Section(task.title, [*_results(task, by_task[name]), *_learning_curves(trials)]))
    sections.append(Section("Inside a model", _inside(comparison)))
    return Page("Model comparison", source, sections)


def summary(comparison: Comparison) -> str:
    """The scores as plain text, the best of each task first."""
    rows = [
        (score.task, label(score), score.accuracy, score.f1, f"{score.train_rows:,}" + " (sample)" * score.sampled)
        for score in sorted(comparison.scores, key=lambda score: (score.task, -score.accuracy))
    ]
    width = max(len(row[1]) for row in rows)
    lines = [
        f"{task:<10} {name:<{width}} {right:>8.1%} {f1:>6.1%}  {trained}" for task, name, right, f1, trained in rows
    ]
    return "\n".join([f"{'Task':<10} {'Model':<{width}} Accuracy     F1  Trained on", *lines])


def label(score: Score) -> str:
    name = f"{score.model} ({score.variant})" if score.variant else score.model
    return name if score.model in (*BASELINES, BUILT_IN) else f"{name} · {score.features}"


def _headlines(comparison: Comparison, tasks: dict[str, Task], by_task: dict[str, list[Score]]) -> Facts:
    examples = comparison.corpus.examples
    best = {
        f"{tasks[name].title}: best accuracy": PERCENT.format(scores[0].accuracy) for name, scores in by_task.items()
    }
    return Facts({"Texts": f"{len(examples):,}", "Repeats": PERCENT.format(examples.repeat_share), **best})


def _method(comparison: Comparison) -> Iterator[Block]:
    settings, scores = comparison.corpus.settings, comparison.scores
    yield Note(
        f"Method: {scores[0].evaluation}. Every copy of a text is on the same side of a split, "
        "and all models are tested on the same rows."
    )
    steps = {
        f"terms of up to {settings.ngrams} words": True,
        "stemming": settings.stem,
        "stop words dropped, negations kept": settings.stop_words,
        "rarer classes oversampled in the training rows": settings.oversample,
        f"{settings.search} search within the training rows": settings.search,
        f"sentence embeddings from {settings.encoder}": not comparison.corpus.embeddings.empty,
    }
    yield Note(f"Settings: {'; '.join(step for step, used in steps.items() if used)}.")
    if any(score.sampled for score in scores):
        yield Note(
            "Slow models were trained on a random sample of the training rows, marked under “Sample” in the tables. "
            "Add --full to train them on all."
        )
    if any(score.model == BUILT_IN for score in scores):
        yield Note(
            f"“{BUILT_IN}” is the model that an index uses by default. Here it learns from the training rows "
            "alone, without its shipped weights, which may have seen these texts."
        )
    for task, reason in comparison.left_out:
        yield LeftOut(task.title, reason)
    if scores[0].naive_accuracy is None:
        yield LeftOut("The naive split", f"under {REPEATS_WORTH_MEASURING:.0%} of the texts are repeats")


def _results(task: Task, scores: Sequence[Score]) -> Iterator[Block]:
    names = [label(score) for score in scores]
    colours = [charts.GREY if score.model in BASELINES else charts.BLUE for score in scores]
    margin = 1.96 * (scores[0].accuracy * (1 - scores[0].accuracy) / scores[0].test_rows) ** 0.5
    yield Chart(
        "Accuracy",
        charts.bars(pd.Series([score.accuracy for score in scores], names), PERCENT, colours),
        f"On {scores[0].test_rows:,} texts, so good to about ±{margin * 100:.1f} points. Baselines are grey.",
    )
    flattery = [score.naive_accuracy - score.accuracy for score in scores if score.naive_accuracy is not None]
    if flattery:
        yield Chart(
            "How much a naive split flatters",
            charts.bars(pd.Series(flattery, names) * 100, "{:+.1f}", charts.RED),
            "Points of accuracy gained when copies of a text fall on both sides.",
        )
    else:
        yield Chart(
            "F1",
            charts.bars(pd.Series([score.f1 for score in scores], names), PERCENT, colours),
            "Every class counts equally, however rare.",
        )
    yield _score_table(task, scores)
    yield Gallery(
        "Confusion matrices",
        [_confusion(task, score) for score in scores],
        "A row is the true class and a column the predicted one. Shade is the share of the row: blue right, red wrong.",
    )


def _score_table(task: Task, scores: Sequence[Score]) -> Table:
    rows = [
        {
            "Model": f"{score.model} ({score.variant})" if score.variant else score.model,
            "Features": score.features,
            "Accuracy": score.accuracy,
            "Naive split": score.naive_accuracy,
            "Precision": score.precision,
            "Recall": score.recall,
            "F1": score.f1,
            "MAE": score.mae,
            "Training time": score.train_seconds,
            "Prediction time": score.predict_seconds,
            "Trained on": score.train_rows,
            "Sample": "yes" if score.sampled else None,
            "Search chose": _commonest_choice(score),
            "Name for build": score.rating_model if task.name == "stars" else None,
        }
        for score in scores
    ]
    return Table(
        f"Scores: {task.title.lower()}",
        pd.DataFrame(rows).dropna(axis=1, how="all"),
        "Precision, recall and F1 are means over the classes. Times are processor time for one split, with the "
        "features ready." + " To use a model, run: vouch build --rating-model NAME" * (task.name == "stars"),
        dict.fromkeys(["Accuracy", "Naive split", "Precision", "Recall", "F1"], PERCENT)
        | {"Training time": SECONDS, "Prediction time": SECONDS},
    )


def _commonest_choice(score: Score) -> str | None:
    choices = [", ".join(f"{name}={value}" for name, value in choice.items()) for choice in score.searched]
    return max(choices, key=choices.count, default=None)


def _confusion(task: Task, score: Score) -> Table:
    classes = list(task.classes.values())
    counts = pd.DataFrame(score.confusion, classes, classes)
    shades = counts.div(counts.sum(axis=1), axis=0) * (2 * np.eye(len(classes)) - 1)
    return Table(label(score), counts.assign(**{"": classes})[["", *classes]], shades=shades)


def _learning_curves(trials: Sequence[Trial]) -> Iterator[Block]:
    for trial in trials:
        if curve := trial.fits[0].curve:
            epochs = pd.DataFrame(curve, index=range(1, len(curve) + 1))
            best = epochs["validation_loss"].idxmin()
            losses = {"Training": epochs["training_loss"], "Validation": epochs["validation_loss"]}
            yield Chart(
                f"Learning curve: {trial.model.label} · {trial.model.features}",
                charts.lines(losses, "Epoch", "Loss"),
                f"Epoch {best} was kept. It got {epochs.at[best, 'validation_accuracy']:.1%} right on the tenth of "
                "the training rows set aside to validate.",
            )


def _inside(comparison: Comparison) -> list[Block]:
    corpus = comparison.corpus
    task = corpus.examples.sentiment
    if reason := corpus.examples.obstacle(task):
        return [LeftOut("Telling words, sparsity, stability and the map", reason)]
    with quietly():
        return Diagnostics(corpus, task, comparison.trials[-1].splits[0].for_task(task)).blocks()
