"""A catalogue brought up to date from newer exports."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from recommender.catalogue.columns import plain
from recommender.catalogue.joining import find_listings, listings_of_reviews, own_ids
from recommender.catalogue.listings import tidy
from recommender.catalogue.naming import TitleReader
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.prices import shop_currency
from recommender.catalogue.reading import assemble, listing_rows, product_sheets, review_rows, stacked
from recommender.catalogue.report import Report, counted
from recommender.catalogue.reviews import INDEXED, PRODUCT_ROLES, comparable, review_sheets
from recommender.catalogue.sheets import Sheet, check_choices
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.errors import InputError


def revise_catalogue(
    catalogue: Catalogue,
    category: Category,
    reviews: Sequence[Path] = (),
    products: Path | None = None,
    remove: Sequence[Path] = (),
    complete: bool = False,
    **settings: Any,
) -> tuple[Catalogue, Report]:
    """Changes what the files state and keeps the rest. `settings` are the fields of `ReadOptions`.

    With `complete`, listings that the product file lacks are sold out, and reviews that the review files lack go.
    """
    options, report, reader = ReadOptions(**settings), Report(), TitleReader(category)
    of_products = product_sheets(products, options, report)
    of_reviews = review_sheets(reviews, options, report)
    of_removals = review_sheets(remove, options, report, ("text", "review_id", "user", "email"))
    check_choices(options.columns, report)
    report.currency = shop_currency(of_products, options)
    listings = tidy(catalogue.listings).assign(published=True)
    if of_products:
        listings = _revised_listings(
            listings, listing_rows(of_products, category, report.currency, options), of_products, complete
        )
    indexed = catalogue.reviews.assign(source=INDEXED, row=0, unusable="")
    tables = [indexed]
    if of_reviews:
        rows = _joined(of_reviews, listings, reader, report.currency, options)
        unknown = rows["listing_id"].isna() & (rows["unusable"] == "")
        # In a shop with no product file, a review brings its own product.
        if not listings["listed"].any():
            by_name = rows["listing_id"].notna() & ~own_ids(rows).isin(listings["id"]) & (rows["unusable"] == "")
            if (unknown := unknown | by_name).any():
                listings = tidy(stacked([listings, listings_of_reviews(rows[unknown], category)]))
                rows["listing_id"] = rows["listing_id"].mask(unknown, own_ids(rows))
        superseded = indexed.index if complete else _superseded(indexed, rows, of_reviews)
        tables = [indexed.drop(superseded), rows]
    rows = stacked(tables)
    if of_removals:
        rows.loc[_to_remove(rows, of_removals, listings, reader, report.currency, options), "unusable"] = "removed"
    revised = assemble(listings, rows, of_reviews, category, options, report)
    report.summary.append(_changes(catalogue, revised))
    return revised, report


def _joined(
    sheets: list[Sheet], listings: pd.DataFrame, reader: TitleReader, currency: str, options: ReadOptions
) -> pd.DataFrame:
    rows = review_rows(sheets, currency, options)
    rows["listing_id"] = find_listings(rows, listings, reader)
    rows["product_id"] = rows["listing_id"].map(listings.set_index("id")["product_id"])
    return rows


def _revised_listings(
    listings: pd.DataFrame, stated: pd.DataFrame, sheets: list[Sheet], complete: bool
) -> pd.DataFrame:
    rows = listings.to_dict("records")
    places: dict[tuple[str, str], list[int]] = {}
    for place, row in enumerate(rows):
        for key in ("id", "sku", "parent", "parent_sku", "title"):
            places.setdefault((key, row[key]), []).append(place)
    specs = [column for column in listings if column.startswith("spec_")]
    seen: set[int] = set()
    for change in stated.to_dict("records"):
        # A row with only a product's id or title, where the shop has variants, is about all of them.
        keys = [
            ("id", change["id"]),
            ("sku", change["sku"] or change["id"]),
            ("parent", change["id"]),
            ("parent_sku", change["id"]),
            ("title", change["id"]),
        ]
        found = next((places[key] for key in keys if key in places), [])
        if not found and not change["title"]:
            sheets[change["source"]].report.skip(
                "no listing has this id, and a new one needs a name", [change["row"]] if change["published"] else []
            )
        elif not found:
            sibling = places.get(("parent_sku", change["parent"])) if change["parent"] else None
            rows.append(
                change
                | ({key: rows[sibling[0]][key] for key in ("parent", "parent_sku", "parent_title")} if sibling else {})
            )
        for place in found:
            _apply(rows[place], change, specs)
        seen.update(found)
    if not seen and not stated["title"].notna().any():
        raise InputError(
            f"No id in {sheets[0].report.name} is in the index, whose ids look like {listings['id'].iloc[0]}."
        )
    for place in range(len(listings)) if complete else ():
        rows[place]["in_stock"] &= place in seen
    return tidy(pd.DataFrame(rows, columns=listings.columns)).astype(
        {"price": float} | listings[specs].dtypes.to_dict()
    )


def _apply(listing: dict[str, Any], change: dict[str, Any], specs: list[str]) -> None:
    renames = (
        change["title"] and change["id"] in (listing["id"], listing["sku"]) and change["title"] != listing["title"]
    )
    for key in specs:
        if renames or pd.notna(change[key]):
            listing[key] = change[key]
    for key in ("brand", "url", "image", "sku", "parent_title", "in_stock", *(["title"] if renames else [])):
        if pd.notna(change[key]) and not (key == "sku" and listing["sku"]):
            listing[key] = change[key]
    if change["states_price"]:
        listing["price"] = change["price"]
    listing["parent"] = listing["parent"] or change["parent"]
    listing["published"], listing["listed"] = change["published"], listing["listed"] or bool(change["title"])


def _superseded(indexed: pd.DataFrame, rows: pd.DataFrame, sheets: list[Sheet]) -> list[int]:
    """Indexed reviews that a newer export has edited, or now marks as unapproved or spam."""
    by_id = {(old.product_id, old.review_id): old for old in indexed.itertuples() if old.review_id}
    gone, withdrawn = [], []
    for new in rows[rows["withdrawn"] | (rows["unusable"] == "")].itertuples():
        old = by_id.get((new.product_id, new.review_id))
        if old is None:
            withdrawn += [new.Index] if new.withdrawn else []
            continue
        # A column called just "id" often numbers a file's rows, and then proves nothing.
        is_real_id = plain(sheets[new.source].report.columns["review_id"]) != "id"
        is_same = is_real_id or old.text == new.text or (old.user and old.user == new.user) or old.date == new.date
        is_edited = (old.text, old.title, str(old.stars)) != (new.text, new.title, str(new.stars))
        if is_same and (new.withdrawn or is_edited):
            gone.append(old.Index)
    return sorted({*gone, *_same_text(indexed, rows.loc[withdrawn]).values()})


def _same_text(reviews: pd.DataFrame, named: pd.DataFrame) -> dict[int, int]:
    """For each row of `named`, a review of its product with its text, and with its user and id if both have them."""
    waiting: dict[tuple[str, str], list[Any]] = {}
    for review in reviews[reviews["product_id"].isin(named["product_id"])].itertuples():
        waiting.setdefault((review.product_id, comparable(review.text)), []).append(review)
    found = {}
    for row in named.itertuples():
        alike = waiting.get((row.product_id, comparable(row.text)), [])
        for place, review in enumerate(alike):
            pairs = [(getattr(row, key), getattr(review, key)) for key in ("user", "review_id")]
            if all(pd.isna(own) or pd.isna(other) or own == other for own, other in pairs):
                found[row.Index] = alike.pop(place).Index
                break
    return found


def _to_remove(
    reviews: pd.DataFrame,
    sheets: list[Sheet],
    listings: pd.DataFrame,
    reader: TitleReader,
    currency: str,
    options: ReadOptions,
) -> list[int]:
    """A row names a review by its text, else by its id, else all of a user's; a product narrows each."""
    rows = _joined(sheets, listings, reader, currency, options)
    by_product = rows["source"].map(lambda source: any(map(sheets[source].has, PRODUCT_ROLES))).astype(bool)
    by_text = _same_text(reviews, rows[by_product & (rows["text"] != "")])
    gone = list(by_text.values())
    places = {"text": reviews.groupby(reviews["text"].map(comparable)).groups} | {
        key: reviews.groupby(key).groups for key in ("review_id", "user")
    }
    for row in rows.drop(list(by_text)).itertuples():
        key, value = (
            ("text", comparable(row.text))
            if row.text
            else ("review_id", row.review_id)
            if pd.notna(row.review_id)
            else ("user", row.user)
        )
        found = list(places[key].get(value, []))
        if by_product[row.Index]:
            found = [] if row.text else [place for place in found if reviews["product_id"][place] == row.product_id]
        if not found:
            sheets[row.source].report.skip("matches no review in the index", [row.row])
        gone += found
    for sheet in sheets:
        sheet.report.notes = ["the rows kept name reviews to remove"]
    return gone


def _changes(before: Catalogue, after: Catalogue) -> str:
    both = before.listings.merge(after.listings, on="id", suffixes=("", "_now"))
    repriced = (both["price"].fillna(0) != both["price_now"].fillna(0)).sum()
    old, new = (catalogue.reviews.groupby(["listing_id", "text"]).size() for catalogue in (before, after))
    gained = new.sub(old, fill_value=0).astype(int)
    return (
        f"Changes: {counted(repriced, 'price')}, {(both['in_stock'] & ~both['in_stock_now']).sum():,} sold out, "
        f"{(~both['in_stock'] & both['in_stock_now']).sum():,} back in stock, "
        f"{counted(len(after.listings) - len(both), 'listing')} added, {len(before.listings) - len(both):,} removed, "
        f"{counted(gained.clip(lower=0).sum(), 'review')} added, {-gained.clip(upper=0).sum():,} removed."
    )
