"""From a catalogue to an index folder."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from recommender.catalogue.tables import Catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.errors import InputError, UnusableIndexError
from recommender.index import store
from recommender.index.embedding import drop_checkpoints, embed, text_keys
from recommender.index.folder import Manifest, new_generation
from recommender.index.store import Clauses, Index
from recommender.index.terms import TermIndex
from recommender.index.vectors import VectorIndex
from recommender.locations import library_fingerprint
from recommender.opinions import OpinionModel, Prior
from recommender.opinions.passages import ClauseReader, Passages
from recommender.opinions.quotable import QuoteJudge
from recommender.phrases import words
from recommender.scores import Scores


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
    prior: Prior | None = None,
    fictional: bool = False,
    progress: bool = False,
) -> None:
    """Replaces the index in `folder` whole, reusing what it can of the one that is there.

    `predicted_stars`, one for each review, come from `rating_model` and replace those of the built-in model.
    """
    folder, encoder = Path(folder), encoder or Encoder.from_pretrained()
    reviews = catalogue.reviews
    names = reviews["product_id"].map(catalogue.products.set_index("id")["name"])
    inputs = pd.util.hash_pandas_object(reviews[["title", "text", "stars"]].assign(name=names)).to_numpy()
    recipe = f"{category.json()}{encoder.fingerprint}{library_fingerprint()}{rating_model}{prior is None}"
    manifest = Manifest(
        currency=currency,
        exchange_rates=dict(exchange_rates or {}),
        encoder=encoder.name,
        rating_model=rating_model,
        fictional=fictional,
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
            documents = (reviews["title"] + "\n" + reviews["text"]).tolist()
            reader = ClauseReader(category)
            table = reader.read(tqdm(documents, "Reading", unit=" reviews", disable=not progress), names.tolist())
            if table.empty:
                raise InputError("The reviews hold no words, so there is nothing to build from.")
            passages = Passages.of(table, embed(table["text"], encoder, earlier, folder, progress), len(reviews))
            with tqdm(total=3, desc="Learning", unit=" steps", disable=not progress) as bar:
                model = OpinionModel.fit_passages(passages, reviews["stars"], category, encoder, prior)
                reading = model.read(passages)
                bar.update()
                judge = QuoteJudge(documents, _trusted_words(catalogue, category), reader.remarks)
                quotes = judge.judge(reading.clauses, documents, names.tolist())
                clauses, review_scores = _stored_clauses(reading.clauses.join(quotes), reviews), reading.reviews
                bar.update()
                VectorIndex.from_vectors(passages.vectors).save(files / store.VECTORS_FILE)
                TermIndex.from_texts(table["text"].tolist()).save(files / store.TERMS_FILE)
                bar.update()
            clauses.save(files / store.CLAUSES_FILE)
            model.save(files)
            encoder.save(files)
            (files / store.CATEGORY_FILE).write_text(category.json())
        if predicted_stars is not None:
            review_scores = review_scores.assign(predicted_stars=np.asarray(predicted_stars, float))
        review_scores.to_feather(files / store.REVIEW_SCORES_FILE)
        store.save_catalogue(catalogue, files)
        Scores.estimate(catalogue, category, pd.DataFrame(vars(clauses)), review_scores).save(files / store.SCORES_FILE)
        drop_checkpoints(folder)


def _trusted_words(catalogue: Catalogue, category: Category) -> list[str]:
    return words(" ".join([category.json(), *catalogue.products["name"], *catalogue.products["brand"].dropna()]))


def _stored_clauses(table: pd.DataFrame, reviews: pd.DataFrame) -> Clauses:
    """Titles vote but are not quoted, so a quote's place is counted from the start of the review's text."""
    text_start = reviews["title"].str.len().to_numpy(np.int32)[table["review"]] + 1
    return Clauses.of(
        table.assign(
            key=text_keys(table["text"]),
            quote_start=table["quote_start"] - text_start,
            quote_stop=table["stop"] - text_start,
            quote_quality=table["quote_quality"].where(table["start"] >= text_start, 0),
        )
    )
