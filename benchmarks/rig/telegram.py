"""A stand-in for the Telegram Bot API that enforces the documented limits on what we send."""

import asyncio
import itertools
import json
import re
from contextlib import suppress
from xml.etree import ElementTree

from aiohttp import web

from benchmarks.rig.stand_in import StandIn

TOKEN = "4242:telegram-secret-token"
BOT = {"id": 4242, "is_bot": True, "first_name": "Vouch", "username": "VouchShopBot"}
TAGS = {"b", "i", "u", "s", "a", "code", "pre", "blockquote"}


def shown_text(markup: str) -> str:
    """What a reader sees. Raises ValueError for what Telegram would refuse or cut."""
    try:
        root = ElementTree.fromstring(f"<message>{markup}</message>")
    except ElementTree.ParseError as error:
        raise ValueError("can't parse entities") from error
    entities = list(root.iter())[1:]
    if len(entities) > 100 or any(entity.tag not in TAGS for entity in entities):
        raise ValueError("unsupported or too many entities")
    text = "".join(root.itertext())
    if not text.strip() or len(text.encode("utf-16-le")) // 2 > 4096:
        raise ValueError("message is empty or too long")
    return text


def check_keyboard(rows: list[list[dict]]) -> None:
    keys = [key for row in rows for key in row]
    if len(keys) > 100 or any(len(row) > 8 for row in rows):
        raise ValueError("too many buttons")
    if any(not key["text"] or not 1 <= len(key["callback_data"].encode()) <= 64 for key in keys):
        raise ValueError("BUTTON_DATA_INVALID")


class Telegram(StandIn):
    def __init__(self) -> None:
        super().__init__()
        self.settings = {"VOUCH_TELEGRAM_TOKEN": TOKEN, "VOUCH_TELEGRAM_API_URL": self.url}
        self.webhook: dict | None = None
        self._numbers = itertools.count(1)
        self._waiting: list[dict] = []
        self._arrival = asyncio.Event()

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/bot{token}/{method}", self._serve)]

    def message(self, user: int, text: str | None, chat: int | None = None, **fields) -> dict:
        place = {"id": chat, "type": "supergroup"} if chat else {"id": user, "type": "private"}
        message = {"message_id": next(self._numbers), "date": 1, "chat": place, "from": _user(user), **fields}
        return {"message": message | ({} if text is None else {"text": text})}

    def press(self, user: int, data: str, chat: int | None = None) -> dict:
        under = self.message(user, "buttons", chat)["message"] | {"from": BOT}
        query = {"id": f"press{next(self._numbers)}", "from": _user(user), "chat_instance": "1", "data": data}
        return {"callback_query": query | {"message": under}}

    def numbered(self, update: dict) -> dict:
        return {"update_id": next(self._numbers), **update}

    def deliver(self, update: dict, times: int = 1) -> None:
        """To the bot's next poll."""

        async def enqueue() -> None:
            self._waiting += [self.numbered(update)] * times
            self._arrival.set()

        self.call(enqueue())

    async def _serve(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != TOKEN:
            return _refusal(401, "Unauthorized")
        method, fields = request.match_info["method"], dict(await request.post())
        if method == "sendMessage" and self.is_rate_limited(int(fields["chat_id"])):
            return _refusal(429, "Too Many Requests: retry after 1", parameters={"retry_after": 1})
        if method == "getUpdates" and self.webhook:
            return _refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        try:
            return web.json_response({"ok": True, "result": await self._result(method, fields)})
        except ValueError as error:
            self.violations.append(f"{method}: {error}")
            return _refusal(400, f"Bad Request: {error}")

    async def _result(self, method: str, fields: dict):
        match method:
            case "getMe":
                return BOT
            case "getUpdates":
                return await self._updates(int(fields.get("offset", 0)), float(fields.get("timeout", 0)))
            case "deleteWebhook":
                self.webhook = None
            case "setWebhook":
                if not fields["url"].startswith("https://") or not re.fullmatch(
                    r"[\w-]{1,256}", fields["secret_token"]
                ):
                    raise ValueError("bad webhook")
                self.webhook = fields
            case "answerCallbackQuery":
                self.inbox(fields["callback_query_id"]).put(fields)
            case "sendMessage":
                chat = int(fields["chat_id"])
                rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
                check_keyboard(rows)
                shown = shown_text(fields["text"]) if fields.get("parse_mode") == "HTML" else fields["text"]
                self.inbox(chat).put(fields | {"shown": shown, "keys": [key for row in rows for key in row]})
                return {"message_id": next(self._numbers), "date": 1, "chat": {"id": chat, "type": "private"}}
            case _:
                raise ValueError("unknown method")
        return True

    async def _updates(self, offset: int, timeout: float) -> list[dict]:
        self._waiting = [update for update in self._waiting if update["update_id"] >= offset]
        if not self._waiting:
            self._arrival.clear()
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(self._arrival.wait(), timeout)
        return self._waiting[:100]


def _user(number: int) -> dict:
    return {"id": number, "is_bot": False, "first_name": "Shopper"}


def _refusal(status: int, description: str, **fields) -> web.Response:
    return web.json_response({"ok": False, "error_code": status, "description": description, **fields}, status=status)
