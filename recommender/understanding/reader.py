"""Reads one message."""

import re
from collections.abc import Iterable

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.understanding.changes import Changes


class NeedsReader:
    def __init__(self, category: Category, encoder: Encoder, brands: Iterable[str] = ()) -> None:
        self.fingerprint = encoder.fingerprint
        self._aspects = {key: aspect.keywords for key, aspect in category.aspects.items()}
        self._brands = {name.lower(): name.lower() for name in brands}
        self._brands |= {name: key for key, brand in category.brands.items() for name in [key, *brand.aliases]}

    def read(self, text: str) -> Changes:
        text = text.lower()
        price = re.search(r"\b\d{2,}\b", text)
        named = {key: f"no {name}" in text for name, key in self._brands.items() if name in re.findall(r"\w+", text)}
        return Changes(
            max_price=float(price[0]) if price else None,
            wants=tuple(key for key, words in self._aspects.items() if any(w.strip("*") in text for w in words)),
            brands=tuple(key for key, refused in named.items() if not refused),
            not_brands=tuple(key for key, refused in named.items() if refused),
        )
