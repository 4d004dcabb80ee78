"""Stating, changing and taking back needs."""

import re

from actions.cards import show
from actions.chips import added, dropped, summary
from actions.context import lifts_limit, start_over
from actions.heard import stated_parts
from actions.move import SURE_OF_MOVE, Move
from actions.moves.critiques import ShowMore, Stretch
from actions.moves.questions import AnswerQuestion
from actions.moves.talk import Fallback, way_on
from actions.picks import change_needs, list_buttons, present, recommend, search, set_needs, show_best, take_likes
from actions.questions import priority_buttons
from actions.turn import Reply, Turn, button
from recommender.needs import Needs
from recommender.phrases import words

# Starting over cannot be undone.
SURE_OF_RESTART = 0.4
NO_RESTART = re.compile(r"\b(don.?t|not|no need|without)\b[\w ]{0,12}\b(start|restart|reset|clear)", re.IGNORECASE)
MORE = frozenset(["more", "other", "others", "else", "different"])
# With one of these, a question asks for products and not about the one under discussion.
SEEKING = frozenset(["any", "anything", "something", "which", "ones", "show", "find", "get", "add", "instead", "also"])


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
        elif heard.intent == "ask_picks" and state.shown and not heard.changes and MORE & set(words(heard.text)):
            return ShowMore().respond(turn)
        elif state.focus and _only_asks_of_topics(turn):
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
        if turn.state.needs == Needs() and not turn.state.shown:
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
        if turn.heard.confidence < SURE_OF_MOVE and not changes.afresh and lifts_limit(turn):
            return True
        if not changes.afresh and stated_parts(changes) and NO_RESTART.search(turn.heard.text):
            return True
        return turn.state.needs == Needs() and stated_parts(changes) > 0

    def respond(self, turn: Turn) -> Reply:
        if turn.heard.confidence < SURE_OF_RESTART and not turn.heard.changes.afresh:
            return Reply(turn.say("confirm_restart"), [button("restart"), *way_on(turn)[:2]])
        start_over(turn)
        if stated_parts(turn.heard.changes) or turn.state.needs != Needs():
            return recommend(turn)
        return Reply(turn.say("invitation"), way_on(turn))


def _only_asks_of_topics(turn: Turn) -> bool:
    """As in "and battery?", which goes on with the product under discussion."""
    heard = turn.heard
    if heard.intent != "state_needs" or not heard.only_topics or heard.changes.first or heard.changes.dont_care:
        return False
    said, category = words(heard.text), turn.shop.category
    seeks = not SEEKING.union([category.noun, category.plural]).isdisjoint(said)
    if said[0] == "which" and len(said) <= 4 and "pair" in turn.state.question and len(turn.state.focus) > 1:
        return True
    if heard.text.endswith("?"):
        return len(said) <= 4 or not seeks
    if said[:2] == ["and", "the"]:
        return len(said) <= 4
    if said[0] == "and" and len(said) == 2:
        return "move" in turn.state.question
    return heard.asks and heard.confidence < SURE_OF_MOVE and not seeks
