"""From review text to opinions: clauses, their aspects and polarity, and predicted stars."""

from recommender.opinions.model import OpinionModel
from recommender.opinions.prior import Prior

__all__ = ["OpinionModel", "Prior"]
