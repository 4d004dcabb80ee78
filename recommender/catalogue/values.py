"""Stars, dates, counts and yes-or-no cells, as people and exports write them."""

import re
import warnings
from typing import Any

import numpy as np
import pandas as pd

from recommender.catalogue.columns import plain
from recommender.catalogue.options import ReadOptions
from recommender.catalogue.sheets import Sheet, as_text

YES = {"1", "true", "yes", "y", "t", "x", "wahr", "vrai", "ja", "oui", "on"}
NO = {"0", "false", "no", "n", "f", "falsch", "faux", "nein", "non", "off"}
NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
RATING = re.compile(r"(-?\d+(?:[.,]\d+)?)\s*(?:(%)|(?:stars?\s*)?(?:/|out of|of|von|sur|de|su)\s*(\d+))?", re.I)
ENOUGH_TO_TELL_SCALE = 20
DAY_AND_MONTH = r"^(\d{1,2})[/.-](\d{1,2})[/.-]\d{2,4}\b"


def plain_cells(sheet: Sheet, role: str) -> pd.Series:
    """Cells in lower case without spaces or punctuation, "" where empty. A negative number is "0"."""
    cells = sheet.text(role).fillna("")
    return cells.map({cell: "0" if re.fullmatch(r"'?-\d+", cell) else plain(cell) for cell in cells.unique()}).astype(
        object
    )


def read_count(cell: Any) -> float:
    """The first whole number: "1,204 people" is 1204, and McAuley's "[3, 4]" is 3 helpful votes."""
    found = re.search(r"-?\d{1,12}(?:[,.\u00a0\u202f ]\d{3}(?!\d))*", re.sub(r"^One\b", "1", as_text(cell) or ""))
    return float(re.sub(r"[^\d-]", "", found[0])) if found else np.nan


def read_rating(text: str) -> tuple[float, float]:
    """The rating, and the top of its scale if the cell states it."""
    filled = text.count("★") + text.count("⭐") or (len(text) if set(text) == {"*"} else 0)
    if filled and not re.search(r"\d", text):
        return filled, 5
    text = re.sub(r"[a-z]+", lambda word: NUMBER_WORDS.get(word[0], word[0]), text[:100].lower())
    found = RATING.search(text)
    # Excel turns "4/5" into a date, from which no rating can be had.
    if not found or re.search(r"\d[-/.]\d+[-/.]\d|\d-[a-z]{3}\b", text):
        return np.nan, np.nan
    return float(found[1].replace(",", ".")), 100 if found[2] else float(found[3] or "nan")


def read_stars(sheet: Sheet, options: ReadOptions) -> pd.Series:
    cells = sheet.text("stars").fillna("")
    parsed = {cell: read_rating(cell) for cell in cells.unique()}
    rating, top = (cells.map({cell: pair[part] for cell, pair in parsed.items()}).astype(float) for part in (0, 1))
    scale = sheet.report.scale = options.scale or _scale_of(rating[top.isna() & (rating > 0)], sheet, options)
    if scale != 5:
        sheet.report.notes.append(f"ratings are read as out of {scale:g}; --scale changes that")
    top = top.fillna(scale)
    stars = (rating * 5 / top).clip(lower=1).where((rating > 0) & (rating <= top))
    unreadable = stars.isna() & (cells != "") & (rating != 0)
    sheet.report.remark(f"without stars, as the rating is not from 1 to {scale:g}", cells.index[unreadable])
    if sheet.has("stars"):
        sheet.report.remark("without stars", cells.index[stars.isna() & ~unreadable])
    return stars


def _scale_of(ratings: pd.Series, sheet: Sheet, options: ReadOptions) -> float:
    column = sheet.report.columns.get("stars", "")
    if in_header := re.search(r"(?:of |/ ?|[01] ?(?:-|to) ?)(5|10|100)\b", column):
        return float(in_header[1])
    for shorter, longer in ((10, 100), (5, 10)):
        beyond = ratings.between(shorter, longer, inclusive="right")
        # Ratings crowd the top of their scale, so the odd one beyond it is a typo.
        if beyond.mean() > 0.25 or (beyond.mean() > 0.1 and beyond.sum() > 2):
            return longer
    return options.earlier.get("scales", {}).get(column, 5) if len(ratings) < ENOUGH_TO_TELL_SCALE else 5


def read_dates(sheet: Sheet, role: str, day_first: bool) -> pd.Series:
    cells = sheet.text(role).fillna("").astype(str).str.slice(0, 100).str.replace(r"^Reviewed .*\bon ", "", regex=True)
    dates = pd.Series(pd.NaT, cells.index, "datetime64[ns, UTC]")
    numbers = pd.to_numeric(cells, errors="coerce")
    # Excel's days, then Unix seconds and milliseconds.
    for low, high, zero, seconds in ((2e4, 8e4, 25569, 86400), (1e8, 5e9, 0, 1), (1e11, 5e12, 0, 0.001)):
        within = numbers.between(low, high).to_numpy()
        dates[within] = pd.to_datetime(((numbers[within] - zero) * seconds).astype("int64"), unit="s", utc=True).array
    written = (cells != "") & dates.isna()
    first, second = (part.astype(float) for _, part in cells.str.extract(DAY_AND_MONTH).items())
    if (first > 12).any() or (second > 12).any():
        day_first = (first > 12).sum() > (second > 12).sum()
    elif cells.str.match(r"\d\d?\.\d\d?\.").any():
        day_first = True
    elif (first.notna() & (first != second)).any() and not day_first:
        sheet.report.notes.append("dates such as 01/02/2024 are read month first; --day-first changes that")
    sheet.report.day_first |= bool(day_first and first.notna().any())
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About time zone names, which do not matter to a day.
        for rows, flipped in ((written & first.notna(), day_first), (written & first.isna(), False)):
            found = pd.to_datetime(cells[rows], errors="coerce", utc=True, format="mixed", dayfirst=bool(flipped))
            dates[rows.to_numpy()] = found.array
    sheet.report.remark("without a date, as it cannot be read", cells.index[written & dates.isna()])
    return dates.dt.tz_localize(None)
