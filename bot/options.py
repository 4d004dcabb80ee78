"""Options and input conventions that several commands share."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

import click

index_option = click.option(
    "--index",
    type=click.Path(path_type=Path),
    envvar="VOUCH_INDEX",
    metavar="DIR",
    help="A folder made by `vouch build`. Default: $VOUCH_INDEX, or else the bundled sample.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")


def inputs(argument: str) -> Iterator[str]:
    """The argument itself, or for `-` each line of standard input."""
    if argument == "-":
        yield from (line.rstrip("\r\n") for line in io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "replace"))
    else:
        yield argument


def printable(line: str) -> str:
    """A review's control characters must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)
