"""A shop's files, read into a catalogue."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from recommender.catalogue.columns import PRODUCT_COLUMNS, plain
from recommender.catalogue.grouping import apply_overrides, group_listings
from recommender.catalogue.joining import find_listings, listings_of_reviews, own_ids
from recommender.catalogue.listings import TEXT_COLUMNS, read_listings, tidy
from recommender.catalogue.naming import TitleReader
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.prices import shop_currency
from recommender.catalogue.report import NoReviewsError, Report, counted
from recommender.catalogue.reviews import INDEXED, PRODUCT_ROLES, REVIEW_FIELDS, read_reviews, repeats, review_sheets
from recommender.catalogue.sheets import Sheet, as_text, check_choices, read_sheets
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.errors import InputError

LISTING_FIELDS = ["id", "product_id", "price", "in_stock", *TEXT_COLUMNS[1:], "listed"]
UNMATCHED = "matches no product"
NAMES_SHOWN = 5


def read_catalogue(
    reviews: Sequence[Path], products: Path | None, category: Category, **settings: Any
) -> tuple[Catalogue, Report]:
    """Reads review files, alone or with a product file. `settings` are the fields of `ReadOptions`."""
    if not reviews:
        raise InputError("Give at least one review file.")
    options, report, reader = ReadOptions(**settings), Report(), TitleReader(category)
    of_products = product_sheets(products, options, report)
    of_reviews = review_sheets(reviews, options, report)
    check_choices(options.columns, report)
    report.currency = shop_currency(of_products or of_reviews, options)
    rows = review_rows(of_reviews, report.currency, options)
    if of_products:
        listings = listing_rows(of_products, category, report.currency, options)
        rows["listing_id"] = find_listings(rows, listings, reader)
    else:
        listings = listings_of_reviews(rows[rows["unusable"] == ""], category)
        rows["listing_id"] = own_ids(rows)
    return assemble(listings, rows, of_reviews, category, options, report), report


def read_review_texts(paths: Sequence[Path], label_column: str | None = None, **settings: Any) -> pd.DataFrame:
    """title, text, stars and label of each usable review, with repeats, whatever product it is about."""
    options, report = ReadOptions(**settings), Report()
    sheets = review_sheets(paths, options, report)
    check_choices(options.columns, report)
    tables = []
    for sheet in sheets:
        for role in ("price", "sale_price", *PRODUCT_ROLES):
            sheet.report.columns.pop(role, None)
        table = read_reviews(sheet, report.currency, options).assign(label=None)
        if label_column:
            named = [name for name in sheet.cells.columns if plain(name) == plain(label_column)]
            if not named:
                raise InputError(f"{sheet.report.name} has no column '{label_column}'.")
            table["label"] = sheet.cells[named[0]].map(as_text)
        tables.append(table.loc[table["unusable"] == "", ["title", "text", "stars", "label"]])
    return stacked(tables)


def product_sheets(products: Path | None, options: ReadOptions, report: Report) -> list[Sheet]:
    return read_sheets(
        [products] if products else [],
        PRODUCT_COLUMNS,
        ("product", "name", "sku", "parent"),
        options.columns_of("products"),
        report,
    )


def listing_rows(sheets: list[Sheet], category: Category, currency: str, options: ReadOptions) -> pd.DataFrame:
    tables = [
        read_listings(sheet, category, currency, options).assign(source=source, listed=True)
        for source, sheet in enumerate(sheets)
    ]
    listings = tidy(stacked(tables))
    if listings.empty:
        raise InputError(f"{sheets[0].report.name} holds no products.")
    if (again := listings["id"].duplicated()).any():
        raise InputError(f"The product id {listings['id'][again].iloc[0]} stands in more than one sheet or file.")
    return listings


def review_rows(sheets: list[Sheet], currency: str, options: ReadOptions) -> pd.DataFrame:
    """The rows of all files, each with its `source` (its place in `sheets`) and `row`."""
    tables = [read_reviews(sheet, currency, options) for sheet in sheets]
    return stacked([table.assign(source=source, row=table.index) for source, table in enumerate(tables)])


def stacked(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """Like `pd.concat`, whose choice of types for empty columns differs between releases."""
    columns = dict.fromkeys(column for table in tables for column in table)
    joined = pd.concat([table.dropna(axis=1, how="all") for table in tables], ignore_index=True)
    for column in columns:
        if column not in joined:
            kind = next(table[column].dtype for table in tables if column in table)
            joined[column] = pd.Series([None] * len(joined), dtype=kind)
    return joined[list(columns)]


def assemble(
    listings: pd.DataFrame,
    rows: pd.DataFrame,
    sheets: list[Sheet],
    category: Category,
    options: ReadOptions,
    report: Report,
) -> Catalogue:
    """Groups the listings, keeps the reviews that may be used, and accounts for the rest."""

    def rule_out(unwanted: pd.Series, reason: str) -> None:
        rows["unusable"] = rows["unusable"].mask(
            unwanted.reindex(rows.index, fill_value=False) & (rows["unusable"] == ""), reason
        )

    published = listings["published"].astype(bool)
    rule_out(rows["listing_id"].isna(), UNMATCHED)
    rule_out(rows["listing_id"].isin(listings["id"][~published]), "its product is unpublished")
    listings = apply_overrides(tidy(listings[published]), options, report).reset_index(drop=True)
    listings["title"] = listings["title"].mask(listings["title"].isna(), listings["id"])
    listings["in_stock"] = listings["in_stock"].ne(False)
    for key, spec in category.specs.items():
        if spec.kind == "choice":
            stated = listings[f"spec_{key}"]
            listings[f"spec_{key}"] = pd.Series(
                [value if isinstance(value, str) else spec.default for value in stated], dtype=object
            )
    products, listings["product_id"] = group_listings(listings, category)
    rows["product_id"] = rows["listing_id"].map(listings.set_index("id")["product_id"])
    if (rows["unusable"] == "").any():
        rule_out(repeats(rows[rows["unusable"] == ""]), "duplicate of an earlier review")
    for (source, reason), numbers in rows[rows["unusable"] != ""].groupby(["source", "unusable"])["row"]:
        if source != INDEXED:
            sheets[source].report.skip(reason, numbers)
    reviews = rows.loc[rows["unusable"] == "", REVIEW_FIELDS].reset_index(drop=True)
    for column in ("user", "review_id"):
        reviews[column] = reviews[column].astype(object).where(reviews[column].notna(), None)
    catalogue = Catalogue(products, listings[[*LISTING_FIELDS, *(f"spec_{key}" for key in category.specs)]], reviews)
    unmatched = _mentions(rows[rows["unusable"] == UNMATCHED])
    if len(unmatched):
        report.summary.append(
            f"Reviews name {counted(len(unmatched), 'product')} that the shop does not list: {_some(unmatched)}"
        )
    if reviews.empty:
        raise NoReviewsError(_why_empty(unmatched, listings, sheets), report)
    scales = {file.columns["stars"]: file.scale for file in report.files if "stars" in file.columns}
    report.settled = {
        "columns": options.all_columns,
        "scales": {**options.earlier.get("scales", {}), **scales},
        "day_first": options.is_day_first or any(file.day_first for file in report.files),
    }
    report.summary += _summary(catalogue, category, report.currency)
    return catalogue


def _mentions(rows: pd.DataFrame) -> list[str]:
    return [] if rows.empty else list(rows["name"].mask(rows["name"].isna(), own_ids(rows)).unique())


def _why_empty(unmatched: Sequence[str], listings: pd.DataFrame, sheets: list[Sheet]) -> str:
    if len(unmatched) and len(listings):
        return (
            f"No review matches a product: the reviews name {_some(unmatched)} and the products are "
            f"{_some(listings['id'])}. Name the shared column with --column product=NAME, or leave out --products."
        )
    reasons = sorted({reason for sheet in sheets for reason in sheet.report.skipped})
    return f"No usable review is left{': ' + '; '.join(reasons) if reasons else ''}."


def _summary(catalogue: Catalogue, category: Category, currency: str) -> list[str]:
    products, listings, reviews = catalogue.products, catalogue.listings, catalogue.reviews
    lines = [
        f"{counted(len(reviews), 'review')} of {counted(reviews['product_id'].nunique(), 'product')}. "
        f"{counted(len(listings), 'listing')} in {counted(len(products), 'product')}: "
        f"{listings['price'].notna().sum():,} priced in {currency}, {(~listings['in_stock']).sum():,} sold out."
    ]
    if len(others := products["name"][~products["in_category"]]):
        lines.append(f"Not {category.plural}, so never recommended ({len(others):,}): {_some(others)}")
    return lines


def _some(names: Sequence[str]) -> str:
    return "; ".join(name[:40] for name in list(names)[:NAMES_SHOWN]) + (
        "; and more" if len(names) > NAMES_SHOWN else ""
    )
