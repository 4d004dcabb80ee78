from pathlib import Path

import click

from bot.state_options import endpoints_option, state_option

CHANNELS = ("web", "rest", "telegram", "slack")


@click.command("forget")
@click.argument("person", metavar="CHANNEL:ID")
@state_option
@endpoints_option
def command(person: str, state: Path, endpoints: Path | None) -> None:
    """Erase every conversation of one person, such as telegram:12345, slack:U024BE7LH or rest:alice."""
    from bot.stores.database import conversation_id
    from bot.stores.settings import stored_conversations

    channel, _, name = person.partition(":")
    if channel not in CHANNELS or not name:
        raise click.UsageError(f"Write the person as CHANNEL:ID, where CHANNEL is one of {', '.join(CHANNELS)}.")
    erased = stored_conversations(state, endpoints).forget(conversation_id(channel, name))
    if not erased:
        raise click.ClickException(f"No conversation of {person} is stored.")
    click.echo(f"Erased {erased} conversation{'s' * (erased != 1)} of {person}.")
