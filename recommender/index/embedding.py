"""The vectors of a build's clauses: from the index that it replaces, from the encoder, or from its student."""

import shutil
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from tqdm import tqdm

from recommender.encoder import Encoder
from recommender.index.store import Index
from recommender.index.student import FEWEST_LESSONS, Student, choose_lessons
from recommender.tokens import Tokens, blocks_of

if TYPE_CHECKING:
    from recommender.encoder_export import TorchEncoder

_NOWHERE = -1


class ClauseVectors:
    """Indexed by rows like an array, but made on demand, since all of a large shop's would not fit in memory."""

    def __init__(
        self, clauses: pd.DataFrame, tokens: Tokens, encoder: Encoder, earlier: Index | None, progress: bool
    ) -> None:
        keys = clauses["key"].to_numpy()
        self._tokens = tokens
        self._earlier = earlier if earlier and earlier.encoder.fingerprint == encoder.fingerprint else None
        self._earlier_row = _rows_of(keys, self._earlier.clauses.key if self._earlier else keys[:0])
        new = np.flatnonzero((self._earlier_row == _NOWHERE) & ~clauses["key"].duplicated())
        gpu = _gpu_encoder(encoder) if len(new) > FEWEST_LESSONS else None
        lessons = new if gpu else new[choose_lessons(tokens[new])]

        self._lesson_row = _rows_of(keys, keys[lessons])
        self._lessons = np.empty((len(lessons), encoder.dimension), np.float16)
        with tqdm(total=len(lessons), desc="Embedding", unit=" clauses", disable=not progress, mininterval=1) as bar:
            for block in blocks_of(len(lessons), 2 * FEWEST_LESSONS):
                self._lessons[block] = (gpu or encoder).encode(
                    clauses["text"].iloc[lessons[block]].tolist(), bar.update
                )
        self._student = Student(tokens[lessons], self._lessons.astype(np.float32)) if len(lessons) < len(new) else None

    def __len__(self) -> int:
        return len(self._tokens)

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        vectors = np.empty((len(rows), self._lessons.shape[1]), np.float32)
        earlier_row, lesson_row = self._earlier_row[rows], self._lesson_row[rows]
        kept, taught = earlier_row != _NOWHERE, lesson_row != _NOWHERE
        vectors[taught] = self._lessons[lesson_row[taught]]
        if self._earlier:
            vectors[kept] = self._earlier.vectors[earlier_row[kept]]
        if self._student:
            vectors[~kept & ~taught] = self._student.encode(self._tokens[rows[~kept & ~taught]])
        return vectors


def _rows_of(keys: np.ndarray, among: np.ndarray) -> np.ndarray:
    distinct, first = np.unique(among, return_index=True)
    return np.append(first, _NOWHERE)[pd.Index(distinct).get_indexer(keys)]


def _gpu_encoder(encoder: Encoder) -> "TorchEncoder | None":
    if not shutil.which("nvidia-smi"):
        return None
    from recommender.encoder_export import TorchEncoder

    return TorchEncoder(encoder.name, "cuda") if TorchEncoder.has_gpu() else None
