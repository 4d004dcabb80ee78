import csv

import pytest

from recommender import build


@pytest.fixture(scope="session")
def make_shop(tmp_path_factory, encoder):
    """Builds from {name: (price, [(stars, text), ...])}. A review may end with its user."""

    def make(products, folder=None, **options):
        files = tmp_path_factory.mktemp("shop")
        with (files / "reviews.csv").open("w", newline="") as file:
            rows = csv.writer(file)
            rows.writerow(["product_name", "price", "rating", "text", "user_id"])
            for name, (price, reviews) in products.items():
                rows.writerows([name, price, *review, ""][:5] for review in reviews)
        return build(files / "reviews.csv", folder or files / "index", encoder=encoder, **options)

    return make
