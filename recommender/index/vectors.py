"""The FAISS index of clause vectors."""

import math
from pathlib import Path

import faiss
import numpy as np

from recommender.opinions.passages import Vectors
from recommender.tokens import blocks_of

# Below this many vectors a full scan takes about a millisecond.
EXACT_BELOW = 10_000
VECTORS_PER_LIST = 300
MOST_LISTS = 1200
TRAINING_VECTORS_PER_LIST = 40
# A search reads about this many of the vectors that pass its filter.
SCANNED_VECTORS = 22_000
FEWEST_SCANNED_LISTS = 20
# So a few products' vectors are read sooner than FAISS can filter out all the others.
ROWS_FILTERED_PER_VECTOR_READ = 150


class Groups:
    """Sorts rows into groups, such as products, so that a filter need not mark every row."""

    def __init__(self, group_of: np.ndarray, count: int, searchable: np.ndarray) -> None:
        group_of = np.where(searchable, group_of, count).astype(np.int64)
        self.group_of = faiss.Int64Vector()
        faiss.copy_array_to_vector(group_of, self.group_of)
        self.sizes = np.bincount(group_of, minlength=count)[:count]
        self.rows = np.split(np.argsort(group_of, kind="stable").astype(np.int32), self.sizes.cumsum())[:count]

    def rows_of(self, wanted: np.ndarray) -> np.ndarray:
        return np.concatenate([np.empty(0, np.int32), *(self.rows[group] for group in np.flatnonzero(wanted))])


class VectorIndex:
    """One byte a dimension; scanned whole when small, else through inverted lists."""

    def __init__(self, index: faiss.IndexIVF) -> None:
        self._index = index
        index.make_direct_map()

    @classmethod
    def from_vectors(cls, vectors: Vectors) -> "VectorIndex":
        count = len(vectors)
        lists = 1 if count < EXACT_BELOW else min(count // VECTORS_PER_LIST, MOST_LISTS)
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
        """Memory-mapped, so that it opens at once and servers on one machine share it."""
        index = faiss.read_index(str(path), faiss.IO_FLAG_MMAP | faiss.IO_FLAG_READ_ONLY)
        # Else each search would start threads to read its lists ahead.
        faiss.downcast_InvertedLists(index.invlists).prefetch_nthread = 0
        return cls(index)

    def save(self, path: Path) -> None:
        faiss.write_index(self._index, str(path))

    def __len__(self) -> int:
        return self._index.ntotal

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        _one_thread()
        return self._index.reconstruct_batch(np.asarray(rows, np.int64))

    def cosines(self, query: np.ndarray, rows: np.ndarray) -> np.ndarray:
        return np.einsum("ij,j->i", self[rows], query)

    def search(
        self, query: np.ndarray, count: int, groups: Groups, wanted: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """The rows nearest to `query` in the groups that `wanted` marks, and their cosines."""
        _one_thread()
        passing = groups.sizes[wanted].sum()
        if passing * ROWS_FILTERED_PER_VECTOR_READ < len(self):
            rows = groups.rows_of(wanted)
            cosines = self.cosines(query, rows)
            nearest = np.argsort(-cosines)[:count]
            return rows[nearest], cosines[nearest]
        bitmap = np.packbits(np.append(wanted, False), bitorder="little")
        of_groups = faiss.IDSelectorBitmap(bitmap)
        selector = faiss.IDSelectorTranslated(groups.group_of, of_groups)
        # The tighter the filter, the more lists are read, up to an exact search of what passes.
        lists = max(FEWEST_SCANNED_LISTS, math.ceil(min(1.0, SCANNED_VECTORS / passing) * self._index.nlist))
        parameters = faiss.SearchParametersIVF(sel=selector, nprobe=lists)
        cosines, rows = self._index.search(np.asarray(query, np.float32)[None], count, params=parameters)
        found = rows[0] >= 0
        return rows[0][found], cosines[0][found]


def _one_thread() -> None:
    """Waking OpenMP's threads costs more than one query does. The setting is per calling thread."""
    faiss.omp_set_num_threads(1)
