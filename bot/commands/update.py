from pathlib import Path
from typing import Any

import click

from bot.file_options import FILE, print_report, reporting_failure, shop_options

LOCK_FILE = "vouch-update.lock"


@click.command("update")
@click.argument("reviews", nargs=-1, type=FILE)
@click.option(
    "--index",
    type=FILE,
    required=True,
    envvar="VOUCH_INDEX",
    metavar="DIR",
    help="The index to change. Default: $VOUCH_INDEX.",
)
@click.option(
    "--reviews", "more_reviews", type=FILE, multiple=True, metavar="FILE", help="Reviews to add, like REVIEWS."
)
@click.option(
    "--remove",
    type=FILE,
    multiple=True,
    metavar="FILE",
    help="Reviews to remove, named by their text, their id or their user.",
)
@click.option(
    "--complete",
    is_flag=True,
    help="The files are full exports: listings that they lack are sold out, and reviews that they lack go.",
)
@shop_options
def command(
    reviews: tuple[Path, ...],
    more_reviews: tuple[Path, ...],
    index: Path,
    dry_run: bool,
    as_json: bool,
    **settings: Any,
) -> None:
    """Change prices and stock, and add or remove reviews.

    Only new text is embedded, and a running server takes up the change by itself. The file for --products may be
    a full export, or just ids with prices or stock.
    """
    reviews += more_reviews
    if not (reviews or any(settings[name] for name in ("products", "remove", "groups", "rates"))):
        raise click.UsageError("Give review files to add, or --products, --remove, --groups or --rate.")
    from filelock import FileLock

    from bot.indexing import write_with_model
    from recommender import Recommender
    from recommender.catalogue import revise_catalogue
    from recommender.index.folder import read_manifest

    read_manifest(index)  # So that no lock file is left in a folder that is no index.
    # Updates take turns, as each starts from what the last one wrote.
    with FileLock(index / LOCK_FILE):
        shop, manifest = Recommender.open(index), read_manifest(index)
        settings["rates"] = {**shop.exchange_rates, **settings["rates"]}
        with reporting_failure(as_json):
            catalogue, report = revise_catalogue(
                shop.catalogue, shop.category, reviews, currency=shop.currency, earlier=manifest.reading, **settings
            )
        print_report(report, as_json)
        if dry_run:
            return
        write_with_model(
            catalogue,
            index,
            shop.category,
            shop.encoder,
            manifest.rating_model,
            before=shop,
            reading=report.settled,
            fictional=shop.is_sample,
            currency=shop.currency,
            exchange_rates=settings["rates"],
        )
    click.echo(f"Updated {index}.", err=True)
