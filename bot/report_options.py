"""Options of the commands that write a report."""

from pathlib import Path

import click

from recommender.report.destination import check_destination


def _page(context: click.Context, option: click.Parameter, path: Path) -> Path:
    check_destination(path, ".html", ".htm")
    return path


out_option = click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    callback=_page,
    metavar="FILE",
    help="The HTML page to write.",
)
csv_option = click.option(
    "--csv",
    "csv_folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also write each table of the page to this folder.",
)
