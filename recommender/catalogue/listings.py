"""A product file's rows as listings, with the ways of Shopify and WooCommerce."""

import re
from typing import Any

import pandas as pd

from recommender.catalogue.columns import plain
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.prices import read_prices
from recommender.catalogue.sheets import Sheet, as_text
from recommender.catalogue.specs import read_spec, read_spec_cell
from recommender.catalogue.text import one_line
from recommender.catalogue.values import NO, YES, plain_cells, read_count, read_dates
from recommender.category import Category
from recommender.phrases import words

KEYS = ["id", "sku", "parent", "parent_sku", "title", "parent_title"]
TEXT_COLUMNS = [*KEYS, "brand", "url", "image", "group"]
UNPUBLISHED = NO.union(
    words("draft archived private pending trash unlisted unpublished hidden disabled inactive deleted future")
)
SOLD_OUT = re.compile(
    r"outofstock|soldout|unavailable|notavailable|notinstock|nostock|discontinued|comingsoon|^(?:out|none)$"
)
OPTION = re.compile(r"(?:option|attribute)\d+values?|variantoption\d")
MAX_DETAILS = 2_000


def read_listings(sheet: Sheet, category: Category, currency: str, options: ReadOptions) -> pd.DataFrame:
    """One row a listing, indexed by row number. `published` is False for those that may not be used.

    Cells that the file leaves open are None, so that an update can tell them from what it states.
    """
    keys = (
        plain_cells(sheet, "product")
        + plain_cells(sheet, "sku")
        + plain_cells(sheet, "parent")
        + plain_cells(sheet, "name")
    )
    sheet.drop(keys.isin(["", "total", "totals", "grandtotal", "sum"]), "names no product")
    table = pd.DataFrame({role: sheet.text(role) for role in ("sku", "parent")})
    table["id"] = sheet.text("product")
    table["title"], table["brand"] = sheet.text("name").map(one_line), sheet.text("brand").map(one_line)
    table["url"] = sheet.raw("url").map(first_link)
    table["image"] = _first(sheet.raw("variant_image").map(first_link), sheet.raw("image").map(first_link))
    table["price"] = read_offer(sheet, currency, options)
    # In a full row an empty price is unknown; in a bare list of ids, prices and stock it is left as it is.
    table["states_price"] = sheet.text("price").notna() | sheet.text("sale_price").notna()
    table["states_price"] |= sheet.has("price") & table["title"].notna()
    table["in_stock"] = _read_stock(sheet)
    table["published"] = ~pd.concat(
        [plain_cells(sheet, role) for role in ("published", "status", "visibility")], axis=1
    ).isin(UNPUBLISHED).any(axis=1)
    table["options"] = _options(sheet)
    table["row"] = table.index
    table = _inherit(tidy(table.reset_index(drop=True)), sheet)
    # Flipkart's scrapes have the id only in the link.
    in_link = table["url"].map(lambda url: found[1] if (found := re.search(r"[?&]pid=(\w+)", url or "")) else None)
    table["id"] = _first(table["id"], table["sku"], in_link, table["parent"], table["title"])
    # Amazon's product files have a parent id and no other, which groups nothing.
    alone = table["parent"].eq(table["id"]) & table["parent_title"].isna() & ~table["parent"].duplicated(keep=False)
    table["parent"] = table["parent"].mask(alone)
    table = add_specs(tidy(table), category, sheet.cells.iloc[table.index], sheet.report.columns.get("features"))
    table = _one_row_an_id(table, sheet)
    sheet.report.skip("unpublished", table["row"][~table["published"]])
    return table.drop(columns="options")


def read_offer(sheet: Sheet, currency: str, options: ReadOptions) -> pd.Series:
    """The sale price while the sale is on, else the regular one."""
    sale = read_prices(sheet, "sale_price", currency, options)
    if sheet.has("sale_starts") or sheet.has("sale_ends"):
        now = pd.Timestamp.now()
        starts, ends = (read_dates(sheet, role, options.is_day_first) for role in ("sale_starts", "sale_ends"))
        sale = sale.mask((starts > now) | (ends < now.normalize()))
    return sale.mask(sale.isna(), read_prices(sheet, "price", currency, options))


def add_specs(
    table: pd.DataFrame, category: Category, cells: pd.DataFrame | None = None, features: str | None = None
) -> pd.DataFrame:
    """Each spec from its own column in `cells`, else from the title, else from the list of features."""

    def column(name: str | None) -> list[str]:
        texts = [""] * len(table) if cells is None or name is None else map(as_text, cells[name])
        return [(text or "")[:MAX_DETAILS] for text in texts]

    titles = [(title or "")[:MAX_DETAILS] for title in table["title"]]
    for key, spec in category.specs.items():
        names = {plain(f"{name}{unit}") for name in (key, spec.label, *spec.names) for unit in ("", spec.unit)}
        own = next((name for name in ([] if cells is None else cells.columns) if plain(name) in names), None)
        # Lists of features use a choice's words in passing ("can be used with"), so only amounts come from there.
        listed = column(features if spec.kind == "amount" else None)
        values = [
            (cell and read_spec_cell(spec, cell))
            or read_spec(spec, title)
            or (extra and read_spec(spec, extra))
            or None
            for cell, title, extra in zip(column(own), titles, listed, strict=True)
        ]
        table[f"spec_{key}"] = pd.Series(values, table.index, float if spec.kind == "amount" else object)
    return table


def tidy(table: pd.DataFrame) -> pd.DataFrame:
    """Every text column present, with None for what is unknown."""
    table = table.copy()
    for column in TEXT_COLUMNS:
        values = table[column] if column in table else [None] * len(table)
        table[column] = pd.Series([value if isinstance(value, str) else None for value in values], table.index, object)
    return table


def first_link(cell: Any) -> str | None:
    """Web links alone, as these end up in pages."""
    if isinstance(cell, list) and cell and isinstance(cell[0], dict):
        cell = cell[0].get("large") or cell[0]
    found = re.search(r"https?://(?:(?![,|] ?https?://)[^\s\"'<>])+", str(cell), re.I)
    return found[0].rstrip(",") if found else None


def _first(*columns: pd.Series) -> pd.Series:
    values = [next((value for value in row if isinstance(value, str)), None) for row in zip(*columns, strict=True)]
    return pd.Series(values, columns[0].index, object)


def _read_stock(sheet: Sheet) -> pd.Series:
    def in_stock(
        stated: str, sold_out: str, amount: str, quantity: float, backorders: str, tracked: bool
    ) -> bool | None:
        if sold_out in YES or stated in NO or SOLD_OUT.search(stated) or SOLD_OUT.search(amount):
            return False
        if quantity <= 0 or amount in NO:
            return not tracked or backorders in YES | {"continue", "notify"} or "backorder" in stated
        return True if stated or sold_out or amount else None

    quantities = sheet.raw("quantity").map(read_count).astype(float)
    # Shopify writes 0 for a product whose stock it does not count.
    tracked = sheet.text("tracker").notna()
    if not sheet.has("tracker") or (not tracked.any() and (quantities > 0).any()):
        tracked[:] = True
    cells = (plain_cells(sheet, role) for role in ("in_stock", "sold_out", "quantity"))
    return pd.Series(
        list(map(in_stock, *cells, quantities, plain_cells(sheet, "backorders"), tracked)), quantities.index, object
    )


def _options(sheet: Sheet) -> list[str]:
    columns = [name for name in sheet.cells.columns if OPTION.fullmatch(plain(name))]
    rows = sheet.cells[columns].to_numpy().tolist()
    return [" / ".join(value for cell in row if (value := as_text(cell)) and value != "Default Title") for row in rows]


def _inherit(table: pd.DataFrame, sheet: Sheet) -> pd.DataFrame:
    """Variants take what they lack from their product: its own row in WooCommerce, its first row in Shopify."""
    rows = table.to_dict("records")
    places = {f"id:{row['id']}": place for place, row in enumerate(rows) if row["id"]}
    places |= {row[key]: place for key in ("sku", "id") for place, row in enumerate(rows) if row[key]}
    first_rows: dict[str, int] = {}
    spare: dict[int, str] = {}
    has_variants = sheet.has("price") and any(OPTION.fullmatch(plain(name)) for name in sheet.cells.columns)
    for place, row in enumerate(rows):
        if not row["parent"]:
            continue
        head = places.get(row["parent"], place)
        if head != place:
            product = rows[head]
            row["parent"], row["parent_sku"] = product["id"] or product["sku"], product["sku"]
            row["parent_title"] = product["title"]
            if pd.isna(product["price"]):
                spare[head] = "heads its variants"
            else:
                product["parent"] = row["parent"]
        elif not row["title"] or (has_variants and not row["id"]):
            product = rows[first_rows.setdefault(row["parent"], place)]
            row["parent_title"] = product["parent_title"] or product["title"]
            if product is not row and not (row["options"] or row["sku"] or row["id"]) and pd.isna(row["price"]):
                spare[place] = "only adds an image"
        else:
            first_rows.setdefault(row["parent"], place)
            continue
        for key in ("brand", "url", "image"):
            row[key] = row[key] or product[key]
        row["published"] = row["published"] and product["published"]
        title = row["title"] or row["parent_title"] or ""
        if not all(value.casefold() in title.casefold() for value in row["options"].split(" / ")):
            title = f"{title} - {row['options']}" if title else ""
        row["title"] = title or None
        if not (row["id"] or row["sku"]) and row["options"]:
            row["id"] = f"{row['parent']}/{row['options']}"
    for place, remark in spare.items():
        sheet.report.remark(f"as no listing of its own, since it {remark}", [rows[place]["row"]])
    return pd.DataFrame(rows, columns=table.columns).astype({"published": bool}).drop(index=list(spare))


def _one_row_an_id(table: pd.DataFrame, sheet: Sheet) -> pd.DataFrame:
    """Rows that share an id but differ are offers of their own; a row that says the same again is dropped."""
    repeated = table.drop(columns=["row", "url", "image"]).duplicated()
    sheet.report.skip("repeats an earlier row", table["row"][repeated])
    table = table[~repeated].copy()
    turn = table.groupby("id").cumcount()
    sheet.report.remark("as a further listing under an id that is used above", table["row"][turn > 0])
    table["id"] = table["id"].mask(turn > 0, table["id"] + "#" + (turn + 1).astype(str))
    return table
