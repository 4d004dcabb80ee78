"""The questions that the assistant asks before it can recommend."""

from collections import Counter
from dataclasses import dataclass
from statistics import quantiles

from actions.answer import Button
from actions.chips import budget_label
from actions.shop import brand_keys, brand_name, per_shop, products_by_id
from actions.turn import Reply, Turn, button, payload
from actions.wording import say
from recommender import Recommender
from recommender.needs import Needs

MOST_IN_A_ROW = 2
OPTIONS = 3
PRICE_BANDS = 5


@dataclass(frozen=True)
class Question:
    about: str
    buttons: list[Button]
    share_left: float
    """Of the stock, after an average answer."""


def next_question(turn: Turn) -> Reply | None:
    """The question that narrows the stock most, unless the shopper has been asked enough."""
    unasked = [question for question in questions(turn.shop) if question.about not in turn.asked]
    if len(turn.asked) >= MOST_IN_A_ROW or not unasked:
        return None
    question = unasked[0]
    turn.ask(question.about)
    return Reply(turn.say(f"ask_{question.about}"), [*question.buttons, button("skip_question")])


def currency_question(turn: Turn) -> Reply:
    turn.ask("currency")
    lead = turn.say("ask_currency", theirs=turn.state.needs.currency, ours=turn.shop.currency)
    return Reply(lead, [*budget_buttons(turn.shop), button("skip_question")])


def budget_buttons(shop: Recommender) -> list[Button]:
    return next((question.buttons for question in questions(shop) if question.about == "budget"), [])


def priority_buttons(shop: Recommender) -> list[Button]:
    aspects = list(shop.category.aspects.items())[:OPTIONS]
    return [Button(aspect.label, payload("state_needs", need=f"wants:{key}")) for key, aspect in aspects]


@per_shop
def questions(shop: Recommender) -> list[Question]:
    stock = [products_by_id(shop)[id_] for id_ in shop.matching(Needs())]
    # Priorities only rank, so they rule out nothing.
    found = [Question("priority", priority_buttons(shop), 1.0)]
    prices = [product.price for product in stock if product.price]
    if len(prices) > OPTIONS:
        limits = sorted({round_price(price) for price in quantiles(prices, n=PRICE_BANDS)})
        bands = Counter(sum(price > limit for limit in limits) for price in prices)
        buttons = [budget_button(shop, limit) for limit in limits]
        found.append(Question("budget", buttons, _share_left(list(bands.values()), len(stock))))
    brands = Counter(brand_keys(shop)[product.brand] for product in stock if product.brand)
    if len(brands) > 1:
        top = brands.most_common(OPTIONS)
        buttons = [brand_button(shop, key) for key, _ in top]
        found.append(Question("brand", buttons, _share_left([count for _, count in top], len(stock))))
    return sorted(found, key=lambda question: question.share_left)


def budget_button(shop: Recommender, limit: float) -> Button:
    label = say("button_budget", budget=budget_label(Needs(max_price=limit), shop.currency))
    return Button(label, f"up to {limit:.0f} {shop.currency}")


def brand_button(shop: Recommender, key: str) -> Button:
    label = say("button_brand", brand=brand_name(shop, key), plural=shop.category.plural)
    return Button(label, payload("state_needs", need=f"brands:{key}"))


def round_price(price: float) -> int:
    """The next round figure up: 87 gives 90 and 212 gives 250."""
    magnitude = 10 ** (len(str(int(price))) - 1)
    step = max(1, magnitude // 2)
    return int(-(-price // step) * step)


def _share_left(groups: list[int], total: int) -> float:
    return sum((size / total) ** 2 for size in [*groups, total - sum(groups)])
