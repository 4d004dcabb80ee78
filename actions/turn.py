"""One turn: what was heard, the state that it changes, and the reply."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from actions.answer import Button, Card
from actions.heard import Heard
from actions.shop import handle, products_by_id
from actions.state import State
from actions.wording import money, say
from recommender import Recommender
from recommender.needs import Needs
from recommender.results import Product


@dataclass(frozen=True)
class Reply:
    lead: str
    buttons: list[Button] = field(default_factory=list)
    shown: list[tuple[Product, Card]] = field(default_factory=list)
    footer: str = ""
    layout: Literal["list", "comparison"] = "list"
    numbered: bool = False


class EarlyReply(Exception):
    """Ends a move that cannot go on, such as one on a product that is not stocked."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


@dataclass
class Turn:
    shop: Recommender
    heard: Heard
    state: State
    asked: list[str]
    """The assistant's questions in a row up to this message. `state.asked` starts the turn empty."""
    notes: list[str] = field(default_factory=list)
    """Sentences that go before the reply's lead."""
    closing: str = ""
    """A sentence that goes after the cards."""
    no_match: bool = False
    not_stocked: list[str] = field(default_factory=list)
    understood: bool = True

    @property
    def products(self) -> dict[str, Product]:
        return products_by_id(self.shop)

    @property
    def rate(self) -> float | None:
        """What a unit of the budget's currency is in the shop's; None if the owner has set no rate."""
        currency = self.state.needs.currency
        return 1.0 if currency in (None, self.shop.currency) else self.shop.exchange_rates.get(currency or "")

    @property
    def needs(self) -> Needs:
        """The needs that the shop can check."""
        needs = self.state.needs
        needs = replace(needs, specs=tuple(limit for limit in needs.specs if limit.key in self.shop.known_specs))
        return needs if self.rate else without_budget(needs)

    @property
    def just_asked(self) -> str:
        return self.asked[-1] if self.asked else ""

    def ask(self, about: str) -> None:
        self.state.asked = [*self.asked, about][-2:]

    def say(self, key: str, /, **values: Any) -> str:
        return say(key, noun=self.shop.category.noun, plural=self.shop.category.plural, **values)

    def note(self, key: str, /, **values: Any) -> None:
        self.notes.append(self.say(key, **values))

    def money(self, amount: float) -> str:
        return money(amount, self.shop.currency)


def without_budget(needs: Needs) -> Needs:
    return replace(needs, max_price=None, min_price=None, approx=False, currency=None)


def payload(intent: str, *, product: str = "", need: str = "") -> str:
    """A Rasa payload with a product's id, or a code from `actions.chips`."""
    entity, value = ("product", product) if product else ("need", need)
    return f'/{intent}{{"{entity}":"{handle(value)}"}}' if value else f"/{intent}"


def button(intent: str, *, product: str = "") -> Button:
    return Button(say(f"button_{intent}"), payload(intent, product=product))
