"""Praise and complaints by product and aspect, and the ranking of products and brands."""

from collections.abc import Iterator

import pandas as pd

from recommender import Recommender
from recommender.report import charts
from recommender.report.page import PERCENT, Block, Chart, Facts, LeftOut, Table
from recommender.results import THIN_EVIDENCE

REMARKS_PER_SIDE = 2
FAULTS_SHOWN = 15
# A ranking starts everyone with this many average reviews, so that one glowing review cannot win.
PRIOR_REVIEWS = 10


def product_names(shop: Recommender) -> pd.Series:
    """By id. Products that share a name are told apart by their ids."""
    names = shop.catalogue.products.set_index("id")["name"]
    return names.mask(names.duplicated(keep=False), names + " (" + names.index + ")")


def what_to_fix(shop: Recommender, reviews: pd.DataFrame) -> Iterator[Block]:
    facts = {"Reviews": f"{len(reviews):,}", "Products reviewed": f"{reviews['product_id'].nunique():,}"}
    if reviews["stars"].notna().any():
        facts["Mean rating"] = f"{reviews['stars'].mean():.2f} ★"
    yield Facts({**facts, "Reviews that read as positive": f"{(reviews['sentiment'] > 0).mean():.0%}"})

    votes = _votes(shop)
    if not votes["mentions"].any():
        yield LeftOut("Praise and complaints", f"no review speaks of an aspect of the category '{shop.category.name}'")
        return
    totals = votes.groupby("Aspect")[["positive", "negative", "mentions"]].sum()
    for title, side, colour in (("complain about", "negative", charts.RED), ("praise", "positive", charts.BLUE)):
        counts = totals[side].sort_values(ascending=False)
        yield Chart(f"What owners {title}", charts.bars(counts, colour=colour), "Reviews, across all products.")
    yield _faults(shop, votes, totals["negative"] / totals["mentions"])
    yield _heat_map(votes)
    yield _remarks(shop, votes)


def _votes(shop: Recommender) -> pd.DataFrame:
    """A row for each reviewed product and aspect, the most reviewed product first."""
    names, aspects = product_names(shop), shop.category.aspects
    rows = [
        (product.id, names[product.id], product.reviews, key, aspects[key].label, score.positive, score.negative)
        for product in sorted(shop.products(), key=lambda product: -product.reviews)
        for key, score in product.aspects.items()
        if product.reviews
    ]
    votes = pd.DataFrame(rows, columns=["id", "Product", "Reviews", "key", "Aspect", "positive", "negative"])
    return votes.assign(mentions=votes["positive"] + votes["negative"])


def _quotes(shop: Recommender, votes: pd.DataFrame) -> list[str | None]:
    return [
        next((f"“{quote.text}”" for quote in shop.evidence(product, key).quotes if quote.polarity == side), None)
        for product, key, side in zip(votes["id"], votes["key"], votes["side"], strict=True)
    ]


def _faults(shop: Recommender, votes: pd.DataFrame, usual_share: pd.Series) -> Table:
    usual = votes["Aspect"].map(usual_share)
    scored = votes.assign(usual=usual, excess=votes["negative"] - usual * votes["mentions"], side="negative")
    worst = scored[scored["negative"] >= 2].query("excess >= 0").nlargest(FAULTS_SHOWN, ["excess", "negative"])
    table = worst[["Product", "Aspect"]].assign(
        **{
            "Unhappy owners": worst["negative"],
            "Of those who mention it": worst["negative"] / worst["mentions"],
            "Usual in your shop": worst["usual"],
            "An owner says": _quotes(shop, worst),
        }
    )
    return Table(
        "Look at these first",
        table,
        "Where a product has the most complaints beyond what is usual for that aspect.",
        dict.fromkeys(["Of those who mention it", "Usual in your shop"], "{:.0%}"),
    )


def _heat_map(votes: pd.DataFrame) -> Table:
    def grid(column: str) -> pd.DataFrame:
        return votes.pivot_table(column, ["Product", "Reviews"], "Aspect", "sum", sort=False)

    mentions = grid("mentions")
    happy = grid("positive") / mentions
    shades = (2 * happy - 1) * mentions / (mentions + THIN_EVIDENCE)
    return Table(
        "Products by aspect",
        happy.reset_index(),
        "The share of happy owners among those who mention the aspect: blue is praised, red is criticised. "
        "A cell is paler when few mention it, and empty when nobody does.",
        dict.fromkeys(happy.columns, "{:.0%}"),
        shades.reset_index(drop=True),
    )


def _remarks(shop: Recommender, votes: pd.DataFrame) -> Table:
    sides = [
        votes.assign(side=side, Verdict=verdict, Owners=votes[side])
        .query("Owners > 0")
        .sort_values(["Owners", "mentions"], ascending=[False, True])
        .groupby("id")
        .head(REMARKS_PER_SIDE)
        for side, verdict in (("positive", "Praise"), ("negative", "Complaint"))
    ]
    top = pd.concat(sides, ignore_index=True).sort_values(["Reviews", "Product"], ascending=[False, True])
    return Table(
        "Top praise and complaints",
        top[["Product", "Verdict", "Aspect", "Owners"]].assign(
            **{"Others disagree": top["mentions"] - top["Owners"], "An owner says": _quotes(shop, top)}
        ),
        "For each product, the most reviewed first. Quotes are word for word.",
        folded_by="Product",
        rows_shown=4_000,
    )


def standings(shop: Recommender, reviews: pd.DataFrame) -> Iterator[Block]:
    caption = (
        "The score, from 1 to 5, is half rating and half sentiment. It is pulled toward the shop's mean when "
        "reviews are few. Sentiment runs from -1 to 1, and is read from the text alone."
    )
    brands = reviews["product_id"].map(shop.catalogue.products.set_index("id")["brand"])
    if brands.isna().all():
        yield LeftOut("Brands ranked", "no product has a brand")
    else:
        yield _ranking(reviews, brands.rename("Brand"), caption)
    yield _ranking(reviews, reviews["product_id"].map(product_names(shop)).rename("Product"), caption)


def _ranking(reviews: pd.DataFrame, by: pd.Series, caption: str) -> Table:
    merit = (reviews["stars"].fillna(reviews["predicted_stars"]) + 3 + 2 * reviews["sentiment"]) / 2
    groups = reviews.assign(merit=merit, positive=reviews["sentiment"] > 0).groupby(by)
    table = pd.DataFrame(
        {
            "Score": (groups["merit"].sum() + PRIOR_REVIEWS * merit.mean()) / (groups.size() + PRIOR_REVIEWS),
            "Reviews": groups.size(),
            "Mean rating": groups["stars"].mean(),
            "Predicted rating": groups["predicted_stars"].mean(),
            "Sentiment": groups["sentiment"].mean(),
            "Read as positive": groups["positive"].mean(),
        }
    )
    table = table.sort_values("Score", ascending=False).dropna(axis=1, how="all").reset_index()
    formats = {"Sentiment": "{:+.2f}", "Read as positive": PERCENT}
    return Table(f"{by.name}s ranked", table, caption, formats, bars=("Score",))
