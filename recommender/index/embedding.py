"""Embeds a build's clauses: each distinct text once, and none that an earlier or interrupted build has done."""

import shutil
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from tqdm import tqdm

from recommender.encoder import Encoder
from recommender.index.store import Index
from recommender.opinions.passages import blocks_of

CHECKPOINT_FOLDER = "unfinished-build"
CLAUSES_PER_CHECKPOINT = 20_000
# Below this, loading torch takes longer than the CPU needs for the whole job.
GPU_PAYS_FROM = 20_000


def text_keys(texts: pd.Series) -> np.ndarray:
    return pd.util.hash_array(texts.to_numpy(object), categorize=False)


def embed(texts: pd.Series, encoder: Encoder, earlier: Index | None, folder: Path, progress: bool) -> np.ndarray:
    """A half-precision row for each text. Checkpoints stay in `folder` until `drop_checkpoints`."""
    keys, first, distinct_of = np.unique(text_keys(texts), return_index=True, return_inverse=True)
    vectors = np.empty((len(texts), encoder.dimension), np.float16)
    missing = np.ones(len(keys), bool)
    checkpoints = folder / CHECKPOINT_FOLDER / encoder.fingerprint
    for known_keys, known_vectors in _known(encoder, earlier, checkpoints):
        _, wanted, known = np.intersect1d(keys, known_keys, return_indices=True)
        vectors[first[wanted]] = known_vectors[known]
        missing[wanted] = False

    todo = np.flatnonzero(missing)
    with tqdm(
        total=len(todo), desc="Embedding", unit=" clauses", disable=not progress or not len(todo), mininterval=1
    ) as bar:
        encode = _fastest_way(encoder, len(todo))
        for block in blocks_of(len(todo), CLAUSES_PER_CHECKPOINT):
            rows = first[todo[block]]
            vectors[rows] = encode(texts.iloc[rows].tolist(), bar.update)
            if len(block) == CLAUSES_PER_CHECKPOINT:
                _save_checkpoint(checkpoints, keys[todo[block]], vectors[rows])
    repeats = np.flatnonzero(first[distinct_of] != np.arange(len(texts)))
    vectors[repeats] = vectors[first[distinct_of[repeats]]]
    return vectors


def drop_checkpoints(folder: Path) -> None:
    shutil.rmtree(folder / CHECKPOINT_FOLDER, ignore_errors=True)


def _known(encoder: Encoder, earlier: Index | None, checkpoints: Path) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    if earlier and earlier.encoder.fingerprint == encoder.fingerprint:
        for rows in blocks_of(len(earlier.clauses.key)):
            yield earlier.clauses.key[rows], earlier.vectors.vectors(rows)
    for path in checkpoints.glob("*.npz"):
        with np.load(path) as saved:
            yield saved["keys"], saved["vectors"]


def _save_checkpoint(checkpoints: Path, keys: np.ndarray, vectors: np.ndarray) -> None:
    checkpoints.mkdir(parents=True, exist_ok=True)
    draft = checkpoints / "draft"
    with draft.open("wb") as file:
        np.savez(file, keys=keys, vectors=vectors)
    draft.replace(checkpoints / f"{uuid.uuid4().hex}.npz")


def _fastest_way(encoder: Encoder, count: int) -> Callable[[list[str], Callable[[int], object]], np.ndarray]:
    if count >= GPU_PAYS_FROM and shutil.which("nvidia-smi"):
        from recommender.encoder_export import TorchEncoder

        if TorchEncoder.has_gpu():
            return TorchEncoder(encoder.name, "cuda").encode
    return encoder.encode
