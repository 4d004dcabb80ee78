"""From a catalogue to an index folder."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.errors import InputError, UnusableIndexError
from recommender.index import store
from recommender.index.embedding import ClauseVectors
from recommender.index.folder import Manifest, new_generation
from recommender.index.store import Clauses, Index
from recommender.index.terms import TermIndex
from recommender.index.vectors import VectorIndex
from recommender.locations import library_fingerprint
from recommender.opinions import OpinionModel, Prior
from recommender.opinions.passages import Passages
from recommender.opinions.quotable import QuoteJudge, quotable_aspect
from recommender.opinions.reader import ClauseReader
from recommender.opinions.remarks import Remarks
from recommender.phrases import words
from recommender.remembering import RememberingEncoder, text_keys
from recommender.scores import Scores
from recommender.tokens import Tokens

# What an interrupted build has embedded, for the next one.
CHECKPOINT_FOLDER = "unfinished-build"


def write_index(
    catalogue: Catalogue,
    folder: str | Path,
    *,
    category: Category,
    currency: str = "USD",
    encoder: Encoder | None = None,
    predicted_stars: Sequence[float] | np.ndarray | None = None,
    rating_model: str | None = None,
    exchange_rates: Mapping[str, float] | None = None,
    reading: Mapping[str, Any] | None = None,
    prior: Prior | None = None,
    fictional: bool = False,
    progress: bool = False,
) -> None:
    """Replaces the index in `folder` whole, reusing what it can of the one that is there.

    `predicted_stars`, one for each review, come from `rating_model` and replace those of the built-in model.
    """
    folder, encoder = Path(folder), encoder or Encoder.from_pretrained()
    reviews = catalogue.reviews
    inputs = pd.util.hash_pandas_object(
        reviews[["title", "text", "stars"]].assign(name=_product_names(catalogue))
    ).to_numpy()
    recipe = f"{category.json()}{encoder.fingerprint}{library_fingerprint()}{rating_model}{prior is None}"
    manifest = Manifest(
        currency=currency,
        exchange_rates=dict(exchange_rates or {}),
        encoder=encoder.name,
        rating_model=rating_model,
        fictional=fictional,
        reading=dict(reading or {}),
        analysis=hashlib.sha256(inputs.tobytes() + recipe.encode()).hexdigest(),
    )
    with new_generation(folder, manifest) as files:
        earlier = None
        with suppress(UnusableIndexError):
            earlier = Index.open(folder)
        if earlier and earlier.manifest.analysis == manifest.analysis and prior is None:
            shutil.copytree(earlier.files, files, dirs_exist_ok=True)
            clauses, review_scores = earlier.clauses, earlier.review_scores
        else:
            encoders = partial(RememberingEncoder, folder=folder / CHECKPOINT_FOLDER)
            passages = _embed_reviews(catalogue, category, encoders(encoder), earlier, files, progress)
            start = (prior or Prior.shipped(encoder)).with_second_encoder(encoders)
            model = OpinionModel.fit_passages(passages, reviews["stars"], category, encoder, start)
            with ThreadPoolExecutor(1) as beside:
                terms = beside.submit(TermIndex.of, passages.tokens, passages.clauses["text"].to_numpy())
                opinions = model.read(passages, _known_second_opinions(passages, model, earlier), progress)
            clauses, review_scores = _stored_clauses(opinions.clauses, catalogue, category), opinions.reviews
            terms.result().save(files / store.TERMS_FILE)
            clauses.save(files / store.CLAUSES_FILE)
            model.save(files)
            encoder.save(files)
            (files / store.CATEGORY_FILE).write_text(category.json())
        if predicted_stars is not None:
            review_scores = review_scores.assign(predicted_stars=np.asarray(predicted_stars, float))
        review_scores.to_feather(files / store.REVIEW_SCORES_FILE)
        store.save_catalogue(catalogue, files)
        Scores.estimate(catalogue, category, pd.DataFrame(vars(clauses)), review_scores).save(files / store.SCORES_FILE)
        shutil.rmtree(folder / CHECKPOINT_FOLDER, ignore_errors=True)


def _documents(catalogue: Catalogue) -> list[str]:
    return (catalogue.reviews["title"] + "\n" + catalogue.reviews["text"]).tolist()


def _product_names(catalogue: Catalogue) -> list[str]:
    return catalogue.reviews["product_id"].map(catalogue.products.set_index("id")["name"]).tolist()


def _embed_reviews(
    catalogue: Catalogue, category: Category, encoder: Encoder, earlier: Index | None, files: Path, progress: bool
) -> Passages:
    table = ClauseReader(category).read(_documents(catalogue), _product_names(catalogue), progress)
    if table.empty:
        raise InputError("The reviews hold no words, so there is nothing to build from.")
    table["key"] = text_keys(table["text"])
    tokens = Tokens.of(table["text"])
    vectors = ClauseVectors(table, tokens, encoder, earlier, progress)
    # Let go at once: a large shop's would not fit in memory beside the training.
    VectorIndex.from_vectors(vectors).save(files / store.VECTORS_FILE)
    return Passages(table, tokens, vectors, len(catalogue.reviews))


def _known_second_opinions(passages: Passages, model: OpinionModel, earlier: Index | None) -> np.ndarray | None:
    now, then = model.weights.second, earlier and earlier.opinions.weights.second
    if not (earlier and now and then and np.array_equal(now.weights, then.weights)):
        return None
    known = pd.Series(earlier.clauses.second).groupby(earlier.clauses.key).first()
    return known.reindex(passages.clauses["key"]).to_numpy(np.float32)


def _stored_clauses(table: pd.DataFrame, catalogue: Catalogue, category: Category) -> Clauses:
    documents, products = _documents(catalogue), catalogue.products
    trusted = words(" ".join([category.json(), *products["name"], *products["brand"].dropna()]))
    quotes = QuoteJudge(documents, trusted, Remarks(category)).judge(table, documents, _product_names(catalogue))
    # Titles vote but are not quoted, so a quote's place is counted from the start of the review's text.
    text_start = catalogue.reviews["title"].str.len().to_numpy(np.int32)[table["review"]] + 1
    return Clauses.of(
        table.assign(
            quote_aspect=quotable_aspect(table),
            quote_start=quotes["quote_start"] - text_start,
            quote_stop=table["stop"] - text_start,
            quote_quality=quotes["quote_quality"].where(table["start"] >= text_start, 0),
        )
    )
