"""Columns of a review file whose name alone does not say what they hold, such as "id", "name" and "summary"."""

from collections.abc import Mapping

from recommender.catalogue.columns import plain
from recommender.catalogue.sheets import Sheet
from recommender.errors import InputError

MODEL_NUMBER = r" \w*\d"


def settle_vague_columns(sheet: Sheet, chosen: Mapping[str, str]) -> None:
    """Moves each to the role that its values fit."""
    columns = sheet.report.columns

    def is_called(role: str, name: str) -> bool:
        return plain(columns.get(role, "")) == name and plain(chosen.get(role, "")) != name

    # Where the review's own columns are "reviews.text" and the like, bare names are the product's.
    prefixed = plain(columns.get("text", "")) == "reviewstext"
    if is_called("review_id", "id") and (prefixed or _ids_repeat(sheet)):
        name = columns.pop("review_id")
        columns.setdefault("product", name)
    if is_called("name", "name") and not prefixed and not sheet.has("author") and _names_people(sheet):
        columns["author"] = columns.pop("name")
    if is_called("parent", "parentid") and sheet.has("review_id") and not sheet.has("reply_to"):
        parents = sheet.text("parent").dropna()
        if parents.isin(["0", *sheet.text("review_id").dropna()]).all():
            columns["reply_to"] = columns.pop("parent")
    if (
        is_called("title", "summary")
        and is_called("text", "review")
        and _length(sheet, "title") > 2 * _length(sheet, "text")
    ):
        columns["text"], columns["title"] = columns["title"], columns["text"]


def _length(sheet: Sheet, role: str) -> int:
    return sum(map(len, sheet.text(role).dropna()))


def _ids_repeat(sheet: Sheet) -> bool:
    """An id that stands beside different texts is no review's."""
    pairs = {pair for pair in zip(sheet.text("review_id"), sheet.text("text"), strict=True) if pair[0]}
    return len({review for review, _ in pairs}) < len(pairs)


def _names_people(sheet: Sheet) -> bool:
    """A product's name stays the same through its reviews. In doubt it is a person's, which is never stored."""
    names = sheet.text("name")
    keys = next((sheet.text(role) for role in ("product", "sku", "parent") if sheet.has(role)), None)
    if keys is not None:
        several = keys.notna() & keys.duplicated(keep=False)
        return not (names[several].groupby(keys[several]).nunique() == 1).mean() > 0.8
    if sheet.has("brand") or sheet.has("price") or names.fillna("").str.contains(MODEL_NUMBER).mean() > 0.5:
        return False
    if sheet.has("email"):
        return True
    if names.nunique() > 0.7 * names.count():
        column = sheet.report.columns["name"]
        raise InputError(
            f"{sheet.report.name}: '{column}' could name the product or the reviewer. "
            f'Choose with --column "name={column}" or --column "author={column}".'
        )
    return False
