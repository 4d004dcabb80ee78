"""The FAISS index of clause vectors."""

import math
from pathlib import Path

import faiss
import numpy as np

from recommender.opinions.passages import Vectors
from recommender.tokens import blocks_of

# Below this many vectors a full scan takes about a millisecond.
EXACT_BELOW = 10_000
VECTORS_PER_LIST = 500
TRAINING_VECTORS_PER_LIST = 40
# A search reads about this many of the vectors that pass its filter.
SCANNED_VECTORS = 14_000


class VectorIndex:
    """One byte a dimension; scanned whole when small, else through inverted lists."""

    def __init__(self, index: faiss.IndexIVF) -> None:
        self._index = index
        index.make_direct_map()

    @classmethod
    def from_vectors(cls, vectors: Vectors) -> "VectorIndex":
        count = len(vectors)
        lists = 1 if count < EXACT_BELOW else min(count // VECTORS_PER_LIST, int(math.sqrt(count)))
        sample = vectors[np.arange(0, count, max(1, count // max(lists * TRAINING_VECTORS_PER_LIST, EXACT_BELOW)))]
        dimension = sample.shape[1]
        index = faiss.IndexIVFScalarQuantizer(
            faiss.IndexFlatIP(dimension), dimension, lists, faiss.ScalarQuantizer.QT_8bit, faiss.METRIC_INNER_PRODUCT
        )
        index.by_residual = False
        index.cp.niter = 8
        index.cp.min_points_per_centroid = 1
        index.train(sample)
        for rows in blocks_of(count):
            index.add(vectors[rows])
        return cls(index)

    @classmethod
    def load(cls, path: Path) -> "VectorIndex":
        return cls(faiss.read_index(str(path)))

    def save(self, path: Path) -> None:
        faiss.write_index(self._index, str(path))

    def __len__(self) -> int:
        return self._index.ntotal

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        _one_thread()
        return self._index.reconstruct_batch(np.asarray(rows, np.int64))

    def cosines(self, query: np.ndarray, rows: np.ndarray) -> np.ndarray:
        return np.einsum("ij,j->i", self[rows], query)

    def search(self, query: np.ndarray, count: int, allowed: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows nearest to `query` among those marked in `allowed`, and their cosines."""
        _one_thread()
        bitmap = np.packbits(allowed, bitorder="little")
        selector = faiss.IDSelectorBitmap(bitmap)
        # The tighter the filter, the more lists are read, up to an exact search of what passes.
        share = min(1.0, SCANNED_VECTORS / max(1, np.count_nonzero(allowed)))
        parameters = faiss.SearchParametersIVF(sel=selector, nprobe=math.ceil(share * self._index.nlist))
        cosines, rows = self._index.search(np.asarray(query, np.float32)[None], count, params=parameters)
        found = rows[0] >= 0
        return rows[0][found], cosines[0][found]


def _one_thread() -> None:
    """Waking OpenMP's threads costs more than one query does. The setting is per calling thread."""
    faiss.omp_set_num_threads(1)
