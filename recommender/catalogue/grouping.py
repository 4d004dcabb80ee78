"""Listings gathered into products: by the owner's word, else by the shop's parent id, else by the title."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile

import pandas as pd

from recommender.catalogue.columns import GROUP_COLUMNS
from recommender.catalogue.naming import Model, TitleReader, slug
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.report import Report
from recommender.catalogue.sheets import read_sheets
from recommender.catalogue.text import one_line
from recommender.category import Category
from recommender.errors import InputError

SLUG = re.compile(r"[a-z\d]+(?:[_-]+[a-z\d]+)+_?")


def apply_overrides(listings: pd.DataFrame, options: ReadOptions, report: Report) -> pd.DataFrame:
    """Fills `group` from the owner's table. An empty group takes an override back."""
    if options.groups is None:
        return listings
    listings = listings.copy()
    for sheet in read_sheets([options.groups], GROUP_COLUMNS, ("group",), {}, report):
        if not sheet.has("product"):
            raise InputError(f"{sheet.report.name} needs the columns id and group.")
        keys = [
            column for column in ("parent", "sku", "id") if sheet.text("product").isin(listings[column].dropna()).any()
        ]
        sheet.drop(~sheet.text("product").isin(listings[keys].stack()), "no listing has this id")
        groups = dict(zip(sheet.text("product"), map(one_line, sheet.text("group")), strict=True))
        for column in keys:
            named = listings[column].isin(groups)
            listings.loc[named, "group"] = [groups[key] for key in listings.loc[named, column]]
    return listings


def group_listings(listings: pd.DataFrame, category: Category) -> tuple[pd.DataFrame, pd.Series]:
    """The products, and each listing's product id. An id comes from the model's name, so a rebuild keeps it."""
    rows, reader = list(listings.itertuples()), TitleReader(category)
    labels = _readable_labels([row.parent_title or row.title for row in rows])
    models = [_model(row.parent_title or row.title, row.id, row.brand, labels, reader) for row in rows]
    # Shopify and WooCommerce give every shop page a parent, and one model often has several pages. Such a parent
    # keeps its variants together through its title, which they share.
    parents = [None if row.parent_title and category.naming.by_model else row.parent for row in rows]
    families: dict[str, set[str]] = {}
    for parent, model in zip(parents, models, strict=True):
        if parent:
            families.setdefault(model.key, set()).add(parent)
    ids = [
        parent or (min(family) if len(family := families.get(model.key, set())) == 1 else model.key)
        for parent, model in zip(parents, models, strict=True)
    ]
    # An override may name a product that exists, by its name or id.
    existing = {
        slug(name): product for model, product in zip(models, ids, strict=True) for name in (model.name, product)
    }
    ids = [
        existing.get(slug(row.group), slug(row.group)) if row.group else product
        for row, product in zip(rows, ids, strict=True)
    ]

    members: dict[str, list[int]] = {}
    for place, product in enumerate(ids):
        members.setdefault(product, []).append(place)
    products = []
    for product, places in members.items():
        chosen = [rows[place].group for place in places if rows[place].group and rows[place].group != product]
        own = [models[place] for place in places if not rows[place].group] or [models[place] for place in places]
        name = chosen[0] if chosen else _best_name(own)
        in_category = 2 * sum(model.in_category for model in own) >= len(own)
        products.append((product, name, _commonest(model.brand for model in own), in_category))
    table = pd.DataFrame(products, columns=["id", "name", "brand", "in_category"])
    alike = table["name"].duplicated(keep=False)
    table["name"] = table["name"].mask(alike, table["name"] + " (" + _tellers_apart(table) + ")")
    return table, pd.Series(ids, listings.index, object)


def _model(title: str, listing: str, brand: str | None, labels: dict[str, str], reader: TitleReader) -> Model:
    model = reader.read(labels.get(title, title), brand)
    is_bare_id = title == listing and " " not in title and model.brand in (None, brand)
    return Model(listing, labels.get(title, title), brand) if is_bare_id or not model.key else model


def _readable_labels(titles: list[str]) -> dict[str, str]:
    """Words for titles such as "canada_montreal_hotel_nelligan", without a long opening that many of them share."""
    families: dict[str, dict[str, list[str]]] = {}
    for title in titles:
        if SLUG.fullmatch(title) and re.search("[a-z]{3}", title):
            words = re.findall(r"[a-z\d]+", title)
            families.setdefault(words[0], {})[title] = words
    labels: dict[str, str] = {}
    for family in families.values():
        columns = zip(*(words[:-1] for words in family.values()), strict=False)
        shared = len(list(takewhile(lambda column: len(set(column)) == 1, columns)))
        # Handles such as "samsung-galaxy-s9" share a brand, which must stay; they have hyphens.
        start = shared if shared > 1 and len(family) >= 5 and all("_" in title for title in family) else 0
        labels |= {title: " ".join(map(str.capitalize, words[start:])) for title, words in family.items()}
    return labels


def _best_name(models: list[Model]) -> str:
    """The fullest spelling of the commonest model."""
    key = _commonest(model.key for model in models)
    names = Counter(model.name for model in models if model.key == key)
    return max(sorted(names), key=lambda name: (len(name.split()), names[name]))


def _commonest(values: Iterable[str | None]) -> str | None:
    counts = Counter(sorted(filter(None, values)))
    return counts.most_common(1)[0][0] if counts else None


def _tellers_apart(products: pd.DataFrame) -> pd.Series:
    """For products of one name: the brand where that differs, else a number."""
    number = (products.sort_values("id").groupby("name").cumcount() + 1).astype(str)
    return products["brand"].mask(products.duplicated(["name", "brand"], keep=False)).fillna(number)
