"""What the quality measures share: the public phone reviews, the encoders, and indexes refitted on a part."""

import hashlib
import random
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import yaml

from recommender import Recommender
from recommender.catalogue import read_catalogue
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.index import write_index
from recommender.locations import cache_folder
from recommender.opinions import Prior
from recommender.opinions.passages import Passages
from recommender.opinions.reader import ClauseReader
from recommender.opinions.second_opinion import SECOND_ENCODER
from recommender.phrases import words
from recommender.remembering import RememberingEncoder


def remembering(encoder: Encoder) -> Encoder:
    """So that refitting on many splits, and a second run, embed each text once."""
    return RememberingEncoder(encoder, cache_folder("benchmark-vectors"))


def label_key(text: str) -> str:
    """Labelled texts stand in this project as hashes, since the reviews are no part of it."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def model_labels(name: str) -> dict[str, str]:
    return dict(pd.read_csv(Path(__file__).with_name(f"{name}.csv"), dtype=str).to_numpy())


def written_clauses() -> dict[str, str]:
    """Each wording with a few of the parts, and its label."""
    wordings = yaml.safe_load(Path(__file__).with_name("written_clauses.yml").read_bytes())
    parts = wordings.pop("parts")
    return {
        wording.replace("X", part): label
        for label, of_label in wordings.items()
        for wording in of_label
        for part in random.Random(wording).sample(parts, 5)
    }


class Bench:
    def __init__(self, data: Path) -> None:
        self.data = data
        self.category = Category.load("phones")
        self.encoder = remembering(Encoder.from_pretrained())
        self.second_encoder = remembering(Encoder.from_pretrained(SECOND_ENCODER))

    @cached_property
    def phones(self) -> Catalogue:
        folder = self.data / "phones"
        return read_catalogue([folder / "reviews.csv"], folder / "items.csv", self.category)[0]

    @cached_property
    def shipped_prior(self) -> Prior:
        return Prior.shipped(self.encoder).with_second_encoder(lambda _: self.second_encoder)

    @cached_property
    def whole_shop(self) -> Recommender:
        return self.shop(self.phones, self.category, self.shipped_prior)

    def prior_from(self, reviews: pd.DataFrame) -> Prior:
        written = written_clauses()
        texts = [*reviews["text"], *written]
        stars = np.append(reviews["stars"], np.full(len(written), np.nan))
        passages = Passages.from_texts(texts, ClauseReader(self.category), self.encoder)
        wordings = passages.clauses["text"]
        keys = wordings.map(label_key).mask(wordings.duplicated())
        labels = wordings.map(written).fillna(keys.map(model_labels("clause_labels"))).fillna("").to_numpy(str)
        grades = keys.map(model_labels("quote_grades")).fillna("").to_numpy(str)
        return Prior.train(passages, texts, stars, labels, grades, self.category, self.encoder, self.second_encoder)

    def held_out(self, share: float, seed: int) -> np.ndarray:
        """Marks phone reviews at random, such that no text stands on both sides."""
        groups, distinct = pd.factorize(self.phones.reviews["text"].map(lambda text: " ".join(words(text))))
        return (np.random.default_rng(seed).random(len(distinct)) < share)[groups]

    def shop(self, catalogue: Catalogue, category: Category, prior: Prior) -> Recommender:
        with TemporaryDirectory() as folder:
            write_index(catalogue, folder, category=category, encoder=self.encoder, prior=prior)
            return Recommender.open(folder)

    def shop_from(self, reviews: pd.DataFrame) -> Recommender:
        """Prior and all, from these phone reviews alone."""
        reviews = reviews.reset_index(drop=True)
        return self.shop(replace(self.phones, reviews=reviews), self.category, self.prior_from(reviews))
