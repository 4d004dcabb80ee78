"""An Answer in a terminal."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress

import click

from actions.answer import Answer

LEAVING = ("quit", "exit", "/quit", "/exit", "/stop")
MAX_WIDTH = 110
# A review must not be able to move the cursor or retitle the window.
CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    encoding = sys.stdout.encoding or "utf-8"
    return CONTROL_CHARACTERS.sub("", text).encode(encoding, "replace").decode(encoding)


def show(answer: Answer) -> None:
    """Wraps and styles for a person, and leaves piped output as it is."""
    text = printable(answer.text)
    if not sys.stdout.isatty():
        click.echo(f"{text}\n")
        return
    for line in text.splitlines():
        heading = any(re.match(rf"(\d+\. )?{re.escape(card.name)}", line) for card in answer.cards)
        click.secho(_wrapped(line), bold=heading or None)
    # Only a button that sends words is something to type.
    hints = [button.message for button in answer.buttons if not button.message.startswith("/")]
    if hints:
        click.secho(_wrapped(printable("Try: " + " | ".join(hints))), dim=True)
    click.echo()


def typed_messages() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` line editing and history)
    try:
        while (text := input("> ")).strip().lower() not in LEAVING:
            yield text
    except (EOFError, KeyboardInterrupt):
        click.echo()


def _wrapped(line: str) -> str:
    width = min(shutil.get_terminal_size().columns, MAX_WIDTH)
    indent = " " * (len(line) - len(line.lstrip()))
    return textwrap.fill(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
