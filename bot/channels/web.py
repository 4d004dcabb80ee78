"""The website widget's script and its three calls: start a chat, send a message, erase the chat."""

import asyncio
import gzip
import hashlib
import hmac
import json
import re
import secrets
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import asdict, replace
from importlib.resources import files
from ipaddress import ip_network
from typing import Any, ClassVar
from urllib.parse import urlsplit

from sanic import HTTPResponse, Request

from bot import metrics
from bot.channels.base import SLOW_DOWN, Channel, ChannelError
from bot.channels.http import (
    Handler,
    Refusal,
    Routes,
    client_address,
    json_object,
    json_response,
    message_id,
    same_secret,
    unauthorised,
)
from bot.runtime.logs import log_failure
from bot.stores.database import conversation_id

LOOPBACK = "127.0.0.0/8,::1"
# An office or a mobile network puts many shoppers behind one address.
SHOPPERS_AT_AN_ADDRESS = 20

Call = Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]


def widget_script() -> bytes:
    """The widget's sources as one file."""
    folder = files("bot") / "widget"
    styles, *code = ((folder / name).read_text("utf-8") for name in ("widget.css", "render.js", "widget.js"))
    return "\n".join(['(() => {"use strict";', f"const STYLES = {json.dumps(styles)};", *code, "})();"]).encode()


class WebChannel(Channel):
    NAME = "web"
    VARIABLES: ClassVar = {
        "allowed_origins": "VOUCH_ALLOWED_ORIGINS",
        "trusted_proxies": "VOUCH_TRUSTED_PROXIES",
        "messages_per_minute": "VOUCH_MESSAGES_PER_MINUTE",
    }

    def __init__(self, **given: Any) -> None:
        super().__init__(**given)
        self._origins: set[str] = set()
        self.allow([self.settings["allowed_origins"]])
        try:
            proxies = _items(f"{LOOPBACK},{self.settings['trusted_proxies']}")
            self._proxies = [ip_network(proxy, strict=False) for proxy in proxies]
        except ValueError as error:
            raise ChannelError(f"VOUCH_TRUSTED_PROXIES must list addresses or networks: {error}.") from error
        self._secret_without_database = secrets.token_urlsafe(32)
        self._script = widget_script()
        self._packed_script = gzip.compress(self._script)

    def allow(self, origins: Iterable[str]) -> None:
        self._origins |= {_origin(address) for address in _items(",".join(origins))}

    def routes(self) -> Routes:
        calls = {"/session": self.session, "/message": self.message, "/forget": self.forget}
        guarded = {("POST OPTIONS", path): self._guarded(call) for path, call in calls.items()}
        return {("GET HEAD", "/widget.js"): self.script, **guarded}

    async def script(self, request: Request) -> HTTPResponse:
        packed = "gzip" in request.headers.get("Accept-Encoding", "")
        headers = {"Cache-Control": "public, max-age=600", "Vary": "Accept-Encoding"}
        headers |= {"Content-Encoding": "gzip"} if packed else {}
        body = self._packed_script if packed else self._script
        return HTTPResponse(body, headers=headers, content_type="text/javascript; charset=utf-8")

    async def session(self, _fields: dict[str, Any]) -> dict[str, Any]:
        """Nothing is stored until the visitor speaks: the signature shows that we issued the id."""
        return {"visitor": self._signed(secrets.token_urlsafe(16))}

    async def message(self, fields: dict[str, Any]) -> dict[str, Any]:
        conversation, text = self._conversation(fields), fields.get("text")
        if not isinstance(text, str):
            raise Refusal(400, "`text` must be text.")
        await self._limit(conversation)
        answer = await self.assistant.answer(conversation, text, message_id(fields))
        # The cards hold all that the widget shows of the products.
        return asdict(replace(answer, products=[]))

    async def forget(self, fields: dict[str, Any]) -> dict[str, Any]:
        conversation, database = self._conversation(fields), self.assistant.database
        if database:
            async with self.assistant.agent.lock_store.lock(conversation):
                await asyncio.to_thread(database.forget, conversation)
        return {"erased": bool(database)}

    def _guarded(self, call: Call) -> Handler:
        async def handle(request: Request) -> HTTPResponse:
            headers = self._cross_origin_headers(request)
            if request.method == "OPTIONS":
                return HTTPResponse(status=204, headers=headers | {"Access-Control-Allow-Headers": "Content-Type"})
            try:
                address = client_address(request.ip, request.headers.getall("X-Forwarded-For", []), self._proxies)
                await self._limit(address, SHOPPERS_AT_AN_ADDRESS)
                return json_response(await call(json_object(request.body)), headers=headers)
            except Refusal as refusal:
                # Without these the page could not read why.
                refusal.headers |= headers
                raise
            except Exception as error:
                log_failure("web", "A widget call failed")
                raise Refusal(503, "I can't answer just now. Please try again.", headers) from error

        return handle

    def _cross_origin_headers(self, request: Request) -> dict[str, str]:
        origin = request.headers.get("Origin")
        if origin is None:
            return {}
        # A proxy may rewrite Host, but a page cannot forge Sec-Fetch-Site.
        own = request.headers.get("Sec-Fetch-Site") == "same-origin" or origin.partition("://")[2] == request.host
        if not own and origin not in self._origins:
            metrics.REFUSALS.labels("origin").inc()
            raise Refusal(403, "This site may not embed the assistant. Its owner can add it with --allow-origin.")
        return {"Access-Control-Allow-Origin": origin, "Vary": "Origin"}

    async def _limit(self, key: str, shoppers: int = 1) -> None:
        if await self.messages_over_limit(key, shoppers):
            raise Refusal(429, SLOW_DOWN, {"Retry-After": "60"})

    def _conversation(self, fields: dict[str, Any]) -> str:
        visitor = str(fields.get("visitor"))
        name = visitor.partition(".")[0]
        if not name.isascii() or not same_secret(visitor, self._signed(name)):
            raise unauthorised("This chat has ended. Please start a new one.")
        return conversation_id(self.NAME, name)

    def _signed(self, name: str) -> str:
        database = self.assistant.database
        secret = database.secret if database else self._secret_without_database
        return f"{name}.{hmac.new(secret.encode(), name.encode(), hashlib.sha256).hexdigest()[:32]}"


def _items(setting: str) -> list[str]:
    return re.findall(r"[^,\s]+", setting)


def _origin(address: str) -> str:
    """As a browser would send it: lower case, without a path or a default port."""
    parts = urlsplit(address.lower())
    if parts.scheme not in ("http", "https") or not parts.hostname or "*" in address:
        raise ChannelError(f"An allowed origin looks like https://shop.example, not {address}.")
    host = parts.netloc.removesuffix(":443" if parts.scheme == "https" else ":80")
    return f"{parts.scheme}://{host.encode('idna').decode()}"
