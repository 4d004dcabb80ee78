"""Rasa's REST format for a trusted back end, behind a token."""

from typing import ClassVar

from sanic import HTTPResponse, Request

from actions.plain import as_json
from bot.channels.base import Channel
from bot.channels.http import Refusal, Routes, json_object, json_response, message_id, require_bearer
from bot.stores.database import conversation_id

MAX_SENDER_LENGTH = 200


class RestChannel(Channel):
    NAME = "rest"
    VARIABLES: ClassVar = {"token": "VOUCH_API_TOKEN"}

    @property
    def enabled(self) -> bool:
        return bool(self.settings["token"])

    def routes(self) -> Routes:
        return {("POST", "/webhook"): self.receive}

    async def receive(self, request: Request) -> HTTPResponse:
        require_bearer(request, self.settings["token"])
        fields = json_object(request.body)
        sender, text = fields.get("sender"), fields.get("message")
        if type(sender) not in (str, int) or not 0 < len(str(sender)) <= MAX_SENDER_LENGTH:
            raise Refusal(400, f"`sender` must name the conversation, in at most {MAX_SENDER_LENGTH} characters.")
        if not isinstance(text, str):
            raise Refusal(400, "`message` must be text.")
        conversation = conversation_id(self.NAME, str(sender))
        answer = await self.assistant.answer(conversation, text, message_id(fields))
        wording = {"recipient_id": str(sender), "text": answer.text}
        buttons = [{"title": button.label, "payload": button.message} for button in answer.buttons]
        custom = {"recipient_id": str(sender), "custom": as_json(answer)}
        return json_response([wording | {"buttons": buttons} if buttons else wording, custom])
