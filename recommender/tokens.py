"""The words of many texts as arrays, so that each text is cut into words once."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np

from recommender.phrases import words

ROWS_PER_BLOCK = 20_000


@dataclass(frozen=True)
class Tokens:
    vocabulary: list[str]
    codes: np.ndarray
    """Every text's words in turn, as places in the vocabulary."""
    lengths: np.ndarray
    _traits: dict[Callable[[str], Any], np.ndarray] = field(default_factory=dict)

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Tokens":
        code_of: dict[str, int] = defaultdict(count().__next__)
        codes, lengths = array("i"), array("i")
        for tokens in map(words, texts):
            codes.extend(map(code_of.__getitem__, tokens))
            lengths.append(len(tokens))
        return cls(list(code_of), np.array(codes, np.int32), np.array(lengths, np.int32))

    def __len__(self) -> int:
        return len(self.lengths)

    def __getitem__(self, rows: np.ndarray) -> "Tokens":
        lengths = self.lengths[rows]
        shifts = np.repeat(self.lengths.cumsum()[rows] - lengths.cumsum(), lengths)
        return Tokens(self.vocabulary, self.codes[np.arange(len(shifts)) + shifts], lengths, self._traits)

    @property
    def rows(self) -> np.ndarray:
        """For each word, the text that holds it."""
        return np.repeat(np.arange(len(self), dtype=np.int32), self.lengths)

    def trait(self, of_word: Callable[[str], Any]) -> np.ndarray:
        """A function's value for each word, called once for each entry of the vocabulary."""
        if of_word not in self._traits:
            self._traits[of_word] = np.array([of_word(word) for word in self.vocabulary or [""]])
        return self._traits[of_word][self.codes]


def blocks_of(rows: int, size: int = ROWS_PER_BLOCK) -> Iterator[np.ndarray]:
    """Row numbers in blocks that bound memory; one empty block where there are no rows."""
    return (np.arange(start, min(start + size, rows)) for start in range(0, max(rows, 1), size))
