"""The index folder: writing it, opening it, and the vectors and words that it is searched by."""

from recommender.index.store import Index
from recommender.index.writing import write_index

__all__ = ["Index", "write_index"]
