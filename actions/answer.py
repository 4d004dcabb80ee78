"""One reply, in a form that every channel can render. All strings are plain text."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Button:
    label: str
    message: str
    """What a press sends, as if the shopper had typed it."""


@dataclass(frozen=True)
class QuoteLine:
    text: str
    stars: float | None
    polarity: str


@dataclass(frozen=True)
class Row:
    """What owners say on one topic."""

    topic: str
    summary: str
    """Such as "161 of 173 owners who mention it are happy"."""
    positive: int
    negative: int
    quotes: list[QuoteLine]


@dataclass(frozen=True)
class Card:
    """A product, worded for display."""

    name: str
    price: str
    rating: str
    """Such as "predicted 4.2/5 from 412 reviews"."""
    details: str
    """Specs of the offered listing and any label such as "$40 over budget"; may be empty."""
    rows: list[Row]
    complaint: Row | None
    url: str | None
    image: str | None


@dataclass(frozen=True)
class Answer:
    text: str
    """The whole reply, for channels that show only text: `lead`, the cards and `footer`."""
    needs: dict[str, Any]
    products: list[dict[str, Any]] = field(default_factory=list)
    lead: str = ""
    cards: list[Card] = field(default_factory=list)
    footer: str = ""
    layout: Literal["list", "comparison"] = "list"
    """In a comparison, every card has the same rows in the same order."""
    numbered: bool = False
    """Whether the cards are a list that "the second one" counts in."""
    buttons: list[Button] = field(default_factory=list)
    chips: list[Button] = field(default_factory=list)
    """The current needs; a press removes that need."""
