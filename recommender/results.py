"""What the library returns. `dataclasses.asdict` gives the documented JSON."""

from dataclasses import dataclass
from typing import Literal

Polarity = Literal["positive", "negative", "neutral"]

# Fewer votes than this are called thin.
THIN_EVIDENCE = 5


@dataclass(frozen=True)
class Quote:
    text: str
    """One unbroken stretch of a review."""
    aspect: str | None
    polarity: Polarity
    stars: float | None


@dataclass(frozen=True)
class AspectScore:
    score: float
    positive: int
    negative: int


@dataclass(frozen=True)
class Evidence:
    """What one product's owners say on one topic. The counts are reviews."""

    topic: str
    """The aspect's label, or the shopper's phrase for an unlisted need."""
    aspect: str | None
    score: float
    positive: int
    negative: int
    quotes: tuple[Quote, ...]
    in_passing: bool = False
    """With no votes: whether an owner still brings it up, without a verdict."""

    @property
    def votes(self) -> int:
        return self.positive + self.negative

    @property
    def thin(self) -> bool:
        return self.votes < THIN_EVIDENCE


@dataclass(frozen=True)
class Offer:
    """The cheapest listing in stock that meets the needs."""

    id: str
    title: str
    url: str | None
    image: str | None
    specs: dict[str, float | str]
    """Only the specs that the catalogue states."""


@dataclass(frozen=True)
class Ranking:
    """The parts of a product's place in a list, each from 1 to 5. `total` is their weighted mean."""

    fit: float
    predicted_rating: float
    sentiment: float
    total: float


@dataclass(frozen=True)
class Product:
    id: str
    name: str
    brand: str | None
    price: float | None
    listings: tuple[str, ...]
    reviews: int
    predicted_rating: float
    aspects: dict[str, AspectScore]
    offer: Offer | None
    """None when the product is sold out."""
    quotes: tuple[Quote, ...] = ()
    """The quotes of `evidence`, then that of `complaint`."""
    evidence: tuple[Evidence, ...] = ()
    """One for each want and extra, in order; with none stated, the product's best-praised aspects."""
    complaint: Evidence | None = None
    """The most common complaint, if there is a real one."""
    ranking: Ranking | None = None


@dataclass(frozen=True)
class Opinion:
    aspect: str
    polarity: Polarity
    text: str


@dataclass(frozen=True)
class Analysis:
    stars: float
    sentiment: float
    opinions: tuple[Opinion, ...]
