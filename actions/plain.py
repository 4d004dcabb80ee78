"""Replies as Answers."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import orjson

from actions.answer import Answer
from actions.cards import card_text
from actions.chips import chips
from actions.shop import current_shop
from actions.state import State
from actions.turn import Reply
from recommender import Recommender
from recommender.needs import Needs


def as_json(value: Any) -> Any:
    """A copy in plain JSON values. For dataclasses, many times as fast as `asdict`."""
    return orjson.loads(orjson.dumps(value, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY))


def to_answer(shop: Recommender, needs: Needs, reply: Reply) -> Answer:
    cards = [card for _, card in reply.shown]
    texts = [card_text(card, number if reply.numbered else None) for number, card in enumerate(cards, start=1)]
    return Answer(
        text="\n\n".join(filter(None, [reply.lead, *texts, reply.footer])),
        needs=as_json(replace(needs, currency=needs.currency or shop.currency)),
        products=as_json([product for product, _ in reply.shown]),
        lead=reply.lead,
        cards=cards,
        footer=reply.footer,
        layout=reply.layout,
        numbered=reply.numbered,
        buttons=reply.buttons,
        chips=chips(shop, needs),
    )


def plain_answer(text: str, slots: Mapping[str, Any]) -> Answer:
    """Words from outside the actions, with the needs that these slots hold."""
    shop = current_shop()
    return to_answer(shop, State.from_slots(slots).within(shop).needs, Reply(text))
