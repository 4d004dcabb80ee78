"""What to say, and what comes closest, when nothing fits."""

import math
from collections.abc import Sequence
from dataclasses import replace

from actions.answer import Button
from actions.cards import show
from actions.chips import parts, summary
from actions.questions import budget_button, round_price
from actions.shop import is_stocked
from actions.turn import Reply, Turn, button, payload, without_budget
from recommender.needs import Needs
from recommender.results import Product

PICKS = 3


def nothing_fits(turn: Turn, exclude: Sequence[str] = ()) -> Reply:
    """Gives up one limit at a time, and never a veto. Each card says which limit it misses."""
    turn.no_match = True
    needs, exclude = turn.needs, [*turn.state.rejected, *exclude]
    limits = summary(turn.shop, replace(needs, wants=(), extras=(), liked=()))
    products = _closest_in_price(turn, needs, exclude)
    for looser in (replace(needs, specs=()), replace(needs, brands=()), replace(needs, specs=(), brands=())):
        products = products or turn.shop.recommend(looser, PICKS, exclude=exclude)
        products = products or _closest_in_price(turn, looser, exclude)
    unstocked = needs.brands and not any(is_stocked(turn.shop, key) for key in needs.brands)
    lead = turn.say("other_brands" if unstocked and products else "nothing_fits", limits=limits, nearest=len(products))
    shown = [show(turn, product) for product in products]
    return Reply(lead, [*_budget_offer(turn, products), *loosening_buttons(turn)], shown, numbered=True)


def loosening_buttons(turn: Turn) -> list[Button]:
    limits = parts(turn.shop, replace(turn.state.needs, wants=(), extras=(), liked=()))
    drops = [
        Button(turn.say("button_drop_need", need=label), payload("drop_need", need=code))
        for code, label in limits.items()
    ]
    return [*drops[:2], button("back") if turn.state.history else button("restart")]


def _closest_in_price(turn: Turn, needs: Needs, exclude: Sequence[str]) -> list[Product]:
    rate, unpriced = turn.rate or 1.0, without_budget(needs)
    low, high = (needs.min_price or 0) * rate, (needs.max_price or math.inf) * rate
    ids = [id_ for id_ in turn.shop.matching(unpriced) if id_ not in exclude]

    def distance(product: Product) -> float:
        return math.inf if product.price is None else max(low - product.price, product.price - high)

    # A spec can rule out a product's cheapest listing, so measure again on a shortlist.
    shortlist = sorted(ids, key=lambda id_: distance(turn.products[id_]))[: PICKS * (3 if needs.specs else 1)]
    return sorted((turn.shop.describe(id_, unpriced) for id_ in shortlist), key=distance)[:PICKS]


def _budget_offer(turn: Turn, products: list[Product]) -> list[Button]:
    ceiling, price = turn.needs.max_price, products[0].price if products else None
    if ceiling is None or price is None or price <= ceiling * (turn.rate or 1.0):
        return []
    return [budget_button(turn.shop, round_price(price))]
