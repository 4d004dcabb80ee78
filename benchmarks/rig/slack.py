"""A stand-in for Slack's Web API and Socket Mode that enforces the documented limits on what we send."""

import asyncio
import hashlib
import hmac
import itertools
import json
import re
import time
from collections.abc import Iterator

from aiohttp import web

from benchmarks.rig.stand_in import StandIn

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-bot-secret", "xapp-app-secret", "slack-signing-secret"
BOT_USER = "UVOUCH"


def parts(value) -> Iterator[dict]:
    """Every object within some blocks."""
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from parts(child)


def shown_text(message: dict) -> str:
    """What a reader sees. Raises ValueError for what Slack would refuse or act on."""
    if len(message["blocks"]) > 50 or len(message["text"]) > 4000 or "as_user" in message:
        raise ValueError("too many blocks, too much text or a legacy argument")
    if re.search("[<>]|&(?!amp;|lt;|gt;)", message["text"]):
        raise ValueError("unescaped text")
    for part in parts(message["blocks"]):
        kind, elements = part.get("type"), part.get("elements")
        if elements == [] or part.get("text") == "" or kind in ("mrkdwn", "broadcast", "user"):
            raise ValueError(f"an empty or active {kind}")
        if kind == "actions" and (len(elements) > 25 or len({each["action_id"] for each in elements}) < len(elements)):
            raise ValueError("too many buttons, or two with one id")
        if kind == "button" and (len(part["text"]["text"]) > 75 or not 1 <= len(part["value"]) <= 2000):
            raise ValueError("a button is too long")
        if kind in ("link", "image") and not re.fullmatch(r"https?://\S{1,2990}", part.get("url") or part["image_url"]):
            raise ValueError("a bad link")
    return "".join(part["text"] for part in parts(message["blocks"]) if part.get("type") in ("text", "link"))


def signed(body: bytes, age: int = 0, secret: str = SIGNING_SECRET) -> dict[str, str]:
    stamp = str(int(time.time()) - age)
    digest = hmac.new(secret.encode(), f"v0:{stamp}:".encode() + body, hashlib.sha256).hexdigest()
    return {"X-Slack-Request-Timestamp": stamp, "X-Slack-Signature": f"v0={digest}"}


class Slack(StandIn):
    def __init__(self) -> None:
        super().__init__()
        self.settings = {
            "VOUCH_SLACK_BOT_TOKEN": BOT_TOKEN,
            "VOUCH_SLACK_APP_TOKEN": APP_TOKEN,
            "VOUCH_SLACK_SIGNING_SECRET": SIGNING_SECRET,
            "VOUCH_SLACK_API_URL": f"{self.url}/api/",
        }
        self.unacknowledged: set[str] = set()
        self._numbers = itertools.count(1)
        self._connected = asyncio.Event()

    def routes(self) -> list[web.RouteDef]:
        return [web.route("*", "/api/{method}", self._serve), web.get("/socket", self._serve_socket)]

    def event(self, user: str, text: str, channel: str | None = None, **fields) -> dict:
        """A mention in `channel`, or else a direct message in the channel "D" + user."""
        number = next(self._numbers)
        kind = {"type": "app_mention"} if channel else {"type": "message", "channel_type": "im"}
        event = {**kind, "user": user, "text": text, "channel": channel or f"D{user}", "ts": f"{number}.0", **fields}
        return {"type": "event_callback", "event_id": f"Ev{number}", "event": event}

    def press(self, user: str, value: str, channel: str | None = None, **message) -> dict:
        action = {"type": "button", "value": value, "action_ts": f"{next(self._numbers)}.0"}
        place = {"user": {"id": user}, "channel": {"id": channel or f"D{user}"}}
        return {"type": "block_actions", **place, "message": message, "actions": [action]}

    def deliver(self, payload: dict, times: int = 1) -> None:
        """Over Socket Mode."""

        async def send() -> None:
            await asyncio.wait_for(self._connected.wait(), 60)
            kind = "events_api" if payload["type"] == "event_callback" else "interactive"
            for _ in range(times):
                envelope = f"envelope{next(self._numbers)}"
                self.unacknowledged.add(envelope)
                await self._socket.send_json({"type": kind, "envelope_id": envelope, "payload": payload})

        self.call(send())

    def ask_to_reconnect(self) -> None:
        """As Slack does every few hours."""

        async def send() -> None:
            self._connected.clear()
            await self._socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

        self.call(send())

    async def _serve_socket(self, request: web.Request) -> web.WebSocketResponse:
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"type": "hello"})
        self._connected.set()
        async for frame in socket:
            self.unacknowledged.discard(json.loads(frame.data)["envelope_id"])
        return socket

    async def _serve(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        token = APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN
        if request.headers.get("Authorization") != f"Bearer {token}":
            return _refusal("invalid_auth")
        if method == "auth.test":
            return web.json_response({"ok": True, "user_id": BOT_USER})
        if method == "apps.connections.open":
            return web.json_response({"ok": True, "url": f"ws{self.url.removeprefix('http')}/socket"})
        if method != "chat.postMessage":
            return _refusal("unknown_method")
        message = await request.json()
        if self.is_rate_limited(message["channel"]):
            return _refusal("ratelimited", status=429, headers={"Retry-After": "1"})
        if any("missing" in part.get("image_url", "") for part in parts(message["blocks"])):
            return _refusal("invalid_blocks")
        try:
            buttons = [part for part in parts(message["blocks"]) if part.get("type") == "button"]
            self.inbox(message["channel"]).put(message | {"shown": shown_text(message), "buttons": buttons})
        except ValueError as error:
            self.violations.append(str(error))
            return _refusal("invalid_blocks")
        return web.json_response({"ok": True, "ts": f"{next(self._numbers)}.0"})


def _refusal(error: str, **options) -> web.Response:
    return web.json_response({"ok": False, "error": error}, **options)
