"""An index, opened. Nothing is read from disk afterwards, so a rebuild cannot pull files from under it."""

from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from pyarrow import feather

from recommender.arrays import Arrays
from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.errors import UnusableIndexError
from recommender.index.folder import Manifest, damaged, read_manifest, verified_files
from recommender.index.terms import TermIndex
from recommender.index.vectors import Groups, VectorIndex
from recommender.opinions import OpinionModel
from recommender.scores import Scores

CATEGORY_FILE = "category.json"
CLAUSES_FILE = "clauses.npz"
REVIEW_SCORES_FILE = "review-scores.arrow"
SCORES_FILE = "scores.npz"
TERMS_FILE = "terms.npz"
VECTORS_FILE = "vectors.faiss"


@dataclass(frozen=True)
class Clauses(Arrays):
    """One entry for each clause, in the order of the vectors."""

    key: np.ndarray
    """A hash of the text."""
    review: np.ndarray
    verdict: np.ndarray
    aspects: np.ndarray
    lean: np.ndarray
    second: np.ndarray
    focus: np.ndarray
    quote_aspect: np.ndarray
    """The one aspect that it can be quoted for, or -1."""
    quote_start: np.ndarray
    quote_stop: np.ndarray
    quote_quality: np.ndarray

    @classmethod
    def of(cls, table: pd.DataFrame) -> "Clauses":
        return cls(**{column.name: table[column.name].to_numpy() for column in fields(cls)})


class Index:
    def __init__(self, files: Path, manifest: Manifest) -> None:
        self.files = files
        self.manifest = manifest
        self.category = Category.parse_file(files / CATEGORY_FILE)
        self.encoder = Encoder(files, manifest.encoder)
        self.opinions = OpinionModel.load(files, self.category, self.encoder)
        self.vectors = VectorIndex.load(files / VECTORS_FILE)
        self.terms = TermIndex.load(files / TERMS_FILE)
        self.clauses = Clauses.load(files / CLAUSES_FILE)
        self.scores = Scores.load(files / SCORES_FILE)
        self.products = pd.read_feather(files / "products.arrow")
        self.listings = pd.read_feather(files / "listings.arrow")
        self.review_scores = pd.read_feather(files / REVIEW_SCORES_FILE)
        self.reviews = feather.read_table(files / "reviews.arrow", memory_map=True)
        self.review_stars = self.reviews["stars"].to_numpy()

        self.row_of = {product_id: row for row, product_id in enumerate(self.products["id"])}
        self.review_product = self.reviews["product_id"].to_pandas().map(self.row_of).to_numpy(np.int32)
        self.clause_product = self.review_product[self.clauses.review]
        self.verdicts = Groups(self.clause_product, len(self.products), self.clauses.verdict)
        """The clauses that judge each product."""

    @classmethod
    def open(cls, folder: Path) -> "Index":
        manifest = read_manifest(folder)
        try:
            return cls(verified_files(folder, manifest), manifest)
        except (UnusableIndexError, OSError, RuntimeError, TypeError, ValueError) as error:
            if read_manifest(folder).generation != manifest.generation:
                return cls.open(folder)  # A build swapped it while it was being read.
            if isinstance(error, UnusableIndexError):
                raise
            raise damaged(folder, type(error).__name__) from error

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.products, self.listings, self.reviews.to_pandas())

    def review_text(self, review: int) -> str:
        return self.reviews["text"][review].as_py()


def save_catalogue(catalogue: Catalogue, files: Path) -> None:
    for name, table in vars(catalogue).items():
        table.to_feather(files / f"{name}.arrow", compression="uncompressed")
