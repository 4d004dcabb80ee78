"""Runs turns one after another on one thread, unless one is slow."""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")
Job = tuple[Future[Any], Callable[[], Any]]

PATIENCE_SECONDS = 0.04
MOST_THREADS = 4


class Workers:
    """Turns side by side would hand over the interpreter lock at each array operation, and halve their joint speed."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(MOST_THREADS, thread_name_prefix="turn")
        self._guard = threading.Condition()
        self._waiting: deque[Job] = deque()
        self._threads = 0
        self._leader: int | None = None
        self._slow_from = 0.0

    def submit(self, turn: Callable[[], Result]) -> Future[Result]:
        future: Future[Result] = Future()
        with self._guard:
            self._waiting.append((future, turn))
            if self._threads < MOST_THREADS:
                self._threads += 1
                self._pool.submit(self._work)
        return future

    def _work(self) -> None:
        while job := self._next_job():
            future, turn = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(turn())
                except BaseException as error:
                    future.set_exception(error)

    def _next_job(self) -> Job | None:
        """The thread that began the latest turn goes straight on. Another takes over only if that turn is slow."""
        with self._guard:
            if self._leader == threading.get_ident():
                self._leader = None
            while self._waiting and self._leader and (patience := self._slow_from - time.monotonic()) > 0:
                self._guard.wait(patience)
            if not self._waiting:
                self._threads -= 1
                return None
            self._leader, self._slow_from = threading.get_ident(), time.monotonic() + PATIENCE_SECONDS
            return self._waiting.popleft()
