"""The shop that actions and NLU components answer from."""

import os
import threading
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from recommender import Recommender
from recommender.needs import Needs
from recommender.results import Product
from recommender.sample import resolve_index

Derived = TypeVar("Derived")

_open_shops: dict[str, Recommender] = {}
_lock = threading.Lock()


def current_shop() -> Recommender:
    """The index that `VOUCH_INDEX` names, or the sample. A rebuilt or updated index is picked up."""
    folder = os.environ.get("VOUCH_INDEX", "")
    # While one turn opens a new index, the others go on with the old.
    if _lock.acquire(blocking=folder not in _open_shops):
        try:
            shop = _open_shops.get(folder)
            _open_shops[folder] = (
                shop.refreshed() if shop else Recommender.open(resolve_index(Path(folder) if folder else None))
            )
        finally:
            _lock.release()
    return _open_shops[folder]


def per_shop(derive: Callable[[Recommender], Derived]) -> Callable[[Recommender], Derived]:
    """Remembers a result until the index is swapped."""
    return lru_cache(maxsize=1)(derive)


@per_shop
def products_by_id(shop: Recommender) -> dict[str, Product]:
    return {product.id: product for product in shop.products()}


def handle(text: str) -> str:
    """A short stand-in for an id or a phrase, since Telegram allows a button's message only 64 bytes."""
    return f"{zlib.crc32(text.encode()):08x}"


@per_shop
def ids_by_handle(shop: Recommender) -> dict[str, str]:
    return {handle(id_): id_ for id_ in products_by_id(shop)}


@per_shop
def brand_keys(shop: Recommender) -> dict[str | None, str]:
    """For each brand as the catalogue spells it, its key in `Needs`."""
    known = {
        name.lower(): key for key, brand in shop.category.brands.items() for name in (brand.name, *brand.aliases, key)
    }
    brands = {product.brand for product in shop.products() if product.brand}
    return {brand: known.get(brand.lower(), brand.lower()) for brand in sorted(brands)}


def is_stocked(shop: Recommender, brand: str) -> bool:
    return bool(shop.matching(Needs(brands=(brand,))))


def brand_name(shop: Recommender, key: str) -> str:
    if key in shop.category.brands:
        return shop.category.brands[key].name
    return next((name for name, other in brand_keys(shop).items() if name and other == key), key.title())
