"""Scores and picks from half of the phone reviews, against the other half's verdicts."""

import itertools
from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.quality import judge
from benchmarks.quality.bench import Bench
from recommender import Needs, Recommender

SPLITS = 3
FEWEST_MENTIONS = 10
BUDGETS = (100, 150, 200, 250, 300, 400, 500, 700, 900)


def measure(bench: Bench) -> Iterator[str]:
    reviews = bench.phones.reviews
    verdicts = judge.verdicts(reviews)
    correlations, satisfaction = [], []
    for seed in range(SPLITS):
        held_out = bench.held_out(0.5, seed)
        shop = bench.shop_from(reviews[~held_out])
        correlations.append(correlation(shop, reviews[held_out], verdicts[held_out]))
        satisfaction.append(top_three(shop, reviews[held_out], verdicts[held_out]))
    mean = pd.concat(correlations).groupby(level=0).mean()
    yield f"Aspect scores against held-out verdicts, {SPLITS} splits: {mean['ours'].mean():.3f}"
    yield "  " + ", ".join(f"by {name} {mean[name].mean():.3f}" for name in ("listing stars", "product stars"))
    yield "  " + ", ".join(f"{aspect} {value:.2f}" for aspect, value in mean["ours"].items())

    table = pd.concat(satisfaction)
    yield f"Satisfaction with the top three, {len(table) // SPLITS} requests a split: {table['ours'].mean():.3f}"
    for baseline in ("stars", "stars, 20 or more reviews"):
        low, high = _interval(table["ours"] - table[baseline], table["budget"])
        yield f"  by {baseline}: {table[baseline].mean():.3f}; our gain {low:+.3f} to {high:+.3f} (95%)"


def correlation(shop: Recommender, others: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    known = shop.catalogue.reviews
    product_of = {listing: product for product in shop.products() for listing in product.listings}
    listing_stars, product_stars = (known.groupby(column)["stars"].mean() for column in ("listing_id", "product_id"))
    rows = {}
    for aspect in verdicts:
        truth = (
            verdicts[aspect].groupby(others["listing_id"]).agg(["mean", "count"]).query(f"count >= {FEWEST_MENTIONS}")
        )
        products = [product_of[listing] for listing in truth.index]
        predictions = pd.DataFrame(index=truth.index).assign(**{
            "ours": [product.aspects[aspect].score for product in products],
            "listing stars": listing_stars,
            "product stars": [product_stars.get(product.id) for product in products],
        })  # fmt: skip
        rows[aspect] = predictions.corrwith(truth["mean"])
    return pd.DataFrame(rows).T


def top_three(shop: Recommender, others: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    """For each request, the share of positive held-out verdicts on its needs, averaged over picks that have any."""
    happy = verdicts.groupby(others["product_id"]).mean()
    stars = shop.catalogue.reviews.groupby("product_id")["stars"].agg(["mean", "count"])
    stars = stars.sort_values(["mean", "count"], ascending=False)
    rows = []
    combinations = [wants for size in (1, 2) for wants in itertools.combinations(verdicts.columns, size)]
    for budget, wants in itertools.product(BUDGETS, combinations):
        needs = Needs(max_price=budget, wants=wants)
        by_stars = stars[stars.index.isin(shop.matching(needs))]
        picks = {
            "ours": [product.id for product in shop.recommend(needs)],
            "stars": by_stars.index[:3],
            "stars, 20 or more reviews": by_stars.query("count >= 20").index[:3],
        }
        rows.append(
            {"budget": budget} | {way: happy.reindex(ids)[list(wants)].mean().mean() for way, ids in picks.items()}
        )
    return pd.DataFrame(rows)


def _interval(gains: pd.Series, budgets: pd.Series) -> np.ndarray:
    """A bootstrap over budgets, since requests with one budget share their baseline picks."""
    by_budget = gains.groupby(budgets.to_numpy()).mean().dropna().to_numpy()
    return np.percentile(np.random.default_rng(0).choice(by_budget, (5000, len(by_budget))).mean(axis=1), [2.5, 97.5])
