"""Lets turns through one at a time, unless one is slow."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE_SECONDS = 0.04


class Turnstile:
    """Turns that share the interpreter lock hand it over at each array operation, which halves their joint speed."""

    def __init__(self) -> None:
        self._queue = threading.Lock()
        self._latest_done = threading.Event()
        self._latest_done.set()
        self._latest_start = 0.0

    @contextmanager
    def passing(self) -> Iterator[None]:
        done = threading.Event()
        with self._queue:
            self._latest_done.wait(self._latest_start + PATIENCE_SECONDS - time.monotonic())
            self._latest_done, self._latest_start = done, time.monotonic()
        try:
            yield
        finally:
            done.set()
