"""The weights that a shop starts from, and what they learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from recommender.category import Category
from recommender.encoder import DEFAULT_ENCODER, Encoder
from recommender.opinions.linear import Features, LinearModel
from recommender.opinions.ngrams import word_features
from recommender.opinions.passages import Passages
from recommender.opinions.second_opinion import SECOND_ENCODER, WEIGHTS_FILE, SecondOpinion
from recommender.phrases import words

SHIPPED_FOLDER = Path(__file__).with_name("weights")
STAR_STEPS = np.array([1.5, 2.5, 3.5, 4.5])
MOST_TRAINING_ROWS = 90_000
# The second opinion's encoder is slow and its heads are small, so they learn from one text in so many.
ONE_CLAUSE_IN = 3
ONE_REVIEW_IN = 7


@dataclass(frozen=True)
class Prior:
    polarity: LinearModel
    """Is this clause positive?"""
    stars: LinearModel
    """Has this review more than 1, 2, 3, 4 stars?"""
    second: SecondOpinion | None = None

    @classmethod
    def shipped(cls, encoder: Encoder) -> "Prior":
        """With another encoder than the default, only the word weights apply, and no other model is fetched."""
        prior = cls.load(SHIPPED_FOLDER, None)
        if encoder.name != DEFAULT_ENCODER:
            return prior._without_vectors(encoder.dimension)
        second = SecondOpinion(Encoder.from_pretrained(SECOND_ENCODER), np.load(SHIPPED_FOLDER / WEIGHTS_FILE))
        return replace(prior, second=second)

    @classmethod
    def blank(cls, dimension: int) -> "Prior":
        return cls(LinearModel.blank(1), LinearModel.blank(len(STAR_STEPS)))._without_vectors(dimension)

    @classmethod
    def train(
        cls,
        passages: Passages,
        texts: Sequence[str],
        stars: np.ndarray,
        category: Category,
        encoder: Encoder,
        second_encoder: Encoder,
    ) -> "Prior":
        """From nothing, as the shipped one is made. Reviews whose stars are NaN play no part."""
        rows = np.flatnonzero(_one_sided(passages, stars, longest=4))
        rows = _sample(rows, passages.clauses["text"].to_numpy(), ONE_CLAUSE_IN)
        reviews = _sample(np.flatnonzero(~np.isnan(stars)), np.array(texts, object), ONE_REVIEW_IN)
        second = SecondOpinion.fit(
            second_encoder,
            passages.clauses["text"].iloc[rows].tolist(),
            stars[passages.review[rows]] > 3,
            [texts[review] for review in reviews],
            stars[reviews, None] > STAR_STEPS,
        )
        return replace(cls.blank(encoder.dimension).adapted(passages, stars, category, encoder), second=second)

    @classmethod
    def load(cls, folder: Path, second: SecondOpinion | None) -> "Prior":
        return cls(LinearModel.load(folder / "polarity.npz"), LinearModel.load(folder / "stars.npz"), second)

    def save_linear(self, folder: Path) -> None:
        self.polarity.save(folder / "polarity.npz")
        self.stars.save(folder / "stars.npz")

    def adapted(self, passages: Passages, stars: np.ndarray, category: Category, encoder: Encoder) -> "Prior":
        """Moved toward a shop's own stars, which are NaN where unknown."""
        # Trained weights already know the language, and more epochs would only learn the shop's reviews by heart.
        epochs = 2 if self.polarity.word_weights.any() else 6
        rated = _capped(np.flatnonzero(~np.isnan(stars)))
        above = stars[rated, None] > STAR_STEPS
        return replace(
            self,
            polarity=self.polarity.adapted(*_polarity_examples(passages, stars, category, encoder), epochs),
            stars=self.stars.adapted(passages.review_features(rated), above, np.ones(len(rated)), epochs),
        )

    def _without_vectors(self, dimension: int) -> "Prior":
        return Prior(self.polarity.without_vectors(dimension), self.stars.without_vectors(dimension))


def _one_sided(passages: Passages, stars: np.ndarray, longest: int) -> np.ndarray:
    """Clauses of short reviews with one, two or five stars, which mostly take their review's side."""
    return (np.abs(stars[passages.review] - 3.5) >= 1.25) & (passages.siblings <= longest)


def _capped(rows: np.ndarray) -> np.ndarray:
    return np.sort(np.random.default_rng(0).permutation(rows)[:MOST_TRAINING_ROWS])


def _sample(rows: np.ndarray, texts: np.ndarray, one_in: int) -> np.ndarray:
    """Distinct texts, chosen by their hashes so that overlapping sets give overlapping samples."""
    hashes, first = np.unique(pd.util.hash_array(texts[rows]), return_index=True)
    return rows[first[hashes % one_in == 0]]


def _polarity_examples(
    passages: Passages, stars: np.ndarray, category: Category, encoder: Encoder
) -> tuple[Features, np.ndarray, np.ndarray]:
    rows = _capped(np.flatnonzero(_one_sided(passages, stars, longest=8)))
    praise = [text for aspect in category.aspects.values() for text in aspect.praise]
    examples = praise + [text for aspect in category.aspects.values() for text in aspect.complaints]
    features = passages.clause_features(rows) + Features.of(
        *word_features([words(text) for text in examples]), encoder.encode(examples)
    )
    positive = np.concatenate([stars[passages.review[rows]] > 3, np.arange(len(examples)) < len(praise)])
    weights = np.concatenate([1.6 / np.sqrt(passages.siblings[rows]), np.full(len(examples), 3.0)])
    # Equal weight for each side, so that a happy shop does not read everything as praise.
    sides = np.bincount(positive, weights, 2)
    weights *= (np.sqrt(sides.prod()) / np.maximum(sides, 1e-9))[positive.astype(int)]
    return features, positive[:, None], np.minimum(weights, 4)
