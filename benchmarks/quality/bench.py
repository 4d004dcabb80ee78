"""What the quality measures share: the public phone reviews, the encoders, and indexes refitted on a part."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.quality.cached import CachedEncoder
from recommender import Recommender
from recommender.catalogue import read_catalogue
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.index import write_index
from recommender.opinions import OpinionModel, Prior
from recommender.opinions.passages import ClauseReader, Passages
from recommender.opinions.second_opinion import SECOND_ENCODER
from recommender.phrases import words


class Bench:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.category = Category.load("phones")
        self.encoder = CachedEncoder(Encoder.from_pretrained())
        self.second_encoder = CachedEncoder(Encoder.from_pretrained(SECOND_ENCODER))

    @cached_property
    def phones(self) -> Catalogue:
        folder = self.data / "phones"
        return read_catalogue([folder / "reviews.csv"], folder / "items.csv", self.category)[0]

    @cached_property
    def shipped_prior(self) -> Prior:
        prior = Prior.shipped(self.encoder)
        assert prior.second
        return replace(prior, second=replace(prior.second, encoder=self.second_encoder))

    @cached_property
    def model(self) -> OpinionModel:
        """As an index of all the phone reviews holds it."""
        return self.fitted(self.phones.reviews, self.shipped_prior)

    def fitted(self, reviews: pd.DataFrame, prior: Prior) -> OpinionModel:
        return OpinionModel.fit(reviews["text"].tolist(), reviews["stars"], self.category, self.encoder, prior)

    def prior_from(self, reviews: pd.DataFrame) -> Prior:
        texts = reviews["text"].tolist()
        passages = Passages.from_texts(texts, ClauseReader(self.category), self.encoder)
        stars = reviews["stars"].to_numpy(float)
        return Prior.train(passages, texts, stars, self.category, self.encoder, self.second_encoder)

    def held_out(self, share: float, seed: int) -> np.ndarray:
        """Marks phone reviews at random, such that no text stands on both sides."""
        groups, distinct = pd.factorize(self.phones.reviews["text"].map(lambda text: " ".join(words(text))))
        return (np.random.default_rng(seed).random(len(distinct)) < share)[groups]

    @contextmanager
    def shop(self, catalogue: Catalogue, category: Category, prior: Prior) -> Iterator[Recommender]:
        with TemporaryDirectory() as folder:
            write_index(catalogue, folder, category=category, encoder=self.encoder, prior=prior)
            self.keep()
            yield Recommender.open(folder)

    def keep(self) -> None:
        self.encoder.keep()
        self.second_encoder.keep()
