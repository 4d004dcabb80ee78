from pathlib import Path
from typing import Any

import click

from bot.file_options import FILE, review_options
from recommender.errors import InputError
from recommender.locations import project_root


@click.group("category")
def command() -> None:
    """List, show or draft category files."""


@command.command("list")
def list_categories() -> None:
    """The bundled categories and their aspects."""
    from recommender.category import Category

    for path in sorted((project_root() / "data" / "categories").glob("*.yml")):
        click.echo(f"{path.stem}: {', '.join(Category.load(path).aspects)}")


@command.command()
@click.argument("name")
def show(name: str) -> None:
    """Print a bundled category's file, to copy and edit."""
    from recommender.category import Category

    Category.load(name)
    bundled = project_root() / "data" / "categories" / f"{name}.yml"
    click.echo((bundled if bundled.is_file() else Path(name)).read_bytes(), nl=False)


@command.command()
@click.argument("reviews", nargs=-1, required=True, type=FILE)
@click.option("--out", type=FILE, metavar="FILE", help="A new file to write. Default: standard output.")
@click.option("--name", help="The category's name. Default: the plural of the noun.")
@click.option("--noun", help='What one product is called, such as "hotel". Default: what reviewers call it.')
@click.option("--aspects", type=click.IntRange(2, 20), default=14, help="At most this many aspects.")
@review_options
def suggest(
    reviews: tuple[Path, ...], out: Path | None, name: str | None, noun: str | None, aspects: int, **settings: Any
) -> None:
    """Draft a category file from what REVIEWS talk about."""
    if out and out.exists():
        raise InputError(f"{out} exists and may hold your edits. Name a new file.")
    from recommender.catalogue import read_review_texts
    from recommender.encoder import Encoder
    from recommender.suggestion import suggest_category

    draft = suggest_category(read_review_texts(reviews, **settings), Encoder.from_pretrained(), name, noun, aspects)
    if out:
        out.write_text(draft, encoding="utf-8")
        click.echo(f"Wrote {out}. Read it, then: vouch build REVIEWS --category {out} --index DIR", err=True)
    else:
        click.echo(draft.encode(), nl=False)
