"""Options of the commands that use stored conversations."""

from pathlib import Path

import click
from platformdirs import user_state_path

state_option = click.option(
    "--state",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="VOUCH_STATE",
    default=user_state_path("vouch"),
    metavar="DIR",
    help="The folder of conversations and secrets. Also $VOUCH_STATE.",
)
endpoints_option = click.option(
    "--endpoints",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    envvar="VOUCH_ENDPOINTS",
    metavar="FILE",
    help="An endpoints.yml that names shared stores. Default: $VOUCH_ENDPOINTS, or else the project's own.",
)
