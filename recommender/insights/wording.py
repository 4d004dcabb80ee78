"""The words that mark happy and unhappy reviews, and how far titles agree with bodies."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from recommender import Recommender
from recommender.insights.terms import Terms
from recommender.report import charts
from recommender.report.page import PERCENT, Block, Chart, LeftOut, Table
from recommender.report.words import written_title

WORDS_IN_BARS = 15
WORDS_IN_CLOUD = 70
MOST_TITLES = 500
NEUTRAL_WITHIN = 0.2
TONES = ["negative", "neutral", "positive"]


def blocks(shop: Recommender, reviews: pd.DataFrame, terms: Terms) -> Iterator[Block]:
    stars = reviews["stars"].fillna(reviews["predicted_stars"])
    positive, negative = stars >= 3.5, stars < 2.5
    if positive.any() and negative.any():
        yield from _marks(terms.contrast(positive, negative))
    else:
        yield LeftOut("Words that mark reviews", "it takes both positive and negative reviews")
    yield from _titles(shop, reviews)


def _marks(contrast: pd.DataFrame) -> Iterator[Block]:
    lean = contrast["lean"]
    sides = [("positive", lean[lean > 0], charts.BLUE), ("negative", -lean[lean < 0][::-1], charts.RED)]
    if any(weights.empty for _, weights, _ in sides):
        yield LeftOut("Words that mark reviews", "too few words recur")
        return
    for side, weights, colour in sides:
        caption = f"How surely a word belongs to {side} reviews, as a z-score. Under 2 may be chance."
        yield Chart(f"Words that mark {side} reviews", charts.bars(weights[:WORDS_IN_BARS], "{:.1f}", colour), caption)
    for side, weights, colour in sides:
        yield Chart(f"Word cloud: {side}", charts.word_cloud(weights[:WORDS_IN_CLOUD], colour))
    table = contrast.loc[[word for _, weights, _ in sides for word in weights.index[:WORDS_IN_CLOUD]]].reset_index()
    table.columns = ["Word", "In positive reviews", "In negative reviews", "Z-score"]
    table = table.sort_values("Z-score", key=abs, ascending=False)
    caption = "Positive means 4 or 5 stars and negative 1 or 2, predicted where a review has none."
    yield Table("Marking words", table, caption, dict.fromkeys(table.columns[1:3], PERCENT), rows_shown=10)


def _titles(shop: Recommender, reviews: pd.DataFrame) -> Iterator[Block]:
    titled = reviews[(reviews["title"].map(written_title) != "") & (reviews["title"] != reviews["text"])]
    if titled.empty:
        yield LeftOut("Titles against bodies", "the reviews have no titles")
        return
    sample = titled.sample(min(len(titled), MOST_TITLES), random_state=0)
    title, body = (_tones(shop, sample[column]) for column in ("title", "text"))
    gap = abs(title - body)
    agreement = pd.Series([(gap == steps).mean() for steps in range(3)], ["Same tone", "One is neutral", "Opposite"])
    which = (
        f"all {len(titled):,}" if len(sample) == len(titled) else f"a sample of {len(sample)} of the {len(titled):,}"
    )
    yield Chart(
        "Titles against bodies",
        charts.bars(agreement, "{:.0%}", [charts.BLUE, charts.GREY, charts.RED]),
        f"Title and body are read apart, for {which} reviews with both.",
    )
    counts = pd.crosstab(title, body).reindex(index=range(3), columns=range(3), fill_value=0)
    counts.columns = [f"Body {tone}" for tone in TONES]
    shades = counts.div(counts.sum(axis=1), axis=0) * (2 * np.eye(3) - 1)
    counts.insert(0, "Title", TONES)
    yield Table("Tone of title and body", counts, "Reviews in each pairing.", shades=shades, wide=False)


def _tones(shop: Recommender, texts: pd.Series) -> np.ndarray:
    """Places in TONES."""
    return np.digitize(
        [analysis.sentiment for analysis in shop.analyze_many(texts.tolist())], [-NEUTRAL_WITHIN, NEUTRAL_WITHIN]
    )
