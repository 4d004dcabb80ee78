"""Turns one shopper message into changes to their needs."""

from recommender.understanding.changes import Changes, apply_changes
from recommender.understanding.reader import NeedsReader

__all__ = ["Changes", "NeedsReader", "apply_changes"]
