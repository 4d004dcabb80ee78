"""The spread of ratings, what price has to do with them, and reviews that contradict their own stars."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from recommender import Recommender
from recommender.insights.products import product_names
from recommender.report import charts
from recommender.report.page import Block, Chart, LeftOut, Table
from recommender.results import THIN_EVIDENCE

NO_STARS = "the reviews have no stars"
NO_VOTES = "the reviews have no helpful votes"
FEWEST_TO_CORRELATE = 10
DISAGREEMENTS_SHOWN = 100


def whole_stars(reviews: pd.DataFrame) -> pd.Series:
    return np.floor(reviews["stars"] + 0.5).astype("Int64")


def blocks(shop: Recommender, reviews: pd.DataFrame) -> Iterator[Block]:
    has_stars = reviews["stars"].notna().any()
    if has_stars:
        counts = whole_stars(reviews).value_counts().reindex(range(5, 0, -1), fill_value=0).astype(int)
        spread = charts.bars(counts.rename("{} ★".format), colour=charts.STAR_COLOURS[::-1])
        yield Chart("Spread of ratings", spread, "Reviews with each rating.")
        shares = pd.DataFrame({"Stars": counts.index, "Reviews": counts, "Share": counts / counts.sum()})
        yield Table("Reviews by rating", shares.astype({"Stars": int}), formats={"Share": "{:.1%}"}, wide=False)
    else:
        yield LeftOut("Spread of ratings", NO_STARS)
    yield _against_price(shop, reviews, "stars", "rating", "Mean rating", NO_STARS)
    yield _against_price(shop, reviews, "helpful", "helpful votes", "Helpful votes a review", NO_VOTES)
    yield _disagreements(shop) if has_stars else LeftOut("Text and stars disagree", NO_STARS)


def _against_price(shop: Recommender, reviews: pd.DataFrame, column: str, name: str, axis: str, missing: str) -> Block:
    title = f"Price against {name}"
    if reviews[column].isna().all():
        return LeftOut(title, missing)
    listings = shop.catalogue.listings
    prices = listings[listings["price"] > 0].groupby("product_id")["price"].median()
    by_product = reviews.groupby("product_id")[column]
    means = by_product.mean()
    points = pd.DataFrame({f"Price ({shop.currency})": prices, axis: means}).dropna().astype(float)
    if points.empty:
        return LeftOut(title, "no reviewed product has a price")
    caption = "A point is a product, at the median price of its listings."
    solid = points[by_product.count()[points.index] >= THIN_EVIDENCE]
    if FEWEST_TO_CORRELATE <= len(solid) < len(points):
        points = solid
        caption += f" Those with under {THIN_EVIDENCE} reviews are not drawn."
    if len(points) >= FEWEST_TO_CORRELATE and (points.nunique() > 1).all():
        caption += f" Rank correlation: {points.corr('spearman').iloc[0, 1]:+.2f}, where 0 means no link."
    return Chart(title, charts.scatter(points, log_x=prices.max() > 10 * prices.min()), caption)


def _disagreements(shop: Recommender) -> Table:
    found = shop.disagreements()
    table = pd.DataFrame(
        {
            "Product": found["product_id"].map(product_names(shop)),
            "Stars given": found["stars"],
            "Text reads as": found["predicted_stars"],
            "Review": found["text"],
        }
    )
    return Table(
        "Text and stars disagree",
        table,
        "A mistaken click, sarcasm, or a complaint behind a kind rating. The model can misread, too.",
        {"Stars given": "{:g} ★", "Text reads as": "{:.1f} ★"},
        rows_shown=DISAGREEMENTS_SHOWN,
    )
