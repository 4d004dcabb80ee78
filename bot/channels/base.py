"""What our channels share: settings, their life cycle, the assistant and the rate limit."""

import asyncio
import os
from typing import Any, ClassVar

from rasa.core.channels.channel import InputChannel
from sanic import Blueprint, Sanic

from bot import metrics
from bot.channels.http import Routes, with_refusals
from bot.runtime.assistant import Assistant
from bot.runtime.logs import log_failure
from recommender.errors import VouchError

SLOW_DOWN = "That is a lot of messages at once. Please give me a minute, then try again."
DEFAULT_MESSAGES_PER_MINUTE = 30
SECONDS_BETWEEN_SWEEPS = 3600


class ChannelError(VouchError):
    """A channel is set up wrongly, or its service turned it away."""


class Channel(InputChannel):
    NAME: ClassVar[str]
    VARIABLES: ClassVar[dict[str, str]]
    """Each key that credentials.yml may set, with the environment variable that stands in for it."""
    app: Sanic

    def __init__(self, **given: Any) -> None:
        if unknown := given.keys() - self.VARIABLES.keys():
            raise ChannelError(f"The {self.NAME} channel has no setting {', '.join(sorted(unknown))}.")
        values = {key: given.get(key, os.environ.get(variable)) for key, variable in self.VARIABLES.items()}
        self.settings = {key: _as_text(value) for key, value in values.items()}
        limit = self.settings.get("messages_per_minute") or str(DEFAULT_MESSAGES_PER_MINUTE)
        if not limit.isdecimal() or not int(limit):
            raise ChannelError("VOUCH_MESSAGES_PER_MINUTE must be a whole number above 0.")
        self.messages_per_minute = int(limit)

    @classmethod
    def name(cls) -> str:
        return cls.NAME

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> "Channel":
        return cls(**credentials or {})

    @property
    def enabled(self) -> bool:
        return True

    @property
    def assistant(self) -> Assistant:
        return assistant_of(self.app)

    def blueprint(self, on_new_message: object) -> Blueprint:
        """Messages reach Rasa's agent through `Assistant`, which adds limits, worker threads and apologies."""
        routes = Blueprint(f"vouch_{self.NAME}")

        async def before_start(app: Sanic, _loop: object) -> None:
            self.app = app
            await self.connect()

        async def after_start(app: Sanic, _loop: object) -> None:
            if not hasattr(app.ctx, "sweeper"):
                app.ctx.sweeper = asyncio.create_task(_erase_expired_conversations(app))
            await self.start()

        if self.enabled:
            for (methods, path), handler in self.routes().items():
                routes.add_route(with_refusals(handler), path, methods.split(), name=path.strip("/"))
            routes.listener("before_server_start")(before_start)
            routes.listener("after_server_start")(after_start)
            routes.listener("after_server_stop")(lambda _app, _loop: self.stop())
        return routes

    def routes(self) -> Routes:
        raise NotImplementedError

    async def connect(self) -> None:
        """Runs before the server listens, so that a refused token stops the start."""

    async def start(self) -> None:
        """Runs once messages can be answered."""

    async def stop(self) -> None:
        """Runs once no more requests come in."""

    async def messages_over_limit(self, key: str, shoppers: int = 1) -> int:
        """Counts a message against an allowance for so many shoppers, and says how far past it this one is."""
        count = await self.assistant.coordinator.count(f"rate:{key}", 60)
        excess = max(0, count - self.messages_per_minute * shoppers)
        if excess:
            metrics.REFUSALS.labels("flood").inc()
        return excess


def assistant_of(app: Sanic) -> Assistant:
    """`rasa run` puts only an agent on the app, and replaces it when it loads another model."""
    if not hasattr(app.ctx, "assistant") or app.ctx.assistant.agent is not app.ctx.agent:
        app.ctx.assistant = Assistant(app.ctx.agent)
    return app.ctx.assistant


async def _erase_expired_conversations(app: Sanic) -> None:
    while database := assistant_of(app).database:
        try:
            await asyncio.to_thread(database.erase_expired)
        except Exception:
            log_failure("expiry", "Expired conversations could not be erased")
        await asyncio.sleep(SECONDS_BETWEEN_SWEEPS)


def _as_text(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, list) else str("" if value is None else value).strip()
