"""Pair precision and recall of the grouping of phone listings: python benchmarks/grouping.py DATA_FOLDER

grouping_labels.csv gives each listing the id of the first listing of its model, or "other" if it is no phone.
The labels are model-labelled, from the titles. The listings are from Griko Nibras's "Amazon Cell Phones Reviews" (CC0).
"""

import sys
from pathlib import Path

import pandas as pd

from recommender.catalogue import read_catalogue
from recommender.category import Category


def pairs(listings: pd.DataFrame, *same: str) -> int:
    sizes = listings.groupby(list(same)).size()
    return int((sizes * (sizes - 1) // 2).sum())


def main(data: Path) -> None:
    catalogue, _ = read_catalogue([data / "phones/reviews.csv"], data / "phones/items.csv", Category.load("phones"))
    listings = catalogue.listings.merge(pd.read_csv(Path(__file__).with_name("grouping_labels.csv")), on="id")
    is_phone = listings["model"] != "other"
    offered = listings["product_id"].map(catalogue.products.set_index("id")["in_category"])
    phones = listings[is_phone]
    right = pairs(phones, "model", "product_id")
    print(f"{len(phones)} phone listings of {phones['model'].nunique()} models, {pairs(phones, 'model')} true pairs")
    print(f"precision {right / pairs(phones, 'product_id'):.2%}, recall {right / pairs(phones, 'model'):.2%}")
    print(f"non-phones kept out: {(~offered & ~is_phone).sum()} of {(~is_phone).sum()}")
    print(f"phones wrongly kept out: {(~offered & is_phone).sum()}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
