"""An inverted index of word stems, beside the vectors, for the names and rare words that vectors blur."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd
import Stemmer

from recommender.phrases import WORD, words


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return Stemmer.Stemmer("english", 0).stemWord(word[:40])


@dataclass(frozen=True)
class TermIndex:
    stems: np.ndarray
    """Sorted 64-bit hashes."""
    bounds: np.ndarray
    rows: np.ndarray
    proper: np.ndarray
    """Whether owners mostly write the word with a capital, as they do a carrier's name or GPS."""

    @classmethod
    def from_texts(cls, texts: Sequence[str]) -> "TermIndex":
        stems = [{stem(word) for word in words(text)} for text in texts]
        codes, vocabulary = pd.factorize(np.array(list(chain.from_iterable(stems)), object))
        rows = np.repeat(np.arange(len(texts), dtype=np.int32), [len(each) for each in stems])
        capitals: Counter[str] = Counter()
        for word, uses in Counter(word for text in texts for word in WORD.findall(text)[1:]).items():
            capitals[stem(word.lower())] += -uses if word.islower() else uses
        hashes = pd.util.hash_array(vocabulary)
        order = np.argsort(hashes)
        bounds = np.concatenate([[0], np.cumsum(np.bincount(codes, minlength=len(vocabulary))[order])])
        proper = np.array([capitals[each] > 0 and each.isalpha() and len(each) > 2 for each in vocabulary], bool)
        return cls(hashes[order], bounds, rows[np.argsort(hashes[codes], kind="stable")], proper[order])

    @classmethod
    def load(cls, path: Path) -> "TermIndex":
        with np.load(path) as stored:
            return cls(**stored)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    def lookup(self, word: str) -> tuple[np.ndarray, bool]:
        """The sorted rows that hold a word in any form, and whether it is a proper name."""
        wanted = pd.util.hash_array(np.array([stem(word)], object), categorize=False)[0]
        position = np.searchsorted(self.stems, wanted)
        if position == len(self.stems) or self.stems[position] != wanted:
            return self.rows[:0], False
        return self.rows[self.bounds[position] : self.bounds[position + 1]], bool(self.proper[position])
