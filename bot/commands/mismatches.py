from pathlib import Path

import click

from bot.options import index_option, json_option, printable


@click.command("mismatches")
@index_option
@click.option("--gap", type=click.FloatRange(0, 4), default=2.0, help="The least difference, in stars.")
@json_option
def command(index: Path | None, gap: float, as_json: bool) -> None:
    """List reviews whose text and stars disagree."""
    from recommender import Recommender
    from recommender.sample import resolve_index

    reviews = Recommender.open(resolve_index(index)).disagreements(gap)
    if as_json and len(reviews):
        click.echo(reviews.to_json(orient="records", lines=True, double_precision=2), nl=False)
        return
    for review in reviews.itertuples():
        verdict = f"{review.stars:g} stars, reads as {review.predicted_stars:.1f}"
        click.echo(printable(f"{review.product_id}: {verdict}: {review.text[:200]}"))
