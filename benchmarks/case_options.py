"""The command line of the benchmarks that score files of cases."""

from collections.abc import Callable
from pathlib import Path

import click


def case_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)),
        click.option("--index", type=click.Path(path_type=Path), help="The shop; the bundled sample if not given."),
        click.option("--failures", is_flag=True, help="Print each failure. For development files only."),
    )
    for option in reversed(options):
        command = option(command)
    return command
