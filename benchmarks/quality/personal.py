"""Rating prediction on the musical instruments."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from benchmarks.quality.bench import Bench
from recommender.catalogue import read_catalogue
from recommender.category import Category
from recommender.personal import PersonalRatings, biases

FOLDS = 5


def measure(bench: Bench) -> Iterator[str]:
    reviews = read_catalogue([bench.data / "instruments" / "reviews.csv.gz"], None, Category.load("general"))[0].reviews
    reviews["product"], products = pd.factorize(reviews["product_id"])
    fold = np.random.default_rng(0).permutation(len(reviews)) % FOLDS
    errors = []
    for number in range(FOLDS):
        known, test = reviews[fold != number], reviews[fold == number]
        model = PersonalRatings(known["user"], known["product"].to_numpy(), known["stars"].to_numpy(), len(products))
        codes, users = pd.factorize(known["user"])
        user_bias, product_bias = biases(known["stars"].to_numpy(), codes, known["product"].to_numpy(), len(products))
        mean, bias_of = known["stars"].mean(), dict(zip(users, user_bias, strict=True))
        for user, rated in test.groupby("user"):
            ours, plain = model.predict(user, []), (mean + bias_of.get(user, 0) + product_bias).clip(1, 5)
            for product, stars in zip(rated["product"], rated["stars"], strict=True):
                errors.append((ours[product] - stars, plain[product] - stars, mean - stars))
    ours, plain, mean = np.sqrt(np.mean(np.square(errors), axis=0))
    yield f"RMSE on instruments, {FOLDS} folds: {ours:.4f}; biases {plain:.4f}, global mean {mean:.4f}"
