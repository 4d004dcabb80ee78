"""What Telegram and Slack share: messages that may arrive twice, and replies that are sent apart from the request."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from actions.answer import Answer
from actions.plain import plain_answer
from bot.channels.base import SLOW_DOWN, Channel
from bot.runtime.assistant import APOLOGY
from bot.runtime.logs import log_failure
from bot.stores.database import person_in

# Telegram keeps an undelivered update for a day; Slack gives up within minutes.
REMEMBER_SECONDS = 24 * 3600
SECONDS_TO_FINISH = 15

Send = Callable[[Answer], Awaitable[None]]


class Messenger(Channel):
    def __init__(self, **given: Any) -> None:
        super().__init__(**given)
        self._replying: set[asyncio.Task[None]] = set()

    def in_background(self, work: Awaitable[object]) -> "asyncio.Task[None]":
        async def logged() -> None:
            try:
                await work
            except Exception:
                log_failure("delivery", f"A message from or to {self.NAME} failed")

        task = asyncio.create_task(logged())
        self._replying.add(task)
        task.add_done_callback(self._replying.discard)
        return task

    async def reply(self, event_id: str, conversation: str, text: str, send: Send) -> None:
        """Answers an event once, and a conversation's events in the order of these calls.

        An event is marked only after its reply is sent. If we die first, its next delivery gets the stored reply.
        """
        coordinator, mark = self.assistant.coordinator, f"answered:{self.NAME}:{event_id}"
        sending = False
        try:
            async with coordinator.lock(f"delivery:{conversation}"):
                if await coordinator.is_counted(mark):
                    return
                excess = await self.messages_over_limit(person_in(conversation))
                answer = (
                    plain_answer(SLOW_DOWN, {}) if excess else await self.assistant.answer(conversation, text, mark)
                )
                sending = True
                # One refusal is enough: answering a flood would double it.
                if excess <= 1:
                    await send(answer)
                await coordinator.count(mark, REMEMBER_SECONDS)
        except Exception:
            if not sending:
                await send(plain_answer(APOLOGY, {}))
            raise

    async def stop(self) -> None:
        if self._replying:
            await asyncio.wait(self._replying, timeout=SECONDS_TO_FINISH)
