"""What changes with the calendar, with a product's age and with a reviewer's experience."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from recommender.insights.ratings import NO_STARS, NO_VOTES, whole_stars
from recommender.insights.terms import Terms
from recommender.report import charts
from recommender.report.page import Block, Chart, LeftOut, Table

PERIODS = {"D": "day", "W": "week", "M": "month", "Q": "quarter", "Y": "year"}
MOST_PERIODS = 40
FEWEST_IN_PERIOD = 5
WORDS_SHOWN = 12
# Among thousands of words, some lean a little by chance.
CLEAR_LEAN = 2
AGES = {"under 3 mo": 91, "3–6 mo": 182, "6–12 mo": 365, "1–2 yr": 730, "2–4 yr": 1461, "older": np.inf}
EXPERIENCE = {"1st": 1, "2nd": 2, "3rd": 3, "4th–5th": 5, "6th–10th": 10, "later": np.inf}
MEASURES = {
    "stars": ("Rating", "Mean rating", NO_STARS),
    "words": ("Review length", "Words a review", "the reviews have no text"),
    "title_words": ("Title length", "Words a title", "the reviews have no titles"),
    "helpful": ("Helpfulness", "Helpful votes a review", NO_VOTES),
}


def blocks(reviews: pd.DataFrame, terms: Terms) -> Iterator[Block]:
    dates = pd.to_datetime(reviews["date"], utc=True).dt.tz_localize(None).dt.normalize()
    if dates.nunique() < 2:
        reason = "every dated review is from one day" if dates.notna().any() else "the reviews have no dates"
        yield LeftOut("Trends, product age and reviewer experience", reason)
        return
    dated = reviews.assign(
        date=dates,
        words=reviews["text"].str.count(r"\S+"),
        title_words=reviews["title"].str.count(r"\S+").replace(0, np.nan),
        helpful=reviews["helpful"].astype(float),
    )[dates.notna()]
    yield from _by_period(dated)
    yield from _moving_words(dates, terms)
    yield _by_product_age(dated)
    yield from _by_experience(dated)


def _means(groups: "pd.core.groupby.DataFrameGroupBy") -> pd.DataFrame:
    means = groups[list(MEASURES)].mean().rename(columns={column: axis for column, (_, axis, _) in MEASURES.items()})
    return pd.concat([groups.size().rename("Reviews"), means.dropna(axis=1, how="all")], axis=1)


def _by_period(dated: pd.DataFrame) -> Iterator[Block]:
    # The finest period that is neither crowded nor too thin for a mean to say anything.
    for code, period in PERIODS.items():  # noqa: B007
        table = _means(dated.groupby(dated["date"].dt.to_period(code)))
        if len(table) <= MOST_PERIODS and (len(table) <= 6 or table["Reviews"].median() >= FEWEST_IN_PERIOD):
            break
    solid = table[table["Reviews"] >= FEWEST_IN_PERIOD]
    caption = f"By {period}."
    if 2 <= len(solid) < len(table):
        caption += f" Those with under {FEWEST_IN_PERIOD} reviews are only in the table."
    drawn = (solid if len(solid) >= 2 else table).to_timestamp()
    for name, axis, missing in MEASURES.values():
        if axis in drawn:
            yield Chart(f"{name} over time", charts.lines({name: drawn[axis]}, "", axis), caption)
        else:
            yield LeftOut(f"{name} over time", missing)
    yield Table(
        "Reviews over time", table.rename(index=str).rename_axis(period.title())[::-1].reset_index(), rows_shown=8
    )


def _moving_words(dates: pd.Series, terms: Terms) -> Iterator[Block]:
    turn = dates[dates > dates.min()].pipe(lambda later: later[later >= dates.median()].min())
    contrast = terms.contrast(dates >= turn, dates < turn)
    for title, sign, colour in (("Rising words", 1, charts.BLUE), ("Falling words", -1, charts.RED)):
        moving = contrast[::sign].loc[lambda table, sign=sign: table["lean"] * sign >= CLEAR_LEAN].head(WORDS_SHOWN)
        if moving.empty:
            yield LeftOut(title, "no word has moved by more than chance would move it")
            continue
        change = ((moving["first"] - moving["second"]) * sign * 100).sort_values(ascending=False)
        yield Chart(
            title,
            charts.bars(change, "+{:.1f}" if sign > 0 else "−{:.1f}", colour),
            f"Change in uses per 100 reviews, from before {turn:%Y-%m-%d} to since.",
        )


def _banded(values: pd.Series, bands: dict[str, float]) -> pd.Series:
    return pd.cut(values, [-1, *bands.values()], labels=list(bands)).cat.remove_unused_categories()


def _by_product_age(dated: pd.DataFrame) -> Block:
    title = "Rating spread by product age"
    age = (dated["date"] - dated.groupby("product_id")["date"].transform("min")).dt.days
    rated = dated[dated["stars"].notna()]
    if rated.empty:
        return LeftOut(title, NO_STARS)
    counts = pd.crosstab(_banded(age[rated.index], AGES), whole_stars(rated))
    return Chart(title, charts.star_shares(counts, "Age (reviews)"), "Age counts from a product's first review.")


def _by_experience(dated: pd.DataFrame) -> Iterator[Block]:
    title = "Reviewers with experience"
    known = dated[dated["user"].notna()]
    # Those who wrote once would make the first column a different crowd from the rest.
    returning = known[known["user"].duplicated(keep=False)].sort_values("date", kind="stable")
    if returning.empty:
        yield LeftOut(title, "the reviews name no reviewers" if known.empty else "nobody wrote more than one review")
        return
    band = _banded(returning.groupby("user").cumcount() + 1, EXPERIENCE).rename("Their review")
    caption = f"The {returning['user'].nunique():,} reviewers who wrote more than once, by how many they had written."
    if returning["stars"].notna().any():
        counts = pd.crosstab(band, whole_stars(returning))
        yield Chart("Rating spread by experience", charts.star_shares(counts, "Their review (reviews)"), caption)
    yield Table(title, _means(returning.groupby(band, observed=True)).reset_index(), caption)
