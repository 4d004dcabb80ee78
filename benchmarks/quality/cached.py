"""An encoder that keeps its vectors in the user's cache, so that refitting on many splits embeds each text once."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from recommender.encoder import Encoder
from recommender.index.embedding import text_keys
from recommender.locations import cache_folder


class CachedEncoder(Encoder):
    def __init__(self, encoder: Encoder) -> None:
        vars(self).update(vars(encoder))
        self._path = cache_folder("benchmark-vectors") / f"{self.fingerprint}.npz"
        self._keys, self._vectors = pd.Index([], np.uint64), np.empty((0, self.dimension), np.float16)
        if self._path.exists():
            with np.load(self._path) as stored:
                self._keys, self._vectors = pd.Index(stored["keys"]), stored["vectors"]

    def encode(self, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
        keys = text_keys(pd.Series(texts, dtype=object))
        distinct, first = np.unique(keys, return_index=True)
        new = self._keys.get_indexer(distinct) < 0
        if new.any():
            vectors = super().encode([texts[row] for row in first[new]], progress).astype(np.float16)
            self._keys, self._vectors = self._keys.append(pd.Index(distinct[new])), np.vstack([self._vectors, vectors])
        return self._vectors[self._keys.get_indexer(keys)].astype(np.float32)

    def keep(self) -> None:
        draft = self._path.with_suffix(".draft.npz")
        np.savez(draft, keys=self._keys.to_numpy(), vectors=self._vectors)
        draft.replace(self._path)
