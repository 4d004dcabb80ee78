"""Options of the commands that read a shop's files, and how those print their report."""

import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import click

from recommender.catalogue.report import NoReviewsError, Report

Command = TypeVar("Command", bound=Callable[..., Any])
FILE = click.Path(path_type=Path)


def _pairs(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, str]:
    for value in values:
        if "=" not in value:
            raise click.BadParameter(f"write '{value}' as {option.metavar}.")
    return {key.strip().lower(): rest.strip() for key, _, rest in (value.partition("=") for value in values)}


def _rates(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> dict[str, float]:
    rates = {}
    for code, value in _pairs(context, option, values).items():
        try:
            rate = float(value)
        except ValueError:
            rate = math.nan
        if not 0 < rate < math.inf:
            raise click.BadParameter(f"the rate '{value}' is no number above 0.")
        rates[str(currency_code(context, option, code))] = rate
    return rates


def currency_code(context: click.Context, option: click.Parameter, code: str | None) -> str | None:
    if code is not None and not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise click.BadParameter(f"'{code}' is no three-letter currency code, such as USD or INR.")
    return code and code.upper()


def _together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


review_options = _together(
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="ROLE=NAME",
        callback=_pairs,
        help="Say which column holds what, such as text=Comment or stars=Note. ROLE= ignores a role; "
        "products.ROLE or reviews.ROLE limits the choice to those files.",
    ),
    click.option(
        "--scale", type=click.FloatRange(min=2), metavar="N", help="The top rating. Default: told by the ratings."
    ),
)
shop_options = _together(
    click.option(
        "--products", type=FILE, metavar="FILE", help="The shop's product export: names, prices, stock and links."
    ),
    review_options,
    click.option("--groups", type=FILE, metavar="FILE", help="A table of id and group that overrides the grouping."),
    click.option(
        "--rate",
        "rates",
        multiple=True,
        metavar="CODE=VALUE",
        callback=_rates,
        help="What one unit of another currency is worth in the shop's, such as INR=0.012.",
    ),
    click.option("--day-first", is_flag=True, help="Read 01/02/2024 as 1 February where the file leaves it open."),
    click.option("--dry-run", is_flag=True, help="Print the report and write nothing."),
    click.option("--json", "as_json", is_flag=True, help="Print the report as JSON, with every row number."),
)


def print_report(report: Report, as_json: bool) -> None:
    click.echo(json.dumps(asdict(report)) if as_json else str(report))


@contextmanager
def reporting_failure(as_json: bool) -> Iterator[None]:
    """When no review is left, the report says why."""
    try:
        yield
    except NoReviewsError as error:
        print_report(error.report, as_json)
        raise
