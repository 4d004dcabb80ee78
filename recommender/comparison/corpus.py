"""What is worked out once for each text. None of it depends on a label or on another text."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property

import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from tqdm import tqdm
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from recommender.comparison.examples import Examples
from recommender.comparison.settings import Settings
from recommender.encoder import Encoder
from recommender.report.words import counted_words

# VADER's time grows with the square of a text's length.
LONGEST_FOR_VADER = 1_500


class Corpus:
    def __init__(self, examples: Examples, settings: Settings) -> None:
        self.examples = examples
        self.settings = settings
        stem = _stemmer() if settings.stem else str
        self.words = np.array(
            [" ".join(map(stem, counted_words(text, settings.stop_words))) or "_" for text in examples.texts], object
        )
        counter = CountVectorizer(
            tokenizer=str.split, token_pattern=None, lowercase=False, ngram_range=(1, settings.ngrams), dtype=np.float32
        )
        self.counts: sparse.csr_matrix = counter.fit_transform(self.words)
        # As one string, the terms reach worker processes quickly.
        self._terms = "\n".join(counter.get_feature_names_out())
        self.embeddings = pd.DataFrame()
        self.vader = pd.DataFrame()

    @cached_property
    def terms(self) -> pd.Index:
        return pd.Index(self._terms.split("\n"))

    def embed(self, rows: np.ndarray, encoder: Encoder, progress: bool) -> None:
        def encode(texts: Sequence[str]) -> np.ndarray:
            with tqdm(total=len(texts), desc="Embedding", unit="text", disable=None if progress else True) as bar:
                return encoder.encode(texts, bar.update)

        self.embeddings = self._once_per_text(rows, encode)

    def score_with_vader(self, rows: np.ndarray) -> None:
        vader = SentimentIntensityAnalyzer()

        def score(texts: Sequence[str]) -> np.ndarray:
            scores = pd.DataFrame([vader.polarity_scores(text[:LONGEST_FOR_VADER]) for text in texts])
            return scores[["compound", "pos", "neg"]].to_numpy()

        self.vader = self._once_per_text(rows, score)

    def _once_per_text(self, rows: np.ndarray, compute: Callable[[Sequence[str]], np.ndarray]) -> pd.DataFrame:
        rows = np.unique(rows)
        numbers, texts = pd.factorize(self.examples.texts[rows])
        return pd.DataFrame(compute(texts)[numbers], index=rows)


def _stemmer() -> Callable[[str], str]:
    from gensim.parsing.porter import PorterStemmer

    return cache(PorterStemmer().stem)
