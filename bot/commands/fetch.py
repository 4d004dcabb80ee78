from pathlib import Path

import click

from bot.commands import build
from bot.file_options import FILE
from recommender.datasets import DATASETS, Dataset

CHOICES = "\b\nNAME is one of these, short or in full:\n" + "\n".join(
    f"  {data.name:16} {data.handle}" for data in DATASETS
)


@click.command("fetch", epilog=CHOICES)
@click.argument("name")
@click.option("--index", type=FILE, metavar="DIR", help="The folder to write. Default: the data set's short name.")
@click.option("--dry-run", is_flag=True, help="Download and print the report, but build nothing.")
@click.pass_context
def command(context: click.Context, name: str, index: Path | None, dry_run: bool) -> None:
    """Download public reviews from Kaggle and build an index of them."""
    from recommender.index.folder import check_writable

    dataset = Dataset.named(name)
    index = index or Path(dataset.name)
    if not dry_run:
        check_writable(index)
    click.echo(f"{dataset.handle}, by {dataset.credit}. Licence: {dataset.licence()}")
    reviews, products = dataset.download()
    context.invoke(
        build.command,
        reviews=(reviews,),
        products=products,
        category=dataset.category,
        index=index,
        dry_run=dry_run,
        columns={},
        rates={},
    )
