"""Sentence vectors from an int8 ONNX model, with no torch and no model hub."""

import hashlib
import mmap
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from filelock import FileLock
from tokenizers import Tokenizer

from recommender.locations import cache_folder

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MODEL_FILE = "encoder.onnx"
TOKENIZER_FILE = "tokenizer.json"
TOKENS_PER_BATCH = 512
EXPORT_VERSION = 1


class Encoder:
    """Turns texts into unit vectors. Safe to share between threads."""

    def __init__(self, folder: Path, name: str, prefix: str = "") -> None:
        """Reads the files in `folder` whose names start with `prefix`; the model itself starts on first use."""
        self.name = name
        with (folder / f"{prefix}{MODEL_FILE}").open("rb") as file:
            self._model = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        self._tokenizer_json = (folder / f"{prefix}{TOKENIZER_FILE}").read_bytes()
        self.encode_one = lru_cache(maxsize=512)(self._encode_one)
        """One text's vector, remembered so that the parts of a turn share it."""

    @classmethod
    def from_pretrained(cls, name: str = DEFAULT_ENCODER) -> "Encoder":
        """Any sentence-transformers name or folder, exported once into the user's cache."""
        local_files = sorted(Path(name).rglob("*")) if Path(name).is_dir() else []
        identity = [name, EXPORT_VERSION, *((str(path.resolve()), path.stat().st_mtime_ns) for path in local_files)]
        folder = cache_folder("encoders") / hashlib.sha256(repr(identity).encode()).hexdigest()[:16]
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                from recommender.encoder_export import export

                with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                    export(name, Path(scratch) / "encoder").rename(folder)
        return cls(folder, name)

    def save(self, folder: Path, prefix: str = "") -> None:
        (folder / f"{prefix}{MODEL_FILE}").write_bytes(self._model)
        (folder / f"{prefix}{TOKENIZER_FILE}").write_bytes(self._tokenizer_json)

    def vocabulary(self) -> set[str]:
        """The words and word pieces that the model knows."""
        return set(self._tokenizer.get_vocab())

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256(self._model).hexdigest()[:16]

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        # One thread a call and a worker a core beats ONNX Runtime's own threads on short texts.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        return onnxruntime.InferenceSession(self._model[:], options, providers=["CPUExecutionProvider"])

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        return Tokenizer.from_buffer(self._tokenizer_json)

    @cached_property
    def dimension(self) -> int:
        return len(self.encode_one(""))

    def encode(self, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
        """One float32 row for each text. `progress` is told how many more are done."""
        vectors = np.empty((len(texts), self.dimension), np.float32)
        tokens = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]

        def encode_batch(rows: list[int]) -> None:
            vectors[rows] = self._run([tokens[row] for row in rows])
            if progress:
                progress(len(rows))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(encode_batch, _batches_of_equal_length(tokens)))
        return vectors

    def _encode_one(self, text: str) -> np.ndarray:
        vector = self._run([self._tokenizer.encode(text).ids])[0]
        vector.flags.writeable = False
        return vector

    def _run(self, tokens: list[list[int]]) -> np.ndarray:
        return self._session.run(None, {"input_ids": np.array(tokens, np.int64)})[0]


def _batches_of_equal_length(tokens: list[list[int]]) -> Iterator[list[int]]:
    """Texts of one length need no padding and no attention mask."""
    rows_by_length: dict[int, list[int]] = {}
    for row, ids in enumerate(tokens):
        rows_by_length.setdefault(len(ids), []).append(row)
    for length, rows in rows_by_length.items():
        size = max(1, TOKENS_PER_BATCH // length)
        for start in range(0, len(rows), size):
            yield rows[start : start + size]
