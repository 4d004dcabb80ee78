"""Filters: which listing of each product, if any, meets a shopper's limits."""

from dataclasses import replace
from functools import lru_cache

import numpy as np
import pandas as pd

from recommender.errors import FilterError
from recommender.index import Index
from recommender.needs import Needs, SpecLimit
from recommender.results import Offer

NO_LISTING = -1


class Offers:
    def __init__(self, index: Index) -> None:
        self._currency, self._rates = index.manifest.currency, index.manifest.exchange_rates
        self._product_count = len(index.products)
        # Cheapest first and unpriced last, so a product's first passing listing is the one to offer.
        listings = index.listings.sort_values("price", kind="stable")
        self._rows = listings.astype(object).where(listings.notna(), None).to_dict("records")
        self._product = listings["product_id"].map(index.row_of).to_numpy(int)
        self._price = listings["price"].to_numpy(float)
        self._in_stock = listings["in_stock"].to_numpy(bool)
        self._in_category = index.products["in_category"].to_numpy(bool)[self._product]
        self._specs = {
            key: listings[f"spec_{key}"].to_numpy(float if spec.kind == "amount" else object)
            for key, spec in index.category.specs.items()
            if listings[f"spec_{key}"].notna().any()
        }
        self._brand_key = {
            name.lower(): key for key, brand in index.category.brands.items() for name in (brand.name, *brand.aliases)
        }
        brands = index.products["brand"].fillna("").str.lower()
        # A sub-brand leads the name: the Honor 8X answers to both Huawei and Honor.
        leading = index.products["name"].str.lower().str.split().str[0]
        self._brands = [self._keys(brands), self._keys(leading.where(leading.isin(index.category.brands), brands))]
        self._of_brand = lru_cache(maxsize=256)(self._listings_of)
        self.typical_price = (
            listings.groupby(self._product)["price"].median().reindex(range(self._product_count)).to_numpy(float)
        )

    @property
    def known_specs(self) -> set[str]:
        return set(self._specs)

    def best(self, needs: Needs) -> np.ndarray:
        """For each product, its cheapest listing that passes every filter, or `NO_LISTING`."""
        return self._first(np.logical_and.reduce(list(self._filters(needs).values())))

    def nearest(self, needs: Needs, product: int) -> int:
        """The listing to show for a product whether or not it passes; `NO_LISTING` when sold out."""
        own = np.flatnonzero((self._product == product) & self._in_stock)
        passed = sum(passes[own].astype(int) for passes in self._filters(needs).values())
        return int(own[np.argmax(passed)]) if len(own) else NO_LISTING

    def failed(self, needs: Needs, product: int) -> list[str]:
        listing = self.nearest(needs, product)
        if listing == NO_LISTING:
            return ["stock"]
        return [name for name, passes in self._filters(needs).items() if not passes[listing]]

    def price(self, listing: int) -> float | None:
        return None if listing == NO_LISTING else self._rows[listing]["price"]

    def offer(self, listing: int) -> Offer | None:
        if listing == NO_LISTING:
            return None
        row = self._rows[listing]
        specs = {key: row[f"spec_{key}"] for key in self._specs if row[f"spec_{key}"] is not None}
        return Offer(row["id"], row["title"], row["url"], row["image"], specs)

    def in_stock(self) -> np.ndarray:
        """For each product, its cheapest listing in stock."""
        return self._first(self._in_stock)

    def _first(self, passes: np.ndarray) -> np.ndarray:
        first = np.full(self._product_count, NO_LISTING)
        rows = np.flatnonzero(passes)
        products, positions = np.unique(self._product[rows], return_index=True)
        first[products] = rows[positions]
        return first

    def _keys(self, names: pd.Series) -> pd.Categorical:
        return pd.Categorical(names.map(lambda name: self._brand_key.get(name, name)).to_numpy()[self._product])

    def _of_brands(self, names: tuple[str, ...]) -> np.ndarray:
        return np.logical_or.reduce([self._of_brand(name.lower()) for name in names], initial=False)

    def _listings_of(self, brand: str) -> np.ndarray:
        return np.logical_or.reduce([brands == self._brand_key.get(brand, brand) for brands in self._brands])

    def _filters(self, needs: Needs) -> dict[str, np.ndarray]:
        filters = {"category": self._in_category, "stock": self._in_stock}
        if needs.has_budget:
            needs = self._in_shop_currency(needs)
            ceiling = np.inf if needs.price_ceiling is None else needs.price_ceiling
            # An unknown price is NaN, which fails both comparisons.
            filters["price"] = (self._price <= ceiling) & (self._price >= (needs.min_price or 0))
        if needs.brands or needs.not_brands:
            filters["brand"] = ~self._of_brands(needs.not_brands) & (
                self._of_brands(needs.brands) if needs.brands else True
            )
        for limit in needs.specs:
            filters[limit.key] = self._meets(limit) & filters.get(limit.key, True)
        return filters

    def _meets(self, limit: SpecLimit) -> np.ndarray:
        if limit.key not in self._specs:
            raise FilterError(f"No listing states its {limit.key}, so that limit cannot be checked.")
        values = self._specs[limit.key]
        passes = np.ones(len(values), bool)
        if limit.at_least is not None:
            passes &= values >= limit.at_least
        if limit.at_most is not None:
            passes &= values <= limit.at_most
        if limit.one_of:
            passes &= np.isin(values, np.array(limit.one_of, object))
        return passes & ~np.isin(values, np.array(limit.none_of, object))

    def _in_shop_currency(self, needs: Needs) -> Needs:
        if needs.currency in (None, self._currency):
            return needs
        if needs.currency not in self._rates:
            raise FilterError(f"Prices are in {self._currency}, and no rate is set for {needs.currency}.")
        rate = self._rates[needs.currency]
        return replace(
            needs,
            max_price=needs.max_price and needs.max_price * rate,
            min_price=needs.min_price and needs.min_price * rate,
        )
