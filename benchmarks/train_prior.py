"""Reproduces the shipped weights from the CC0 phone reviews: python -m benchmarks.train_prior DATA"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.quality.bench import Bench
from recommender.opinions.prior import SHIPPED_FOLDER
from recommender.opinions.second_opinion import WEIGHTS_FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with phones/reviews.csv and phones/items.csv")
    parser.add_argument("--out", type=Path, default=SHIPPED_FOLDER)
    arguments = parser.parse_args()
    bench = Bench(arguments.data)
    prior = bench.prior_from(bench.phones.reviews)
    assert prior.second
    arguments.out.mkdir(parents=True, exist_ok=True)
    prior.save_linear(arguments.out)
    np.save(arguments.out / WEIGHTS_FILE, prior.second.weights)


if __name__ == "__main__":
    main()
