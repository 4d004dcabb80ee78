"""Compares rating and sentiment models. Importing this package loads none of them."""

from typing import TYPE_CHECKING

from recommender.comparison.models import MODELS

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd

    from recommender.category import Category
    from recommender.encoder import Encoder

RATING_MODELS = tuple(MODELS)


def predict_stars(
    name: str, reviews: "pd.DataFrame", encoder: "Encoder", category: "Category | None" = None
) -> "np.ndarray":
    """Stars from 1 to 5 for every review, each from a model that never saw its text.

    `reviews` has `text`, `stars` and perhaps `title`. `encoder` and `category` serve the built-in model.
    """
    from recommender.comparison.prediction import out_of_fold_stars

    return out_of_fold_stars(name, reviews, encoder, category)
