"""A review file's rows as reviews: cleaned, without those that may not be used, and each once."""

import re
from collections.abc import Sequence
from pathlib import Path, PurePath

import pandas as pd

from recommender.catalogue.columns import REVIEW_COLUMNS
from recommender.catalogue.files import TABLE_SUFFIXES
from recommender.catalogue.listings import first_link, read_offer
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.report import Report
from recommender.catalogue.sheets import Sheet, read_sheets
from recommender.catalogue.tables import hash_user
from recommender.catalogue.text import clean_review, one_line
from recommender.catalogue.vague_columns import settle_vague_columns
from recommender.catalogue.values import NO, YES, plain_cells, read_count, read_dates, read_stars
from recommender.phrases import words

REVIEW_FIELDS = ["product_id", "listing_id", "title", "text", "stars", "user", "date", "helpful", "review_id"]
PRODUCT_ROLES = ("product", "sku", "parent", "name")
# The `source` of reviews that are in the index already.
INDEXED = -1
MAX_REVIEW = 50_000
WITHHELD = NO.union(
    words("""spam trash posttrashed pending hold unapproved notapproved disapproved rejected declined hidden draft
    unpublished notpublished deleted removed archived flagged awaitingmoderation pendingapproval inactive
    unmoderated inreview underreview pendingreview awaitingapproval denied blocked""")
)
NOT_REVIEWS = words("""reply response merchantreply merchant admin administrator shopmanager storeowner staff ordernote
    pingback trackback question answer""")
NOBODY = {"0", "anonymous", "guest", "unknown"}
# Up to this many words, different people write the very same review. Known users allow a longer one.
COMMON_WORDS = 3
COMMON_WORDS_OF_KNOWN_USERS = 8


def review_sheets(
    paths: Sequence[Path], options: ReadOptions, report: Report, needed: tuple[str, ...] = ("text",)
) -> list[Sheet]:
    sheets = read_sheets(paths, REVIEW_COLUMNS, needed, options.columns_of("reviews"), report)
    for sheet in sheets:
        settle_vague_columns(sheet, options.columns_of("reviews"))
    return sheets


def read_reviews(sheet: Sheet, currency: str, options: ReadOptions) -> pd.DataFrame:
    """Every row with what it says of its product. `unusable` gives the reason not to use one, or is ""."""
    sheet.drop(sheet.text("text").fillna("").map(len) > MAX_REVIEW, f"longer than {MAX_REVIEW:,} characters")
    table = pd.DataFrame({role: sheet.text(role) for role in (*PRODUCT_ROLES, "review_id")})
    if not any(map(sheet.has, PRODUCT_ROLES)):
        table["name"] = _named_after(sheet.report.name)
        sheet.report.notes.append("no column names a product, so the file's name does; --column name=NAME changes that")
    for column, role in (("name", None), ("brand", "brand")):
        cells = sheet.text(role) if role else table[column]
        table[column] = cells.map({cell: one_line(cell) for cell in cells.dropna().unique()})
    authors = sheet.text("author")
    title, text = (
        pd.Series(list(map(clean_review, sheet.text(role), authors)), table.index, object) for role in ("title", "text")
    )
    table["title"], table["text"] = title.where(text != "", ""), text.where(text != "", title)
    table["stars"] = read_stars(sheet, options)
    table["user"] = pd.Series(list(map(_user, sheet.text("user"), sheet.text("email"))), table.index, object)
    table["date"] = read_dates(sheet, "date", options.is_day_first)
    table["helpful"] = sheet.raw("helpful").map(read_count).astype(float)
    table["price"] = read_offer(sheet, currency, options)
    table["url"], table["image"] = (
        sheet.raw(role).map(first_link) if sheet.has(role) else None for role in ("url", "image")
    )
    table["withdrawn"] = _withdrawn(sheet)
    table["unusable"] = ""
    for reason, rows in (
        ("no product id or name", table[list(PRODUCT_ROLES)].isna().all(axis=1)),
        ("no text", table["text"] == ""),
        (
            "a reply or note, not a review",
            ~plain_cells(sheet, "reply_to").isin(NO | {""}) | plain_cells(sheet, "kind").isin(NOT_REVIEWS),
        ),
        ("unapproved or spam", table["withdrawn"]),
    ):
        table["unusable"] = table["unusable"].mask(rows, reason)
    return table


def comparable(text: str) -> str:
    """Equal for texts that differ only in case, spacing or punctuation."""
    return " ".join(re.findall(r"\w+", text.casefold())) or text


def repeats(reviews: pd.DataFrame) -> pd.Series:
    """Which reviews stand earlier under the same product. `source` numbers the file that each came from.

    Shops show one review under every variant, and exports overlap, so a text counts once. A few common words
    count once for each user; with no users, as often as they stand under any one listing in any one file.
    """
    text = reviews["text"].map(comparable)
    length = text.map(lambda letters: letters.count(" ") + 1)
    known = reviews["user"].notna()
    anonymous = ~known & (length <= COMMON_WORDS)
    keys = pd.DataFrame({"product": reviews["product_id"], "text": text})
    keys["user"] = reviews["user"].where(known & (length <= COMMON_WORDS_OF_KNOWN_USERS), "")
    keys["more"] = (reviews["stars"].astype(str) + reviews["date"].map(str) + reviews["title"]).where(anonymous, "")
    listing = reviews["listing_id"].where(reviews["source"] != INDEXED, reviews["product_id"])
    turn = keys.groupby([reviews["source"], listing, "text", "more"]).cumcount()
    # A row with a date or an id that stands twice is one review.
    keys["turn"] = turn.where(anonymous & reviews["date"].isna(), 0)
    return keys.duplicated() | (
        reviews["review_id"].notna() & reviews.assign(text=text).duplicated(["product_id", "review_id", "text"])
    )


def _withdrawn(sheet: Sheet) -> pd.Series:
    held = [plain_cells(sheet, role).isin(WITHHELD) for role in ("approved", "status", "curated", "published")]
    marked = [plain_cells(sheet, role).isin(YES | {"spam", "hidden"}) for role in ("hidden", "spam")]
    # Judge.me's "not-yet" is live only where the shop publishes unchecked reviews, which `published` then says.
    waiting = plain_cells(sheet, "curated").eq("notyet") & ~plain_cells(sheet, "published").isin(YES)
    return pd.concat([*held, *marked, waiting], axis=1).any(axis=1)


def _user(*identities: str | None) -> str | None:
    return next((hash_user(identity) for identity in identities if identity and identity.lower() not in NOBODY), None)


def _named_after(file: str) -> str:
    path = PurePath(file)
    while path.suffix.lower() in TABLE_SUFFIXES:
        path = path.with_suffix("")
    return re.sub(r"[\W_]*reviews?(?![a-z])[\W_]*", " ", path.name, flags=re.I).replace("_", " ").strip() or path.name
