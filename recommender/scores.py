"""Turns owners' votes into scores that thin evidence cannot inflate."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from recommender.arrays import Arrays
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.opinions.model import NEUTRAL_BELOW

# How many average reviews are mixed into a product's rating and sentiment.
RATING_PRIOR_REVIEWS = 10
# The prior of an aspect counts as this many votes; the shop's own data picks one.
PRIOR_STRENGTHS = np.array([4, 6, 9, 13, 19, 28, 40])
_RIDGE = 4.0


@dataclass(frozen=True)
class Scores(Arrays):
    """A row for each product; where there are columns, one for each aspect."""

    reviews: np.ndarray
    rating: np.ndarray
    sentiment: np.ndarray
    """From 1 to 5, like the rating."""
    positive: np.ndarray
    negative: np.ndarray
    share: np.ndarray
    """The estimated share of owners who are happy with the aspect."""
    spread: np.ndarray
    """That estimate's standard deviation."""

    @classmethod
    def estimate(
        cls, catalogue: Catalogue, category: Category, clauses: pd.DataFrame, review_scores: pd.DataFrame
    ) -> "Scores":
        count = len(catalogue.products)
        product = pd.Index(catalogue.products["id"]).get_indexer(catalogue.reviews["product_id"])
        predicted = review_scores["predicted_stars"]
        stars = (catalogue.reviews["stars"].fillna(predicted) + predicted).to_numpy() / 2
        rating = _shrunk_means(stars, product, count)
        sentiment = _shrunk_means(3 + 2 * review_scores["sentiment"].to_numpy(), product, count)
        traits = _traits(catalogue, rating, sentiment)

        columns = []
        for position in range(len(category.aspects)):
            on_aspect = clauses[(clauses["aspects"].to_numpy() >> position & 1) > 0]
            positive, negative = count_votes(
                on_aspect["review"].to_numpy(), on_aspect["lean"].to_numpy(), product, count
            )
            prior = _informed_prior(traits, positive, negative)
            strength = _prior_strength(prior, positive, negative)
            share = (positive + strength * prior) / (positive + negative + strength)
            columns.append(
                (positive, negative, share, np.sqrt(share * (1 - share) / (positive + negative + strength + 1)))
            )
        return cls(
            np.bincount(product, minlength=count), rating, sentiment, *map(np.column_stack, zip(*columns, strict=True))
        )


def review_votes(review: np.ndarray, lean: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The distinct reviews, and each one's single vote (1, -1 or 0) however many of these clauses it holds."""
    voters, voter_of = np.unique(review, return_inverse=True)
    mean = np.bincount(voter_of, lean, len(voters)) / np.bincount(voter_of, minlength=len(voters))
    return voters, np.sign(mean) * (np.abs(mean) >= NEUTRAL_BELOW)


def count_votes(
    review: np.ndarray, lean: np.ndarray, review_product: np.ndarray, products: int
) -> tuple[np.ndarray, np.ndarray]:
    voters, votes = review_votes(review, lean)
    voted_on = review_product[voters]
    return np.bincount(voted_on[votes > 0], minlength=products), np.bincount(voted_on[votes < 0], minlength=products)


def _shrunk_means(values: np.ndarray, product: np.ndarray, count: int) -> np.ndarray:
    totals = np.bincount(product, values, count) + RATING_PRIOR_REVIEWS * values.mean()
    return totals / (np.bincount(product, minlength=count) + RATING_PRIOR_REVIEWS)


def _traits(catalogue: Catalogue, rating: np.ndarray, sentiment: np.ndarray) -> np.ndarray:
    """What predicts an aspect before its own votes are in: overall standing, price and brand."""
    prices = catalogue.listings.groupby("product_id")["price"].median().reindex(catalogue.products["id"])
    amounts = pd.DataFrame({"rating": rating, "sentiment": sentiment, "price": np.log1p(prices.to_numpy(float))})
    standard = ((amounts - amounts.mean()) / (amounts.std() + 0.05)).fillna(0)
    brands = catalogue.products["brand"]
    common = brands.where(brands.isin(brands.value_counts().head(50).index))
    return np.column_stack([standard, 0.5 * pd.get_dummies(common).to_numpy(float)])


def _informed_prior(traits: np.ndarray, positive: np.ndarray, negative: np.ndarray) -> np.ndarray:
    """A ridge regression of the share of happy owners on the traits, over the whole shop."""
    votes = positive + negative
    # Past a dozen votes a product says little more about the other products.
    weight = votes / (votes + 12)
    share = positive / np.maximum(votes, 1)
    overall = (weight @ share + 0.6) / (weight.sum() + 1)
    centred = traits - weight @ traits / max(weight.sum(), 1e-9)
    gram = centred.T @ (centred * weight[:, None]) + _RIDGE * np.eye(traits.shape[1])
    return np.clip(overall + centred @ np.linalg.solve(gram, centred.T @ (weight * (share - overall))), 0.05, 0.92)


def _prior_strength(prior: np.ndarray, positive: np.ndarray, negative: np.ndarray) -> float:
    """The strength under which the votes are likeliest (empirical Bayes)."""
    from scipy.special import betaln

    happy, unhappy = np.outer(PRIOR_STRENGTHS, prior), np.outer(PRIOR_STRENGTHS, 1 - prior)
    likelihood = (betaln(happy + positive, unhappy + negative) - betaln(happy, unhappy)).sum(axis=1)
    return float(PRIOR_STRENGTHS[likelihood.argmax()])
