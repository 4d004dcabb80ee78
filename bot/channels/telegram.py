"""Telegram, by long polling or by a webhook. Imports its library only when a token is set, as that is slow."""

import asyncio
import hashlib
import logging
import re
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar

from sanic import HTTPResponse, Request

from actions.answer import Answer
from bot.channels.base import ChannelError
from bot.channels.http import Routes, json_object, same_secret, unauthorised
from bot.channels.messenger import Messenger
from bot.runtime.assistant import GREETING
from bot.runtime.logs import log_failure
from bot.stores.database import Database, conversation_id

if TYPE_CHECKING:
    from telegram import Message

UPDATE_TYPES = ["message", "callback_query"]
COMMAND = re.compile(r"/(?P<name>\w+)(?:@(?P<bot>\w+))?(?P<rest>.*)", re.DOTALL)
ATTEMPTS = 6
POLL_SECONDS = 25


class TelegramChannel(Messenger):
    NAME = "telegram"
    VARIABLES: ClassVar = {
        "token": "VOUCH_TELEGRAM_TOKEN",
        "webhook_url": "VOUCH_TELEGRAM_WEBHOOK_URL",
        "webhook_secret": "VOUCH_TELEGRAM_WEBHOOK_SECRET",
        "api_url": "VOUCH_TELEGRAM_API_URL",
        "messages_per_minute": "VOUCH_MESSAGES_PER_MINUTE",
    }

    def __init__(self, **given: Any) -> None:
        super().__init__(**given)
        # Made from the token unless given, so that replicas agree on it.
        derived = hashlib.sha256(f"webhook:{self.settings['token']}".encode()).hexdigest()
        self._webhook_secret = self.settings["webhook_secret"] or derived
        self._polling: asyncio.Task[None] | None = None
        self._offset: int | None = None

    @property
    def enabled(self) -> bool:
        return bool(self.settings["token"])

    @cached_property
    def _buttons(self) -> Database:
        return self.assistant.database or Database()

    def routes(self) -> Routes:
        return {("POST", "/webhook"): self.receive} if self.settings["webhook_url"] else {}

    async def connect(self) -> None:
        from telegram import Bot
        from telegram.error import BadRequest, InvalidToken, TelegramError
        from telegram.request import HTTPXRequest

        # httpx logs each URL, and Telegram's URLs hold the token.
        logging.getLogger("httpx").setLevel(logging.WARNING)
        api = (self.settings["api_url"] or "https://api.telegram.org").rstrip("/")
        request = HTTPXRequest(connection_pool_size=32, read_timeout=30, pool_timeout=60)
        self._bot = Bot(self.settings["token"], f"{api}/bot", request=request)
        try:
            await self._bot.initialize()
            if url := self.settings["webhook_url"]:
                secret = self._webhook_secret
                await _retried(partial(self._bot.set_webhook, url, allowed_updates=UPDATE_TYPES, secret_token=secret))
            else:
                await _retried(self._bot.delete_webhook)
        # These errors' own messages may quote the token.
        except InvalidToken:
            raise ChannelError("Telegram refused the token in VOUCH_TELEGRAM_TOKEN.") from None
        except BadRequest as error:
            raise ChannelError(f"Telegram refused the webhook: {error.message}") from None
        except TelegramError as error:
            raise ChannelError(f"Cannot reach Telegram ({type(error).__name__}).") from None

    async def start(self) -> None:
        if not self.settings["webhook_url"]:
            self._polling = asyncio.create_task(self._poll())

    async def stop(self) -> None:
        if self._polling:
            self._polling.cancel()
            # Confirms the last updates, which the next start would otherwise answer again.
            self.in_background(self._get_updates(0))
        await super().stop()
        await self._bot.shutdown()

    async def receive(self, request: Request) -> HTTPResponse:
        if not same_secret(request.headers.get("X-Telegram-Bot-Api-Secret-Token", ""), self._webhook_secret):
            raise unauthorised("The secret token is wrong.")
        # Telegram sends an update again if we die before answering its request, or answer anything but 200.
        await asyncio.wait([self.in_background(self._handle(json_object(request.body)))], timeout=10)
        return HTTPResponse()

    async def _poll(self) -> None:
        pause = 1
        while True:
            try:
                updates = await _retried(partial(self._get_updates, POLL_SECONDS))
            except Exception:
                log_failure("telegram", "Polling failed")
                await asyncio.sleep(pause)
                pause = min(2 * pause, 30)
                continue
            pause = 1
            if updates:
                self._offset = updates[-1]["update_id"] + 1
                # The next poll confirms these, so they get a moment to finish. One slow chat must not stop the rest.
                await asyncio.wait([self.in_background(self._handle(update)) for update in updates], timeout=1)

    async def _get_updates(self, seconds: int) -> list[dict[str, Any]]:
        """Unparsed, or one update that the library cannot read would block all those behind it for ever."""
        fields = {"offset": self._offset, "timeout": seconds, "allowed_updates": UPDATE_TYPES}
        return await self._bot.do_api_request("getUpdates", fields, read_timeout=seconds + 5)

    async def _handle(self, fields: dict[str, Any]) -> None:
        from telegram import Update

        update = Update.de_json({key: fields[key] for key in ("update_id", *UPDATE_TYPES) if key in fields})
        press, user = update.callback_query, update.effective_user
        message = press.message if press else update.message
        if press:
            self.in_background(self._bot.answer_callback_query(press.id))
        if not message or not user or user.is_bot:
            return
        text = await self._pressed(press.data or "") if press else self._words_for_us(update.message)
        if text is None:
            return
        # A press on a message that has since been deleted comes with only its chat and id.
        topic = getattr(message, "message_thread_id", None) if getattr(message, "is_topic_message", False) else None
        place = f"{message.chat.id}/{topic}" if topic else str(message.chat.id)
        in_reply_to = None if message.chat.type == "private" else message.message_id
        conversation = conversation_id(self.NAME, str(user.id), place)
        send = partial(self._send, conversation, message.chat.id, topic, in_reply_to)
        await self.reply(f"{self._bot.id}:{update.update_id}", conversation, text, send)

    async def _pressed(self, data: str) -> str:
        from bot.channels.telegram_format import NAME_PREFIX

        if not data.startswith(NAME_PREFIX):
            return data
        return await asyncio.to_thread(self._buttons.button_message, data) or ""

    def _words_for_us(self, message: "Message | None") -> str | None:
        """None for a group's own talk and for service messages."""
        if not message or not (message.text or message.effective_attachment):
            return None
        text = message.text or message.caption or ""
        if command := COMMAND.match(text):
            if command["bot"] and command["bot"].lower() != self._bot.username.lower():
                return None
            if command["name"] in ("start", "help"):
                return GREETING
            if command["name"] == "ask":
                return command["rest"].strip() or GREETING
            return f"/{command['name']}{command['rest']}"
        words, mentions = re.subn(rf"@{self._bot.username}\b[,:]?", "", text, flags=re.IGNORECASE)
        if mentions:
            return words.strip() or GREETING
        replied_to = message.reply_to_message and message.reply_to_message.from_user
        return text if message.chat.type == "private" or (replied_to and replied_to.id == self._bot.id) else None

    async def _send(
        self, conversation: str, chat: int, topic: int | None, in_reply_to: int | None, answer: Answer
    ) -> None:
        from bot.channels.telegram_format import keyboard, long_messages, messages

        if stored := long_messages(answer):
            await asyncio.to_thread(self._buttons.save_buttons, conversation, stored)
        texts = messages(answer)
        for number, text in enumerate(texts, 1):
            await _retried(
                partial(
                    self._bot.send_message,
                    chat,
                    text,
                    parse_mode="HTML",
                    reply_markup=keyboard(answer) if number == len(texts) else None,
                    message_thread_id=topic,
                    reply_to_message_id=in_reply_to,
                    allow_sending_without_reply=True,
                    disable_web_page_preview=True,
                )
            )


async def _retried(call: Callable[[], Awaitable[Any]]) -> Any:
    """Waits as long as a 429 asks, and backs off after a network or server error."""
    from telegram.error import BadRequest, NetworkError, RetryAfter, TimedOut

    for attempt in range(ATTEMPTS - 1):
        try:
            return await call()
        except RetryAfter as error:
            wait = error.retry_after
            await asyncio.sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
        except (BadRequest, TimedOut):
            # The first would fail again; the second may have been delivered.
            raise
        except NetworkError:
            await asyncio.sleep(0.5 * 2**attempt)
    return await call()
