"""Reviews cut into clauses, with the features that the opinion models read."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
import pandas as pd
from scipy import sparse

from recommender.encoder import Encoder
from recommender.opinions.linear import Features
from recommender.opinions.ngrams import word_features
from recommender.opinions.reader import ClauseReader
from recommender.tokens import Tokens, blocks_of

REVIEWS_PER_BLOCK = 4000


class Vectors(Protocol):
    def __len__(self) -> int: ...

    def __getitem__(self, rows: np.ndarray, /) -> np.ndarray: ...


@dataclass(frozen=True)
class Passages:
    clauses: pd.DataFrame
    """As `ClauseReader.read` gives them, in the order of the reviews."""
    tokens: Tokens
    vectors: Vectors
    review_count: int

    @classmethod
    def from_texts(cls, texts: Sequence[str], reader: ClauseReader, encoder: Encoder) -> "Passages":
        clauses = reader.read(texts)
        wordings = clauses["text"].tolist()
        return cls(clauses, Tokens.of(wordings), encoder.encode(wordings), len(texts))

    @cached_property
    def siblings(self) -> np.ndarray:
        """For each clause, how many clauses its review has."""
        return np.bincount(self.review)[self.review]

    @cached_property
    def review(self) -> np.ndarray:
        return self.clauses["review"].to_numpy()

    def clause_features(self, rows: np.ndarray) -> Features:
        return Features.of(*word_features(self.tokens[rows]), self.vectors[rows])

    def review_features(self, reviews: np.ndarray) -> Features:
        """Of the given reviews, in ascending order."""
        blocks = blocks_of(len(reviews), REVIEWS_PER_BLOCK)
        return Features.stacked([self.features(reviews[block])[2] for block in blocks])

    def features(self, reviews: np.ndarray) -> tuple[np.ndarray, Features, Features]:
        """The rows of these reviews' clauses, the features of those clauses, and the features of the reviews."""
        rows = np.flatnonzero(np.isin(self.review, reviews))
        (counts, valence), vectors = word_features(self.tokens[rows]), self.vectors[rows]
        owner = np.searchsorted(reviews, self.review[rows])
        # An opening clause is often the title, or the verdict in brief.
        emphasis = np.where(np.diff(owner, prepend=-1) > 0, 2, 1).astype(np.float32)
        total = sparse.csr_matrix((emphasis, (owner, np.arange(len(rows)))), (len(reviews), len(rows)))
        mean = sparse.diags(1 / np.maximum(np.asarray(total.sum(axis=1)).ravel(), 1)) @ total
        totals = total @ counts
        totals.data = 1 + np.log(totals.data)
        return rows, Features.of(counts, valence, vectors), Features.of(totals, mean @ valence, mean @ vectors)
