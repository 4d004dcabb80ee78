from pathlib import Path

import click

from bot.options import index_option, json_option
from bot.product_lines import print_products


@click.command("recommend")
@index_option
@click.option("--user", metavar="ID", help="A user id from the review file.")
@click.option("--liked", multiple=True, metavar="PRODUCT_ID", help="A product that the shopper liked.")
@click.option("--count", type=click.IntRange(min=1), default=10, help="How many products.")
@json_option
def command(index: Path | None, user: str | None, liked: tuple[str, ...], count: int, as_json: bool) -> None:
    """Personal picks for a user of the shop.

    Products that they have not reviewed, by the rating that similar users predict, reranked by sentiment.
    """
    if user is None and not liked:
        raise click.UsageError("Say who it is for, with --user ID or --liked PRODUCT_ID.")
    from recommender import Needs, Recommender
    from recommender.sample import resolve_index

    shop = Recommender.open(resolve_index(index))
    needs = Needs(liked=tuple(shop.describe(product_id).id for product_id in liked))
    print_products(shop.recommend(needs, count, user=user), shop.currency, as_json)
