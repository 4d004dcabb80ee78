"""Stating, changing and taking back needs."""

from actions.cards import show
from actions.chips import added, dropped, summary
from actions.heard import stated_parts
from actions.move import Move
from actions.moves.critiques import Stretch
from actions.moves.questions import AnswerQuestion
from actions.moves.talk import Fallback, way_on
from actions.picks import change_needs, list_buttons, present, recommend, search, set_needs, show_best, take_likes
from actions.questions import priority_buttons
from actions.state import State
from actions.turn import Reply, Turn, button

# Starting over cannot be undone.
SURE_OF_RESTART = 0.4


class Recommend(Move):
    action = "action_recommend"

    def is_misjudged(self, turn: Turn) -> bool:
        return False

    def respond(self, turn: Turn) -> Reply:
        heard, state = turn.heard, turn.state
        if code := heard.payload.get("need"):
            if heard.intent == "drop_need":
                set_needs(turn, dropped(turn.shop, state.needs, code))
            else:
                change_needs(turn, added(turn.shop, code))
        elif (heard.changes.price_step or 0) > 0 and (state.shown or state.needs.max_price):
            return Stretch().respond(turn)
        elif state.focus and heard.text.endswith("?") and _only_names_topics(turn):
            return AnswerQuestion().respond(turn)
        elif heard.intent == "state_needs" and not (heard.changes or heard.changes.owned or heard.changes.liked):
            if state.shown or heard.names:
                return Fallback().respond(turn)
            turn.understood = not turn.asked
        return recommend(turn)


class SkipQuestion(Move):
    action = "action_skip_question"

    def respond(self, turn: Turn) -> Reply:
        if not turn.asked:
            change_needs(turn, turn.heard.changes)
        return show_best(turn)


class NoteLike(Move):
    action = "action_note_like"

    def is_misjudged(self, turn: Turn) -> bool:
        return False

    def respond(self, turn: Turn) -> Reply:
        take_likes(turn, stated=True)
        if stated_parts(turn.heard.changes_beside_products):
            change_needs(turn, turn.heard.changes_beside_products)
        if turn.state.needs == State().needs and not turn.state.shown:
            turn.ask("priority")
            return Reply(turn.say("ask_priority"), [*priority_buttons(turn.shop), button("skip_question")])
        return present(turn, search(turn))


class Back(Move):
    action = "action_back"
    undoable = False

    def is_misjudged(self, turn: Turn) -> bool:
        return stated_parts(turn.heard.changes_beside_products) > 0

    def respond(self, turn: Turn) -> Reply:
        if not turn.state.history:
            return Reply(turn.say("nothing_to_undo"), way_on(turn))
        turn.state.go_back()
        turn.state = turn.state.within(turn.shop)
        shown = [show(turn, turn.shop.describe(id_, turn.needs)) for id_ in turn.state.shown]
        lead = turn.say("went_back", needs=summary(turn.shop, turn.state.needs), count=len(shown))
        return Reply(lead, list_buttons(turn, len(shown)) if shown else way_on(turn), shown, numbered=True)


class Restart(Move):
    action = "action_restart"
    undoable = False

    def is_misjudged(self, turn: Turn) -> bool:
        changes = turn.heard.changes
        return turn.state.needs == State().needs and stated_parts(changes) > 0

    def respond(self, turn: Turn) -> Reply:
        if turn.heard.confidence < SURE_OF_RESTART:
            return Reply(turn.say("confirm_restart"), [button("restart"), *way_on(turn)[:2]])
        turn.state, turn.asked = State(), []
        turn.note("restarted")
        if stated_parts(turn.heard.changes):
            return recommend(turn)
        return Reply(turn.say("invitation"), way_on(turn))


def _only_names_topics(turn: Turn) -> bool:
    """As in "and battery?", which goes on with the product under discussion."""
    changes = turn.heard.changes
    return bool(changes.wants) and stated_parts(changes) == 1 and len(turn.heard.text.split()) <= 4
