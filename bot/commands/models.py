import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from bot.file_options import review_options
from bot.options import json_option
from bot.report_options import csv_option, out_option
from recommender.comparison.models import FEATURES, MODELS, choose
from recommender.comparison.settings import Settings

NAMES = ", ".join(dict.fromkeys(model.name for model in MODELS.values()))


@click.command("models")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path), metavar="FILE...")
@out_option
@click.option("--model", "names", multiple=True, metavar="NAME", help=f"Only this model; repeatable. One of {NAMES}.")
@click.option(
    "--features",
    multiple=True,
    metavar="NAME",
    help=f"Give the models these features; repeatable. One of {', '.join(FEATURES)}, or several joined by +.",
)
@click.option("--task", type=click.Choice(["stars", "sentiment"]), help="Only this task.")
@click.option("--label", metavar="COLUMN", help="A column that says positive or negative, to use in place of stars.")
@click.option("--ngrams", type=click.IntRange(1, 4), default=Settings.ngrams, help="The most words in a term.")
@click.option("--stem", is_flag=True, help="Cut words to their stems.")
@click.option("--stop-words", is_flag=True, help="Drop stop words, but keep negations.")
@click.option("--oversample", is_flag=True, help="Repeat training rows of the rarer classes.")
@click.option("--search", type=click.Choice(["grid", "random"]), help="Tune each model within its training rows.")
@click.option(
    "--test-size",
    type=click.FloatRange(0.01, 0.9),
    metavar="SHARE",
    help="Hold out this share, such as 0.3. Default: 5-fold cross-validation under 10,000 rows, else up to 4,000 rows.",
)
@click.option("--full", is_flag=True, help="Train slow models on every row, not a sample.")
@click.option(
    "--encoder", default=Settings.encoder, metavar="NAME", help="The model behind `embeddings`, or its folder."
)
@click.option("--category", default="phones", metavar="NAME_OR_FILE", help="The category for the built-in model.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=Settings.seed, help="For splits, samples and models.")
@review_options
@csv_option
@json_option
def command(
    files: tuple[Path, ...],
    out: Path,
    names: tuple[str, ...],
    features: tuple[str, ...],
    task: str | None,
    label: str | None,
    category: str,
    columns: dict[str, str],
    scale: float | None,
    csv_folder: Path | None,
    as_json: bool,
    **settings: Any,
) -> None:
    """Compare rating and sentiment models on your reviews.

    Each FILE holds reviews, or lines of a sentence, a tab, and 0 or 1.
    """
    models = choose(names, features)

    from recommender.category import Category
    from recommender.comparison.compare import compare
    from recommender.comparison.page import comparison_page, summary
    from recommender.comparison.reading import read_examples

    examples = read_examples(files, label, columns=columns, scale=scale)
    click.echo(f"Comparing {len(models)} model{'s' * (len(models) != 1)} on {len(examples):,} texts.", err=True)
    comparison = compare(examples, models, Settings(**settings), task, Category.load(category), progress=True)
    click.echo("\n".join(json.dumps(asdict(score)) for score in comparison.scores) if as_json else summary(comparison))
    comparison_page(comparison, ", ".join(file.name for file in files)).write(out, csv_folder)
    click.echo(f"Wrote {out}", err=True)
