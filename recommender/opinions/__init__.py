"""From review text to opinions: clauses, their aspects and polarity, and predicted stars."""

from recommender.opinions.model import OpinionModel, Prior

__all__ = ["OpinionModel", "Prior"]
