"""The web server of `vouch serve`: the channels, a demo page, /health and /metrics."""

import asyncio
import secrets
import socket
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from rasa.core.channels.channel import register
from sanic import HTTPResponse, Request, Sanic
from sanic.exceptions import SanicException

from actions.shop import current_shop
from bot.channels.base import Channel, ChannelError
from bot.channels.http import MAX_BODY_BYTES, TOO_LARGE, json_response, require_bearer, with_refusals
from bot.channels.rest import RestChannel
from bot.channels.web import WebChannel
from bot.demo import PAGE_HEADERS, demo_page
from bot.runtime.assistant import APOLOGY, Assistant
from bot.runtime.logs import log_failure
from bot.runtime.model import ModelError


def load_channels(credentials: dict[str, Any], origins: Sequence[str] = ()) -> list[Channel]:
    """The channels of credentials.yml that have what they need. Rasa's own are refused, as they trust any sender."""
    channels = []
    for path, settings in credentials.items():
        module, _, name = str(path).rpartition(".")
        try:
            kind = getattr(import_module(module), name)
        except (ImportError, AttributeError, ValueError):
            kind = None
        if not (isinstance(kind, type) and issubclass(kind, Channel) and isinstance(settings, dict | None)):
            raise ChannelError(f"In credentials.yml, {path} is not a channel of bot.channels with named settings.")
        channel = kind.from_credentials(settings)
        if isinstance(channel, WebChannel):
            channel.allow(origins)
        channels.append(channel)
    return [channel for channel in channels if channel.enabled]


def try_a_turn(assistant: Assistant) -> None:
    """Shows that the model, the index and the store work together, and spares the first shopper a cold start."""
    sender = secrets.token_hex()
    answer = assistant.ask(f"I want good {next(iter(current_shop().category.aspects))}", sender)
    assistant.forget(sender)
    if answer.text == APOLOGY:
        raise ModelError("The assistant could not answer a first message. The log line above says where it failed.")


def create_app(assistant: Assistant, channels: Sequence[Channel], name: str = "vouch") -> Sanic:
    app = Sanic(name, configure_logging=False)
    app.config.update(REQUEST_MAX_SIZE=MAX_BODY_BYTES, KEEP_ALIVE_TIMEOUT=75, ACCESS_LOG=False, MOTD=False)
    app.ctx.agent, app.ctx.assistant = assistant.agent, assistant
    register(list(channels), app, route="/webhooks/")
    app.error_handler.add(Exception, _error_response)

    @app.route("/", methods=["GET", "HEAD"])
    async def demo(_request: Request) -> HTTPResponse:
        page = await asyncio.to_thread(lambda: demo_page(current_shop()))
        return HTTPResponse(page, headers=PAGE_HEADERS, content_type="text/html; charset=utf-8")

    @app.route("/health", methods=["GET", "HEAD"])
    async def health(_request: Request) -> HTTPResponse:
        try:
            await asyncio.to_thread(current_shop)
            await assistant.coordinator.ping()
            if assistant.database:
                await asyncio.to_thread(assistant.database.ping)
        except Exception:
            log_failure("health", "The health check failed")
            return json_response({"status": "unavailable"}, 503)
        return json_response({"status": "ok"})

    if token := next((channel.settings["token"] for channel in channels if isinstance(channel, RestChannel)), ""):

        @app.get("/metrics")
        @with_refusals
        async def metrics(request: Request) -> HTTPResponse:
            require_bearer(request, token)
            return HTTPResponse(generate_latest(), content_type=CONTENT_TYPE_LATEST)

    return app


def run(app: Sanic, listener: socket.socket, on_ready: Callable[[], None]) -> None:
    """Until SIGINT or SIGTERM, after which the turns under way are finished."""
    app.register_listener(lambda _app, _loop: on_ready(), "after_server_start")
    # Sanic would only log a failure to listen, and then exit as if all were well.
    app.register_listener(lambda _app, _loop: listener.listen(), "before_server_start")
    app.run(sock=listener, backlog=1024, access_log=False, motd=False)


def _error_response(_request: Request, error: Exception) -> HTTPResponse:
    if isinstance(error, SanicException) and getattr(error, "status_code", 500) < 500:
        reason = TOO_LARGE if error.status_code == 413 else str(error)
        return json_response({"error": reason}, error.status_code)
    log_failure("http", "A request failed")
    return json_response({"error": APOLOGY}, 500)
