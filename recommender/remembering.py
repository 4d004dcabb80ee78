"""An encoder that embeds each text once."""

import uuid
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from recommender.encoder import Encoder

TEXTS_PER_FILE = 5000
# Fewer texts are embedded again sooner than their file is worth keeping.
FEWEST_TO_SAVE = 500


def text_keys(texts: Sequence[str] | pd.Series) -> np.ndarray:
    return pd.util.hash_array(np.array(texts, object), categorize=False)


class RememberingEncoder(Encoder):
    def __init__(self, encoder: Encoder, folder: Path | None = None) -> None:
        """With a `folder`, the vectors outlive the process, so an interrupted job resumes."""
        vars(self).update(vars(encoder))
        self._encoder = encoder
        self._saved = folder and folder / encoder.fingerprint
        self._known: dict[int, np.ndarray] = {}
        for path in self._saved.glob("*.npz") if self._saved else ():
            with np.load(path) as saved:
                self._known.update(zip(saved["keys"].tolist(), saved["vectors"], strict=True))

    def encode(self, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
        keys = text_keys(texts).tolist()
        new = [(key, text) for key, text in dict(zip(keys, texts, strict=True)).items() if key not in self._known]
        if progress:
            progress(len(texts) - len(new))
        # By length, so that each part fills its batches.
        new.sort(key=lambda entry: len(entry[1]))
        for start in range(0, len(new), TEXTS_PER_FILE):
            new_keys, new_texts = zip(*new[start : start + TEXTS_PER_FILE], strict=True)
            vectors = self._encoder.encode(new_texts, progress).astype(np.float16)
            self._known.update(zip(new_keys, vectors, strict=True))
            if self._saved and len(new_keys) >= FEWEST_TO_SAVE:
                _save(self._saved, np.array(new_keys, np.uint64), vectors)
        return np.array([self._known[key] for key in keys], np.float32).reshape(len(keys), self.dimension)


def _save(folder: Path, keys: np.ndarray, vectors: np.ndarray) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{uuid.uuid4().hex}.draft"
    with draft.open("wb") as file:
        np.savez(file, keys=keys, vectors=vectors)
    draft.replace(draft.with_suffix(".npz"))
