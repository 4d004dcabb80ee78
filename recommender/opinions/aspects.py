"""Decides which aspects a clause is about."""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions.passages import Passages

# How sure the classifier must be of an aspect, given a hint word and given no word at all.
WITH_HINT = 0.2
WITHOUT_WORDS = 0.9
EXAMPLES_PER_ASPECT = 300
# Remarks that reviews of anything hold, and that belong to no aspect.
_GENERAL_REMARKS = (
    "I love it", "great product, highly recommended", "terrible, do not buy", "it stopped working after a week",
    "works as expected", "I bought this as a gift for my son", "very happy with my purchase", "I had to return it",
    "it came quickly, thank you", "so far so good", "I have had it for two months", "it looks brand new",
    "no problems at all", "very disappointed", "would buy again", "the best one I have ever had",
)  # fmt: skip


@dataclass(frozen=True)
class AspectTagger:
    """A keyword settles an aspect. A classifier on the clause's vector confirms hints and finds implied aspects."""

    weights: np.ndarray
    """A column for each aspect and a last one for none; the last row is the intercept."""

    @classmethod
    def fit(cls, category: Category, encoder: Encoder, passages: Passages) -> "AspectTagger":
        """Learns from the category's examples and from the shop's clauses whose keywords leave no doubt."""
        from sklearn.linear_model import LogisticRegression

        examples = [[each.label, *each.praise, *each.complaints] for each in category.aspects.values()]
        examples.append([*_GENERAL_REMARKS, *category.other_remarks])
        named, hinted = (passages.clauses[column].to_numpy() for column in ("named", "hinted"))
        random = np.random.default_rng(0)
        vectors, labels, weights = [], [], []
        for label, texts in enumerate(examples):
            is_aspect = label < len(category.aspects)
            certain = np.flatnonzero((named == (1 << label if is_aspect else 0)) & (hinted == 0))
            rows = random.permutation(certain)[: EXAMPLES_PER_ASPECT * (1 if is_aspect else 10)]
            vectors += [encoder.encode(texts), passages.vectors[rows]]
            labels += [label] * (len(texts) + len(rows))
            weights += [8.0] * len(texts) + [1.0 if is_aspect else 2.5] * len(rows)
        model = LogisticRegression(C=6, max_iter=300, tol=1e-2, multi_class="multinomial")
        model.fit(np.vstack(vectors).astype(np.float32), labels, np.array(weights))
        columns = np.vstack([model.coef_.T, model.intercept_]).astype(np.float32)
        return cls(columns if columns.shape[1] > 1 else np.hstack([-columns, columns]))

    def probabilities(self, vectors: np.ndarray) -> np.ndarray:
        return softmax(vectors @ self.weights[:-1] + self.weights[-1], axis=1)[:, :-1]

    def tag(self, probabilities: np.ndarray, named: np.ndarray, hinted: np.ndarray) -> np.ndarray:
        """Each clause's aspects as a bit set."""
        bits = 1 << np.arange(probabilities.shape[1], dtype=np.int64)
        # A hint beside another aspect's keyword shares the clause with it, so judge it against "no aspect" alone.
        rest = 1 - (probabilities * ((named[:, None] & bits) > 0)).sum(axis=1, keepdims=True)
        confirmed = ((probabilities >= WITH_HINT * rest) & (probabilities >= 0.08)) @ bits & hinted
        implied = np.where(named == 0, (probabilities >= WITHOUT_WORDS) @ bits, 0)
        return named | confirmed | implied
