"""A masked message's vector, worked out on another core while its needs are read."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from bot.nlu.features import for_encoder
from recommender.encoder import Encoder

_background = ThreadPoolExecutor(1, thread_name_prefix="meaning")


@dataclass(frozen=True)
class _Job:
    text: str
    fingerprint: str
    # An updated index brings a new object for the same encoder.
    encoder: Encoder = field(compare=False)


def meaning_of(masked: str, encoder: Encoder) -> Future[np.ndarray]:
    """The first call starts the work, and later ones share it."""
    return _start(_Job(for_encoder(masked), encoder.fingerprint, encoder))


@lru_cache(maxsize=8)
def _start(job: _Job) -> Future[np.ndarray]:
    started = threading.Event()

    def encode() -> np.ndarray:
        started.set()
        return job.encoder.encode_one(job.text)

    vector = _background.submit(encode)
    # Else this thread would keep the interpreter lock, and the other would begin only when it is waited for.
    started.wait()
    return vector
