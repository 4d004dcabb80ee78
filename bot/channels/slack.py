"""Slack, by Socket Mode or by the Events API."""

import asyncio
import re
from functools import partial
from typing import Any, ClassVar

import aiohttp
from sanic import HTTPResponse, Request
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry import builtin_async_handlers as retries
from slack_sdk.signature import SignatureVerifier
from slack_sdk.socket_mode.aiohttp import SocketModeClient
from slack_sdk.socket_mode.request import SocketModeRequest
from slack_sdk.web.async_client import AsyncWebClient

from actions.answer import Answer
from bot.channels.base import ChannelError
from bot.channels.http import Routes, json_object, json_response, unauthorised
from bot.channels.messenger import Messenger
from bot.channels.slack_format import messages, without_images
from bot.runtime.assistant import GREETING
from bot.stores.database import conversation_id

# Any other subtype is an edit, a deletion, a notice or a bot.
SHOPPERS_SUBTYPES = (None, "file_share", "thread_broadcast")


class SlackChannel(Messenger):
    NAME = "slack"
    VARIABLES: ClassVar = {
        "bot_token": "VOUCH_SLACK_BOT_TOKEN",
        "app_token": "VOUCH_SLACK_APP_TOKEN",
        "signing_secret": "VOUCH_SLACK_SIGNING_SECRET",
        "api_url": "VOUCH_SLACK_API_URL",
        "messages_per_minute": "VOUCH_MESSAGES_PER_MINUTE",
    }

    def __init__(self, **given: Any) -> None:
        super().__init__(**given)
        if self.enabled != bool(self.settings["app_token"] or self.settings["signing_secret"]):
            raise ChannelError(
                "Slack needs VOUCH_SLACK_BOT_TOKEN, and either VOUCH_SLACK_APP_TOKEN or VOUCH_SLACK_SIGNING_SECRET."
            )
        self._socket: SocketModeClient | None = None

    @property
    def enabled(self) -> bool:
        return bool(self.settings["bot_token"])

    def routes(self) -> Routes:
        return {("POST", "/webhook"): self.receive} if self.settings["signing_secret"] else {}

    async def connect(self) -> None:
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=30))
        self._client = AsyncWebClient(
            self.settings["bot_token"],
            base_url=(self.settings["api_url"] or AsyncWebClient.BASE_URL).rstrip("/") + "/",
            session=self._session,
            retry_handlers=[
                retries.AsyncConnectionErrorRetryHandler(2),
                retries.AsyncServerErrorRetryHandler(2),
                retries.AsyncRateLimitErrorRetryHandler(5),
            ],
        )
        try:
            self._own_id = (await self._client.auth_test())["user_id"]
            if token := self.settings["app_token"]:
                await self._client.apps_connections_open(app_token=token)
        except SlackApiError as error:
            await self._session.close()
            raise ChannelError(f"Slack refused a token: {error.response.get('error')}.") from None
        except (aiohttp.ClientError, asyncio.TimeoutError) as error:
            await self._session.close()
            raise ChannelError(f"Cannot reach Slack ({type(error).__name__}).") from None

    async def start(self) -> None:
        if token := self.settings["app_token"]:
            self._socket = SocketModeClient(token, web_client=self._client)
            self._socket.socket_mode_request_listeners.append(self._receive_envelope)
            self.in_background(self._socket.connect())

    async def stop(self) -> None:
        if self._socket:
            await self._socket.close()
        await super().stop()
        await self._session.close()

    async def receive(self, request: Request) -> HTTPResponse:
        """Events and button presses. Slack wants its acknowledgement within three seconds, so that goes first."""
        if not SignatureVerifier(self.settings["signing_secret"]).is_valid_request(request.body, request.headers):
            raise unauthorised("The signature is wrong or too old.")
        is_form = request.content_type.startswith("application/x-www-form-urlencoded")
        payload = json_object(request.form.get("payload", "{}") if is_form else request.body)
        if payload.get("type") == "url_verification":
            return json_response({"challenge": payload.get("challenge")})
        self.in_background(self._handle(payload))
        return HTTPResponse()

    async def _receive_envelope(self, socket: Any, envelope: SocketModeRequest) -> None:
        self.in_background(self._handle(envelope.payload))
        await socket.send_socket_mode_response({"envelope_id": envelope.envelope_id})

    async def _handle(self, payload: dict[str, Any]) -> None:
        if payload.get("type") == "event_callback":
            await self._handle_event(payload["event_id"], payload["event"])
        elif payload.get("type") == "block_actions":
            user, channel, press = payload["user"]["id"], payload["channel"]["id"], payload["actions"][0]
            thread = payload.get("message", {}).get("thread_ts")
            await self._answer(f"{user}:{press['action_ts']}", user, channel, thread, _unescaped(press["value"]))

    async def _handle_event(self, event_id: str, event: dict[str, Any]) -> None:
        user = event.get("user")
        if event.get("bot_id") or event.get("edited") or event.get("subtype") not in SHOPPERS_SUBTYPES:
            return
        if not user or user == self._own_id:
            return
        if event["type"] == "message" and event.get("channel_type") == "im":
            thread = event.get("thread_ts")
        elif event["type"] == "app_mention" and not _is_direct(event["channel"]):
            thread = event.get("thread_ts") or event["ts"]
        else:
            return
        text, mentions = re.subn(rf"<@{self._own_id}(\|[^<>]*)?>[,:]?", "", event.get("text") or "")
        # Slack wraps links and names as <target|label>.
        text = _unescaped(re.sub(r"<(?:[^<>|]*\|)?([^<>]*)>", r"\1", text)).strip()
        await self._answer(event_id, user, event["channel"], thread, text or (GREETING if mentions else ""))

    async def _answer(self, event_id: str, user: str, channel: str, thread: str | None, text: str) -> None:
        conversation = conversation_id(self.NAME, user, channel if _is_direct(channel) else f"{channel}/{thread}")
        await self.reply(event_id, conversation, text, partial(self._send, channel, thread))

    async def _send(self, channel: str, thread: str | None, answer: Answer) -> None:
        post = partial(
            self._client.chat_postMessage,
            channel=channel,
            thread_ts=thread,
            mrkdwn=False,
            parse="none",
            unfurl_links=False,
            unfurl_media=False,
        )
        for message in messages(answer):
            try:
                await post(**message)
            except SlackApiError as error:
                # Slack refuses a whole message if it cannot fetch one of its images.
                if error.response.get("error") != "invalid_blocks" or without_images(message) == message:
                    raise
                await post(**without_images(message))


def _is_direct(channel: str) -> bool:
    return channel.startswith("D")


def _unescaped(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
