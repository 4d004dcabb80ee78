"""The opinion model: aspects and polarity of clauses, stars and sentiment of reviews."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit

from recommender.category import Category
from recommender.encoder import DEFAULT_ENCODER, Encoder
from recommender.opinions.aspects import AspectTagger
from recommender.opinions.linear import Features, LinearModel, at_most_training_rows
from recommender.opinions.ngrams import word_features
from recommender.opinions.passages import ClauseReader, Passages, blocks_of
from recommender.phrases import words
from recommender.results import Analysis, Opinion, Polarity

PRIOR_FOLDER = Path(__file__).with_name("prior")
# A clause whose lean, from -1 to 1, is smaller than this is neutral.
NEUTRAL_BELOW = 0.25
_STAR_STEPS = np.array([1.5, 2.5, 3.5, 4.5])
_LONGEST_TRAINING_REVIEW = 8


@dataclass(frozen=True)
class Prior:
    polarity: LinearModel
    """Is this clause positive?"""
    stars: LinearModel
    """Has this review more than 1, 2, 3, 4 stars?"""

    @classmethod
    def load(cls, folder: Path = PRIOR_FOLDER) -> "Prior":
        return cls(LinearModel.load(folder / "polarity.npz"), LinearModel.load(folder / "stars.npz"))

    @classmethod
    def blank(cls, dimension: int) -> "Prior":
        return cls(LinearModel.blank(1), LinearModel.blank(len(_STAR_STEPS))).without_vectors(dimension)

    def save(self, folder: Path) -> None:
        self.polarity.save(folder / "polarity.npz")
        self.stars.save(folder / "stars.npz")

    def without_vectors(self, dimension: int) -> "Prior":
        return Prior(self.polarity.without_vectors(dimension), self.stars.without_vectors(dimension))


@dataclass(frozen=True)
class Reading:
    clauses: pd.DataFrame
    """The passages' clauses, with `aspects` (a bit set), `focus` (the likeliest aspect's probability) and `lean`."""
    reviews: pd.DataFrame
    """`predicted_stars` from 1 to 5 and `sentiment` from -1 to 1."""


@dataclass(frozen=True)
class OpinionModel:
    category: Category
    encoder: Encoder
    tagger: AspectTagger
    weights: Prior

    @classmethod
    def fit(
        cls,
        texts: Sequence[str],
        stars: Sequence[float],
        category: Category,
        encoder: Encoder,
        prior: Prior | None = None,
    ) -> "OpinionModel":
        """Learns from reviews and their stars (NaN where unknown), on top of `prior`, by default the shipped one."""
        return cls.fit_passages(_passages(ClauseReader(category), encoder, texts), stars, category, encoder, prior)

    @classmethod
    def fit_passages(
        cls,
        passages: Passages,
        stars: Sequence[float],
        category: Category,
        encoder: Encoder,
        prior: Prior | None = None,
    ) -> "OpinionModel":
        if prior is None:
            prior = Prior.load() if encoder.name == DEFAULT_ENCODER else Prior.load().without_vectors(encoder.dimension)
        known = np.asarray(stars, float)
        # A shipped prior already knows the language, and more epochs would only learn the shop's reviews by heart.
        epochs = 2 if prior.polarity.word_weights.any() else 6
        polarity = prior.polarity.adapted(*_polarity_examples(passages, known, category, encoder), epochs)
        rated = at_most_training_rows(np.flatnonzero(~np.isnan(known)))
        above = known[rated, None] > _STAR_STEPS
        star_model = prior.stars.adapted(passages.review_features(rated), above, np.ones(len(rated)), epochs)
        return cls(category, encoder, AspectTagger.fit(category, encoder, passages), Prior(polarity, star_model))

    @classmethod
    def load(cls, folder: Path, category: Category, encoder: Encoder) -> "OpinionModel":
        return cls(category, encoder, AspectTagger(np.load(folder / "aspects.npy")), Prior.load(folder))

    def save(self, folder: Path) -> None:
        np.save(folder / "aspects.npy", self.tagger.weights)
        self.weights.save(folder)

    def read(self, passages: Passages) -> Reading:
        clauses = passages.clauses
        named, hinted = clauses["named"].to_numpy(), clauses["hinted"].to_numpy()
        aspects, focus, logit = np.zeros_like(named), np.zeros(len(named), np.float32), np.zeros(len(named), np.float32)
        for rows in blocks_of(len(clauses)):
            probabilities = self.tagger.probabilities(passages.vectors[rows])
            aspects[rows] = self.tagger.tag(probabilities, named[rows], hinted[rows])
            focus[rows] = probabilities.max(axis=1)
            logit[rows] = self.weights.polarity.logits(passages.clause_features(rows))[:, 0]
        lean = np.tanh(logit / 2)

        blocks = blocks_of(passages.review_count, 10_000)
        steps = np.vstack([self.weights.stars.logits(passages.review_features(reviews)) for reviews in blocks])
        clause_count = np.bincount(passages.review, minlength=passages.review_count)
        mean_logit = np.bincount(passages.review, logit, passages.review_count) / np.maximum(clause_count, 1)
        sentiment = np.tanh((mean_logit + steps[:, 1:3].mean(axis=1) - 0.5) / 4)
        reviews = pd.DataFrame({
            "predicted_stars": np.where(clause_count > 0, _likely_stars(steps), 3),
            "sentiment": np.where(clause_count > 0, sentiment, 0),
        })  # fmt: skip
        return Reading(clauses.assign(aspects=aspects * clauses["verdict"], focus=focus, lean=lean), reviews)

    def predict_stars(self, texts: Sequence[str]) -> np.ndarray:
        return self.read(_passages(self._reader, self.encoder, texts)).reviews["predicted_stars"].to_numpy()

    def analyze(self, texts: Sequence[str]) -> list[Analysis]:
        reading = self.read(_passages(self._reader, self.encoder, texts))
        opinions: list[list[Opinion]] = [[] for _ in texts]
        for clause in reading.clauses.itertuples():
            for position, aspect in enumerate(self.category.aspects):
                if clause.aspects >> position & 1:
                    opinions[clause.review].append(Opinion(aspect, polarity_of(clause.lean), clause.text))
        return [
            Analysis(round(review.predicted_stars, 2), round(review.sentiment, 4), tuple(found))
            for review, found in zip(reading.reviews.itertuples(), opinions, strict=True)
        ]

    @cached_property
    def _reader(self) -> ClauseReader:
        return ClauseReader(self.category)


def polarity_of(lean: float) -> Polarity:
    return "neutral" if abs(lean) < NEUTRAL_BELOW else "positive" if lean > 0 else "negative"


def _passages(reader: ClauseReader, encoder: Encoder, texts: Sequence[str]) -> Passages:
    clauses = reader.read(texts)
    return Passages.of(clauses, encoder.encode(clauses["text"].tolist()), len(texts))


def _polarity_examples(
    passages: Passages, stars: np.ndarray, category: Category, encoder: Encoder
) -> tuple[Features, np.ndarray, np.ndarray]:
    """Clauses of short, one-sided reviews take their review's side; the category's examples join them."""
    siblings = np.bincount(passages.review, minlength=len(stars))[passages.review]
    clause_stars = stars[passages.review]
    one_sided = (clause_stars <= 2.25) | (clause_stars >= 4.75)
    rows = at_most_training_rows(np.flatnonzero(one_sided & (siblings <= _LONGEST_TRAINING_REVIEW)))
    praise = [text for aspect in category.aspects.values() for text in aspect.praise]
    examples = praise + [text for aspect in category.aspects.values() for text in aspect.complaints]
    features = passages.clause_features(rows) + Features.of(
        *word_features([words(text) for text in examples]), encoder.encode(examples)
    )
    positive = np.concatenate([clause_stars[rows] > 3, np.arange(len(examples)) < len(praise)])
    weights = np.concatenate([1.6 / np.sqrt(siblings[rows]), np.full(len(examples), 3.0)])
    # Equal weight for each side, so that a happy shop does not read everything as praise.
    sides = np.bincount(positive, weights, 2)
    weights *= (np.sqrt(sides.prod()) / np.maximum(sides, 1e-9))[positive.astype(int)]
    return features, positive[:, None], np.minimum(weights, 4)


def _likely_stars(steps: np.ndarray) -> np.ndarray:
    """A mean that favours the likeliest ratings: a plain one would call every five-star review 4.6."""
    above = np.minimum.accumulate(expit(steps), axis=1)
    emphasis = np.diff(above, axis=1, prepend=1, append=0) ** 4
    return emphasis @ np.arange(1, 6) / emphasis.sum(axis=1)
