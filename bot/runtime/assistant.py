"""One message in, one Answer out. Every channel and command takes its turns through here."""

import asyncio
import re
import threading
from dataclasses import replace
from functools import partial
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import OutputChannel, UserMessage

from actions.answer import Answer, Button
from actions.plain import as_json, plain_answer
from bot import metrics
from bot.runtime.answers import answer_from_dict
from bot.runtime.local_actions import ActionFailed
from bot.runtime.logs import log_failure
from bot.runtime.workers import Workers
from bot.stores.coordination import Coordinator
from bot.stores.database import Database, conversation_id
from bot.stores.trackers import ConversationStore

GREETING = "/greet"
MAX_MESSAGE_LENGTH = 2000
TOO_LONG = f"That message is too long for me. Could you say it in under {MAX_MESSAGE_LENGTH:,} characters?"
APOLOGY = "Sorry, something went wrong on my side. Please try that again."
# Control characters and halves of surrogate pairs, which tokenizers and databases refuse.
UNSTORABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Transcript(OutputChannel):
    """Keeps what the bot says, whole: Rasa's own collector cuts text into paragraphs."""

    def __init__(self) -> None:
        self.messages: list[dict[str, Any]] = []

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        self.messages.append(message)


class Assistant:
    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        # Under plain `rasa run`, endpoints.yml may name stores other than ours.
        store, locks = agent.tracker_store, agent.lock_store
        self.database: Database | None = None
        if isinstance(store, ConversationStore):
            self.database = store.database
            store.suit(agent.processor.model_metadata.predict_schema)
        self.coordinator: Coordinator = locks if isinstance(locks, Coordinator) else Coordinator()
        self._workers, self._thread = Workers(), threading.local()

    def ask(self, text: str, sender: str = "shopper") -> Answer:
        """For scripts, tests and the terminal: one message at a time for each sender."""
        return self._workers.submit(partial(self._run_turn, conversation_id("local", sender), text, None)).result()

    def forget(self, sender: str = "shopper") -> None:
        """Erases a conversation that `ask` began."""
        if self.database:
            self.database.forget(conversation_id("local", sender))

    async def answer(self, conversation: str, text: str, message_id: str | None = None) -> Answer:
        """Takes a conversation's turns one at a time. A `message_id` seen before gets its stored reply again."""
        channel = conversation.partition(":")[0]
        with metrics.TURN_SECONDS.labels(channel).time():
            try:
                # If the caller hangs up, the lock must still be held until the worker is done.
                return await asyncio.shield(self._run_in_order(conversation, text, message_id))
            except Exception:
                return _apologise("The lock store failed")

    async def _run_in_order(self, conversation: str, text: str, message_id: str | None) -> Answer:
        async with self.agent.lock_store.lock(conversation):
            turn = self._workers.submit(partial(self._run_turn, conversation, text, message_id))
            return await asyncio.wrap_future(turn)

    def _run_turn(self, conversation: str, text: str, message_id: str | None) -> Answer:
        if not hasattr(self._thread, "loop"):
            self._thread.loop = asyncio.new_event_loop()
        try:
            return self._thread.loop.run_until_complete(self._turn(conversation, text, message_id))
        except Exception:
            return _apologise("A turn failed")

    async def _turn(self, conversation: str, text: str, message_id: str | None) -> Answer:
        if len(text) > MAX_MESSAGE_LENGTH:
            metrics.REFUSALS.labels("too_long").inc()
            return _words(TOO_LONG, await self._slots(conversation))
        messages = self.database.reply_to(conversation, message_id) if self.database and message_id else None
        if messages is None:
            transcript = Transcript()
            channel = conversation.partition(":")[0]
            message = UserMessage(UNSTORABLE.sub(" ", text), transcript, conversation, None, channel, message_id)
            try:
                await self.agent.processor.handle_message(message)
            except ActionFailed as failure:
                return _apologise(f"The action {failure} failed", await self._slots(conversation))
            messages = transcript.messages
        return await self._as_one_answer(conversation, messages)

    async def _as_one_answer(self, conversation: str, messages: list[dict[str, Any]]) -> Answer:
        """Joins an action's Answer and any responses from domain.yml."""
        customs = [message.get("custom") for message in messages]
        answers = [answer_from_dict(custom) for custom in customs if isinstance(custom, dict) and "needs" in custom]
        texts = [message[key] for message in messages for key in ("text", "image") if message.get(key)]
        buttons = [
            Button(button["title"], button.get("payload") or button["title"])
            for message in messages
            for button in message.get("buttons") or []
        ]
        if not answers:
            slots = await self._slots(conversation)
            if not texts:
                return _apologise("No action replied", slots)
            return replace(_words("\n\n".join(texts), slots), buttons=buttons)
        answer = answers[-1]
        place = texts.index(answer.text) if answer.text in texts else len(texts)
        before, after = texts[:place], texts[place + 1 :]
        return replace(
            answer,
            text=_paragraphs(*before, answer.text, *after),
            lead=_paragraphs(*before, answer.lead),
            footer=_paragraphs(answer.footer, *after),
            buttons=list(dict.fromkeys(answer.buttons + buttons)),
        )

    async def _slots(self, conversation: str) -> dict[str, Any]:
        tracker = await self.agent.tracker_store.retrieve(conversation)
        return tracker.current_slot_values() if tracker else {}


def _apologise(reason: str, slots: dict[str, Any] | None = None) -> Answer:
    log_failure("turn", reason)
    return _words(APOLOGY, slots or {})


def _words(text: str, slots: dict[str, Any]) -> Answer:
    """With lists for tuples, like an action's Answer."""
    answer = plain_answer(text, slots)
    return replace(answer, needs=as_json(answer.needs))


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))
