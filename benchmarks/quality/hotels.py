"""Ranking hotels for needs that no category lists. Every third need guided the design and is not scored."""

import json
from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.quality.bench import Bench
from recommender import Needs
from recommender.catalogue import read_catalogue
from recommender.category import Category

_DISCOUNT = 1 / np.log2(np.arange(2, 12))


def ndcg(ranked: list[str], relevant: list[str]) -> float:
    hits = np.isin(ranked[:10], relevant)
    return float(hits @ _DISCOUNT[: len(hits)] / _DISCOUNT[: len(relevant)].sum())


def measure(bench: Bench) -> Iterator[str]:
    category, rows = Category.load("general"), []
    for city in ("montreal", "chicago"):
        catalogue, _ = read_catalogue([bench.data / "hotels" / f"{city}_reviews.csv.gz"], None, category)
        needs = json.loads((bench.data / "hotels" / f"{city}_relevant.json").read_bytes())
        scored = [(need, relevant) for number, (need, relevant) in enumerate(needs.items()) if number % 3 and relevant]
        reviews = catalogue.reviews
        vectors = bench.encoder.encode(reviews["text"].tolist())
        shop = bench.shop(catalogue, category, bench.shipped_prior)
        for need, relevant in scored:
            ours = [product.listings[0] for product in shop.recommend(Needs(extras=(need,)), count=10)]
            cosines = pd.Series(vectors @ shop.encoder.encode_one(need)).groupby(reviews["listing_id"])
            plain = cosines.nlargest(10).groupby(level=0).mean().nlargest(10).index.tolist()
            rows.append({"city": city, "ours": ndcg(ours, relevant), "plain": ndcg(plain, relevant)})
    means = pd.DataFrame(rows).groupby("city").mean()
    ours, plain = means.mean()
    yield f"nDCG@10 on hotels, {len(rows)} needs: {ours:.3f}; plain MiniLM {plain:.3f}; ratio {ours / plain:.2f}"
    yield "  " + ", ".join(f"{city} {row['ours']:.3f} against {row['plain']:.3f}" for city, row in means.iterrows())
