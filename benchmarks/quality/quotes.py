"""Lead quotes: are they on the topic, and real praise?"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.quality import judge
from benchmarks.quality.bench import Bench, label_key, model_labels
from recommender import Needs, Recommender

SAMPLE = 200


def lead_quotes(shop: Recommender, seed: int = 1) -> pd.DataFrame:
    """A random sample of the first quotes of the picks, over every aspect, many budgets and each brand."""
    brands = sorted({(product.brand.lower(),) for product in shop.products() if product.brand})
    quotes = [
        (aspect, product.evidence[0].quotes[0].text)
        for aspect in shop.category.aspects
        for budget in (100, 150, 200, 300, 400, 600, 900)
        for brand in [(), *brands]
        for product in shop.recommend(Needs(max_price=budget, wants=(aspect,), brands=brand))
        if product.evidence[0].quotes
    ]
    table = pd.DataFrame(quotes, columns=["aspect", "text"]).drop_duplicates()
    table["key"] = [label_key(f"{aspect} {text}") for aspect, text in table.to_numpy()]
    # Ordered by a salted hash, so that a small change in the quotes changes little of the sample.
    order = [label_key(f"{seed} {key}") for key in table["key"]]
    return table.iloc[np.argsort(order)[:SAMPLE]]


def unseen_shop(bench: Bench) -> Recommender:
    """Half of the reviews, read with a prior from the other half, so that no quote's label was trained on."""
    reviews, held_out = bench.phones.reviews, bench.held_out(0.5, seed=2)
    catalogue = replace(bench.phones, reviews=reviews[held_out].reset_index(drop=True))
    return bench.shop(catalogue, bench.category, bench.prior_from(reviews[~held_out]))


def measure(bench: Bench) -> Iterator[str]:
    quotes = lead_quotes(unseen_shop(bench))
    good = quotes["key"].map(model_labels("lead_quote_labels")).dropna() == "good"
    yield f"Lead quotes on topic and real praise: {good.mean():.1%} of the {good.count()} that are model-labelled"
    yield f"  positive by DistilBERT SST-2: {judge.is_positive(quotes['text'].tolist()).mean():.1%} of {len(quotes)}"
