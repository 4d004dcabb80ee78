from pathlib import Path
from typing import Any

import click

from bot.file_options import FILE, currency_code, print_report, reporting_failure, shop_options
from recommender.comparison import RATING_MODELS


@click.command("build")
@click.argument("reviews", nargs=-1, required=True, type=FILE)
@click.option("--index", type=FILE, metavar="DIR", help="The folder to write. An index there is replaced whole.")
@click.option(
    "--category", default="phones", metavar="NAME_OR_FILE", help="phones, laptops, food, general, or a YAML file."
)
@click.option(
    "--currency",
    metavar="CODE",
    callback=currency_code,
    help="The shop's currency. Default: the one that the prices show, else USD.",
)
@shop_options
@click.option(
    "--encoder", "encoder_name", metavar="NAME_OR_DIR", help="A sentence-transformers model. Default: all-MiniLM-L6-v2."
)
@click.option(
    "--rating-model",
    type=click.Choice(RATING_MODELS),
    metavar="NAME",
    help="Predict stars with a model from `vouch models`. Default: vouch.",
)
def command(
    reviews: tuple[Path, ...],
    index: Path | None,
    category: str,
    products: Path | None,
    encoder_name: str | None,
    rating_model: str | None,
    dry_run: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Build an index from review files.

    REVIEWS are CSV, TSV, Excel, JSON, JSON Lines or Parquet files, plain, gzipped or zipped, or folders of them.
    Columns are recognised by their usual names. Try --dry-run first: it shows what would be kept and skipped.
    """
    if index is None and not dry_run:
        raise click.UsageError("Say where to write with --index DIR, or only check the files with --dry-run.")
    from recommender.catalogue import read_catalogue
    from recommender.category import Category
    from recommender.index.folder import check_writable

    if index:
        check_writable(index)
    kind = Category.load(category)
    with reporting_failure(as_json):
        catalogue, report = read_catalogue(reviews, products, kind, **settings)
    print_report(report, as_json)
    if dry_run or index is None:
        return
    from bot.indexing import write_with_model
    from recommender.encoder import DEFAULT_ENCODER, Encoder

    encoder = Encoder.from_pretrained(encoder_name or DEFAULT_ENCODER)
    write_with_model(
        catalogue,
        index,
        kind,
        encoder,
        rating_model,
        currency=report.currency,
        exchange_rates=settings["rates"],
        reading=report.settled,
    )
    click.echo(f"Built {index}. Try it: vouch chat --index {index}", err=True)
