"""Products on standard output, one a line."""

import json
from collections.abc import Iterable
from dataclasses import asdict

import click

from bot.options import printable
from recommender import Product


def print_products(products: Iterable[Product], currency: str, as_json: bool) -> None:
    for product in products:
        if as_json:
            click.echo(json.dumps(asdict(product)))
            continue
        price = (
            "sold out"
            if not product.offer
            else "no price"
            if product.price is None
            else f"{product.price:,.2f} {currency}"
        )
        standing = f"{product.predicted_rating:.1f}/5 {product.reviews:>6} reviews"
        click.echo(printable(f"{product.name[:44]:<44} {price:>15}  {standing}  {product.id}"))
