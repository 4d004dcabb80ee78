"""What every reply must keep to, checked against the catalogue and not against the assistant's own filters."""

import re
from collections.abc import Iterator
from typing import Any

from actions.answer import Answer, Card
from recommender import Recommender
from recommender.needs import APPROX_MARGIN

QUOTED = re.compile(r'"([^"\n]+)"')


class Promises:
    def __init__(self, shop: Recommender) -> None:
        self._shop = shop
        reviews = shop.catalogue.reviews
        self._reviews = (reviews["title"] + "\n" + reviews["text"]).groupby(reviews["product_id"]).agg("\n".join)
        self._listings = shop.catalogue.listings.set_index("id")

    def broken(self, answer: Answer) -> list[str]:
        # Imported late, as `load_assistant` must prepare Rasa before anything imports it.
        from bot.runtime.assistant import APOLOGY

        if not answer.text.strip() or answer.text == APOLOGY:
            return ["no real reply"]
        faults = []
        for product, card in zip(answer.products, answer.cards, strict=True):
            faults += [f"{product['name']}: {fault}" for fault in self._silent_breaches(answer, product, card)]
            reviews = self._reviews.get(product["id"], "")
            faults += [
                f"invented quote: {quote['text']}" for quote in product["quotes"] if quote["text"] not in reviews
            ]
        quotes = {_letters(quote["text"]) for product in answer.products for quote in product["quotes"]}
        faults += [f"not a quote: {text}" for text in QUOTED.findall(answer.text) if _letters(text) not in quotes]
        return faults + [
            f"long button: {one.message}" for one in answer.buttons + answer.chips if len(one.message) > 64
        ]

    def _silent_breaches(self, answer: Answer, product: dict[str, Any], card: Card) -> Iterator[str]:
        needs, labels, price = answer.needs, card.details.lower(), product["price"]
        if not product["offer"]:
            return
        rate = 1 if needs["currency"] == self._shop.currency else self._shop.exchange_rates.get(needs["currency"])
        if needs["max_price"] is not None and rate:
            ceiling = needs["max_price"] * rate
            if (price is None or price > ceiling) and "budget" not in labels:
                yield "over budget without saying so"
            margin = 1 + APPROX_MARGIN * needs["approx"]
            is_pick = answer.numbered and "Nothing fits" not in answer.lead
            if is_pick and (price is None or price > ceiling * margin + 0.005):
                yield "picked over budget"
        if (product["brand"] or "").lower() in needs["not_brands"] and "ruled out" not in labels:
            yield "a refused brand"
        listing = self._listings.loc[product["offer"]["id"]]
        for limit in needs["specs"]:
            checkable = limit["key"] in self._shop.known_specs
            if checkable and not _meets(listing[f"spec_{limit['key']}"], limit) and "not listed as" not in labels:
                yield f"misses {limit['key']} without saying so"


def _meets(value: Any, limit: dict[str, Any]) -> bool:
    return (
        (limit["at_least"] is None or value >= limit["at_least"])
        and (limit["at_most"] is None or value <= limit["at_most"])
        and (not limit["one_of"] or value in limit["one_of"])
        and value not in limit["none_of"]
    )


def _letters(text: str) -> str:
    """A reply's text has a quote on one line, with any inner quotation marks made single."""
    return re.sub(r"\W", "", text)
