import json
from pathlib import Path

import click

from bot.options import index_option, inputs, json_option


@click.command("ask")
@click.argument("message")
@index_option
@json_option
def command(message: str, index: Path | None, as_json: bool) -> None:
    """Answer one opening MESSAGE, understood exactly as the chat would.

    With `-`, each line of standard input opens a conversation of its own.
    """
    from bot.runtime import load_assistant
    from bot.terminal import printable

    assistant = load_assistant(index)
    from actions import plain

    for number, text in enumerate(inputs(message)):
        answer = assistant.ask(text)
        assistant.forget()
        click.echo(json.dumps(plain.as_json(answer)) if as_json else "\n" * bool(number) + printable(answer.text))
