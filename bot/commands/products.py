from pathlib import Path

import click

from bot.options import index_option, json_option
from bot.product_lines import print_products


@click.command("products")
@index_option
@json_option
def command(index: Path | None, as_json: bool) -> None:
    """List every product with its price, rating and scores."""
    from recommender import Recommender
    from recommender.sample import resolve_index

    shop = Recommender.open(resolve_index(index))
    print_products(shop.products(), shop.currency, as_json)
