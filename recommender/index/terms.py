"""An inverted index of word stems, beside the vectors, for the names and rare words that vectors blur."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
import pandas as pd
import Stemmer
from scipy import sparse

from recommender.arrays import Arrays
from recommender.phrases import WORD
from recommender.tokens import Tokens


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    return Stemmer.Stemmer("english", 0).stemWord(word[:40])


@dataclass(frozen=True)
class TermIndex(Arrays):
    stems: np.ndarray
    """Sorted 64-bit hashes."""
    bounds: np.ndarray
    rows: np.ndarray
    proper: np.ndarray
    """Whether owners mostly write the word with a capital, as they do a carrier's name or GPS."""

    @classmethod
    def of(cls, tokens: Tokens, texts: Iterable[str]) -> "TermIndex":
        stems = np.array([stem(word) for word in tokens.vocabulary], object)
        hashes, first, stem_of = np.unique(pd.util.hash_array(stems), return_index=True, return_inverse=True)
        entries = (np.ones(len(tokens.codes), bool), (stem_of.astype(np.int32)[tokens.codes], tokens.rows))
        holders = sparse.csr_matrix(entries, (len(hashes), len(tokens)))
        capitals: Counter[str] = Counter()
        for word, uses in Counter(chain.from_iterable(WORD.findall(text)[1:] for text in texts)).items():
            capitals[stem(word.lower())] += -uses if word.islower() else uses
        proper = np.array([capitals[each] > 0 and each.isalpha() and len(each) > 2 for each in stems[first]], bool)
        return cls(hashes, holders.indptr, holders.indices, proper)

    def lookup(self, word: str) -> tuple[np.ndarray, bool]:
        """The sorted rows that hold a word in any form, and whether it is a proper name."""
        wanted = pd.util.hash_array(np.array([stem(word)], object), categorize=False)[0]
        position = np.searchsorted(self.stems, wanted)
        if position == len(self.stems) or self.stems[position] != wanted:
            return self.rows[:0], False
        return self.rows[self.bounds[position] : self.bounds[position + 1]], bool(self.proper[position])
