import sys
from pathlib import Path

import click

from bot.options import index_option, inputs


@click.command("chat")
@index_option
def command(index: Path | None) -> None:
    """Chat in the terminal. Leave with Ctrl-D or "quit".

    Piped input is read one message a line, until it ends.
    """
    from bot.runtime import load_assistant
    from bot.terminal import show, typed_messages

    assistant = load_assistant(index)
    from bot.runtime.assistant import GREETING

    # The greeting has a conversation of its own, so that the first message is an opening one, as in `vouch ask`.
    show(assistant.ask(GREETING, sender="greeting"))
    for text in typed_messages() if sys.stdin.isatty() else inputs("-"):
        if text.strip():
            show(assistant.ask(text))
