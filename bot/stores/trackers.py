"""A Rasa tracker store whose cost does not grow with a conversation's length."""

from collections.abc import Iterable
from typing import Any

from rasa.core.policies.policy import Policy
from rasa.core.policies.rule_policy import RulePolicy
from rasa.core.tracker_store import TrackerStore
from rasa.engine.graph import GraphSchema
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, BotUttered, ConversationPaused, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy.engine import URL

from bot.stores.database import DEFAULT_KEEP_DAYS, Database, Turn

TURNS_FOR_STORIES = 10


class ConversationStore(TrackerStore):
    """Keeps the slots, and the events of the last `turns_kept` turns."""

    def __init__(
        self,
        domain: Domain | None = None,
        host: str | URL = "sqlite://",
        event_broker: object = None,
        keep_days: float = DEFAULT_KEEP_DAYS,
        turns_kept: int | None = None,
    ) -> None:
        """Rasa passes the `url` of endpoints.yml as `host`."""
        super().__init__(domain, event_broker)
        self.database = Database(host, keep_days)
        self._turns_asked_for = turns_kept and max(1, int(turns_kept))
        self.turns_kept = self._turns_asked_for or TURNS_FOR_STORIES

    def suit(self, graph: GraphSchema) -> None:
        """Keeps a single turn if the model's only policy is rules, as a rule spans one message."""
        policies = [node for node in graph.nodes.values() if issubclass(node.uses, Policy)]
        if all(node.uses is RulePolicy and node.config.get("restrict_rules", True) for node in policies):
            self.turns_kept = self._turns_asked_for or 1

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        events = self.database.events(sender_id)
        return None if events is None else DialogueStateTracker.from_dict(sender_id, events, self.domain.slots)

    async def save(self, tracker: DialogueStateTracker) -> None:
        if tracker.events:
            recent = [_without_answer(event) for event in self._recent_events(tracker)]
            self.database.save(tracker.sender_id, recent, *_last_turn(tracker))

    async def keys(self) -> Iterable[str]:
        return self.database.conversations()

    def _recent_events(self, tracker: DialogueStateTracker) -> list[Event]:
        """The last turns, after events that set up the state which those turns began in."""
        events = tracker.applied_events()
        starts = [place for place, event in enumerate(events) if isinstance(event, UserUttered)]
        if len(starts) <= self.turns_kept:
            return events
        # A turn begins with the action_listen before its message.
        cut = starts[-self.turns_kept] - 1
        earlier = tracker.init_copy()
        for event in events[:cut]:
            earlier.update(event)
        state = [SlotSet(slot.name, slot.value) for slot in earlier.slots.values() if slot.has_been_set]
        if earlier.active_loop_name:
            state.append(ActiveLoop(earlier.active_loop_name))
        if earlier.is_paused():
            state.append(ConversationPaused())
        return state + events[cut:]


def _without_answer(event: Event) -> dict[str, Any]:
    """An Answer is most of a turn's bytes and no part of its state."""
    fields = event.as_dict()
    return fields | {"data": event.data | {"custom": None}} if isinstance(event, BotUttered) else fields


def _last_turn(tracker: DialogueStateTracker) -> tuple[Turn | None, list[dict[str, Any]]]:
    reply: list[dict[str, Any]] = []
    request_log = None
    for event in reversed(tracker.events):
        if isinstance(event, BotUttered):
            reply.insert(0, {"text": event.text, **event.data})
        elif isinstance(event, SlotSet) and event.key == "request_log":
            request_log = request_log or event.value
        elif isinstance(event, UserUttered) and event.message_id:
            text, intent = event.text or "", event.intent_name
            return Turn(tracker.sender_id, event.message_id, event.timestamp, text, intent, request_log), reply
    return None, []
