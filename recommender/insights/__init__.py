"""The owner's report: what to fix and what to stock."""

from collections.abc import Sequence

from recommender import Recommender
from recommender.insights import products, ratings, shoppers, trends, wording
from recommender.insights.shoppers import Request, training_data
from recommender.insights.terms import Terms
from recommender.report.page import Page, Section

__all__ = ["Request", "insights_page", "training_data"]


def insights_page(shop: Recommender, requests: Sequence[Request] | None = None) -> Page:
    """`requests` are the turns of stored conversations; None means that no store was given."""
    reviews = shop.catalogue.reviews.join(shop.review_scores[["predicted_stars", "sentiment"]])
    if (reviews["helpful"].dropna() > 0).all() and reviews["helpful"].notna().any():
        # Exports that never write a zero leave the cell blank for a review without votes.
        reviews["helpful"] = reviews["helpful"].fillna(0)
    terms = Terms(reviews["text"])
    subtitle = f"What owners say of your {shop.category.plural}, and what shoppers ask for."
    if shop.is_sample:
        subtitle += " This is the bundled sample, which is fictional and model-written."
    return Page(
        "Shop insights",
        subtitle,
        [
            Section("What to fix", list(products.what_to_fix(shop, reviews))),
            Section("What to stock", list(shoppers.blocks(shop, requests))),
            Section("Products and brands", list(products.standings(shop, reviews))),
            Section("Ratings", list(ratings.blocks(shop, reviews))),
            Section("Words", list(wording.blocks(shop, reviews, terms))),
            Section("Over time", list(trends.blocks(reviews, terms))),
        ],
    )
