import socket
from dataclasses import replace
from pathlib import Path

import click

from bot.options import index_option
from bot.state_options import endpoints_option, state_option
from recommender.errors import InputError
from recommender.locations import project_root


@click.command("serve")
@index_option
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=5005, help="The port to listen on; 0 takes a free one.")
@state_option
@click.option(
    "--allow-origin",
    "origins",
    multiple=True,
    metavar="URL",
    help="A site that may embed the widget, such as https://shop.example. Repeatable. Also $VOUCH_ALLOWED_ORIGINS.",
)
@click.option(
    "--keep-days",
    type=click.FloatRange(min=0, min_open=True),
    envvar="VOUCH_KEEP_DAYS",
    metavar="DAYS",
    help="How long conversations are kept. Default: 30.",
)
@endpoints_option
@click.option(
    "--credentials",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A credentials.yml that lists the channels. Default: the project's own.",
)
def command(
    index: Path | None,
    host: str,
    port: int,
    state: Path,
    origins: tuple[str, ...],
    keep_days: float | None,
    endpoints: Path | None,
    credentials: Path | None,
) -> None:
    """Serve the website widget and a demo page, and REST, Telegram and Slack once their tokens are set.

    \b
    VOUCH_API_TOKEN        turns on the REST route and /metrics
    VOUCH_TELEGRAM_TOKEN   turns on Telegram
    VOUCH_SLACK_BOT_TOKEN  turns on Slack, with VOUCH_SLACK_APP_TOKEN
                           or VOUCH_SLACK_SIGNING_SECRET
    """
    from bot.config_file import read_config
    from bot.runtime import load_assistant
    from bot.stores.settings import StoreSettings

    stores = StoreSettings.read(state, endpoints)
    channel_settings = read_config(credentials or project_root() / "credentials.yml")
    with _reserve(host, port) as listener:
        assistant = load_assistant(index, replace(stores, keep_days=keep_days or stores.keep_days))
        from bot import server

        channels = server.load_channels(channel_settings, origins)
        server.try_a_turn(assistant)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        notice = f"Serving {address} ({', '.join(channel.NAME for channel in channels)}). Stop with Ctrl-C."
        server.run(server.create_app(assistant, channels), listener, lambda: click.echo(notice, err=True))


def _reserve(host: str, port: int) -> socket.socket:
    """Takes the port before the slow part of the start, but accepts no connection until there is an assistant."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise InputError(f"Cannot listen on {host} port {port}: {error.strerror}.") from error
    return listener
