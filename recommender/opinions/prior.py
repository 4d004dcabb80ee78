"""The weights that a shop starts from, and what they learn from."""

from collections.abc import Callable, Sequence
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
from recommender.tokens import Tokens

SHIPPED_FOLDER = Path(__file__).with_name("weights")
STAR_STEPS = np.array([1.5, 2.5, 3.5, 4.5])
MOST_TRAINING_ROWS = 50_000
# Stars are noisy labels for a clause, so a shop's own move the prior only part of the way.
SHOP_SHARE = 0.4
# The second opinion's encoder is slow and its heads are small, so they learn from one text in so many.
ONE_CLAUSE_IN = 3
ONE_REVIEW_IN = 7
_LINEAR_MODELS = ("polarity", "evidence", "quoting", "stars")


@dataclass(frozen=True)
class Prior:
    polarity: LinearModel
    """Is this clause positive?"""
    evidence: LinearModel
    """Does this clause give a verdict at all? Is that verdict on the product?"""
    quoting: LinearModel
    """Does this clause stand alone as a quote? Is it a specific one?"""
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
        blank = LinearModel.blank
        return cls(blank(1), blank(2), blank(2), blank(len(STAR_STEPS)))._without_vectors(dimension)

    @classmethod
    def train(
        cls,
        passages: Passages,
        texts: Sequence[str],
        stars: np.ndarray,
        labels: np.ndarray,
        grades: np.ndarray,
        category: Category,
        encoder: Encoder,
        second_encoder: Encoder,
    ) -> "Prior":
        """From nothing, as the shipped one is made: first from the reviews' stars, then from labelled clauses.

        A clause's label is "positive", "negative", "neutral", "other" (a verdict on something else), or "" for none.
        Its grade as a quote is "good", "fair", "bad" or "".
        """
        blank = cls.blank(encoder.dimension)
        by_stars = blank.adapted(passages, stars, category, encoder)
        labelled = np.flatnonzero(labels != "")
        features, label = passages.clause_features(labelled), labels[labelled]
        sided = np.isin(label, ["positive", "negative"])
        polarity = by_stars.polarity.adapted(
            features[sided], label[sided, None] == "positive", np.full(sided.sum(), 1.5), epochs=5
        )
        answers = np.column_stack([label != "neutral", label != "other"])
        evidence = blank.evidence.adapted(features, answers, answers[:, ::-1], epochs=8)
        graded = np.flatnonzero(grades != "")
        answers = np.column_stack([grades[graded] != "bad", grades[graded] == "good"])
        quoting = blank.quoting.adapted(passages.clause_features(graded), answers, np.ones(len(graded)), epochs=8)

        wordings = passages.clauses["text"].to_numpy()
        starred = _sample(np.flatnonzero(_one_sided(passages, stars, longest=4)), wordings, ONE_CLAUSE_IN)
        reviews = _sample(np.flatnonzero(~np.isnan(stars)), np.array(texts, object), ONE_REVIEW_IN)
        second = SecondOpinion.fit(
            second_encoder,
            wordings[np.concatenate([labelled[sided], starred])].tolist(),
            np.concatenate([label[sided] == "positive", stars[passages.review[starred]] > 3]),
            np.concatenate([np.full(sided.sum(), 3.0), np.where(stars[passages.review[starred]] > 3, 0.5, 1.2)]),
            [texts[review] for review in reviews],
            stars[reviews, None] > STAR_STEPS,
        )
        return cls(polarity, evidence, quoting, by_stars.stars, second)

    @classmethod
    def load(cls, folder: Path, second: SecondOpinion | None) -> "Prior":
        return cls(**{name: LinearModel.load(folder / f"{name}.npz") for name in _LINEAR_MODELS}, second=second)

    def save_linear(self, folder: Path) -> None:
        for name in _LINEAR_MODELS:
            getattr(self, name).save(folder / f"{name}.npz")

    def with_second_encoder(self, wrap: Callable[[Encoder], Encoder]) -> "Prior":
        return replace(self, second=self.second and replace(self.second, encoder=wrap(self.second.encoder)))

    def adapted(self, passages: Passages, stars: np.ndarray, category: Category, encoder: Encoder) -> "Prior":
        """Moved toward a shop's own stars, which are NaN where unknown."""
        # Trained weights already know the language, and more epochs would only learn the shop's reviews by heart.
        epochs, share = (2, SHOP_SHARE) if self.polarity.word_weights.any() else (6, 1)
        rated = _capped(np.flatnonzero(~np.isnan(stars)))
        above = stars[rated, None] > STAR_STEPS
        polarity = self.polarity.adapted(*_polarity_examples(passages, stars, category, encoder), epochs)
        return replace(
            self,
            polarity=self.polarity.toward(polarity, share),
            stars=self.stars.adapted(passages.review_features(rated), above, np.ones(len(rated)), epochs),
        )

    def _without_vectors(self, dimension: int) -> "Prior":
        return Prior(**{name: getattr(self, name).without_vectors(dimension) for name in _LINEAR_MODELS})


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
    written = Features.of(*word_features(Tokens.of(examples)), encoder.encode(examples))
    features = Features.stacked([passages.clause_features(rows), written])
    positive = np.concatenate([stars[passages.review[rows]] > 3, np.arange(len(examples)) < len(praise)])
    weights = np.concatenate([1.6 / np.sqrt(passages.siblings[rows]), np.full(len(examples), 3.0)])
    # Equal weight for each side, so that a happy shop does not read everything as praise.
    sides = np.bincount(positive, weights, 2)
    weights *= (np.sqrt(sides.prod()) / np.maximum(sides, 1e-9))[positive.astype(int)]
    return features, positive[:, None], np.minimum(weights, 4)
