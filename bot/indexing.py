"""The last step of `vouch build` and `vouch update`."""

from pathlib import Path
from typing import Any

from recommender import Recommender
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.comparison import predict_stars
from recommender.encoder import Encoder
from recommender.index import write_index

BUILT_IN_MODEL = "vouch"


def write_with_model(
    catalogue: Catalogue,
    folder: Path,
    category: Category,
    encoder: Encoder,
    rating_model: str | None,
    before: Recommender | None = None,
    **settings: Any,
) -> None:
    """Writes the index. A rating model of the owner's choice is trained again only if the reviews have changed."""
    inputs = ["title", "text", "stars"]
    if rating_model in (None, BUILT_IN_MODEL):
        rating_model, stars = None, None
    elif before and before.catalogue.reviews[inputs].equals(catalogue.reviews[inputs]):
        stars = before.review_scores["predicted_stars"].to_numpy()
    else:
        stars = predict_stars(rating_model, catalogue.reviews, encoder, category)
    write_index(
        catalogue,
        folder,
        category=category,
        encoder=encoder,
        predicted_stars=stars,
        rating_model=rating_model,
        progress=True,
        **settings,
    )
