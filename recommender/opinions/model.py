"""The opinion model: aspects and polarity of clauses, stars and sentiment of reviews."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import expit
from tqdm import tqdm

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions.aspects import AspectTagger
from recommender.opinions.passages import REVIEWS_PER_BLOCK, Passages
from recommender.opinions.prior import STAR_STEPS, Prior
from recommender.opinions.reader import ClauseReader
from recommender.opinions.second_opinion import SecondOpinion
from recommender.results import Analysis, Opinion, Polarity
from recommender.tokens import blocks_of

# A clause whose lean, from -1 to 1, is smaller than this is neutral.
NEUTRAL_BELOW = 0.4
# A clause on an aspect gets a second opinion when its logit is smaller than this.
UNSURE_BELOW = 1.0
# With fewer clauses than this, there is time to ask about those on no aspect too.
ALL_CHECKED_BELOW = 20_000
# These are in logits of the evidence model's two questions.
PLAINLY_NEUTRAL_BELOW = -1.0
VERDICT_BIAS = -1.0
ON_SOMETHING_ELSE_BELOW = 0.0
# For a quote, standing alone matters more than being specific.
APPEAL_WEIGHTS = np.array([0.9, 0.45])
# A longer text is analysed from its start only.
LONGEST_TEXT = 100_000


@dataclass(frozen=True)
class Reading:
    clauses: pd.DataFrame
    """The passages' clauses with `aspects` (a bit set), `topic` (the likeliest one), `focus` (its probability),
    `lean`, `appeal` as a quote, and `second`, the second opinion's logit where it was asked."""
    star_logits: np.ndarray
    sentiment_logits: np.ndarray

    @property
    def reviews(self) -> pd.DataFrame:
        """`predicted_stars` from 1 to 5 and `sentiment` from -1 to 1. A text without words is in the middle."""
        has_words = np.bincount(self.clauses["review"], minlength=len(self.star_logits)) > 0
        stars, sentiment = _likely_stars(self.star_logits), np.tanh(self.sentiment_logits / 2)
        return pd.DataFrame(
            {"predicted_stars": np.where(has_words, stars, 3.0), "sentiment": np.where(has_words, sentiment, 0.0)}
        )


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
        return cls.fit_passages(
            Passages.from_texts(texts, ClauseReader(category), encoder), stars, category, encoder, prior
        )

    @classmethod
    def fit_passages(
        cls,
        passages: Passages,
        stars: Sequence[float],
        category: Category,
        encoder: Encoder,
        prior: Prior | None = None,
    ) -> "OpinionModel":
        weights = (prior or Prior.shipped(encoder)).adapted(passages, np.asarray(stars, float), category, encoder)
        return cls(category, encoder, AspectTagger.fit(category, encoder, passages), weights)

    @classmethod
    def load(cls, folder: Path, category: Category, encoder: Encoder) -> "OpinionModel":
        weights = Prior.load(folder, SecondOpinion.load(folder))
        return cls(category, encoder, AspectTagger(np.load(folder / "aspects.npy")), weights)

    def save(self, folder: Path) -> None:
        np.save(folder / "aspects.npy", self.tagger.weights)
        self.weights.save_linear(folder)
        if self.weights.second:
            self.weights.second.save(folder)

    def read(
        self,
        passages: Passages,
        known_second: np.ndarray | None = None,
        progress: bool = False,
        unsure_below: float = UNSURE_BELOW,
    ) -> Reading:
        """`known_second` holds second opinions from an earlier build, NaN where there are none."""
        clauses = passages.clauses
        named, hinted = clauses["named"].to_numpy(), clauses["hinted"].to_numpy()
        aspects, (focus, logit, appeal) = np.zeros_like(named), np.zeros((3, len(named)), np.float32)
        evidence, steps = np.zeros((len(named), 2), np.float32), np.zeros((passages.review_count, len(STAR_STEPS)))
        topic = np.zeros(len(named), np.int8)
        for reviews in blocks_of(passages.review_count, REVIEWS_PER_BLOCK):
            rows, of_clauses, of_reviews = passages.features(reviews)
            probabilities = self.tagger.probabilities(of_clauses.vectors)
            aspects[rows] = self.tagger.tag(probabilities, named[rows], hinted[rows])
            topic[rows], focus[rows] = probabilities.argmax(axis=1), probabilities.max(axis=1)
            logit[rows] = self.weights.polarity.logits(of_clauses)[:, 0]
            evidence[rows] = self.weights.evidence.logits(of_clauses)
            appeal[rows] = self.weights.quoting.logits(of_clauses) @ APPEAL_WEIGHTS
            steps[reviews] = self.weights.stars.logits(of_reviews)
        verdict = clauses["verdict"].to_numpy() & (evidence[:, 1] >= ON_SOMETHING_ELSE_BELOW)
        aspects *= verdict

        mean_logit = np.bincount(passages.review, logit / passages.siblings, passages.review_count)
        # The star model expects mostly happy owners, which the half point takes back out.
        sentiment = (mean_logit + steps[:, 1:3].mean(axis=1) - 0.5) / 2

        second = np.full(len(logit), np.nan, np.float32) if known_second is None else known_second.copy()
        if self.weights.second:
            worth_asking = (aspects > 0) | (verdict & (len(clauses) < ALL_CHECKED_BELOW))
            unsure = worth_asking & (np.abs(logit) < unsure_below) & (evidence[:, 0] > PLAINLY_NEUTRAL_BELOW)
            asked = np.flatnonzero(unsure & np.isnan(second))
            with tqdm(total=len(asked), desc="Checking", unit=" clauses", disable=not progress, mininterval=1) as bar:
                for block in blocks_of(len(asked)):
                    texts = clauses["text"].iloc[asked[block]].tolist()
                    second[asked[block]] = self.weights.second.logits(texts, bar.update)[:, 0]
            logit[unsure] = _combined(logit[unsure], second[unsure])
        # Polarity knows two sides only, and would take one even on a plain statement.
        lean = np.tanh(logit / 2) * expit(2 * evidence[:, 0] + np.abs(logit) / 2 + VERDICT_BIAS)
        found = clauses.assign(
            verdict=verdict, aspects=aspects, topic=topic, focus=focus, lean=lean, appeal=appeal, second=second
        )
        return Reading(found, steps, sentiment)

    def predict_stars(self, texts: Sequence[str]) -> np.ndarray:
        return np.array([analysis.stars for analysis in self.analyze(texts)])

    def analyze(self, texts: Sequence[str]) -> list[Analysis]:
        """More clauses and each whole text get a second opinion, for which a build has no time."""
        texts = [text[:LONGEST_TEXT].encode(errors="replace").decode() for text in texts]
        reading = self.read(Passages.from_texts(texts, self._reader, self.encoder), unsure_below=3 * UNSURE_BELOW)
        if self.weights.second:
            second = self.weights.second.logits(texts)
            sentiment = _combined(reading.sentiment_logits, second[:, 0])
            reading = Reading(reading.clauses, (reading.star_logits + second[:, 1:]) / 2, sentiment)
        opinions: list[list[Opinion]] = [[] for _ in texts]
        for clause in reading.clauses[reading.clauses["aspects"] > 0].itertuples():
            for position, aspect in enumerate(self.category.aspects):
                if clause.aspects >> position & 1:
                    opinions[clause.review].append(Opinion(aspect, polarity_of(clause.lean), clause.text))
        return [
            Analysis(round(stars, 2), round(sentiment, 4), tuple(found))
            for (stars, sentiment), found in zip(reading.reviews.to_numpy().tolist(), opinions, strict=True)
        ]

    @cached_property
    def _reader(self) -> ClauseReader:
        return ClauseReader(self.category)


def polarity_of(lean: float) -> Polarity:
    return "neutral" if abs(lean) < NEUTRAL_BELOW else "positive" if lean > 0 else "negative"


def _combined(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return first / 2 + second


def _likely_stars(steps: np.ndarray) -> np.ndarray:
    """A mean that favours the likeliest ratings: a plain one would call every five-star review 4.6."""
    above = np.minimum.accumulate(expit(steps), axis=1)
    emphasis = np.diff(above, axis=1, prepend=1, append=0) ** 10
    return emphasis @ np.arange(1, 6) / emphasis.sum(axis=1)
