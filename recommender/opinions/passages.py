"""Reviews cut into clauses, with the features that the opinion models read."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import sparse

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions.clauses import judges, split
from recommender.opinions.linear import Features
from recommender.opinions.ngrams import word_features
from recommender.opinions.remarks import Remarks
from recommender.opinions.topics import TopicFinder
from recommender.phrases import words

_COLUMNS = {
    "review": np.int32, "start": np.int32, "stop": np.int32, "sentence_start": np.int32, "sentence_stop": np.int32,
    "named": np.int64, "hinted": np.int64, "verdict": bool, "judges": bool, "text": object,
}  # fmt: skip
_CLAUSES_PER_BLOCK = 50_000


class ClauseReader:
    def __init__(self, category: Category) -> None:
        self._finder = TopicFinder(category)
        self._remarks = Remarks(category)

    def read(self, texts: Iterable[str], names: Sequence[str] | None = None) -> pd.DataFrame:
        """A row for each clause. `names` are those of the reviewed products, to tell talk of other ones."""
        rows = []
        for review, text in enumerate(texts):
            own_words = frozenset(words(names[review])) if names is not None else frozenset()
            for clause in split(text, self._finder):
                wording, topics = text[clause.start : clause.stop], clause.topics
                verdict = not topics.off_topic and self._remarks.is_verdict(wording, clause.tokens, own_words)
                rows.append((review, *clause[:4], topics.named, topics.hinted, verdict, judges(clause), wording))
        return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


@dataclass(frozen=True)
class Passages:
    clauses: pd.DataFrame
    """As `ClauseReader.read` gives them, in the order of the reviews."""
    vectors: np.ndarray
    counts: sparse.csr_matrix
    valence: np.ndarray
    review_count: int

    @classmethod
    def of(cls, clauses: pd.DataFrame, vectors: np.ndarray, review_count: int) -> "Passages":
        texts = clauses["text"].to_numpy()
        blocks = [word_features([words(text) for text in texts[rows]]) for rows in blocks_of(len(texts))]
        counts, valence = zip(*blocks, strict=True)
        return cls(clauses, vectors, sparse.vstack(counts, "csr"), np.concatenate(valence), review_count)

    @classmethod
    def from_texts(cls, texts: Sequence[str], reader: ClauseReader, encoder: Encoder) -> "Passages":
        clauses = reader.read(texts)
        return cls.of(clauses, encoder.encode(clauses["text"].tolist()), len(texts))

    @cached_property
    def siblings(self) -> np.ndarray:
        """For each clause, how many clauses its review has."""
        return np.bincount(self.review)[self.review]

    @property
    def review(self) -> np.ndarray:
        return self.clauses["review"].to_numpy()

    def clause_features(self, rows: np.ndarray) -> Features:
        return Features.of(self.counts[rows], self.valence[rows], self.vectors[rows])

    def review_features(self, reviews: np.ndarray) -> Features:
        """Of the given reviews, in ascending order."""
        rows = np.flatnonzero(np.isin(self.review, reviews))
        owner = np.searchsorted(reviews, self.review[rows])
        # An opening clause is often the title, or the verdict in brief.
        emphasis = np.where(np.diff(owner, prepend=-1) > 0, 2, 1).astype(np.float32)
        total = sparse.csr_matrix((emphasis, (owner, np.arange(len(rows)))), (len(reviews), len(rows)))
        mean = sparse.diags(1 / np.maximum(np.asarray(total.sum(axis=1)).ravel(), 1)) @ total
        counts = total @ self.counts[rows]
        counts.data = 1 + np.log(counts.data)
        return Features.of(counts, mean @ self.valence[rows], mean @ self.vectors[rows].astype(np.float32))


def blocks_of(count: int, size: int = _CLAUSES_PER_BLOCK) -> Iterator[np.ndarray]:
    """Row numbers in blocks that bound memory; one empty block where there are no rows."""
    return (np.arange(start, min(start + size, count)) for start in range(0, max(count, 1), size))
