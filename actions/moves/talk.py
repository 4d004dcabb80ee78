"""Greetings, doubts, and messages that are not about the products."""

import os

from actions.answer import Button
from actions.chips import summary
from actions.heard import Reference, has_budget, stated_parts
from actions.move import Move
from actions.moves.follow_up import follow_up
from actions.moves.questions import AnswerQuestion
from actions.picks import list_buttons, recommend, show_best
from actions.questions import brand_button, priority_buttons
from actions.shop import brand_keys
from actions.turn import Reply, Turn, button
from recommender.needs import Needs

# Above this, "my Samsung order is late" is taken for what it seems, and not for a wish for a Samsung.
SURE = 0.7
MOST_BRANDS = 12


class Say(Move):
    """Replies with the template that has the intent's name."""

    action = "action_say"

    def respond(self, turn: Turn) -> Reply:
        shop = turn.shop
        lead = turn.say(
            f"say_{turn.heard.intent}",
            sample=shop.is_sample,
            contact=os.environ.get("VOUCH_CONTACT", ""),
            needs=summary(shop, turn.state.needs),
            reviews=f"{sum(product.reviews for product in turn.products.values()):,}",
            example=next(iter(shop.category.aspects.values())).label.lower(),
        )
        return Reply(lead, way_on(turn))


class Digress(Say):
    action = "action_digress"

    def is_misjudged(self, turn: Turn) -> bool:
        changes = turn.heard.changes
        priced = has_budget(changes) and changes.currency is not None
        return stated_parts(changes) + priced > (turn.heard.confidence > SURE)


class DescribeRange(Move):
    action = "action_describe_range"

    def respond(self, turn: Turn) -> Reply:
        stock = [turn.products[id_] for id_ in turn.shop.matching(Needs())]
        prices = sorted(product.price for product in stock if product.price)
        names = [product.brand for product in stock if product.brand]
        brands = sorted(set(names), key=lambda brand: (-names.count(brand), brand))
        lead = turn.say(
            "range",
            count=len(stock),
            prices=[turn.money(price) for price in prices[:1] + prices[-1:]],
            brands=brands[:MOST_BRANDS],
            more=len(brands) > MOST_BRANDS,
        )
        return Reply(lead, [brand_button(turn.shop, brand_keys(turn.shop)[brand]) for brand in brands[:3]])


class Affirm(Move):
    action = "action_affirm"

    def respond(self, turn: Turn) -> Reply:
        choices = turn.state.question.get("choices", [])
        if turn.just_asked == "which" and len(choices) == 1:
            return follow_up(turn, [Reference.to(choices[0])])
        if turn.just_asked == "alternatives":
            return show_best(turn)
        if turn.asked and turn.just_asked != "which":
            return recommend(turn)
        return Reply(turn.say("carry_on", listed=bool(turn.state.shown)), way_on(turn))


class Deny(Move):
    action = "action_deny"

    def respond(self, turn: Turn) -> Reply:
        if turn.just_asked in ("budget", "brand", "priority", "currency"):
            return show_best(turn)
        return Reply(turn.say("denied", listed=bool(turn.state.shown)), way_on(turn))


class Fallback(Move):
    """Goes by what the message mentions when its intent is unclear."""

    action = "action_fallback"

    def is_misjudged(self, turn: Turn) -> bool:
        heard = turn.heard
        if _asks_of_focus(turn):
            return False
        return bool(heard.changes) and not (heard.points and not has_budget(heard.changes_beside_products))

    def respond(self, turn: Turn) -> Reply:
        heard = turn.heard
        vague = turn.state.shown and heard.subject and any(reference.vague for reference in heard.references)
        vague = vague and (heard.asks or heard.intent != "state_needs")
        if heard.points or vague or _asks_of_focus(turn):
            return AnswerQuestion().respond(turn)
        if turn.just_asked == "alternatives" and heard.asks:
            return show_best(turn)
        turn.understood = False
        turn.state.asked = turn.asked
        return Reply(turn.say("unclear", needs=summary(turn.shop, turn.state.needs)), way_on(turn))


def _asks_of_focus(turn: Turn) -> bool:
    return bool(turn.state.focus) and turn.heard.asks and turn.heard.only_topics


def way_on(turn: Turn) -> list[Button]:
    if turn.state.shown:
        return list_buttons(turn, len(turn.state.shown))
    return [*priority_buttons(turn.shop), button("ask_picks")]
