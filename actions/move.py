"""What every action shares: slots in, one reply, events out."""

import re
from abc import ABC, abstractmethod
from dataclasses import replace
from typing import Any, ClassVar

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions.context import changes_by_context, lifts_limit, start_over
from actions.heard import Heard, has_budget, stated_parts
from actions.picks import recommend
from actions.plain import as_json, to_answer
from actions.shop import current_shop
from actions.state import State
from actions.turn import EarlyReply, Reply, Turn
from recommender.needs import Needs

REQUEST_LOG_VERSION = 1
ONE_MORE_WISH = re.compile(r"(can|could) it\b.*\b(also|too|as well)\b", re.IGNORECASE)
DEMAND = re.compile(r"\b(must|(has|have|needs?) to)\b", re.IGNORECASE)
# Below this confidence in the intent, what the needs reader found counts for more.
SURE_OF_MOVE = 0.6


class Move(Action, ABC):
    action: ClassVar[str]
    undoable: ClassVar[bool] = True

    def name(self) -> str:
        return self.action

    @abstractmethod
    def respond(self, turn: Turn) -> Reply:
        """May change `turn.state`."""

    def is_misjudged(self, turn: Turn) -> bool:
        """Whether the message states needs that this move would lose. Then it gets picks instead."""
        return stated_parts(turn.heard.changes) > 0

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        shop = current_shop()
        before = State.from_slots(tracker.slots).within(shop)
        heard = Heard.from_message(tracker.latest_message)
        if not (before.shown or before.focus or before.asked[-1:] == ["which"]):
            # With nothing to point at, "first phone for my son" is no pointer.
            kept = [reference for reference in heard.references if reference.kind != "pointer" or reference.vague]
            heard = replace(heard, references=tuple(kept))
        turn = Turn(shop, heard, replace(before, asked=[]), before.asked)
        restarts = self._hears_restart(heard, before.needs)
        new_search = heard.changes.afresh and stated_parts(heard.changes) > 0
        if restarts or (new_search and before.needs != Needs()):
            start_over(turn)
            before = replace(turn.state)
        misjudged = self.is_misjudged(turn) or new_search or restarts or (not heard.points and changes_by_context(turn))
        try:
            reply = recommend(turn) if misjudged else self.respond(turn)
        except EarlyReply as early:
            reply = early.reply
        state = turn.state
        state.seen = list(dict.fromkeys([*state.seen, *(product.id for product, _ in reply.shown)]))
        if self.undoable or misjudged:
            state.remember(before.step())
        lead, footer = " ".join([*turn.notes, reply.lead]).strip(), f"{turn.closing} {reply.footer}".strip()
        answer = to_answer(shop, state.needs, replace(reply, lead=lead, footer=footer))
        dispatcher.utter_message(text=answer.text)
        dispatcher.utter_message(json_message=as_json(answer))
        changed = {
            name: value for name, value in state.to_slots().items() if (value or None) != tracker.slots.get(name)
        }
        events = [SlotSet(name, value or None) for name, value in changed.items()]
        return [*events, SlotSet("request_log", _request_log(turn, before))]

    def _hears_restart(self, heard: Heard, needs: Needs) -> bool:
        """A plain call to start over counts even where the rest of the message sways the intent."""
        swayed = heard.confidence < SURE_OF_MOVE and heard.intent != "restart"
        return heard.changes.afresh and not heard.changes and swayed and self.undoable and needs != Needs()


class ListMove(Move, ABC):
    """A move from the products shown. It takes in whatever needs the message states beside."""

    def is_misjudged(self, turn: Turn) -> bool:
        heard = turn.heard
        if heard.confidence < SURE_OF_MOVE and lifts_limit(turn):
            return True
        return not (turn.state.shown or turn.state.focus or any(name.candidates for name in heard.names)) and not (
            heard.names and not stated_parts(heard.changes_beside_products)
        )


class ProductMove(Move, ABC):
    """A question on one product or a few. It leaves the needs as they are."""

    repeatable: ClassVar[bool] = False
    """Whether "and the third?" asks the same of another product."""

    def is_misjudged(self, turn: Turn) -> bool:
        heard, beside = turn.heard, turn.heard.changes_beside_products
        vague = any(reference.vague for reference in heard.references)
        if turn.state.shown or turn.state.focus:
            wishes = ONE_MORE_WISH.match(heard.text) or (not heard.asks and DEMAND.search(heard.text))
            if heard.only_topics and not (heard.points or turn.state.focus) and wishes:
                return True
            # In "let's try it with battery in place of camera", "it" is no product.
            if not (heard.asks or heard.points) and (beside.first or (beside.wants and beside.dont_care)):
                return True
            # "So does the battery" is no question.
            states_wish = heard.only_topics and not (heard.asks or turn.state.focus) and heard.confidence < SURE_OF_MOVE
            states_wish &= heard.intent == "ask_about"
            return not (heard.points or vague) and (has_budget(beside) or bool(beside.not_brands) or states_wish)
        if vague and turn.just_asked == "alternatives":
            # "It" is the product that is not stocked, and picks would pass for an answer about it.
            return has_budget(beside)
        if heard.names:
            return len(heard.names) == 1 and has_budget(beside)
        return stated_parts(heard.changes) > 0 or (bool(heard.changes) and not vague)

    def respond(self, turn: Turn) -> Reply:
        pair = turn.state.focus if len(turn.state.focus) > 1 else turn.state.question.get("pair", [])
        turn.state.question = turn.state.question | {"move": self.action, **as_json(turn.heard.subject), "pair": pair}
        earlier, reply = turn.state.focus, self.answer(turn)
        if len(earlier) == len(turn.state.focus) == 1 and earlier != turn.state.focus:
            # The last two discussed are "those two", and each is "the other one".
            turn.state.question = turn.state.question | {"pair": [*earlier, *turn.state.focus]}
        return reply

    @abstractmethod
    def answer(self, turn: Turn) -> Reply: ...


def _request_log(turn: Turn, before: State) -> dict[str, Any]:
    """What the owner's insights report learns from this turn."""
    needs = turn.state.needs
    return {
        "version": REQUEST_LOG_VERSION,
        "intent": turn.heard.intent,
        "needs": as_json(needs) if needs != before.needs or turn.no_match else None,
        "no_match": turn.no_match,
        "not_stocked": turn.not_stocked,
        "not_understood": None if turn.understood else turn.heard.text,
    }
