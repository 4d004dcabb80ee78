"""Feature matrices for one split. Vocabulary, weights, word vectors and scaling come from its training rows alone."""

import zlib
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.preprocessing import normalize

from recommender.comparison.corpus import Corpus
from recommender.comparison.splits import Split

WORD_VECTOR_SIZE = 100
# Word2Vec passes over a small corpus more often, until it has read about this many words.
WORDS_TO_READ = 1_500_000


class Features:
    """Each matrix has the training rows first and the test rows after them."""

    def __init__(self, corpus: Corpus, split: Split) -> None:
        self.corpus = corpus
        self.split = split
        self._rows = np.concatenate([split.train, split.test])
        self._training = slice(len(split.train))

    def matrices(self, parts: Sequence[str], most_terms: int | None = None) -> tuple[Any, Any]:
        """The training matrix and the test matrix of these features side by side."""
        corpus, rows = self.corpus, self._rows
        builders: dict[str, Callable[[], Any]] = {
            "bow": lambda: self._counts[:, :most_terms],
            "tfidf": lambda: normalize(self._tfidf[:, :most_terms]),
            "word2vec": lambda: self._mean_word_vector(self._counts),
            "tfidf_word2vec": lambda: self._mean_word_vector(self._tfidf),
            "embeddings": lambda: self._standardised(corpus.embeddings.loc[rows].to_numpy()),
            "vader": lambda: corpus.vader.loc[rows].to_numpy(),
            "words": lambda: corpus.words[rows],
            "text": lambda: corpus.examples.texts[rows],
            "none": lambda: np.zeros((len(rows), 1)),
        }
        blocks = [builders[part]() for part in parts]
        if any(map(sparse.issparse, blocks)):
            matrix = sparse.hstack([sparse.csr_matrix(block) for block in blocks], format="csr")
        else:
            matrix = np.hstack(blocks)
        return matrix[self._training], matrix[self._training.stop :]

    @cached_property
    def columns(self) -> np.ndarray:
        """The corpus's terms that stand in two training texts or more, the commonest first."""
        texts_with_term = self.corpus.counts[self.split.train].getnnz(axis=0)
        kept = np.count_nonzero(texts_with_term >= min(2, texts_with_term.max()))
        return np.argsort(-texts_with_term, kind="stable")[:kept]

    @cached_property
    def _counts(self) -> sparse.csr_matrix:
        return self.corpus.counts[self._rows][:, self.columns]

    @cached_property
    def _tfidf(self) -> sparse.csr_matrix:
        return TfidfTransformer(sublinear_tf=True).fit(self._counts[self._training]).transform(self._counts)

    @cached_property
    def _word_vectors(self) -> tuple[np.ndarray, np.ndarray]:
        """The columns that are single words, and their vectors."""
        from gensim.models import Word2Vec

        sentences = [text.split() for text in self.corpus.words[self.split.train]]
        vectors = Word2Vec(
            sentences,
            vector_size=WORD_VECTOR_SIZE,
            min_count=1,
            epochs=int(np.clip(WORDS_TO_READ / sum(map(len, sentences)), 4, 40)),
            alpha=0.05,
            workers=1,
            seed=self.corpus.settings.seed,
            hashfxn=lambda word: zlib.crc32(word.encode()),
        ).wv
        terms = self.corpus.terms[self.columns]
        known = np.flatnonzero(terms.isin(vectors.index_to_key))
        return known, vectors[terms[known]]

    def _mean_word_vector(self, weights: sparse.csr_matrix) -> np.ndarray:
        known, vectors = self._word_vectors
        return self._standardised(normalize(weights[:, known], "l1") @ vectors)

    def _standardised(self, vectors: np.ndarray) -> np.ndarray:
        """Centred and of about unit length, as TF-IDF rows are, so that neither outweighs the other."""
        centred = vectors - vectors[self._training].mean(axis=0)
        return centred / (np.linalg.norm(centred[self._training], axis=1).mean() or 1)
