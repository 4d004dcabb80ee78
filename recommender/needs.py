"""What a shopper wants."""

from dataclasses import dataclass

# "Around 300" lets in prices up to this share above 300.
APPROX_MARGIN = 0.1


@dataclass(frozen=True)
class SpecLimit:
    """A limit on one of the category's specs: a range for an amount, or values for a choice."""

    key: str
    at_least: float | None = None
    at_most: float | None = None
    one_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class Needs:
    """Budgets, brands and specs filter; `wants`, `extras` and `liked` only rank."""

    max_price: float | None = None
    min_price: float | None = None
    approx: bool = False
    currency: str | None = None
    """None means the shop's own."""
    wants: tuple[str, ...] = ()
    """Aspect keys, the most important first."""
    dont_care: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    not_brands: tuple[str, ...] = ()
    specs: tuple[SpecLimit, ...] = ()
    extras: tuple[str, ...] = ()
    """Needs outside the category's aspects, each a short phrase such as "works on Verizon"."""
    liked: tuple[str, ...] = ()
    """Ids of products that the shopper liked."""

    @property
    def has_budget(self) -> bool:
        return self.max_price is not None or self.min_price is not None

    @property
    def price_ceiling(self) -> float | None:
        if self.max_price is None or not self.approx:
            return self.max_price
        return round(self.max_price * (1 + APPROX_MARGIN), 2)
