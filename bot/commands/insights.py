from pathlib import Path
from typing import TYPE_CHECKING

import click

from bot.options import index_option
from bot.report_options import csv_option, out_option
from bot.state_options import endpoints_option
from recommender.errors import InputError

if TYPE_CHECKING:
    from recommender.insights import Request


@click.command("insights")
@index_option
@click.option(
    "--state",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="VOUCH_STATE",
    metavar="DIR",
    help="The state folder of `vouch serve`, to report on its conversations too. Also $VOUCH_STATE.",
)
@endpoints_option
@out_option
@csv_option
@click.option(
    "--nlu",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write the messages not understood to this new file, as Rasa training data.",
)
def command(
    index: Path | None, state: Path | None, endpoints: Path | None, out: Path, csv_folder: Path | None, nlu: Path | None
) -> None:
    """Write a page that tells a shop's owner what to fix and what to stock."""
    if nlu and not (state or endpoints):
        raise click.UsageError("--nlu needs the conversations: add --state DIR.")
    # The likeliest existing file is the project's own training data, or an export that the owner has since sorted.
    if nlu and nlu.exists():
        raise InputError(f"{nlu} exists, and is left alone. Give --nlu a new name.")

    from recommender import Recommender
    from recommender.insights import insights_page, training_data
    from recommender.sample import resolve_index

    requests = _requests(state or Path(), endpoints) if state or endpoints else None
    insights_page(Recommender.open(resolve_index(index)), requests).write(out, csv_folder)
    if nlu:
        nlu.parent.mkdir(parents=True, exist_ok=True)
        nlu.write_text(training_data(requests or []), "utf-8")
    click.echo(f"Wrote {out}", err=True)


def _requests(state: Path, endpoints: Path | None) -> list["Request"]:
    from bot.stores.settings import stored_conversations
    from recommender.insights import Request

    requests = []
    for turn in stored_conversations(state, endpoints).turns():
        # Gibberish, and requests worded in a way never seen, are often taken for being off topic.
        turned_away = {"not_understood": turn.text} if turn.intent == "out_of_scope" else {}
        requests.append(Request.from_log(turn.conversation, (turn.request_log or {}) | turned_away))
    return requests
