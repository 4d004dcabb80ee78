"""Which listing each review is about."""

import pandas as pd

from recommender.catalogue.listings import KEYS, add_specs, tidy
from recommender.catalogue.naming import TitleReader
from recommender.catalogue.reviews import PRODUCT_ROLES
from recommender.category import Category

# Like is matched with like first, as one product's id can be another's SKU.
SAME_KIND = [
    ("sku", "sku"),
    ("sku", "parent_sku"),
    ("product", "id"),
    ("product", "parent"),
    ("parent", "parent"),
    ("parent", "id"),
]
MATCHES = SAME_KIND + [(role, key) for role in PRODUCT_ROLES for key in KEYS if (role, key) not in SAME_KIND]


def find_listings(reviews: pd.DataFrame, listings: pd.DataFrame, reader: TitleReader) -> pd.Series:
    """Each review's listing id, or None. Ids and titles come first, then the model that a title names."""
    if "published" in listings:
        listings = listings.sort_values("published", ascending=False, kind="stable")
    backwards = listings[::-1]
    by_key = {
        key: {_key(value): listing for value, listing in zip(backwards[key], backwards["id"], strict=True) if value}
        for key in KEYS
    }
    by_model: dict[str, str] = {}

    def find(mention: tuple[str | None, ...]) -> str | None:
        said = dict(zip((*PRODUCT_ROLES, "brand"), mention, strict=True))
        for role, key in MATCHES:
            if (value := said[role]) and (listing := by_key[key].get(_key(value))):
                return listing
        if not said["name"]:
            return None
        if not by_model:
            for row in backwards.itertuples():
                if title := row.parent_title or row.title:
                    by_model[reader.read(title, row.brand).key] = row.id
        return by_model.get(reader.read(said["name"], said["brand"]).key)

    mentions = list(zip(*(_texts(reviews[role]) for role in (*PRODUCT_ROLES, "brand")), strict=True))
    found = {mention: find(mention) for mention in set(mentions)}
    return pd.Series([found[mention] for mention in mentions], reviews.index, object)


def own_ids(reviews: pd.DataFrame) -> pd.Series:
    """The listing id that each review gives itself where there is no product file."""
    rows = zip(*(_texts(reviews[role]) for role in PRODUCT_ROLES), strict=True)
    return pd.Series([next(filter(None, row), None) for row in rows], reviews.index, object)


def listings_of_reviews(reviews: pd.DataFrame, category: Category) -> pd.DataFrame:
    """The listings that reviews describe, each with the first name, brand and price stated for it."""
    stated = reviews[["sku", "parent", "name", "brand", "price", "url", "image"]]
    table = tidy(
        stated.groupby(own_ids(reviews).rename("id"), sort=False)
        .first()
        .reset_index()
        .rename(columns={"name": "title"})
    )
    # Judge.me gives only a handle, which is a name in all but spelling.
    is_handle = table["parent"].fillna("").str.fullmatch(r"[a-z\d-]*[a-z]{3}[a-z\d-]*").astype(bool)
    is_handle &= ~table["parent"].duplicated(keep=False)
    table["parent_title"] = table["title"].mask(table["title"].isna(), table["parent"]).where(is_handle)
    table["title"] = table["title"].mask(table["title"].isna(), table["parent_title"])
    return add_specs(tidy(table), category).assign(in_stock=True, published=True, listed=False)


def _texts(column: pd.Series) -> list[str | None]:
    return [value if isinstance(value, str) else None for value in column]


def _key(value: str) -> str:
    """Spreadsheets drop an id's leading zeros."""
    return (value.lstrip("0") or "0") if value.isdigit() else " ".join(value.casefold().split())
