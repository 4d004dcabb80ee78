import json
from dataclasses import asdict
from pathlib import Path

import click

from bot.options import index_option, inputs, json_option, printable


@click.command("analyze")
@click.argument("text")
@index_option
@json_option
def command(text: str, index: Path | None, as_json: bool) -> None:
    """Read one review: its stars, sentiment and opinions.

    With - for TEXT, read one review a line from standard input.
    """
    from recommender import Recommender
    from recommender.sample import resolve_index

    shop = Recommender.open(resolve_index(index))
    for review in inputs(text):
        analysis = shop.analyze(review)
        if as_json:
            click.echo(json.dumps(asdict(analysis)))
            continue
        click.echo(f"{analysis.stars:.1f} stars, sentiment {analysis.sentiment:+.2f}")
        for opinion in analysis.opinions:
            click.echo(printable(f"  {opinion.aspect:<12} {opinion.polarity:<9} {opinion.text}"))
