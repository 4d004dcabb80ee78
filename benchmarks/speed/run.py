"""What the speed measures share: indexes, messages and clocks."""

import json
import random
import shutil
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryFile, mkdtemp

import psutil

from benchmarks.rig.server import PROGRAMS, Server, environment

CASES = Path(__file__).parents[1] / "cases"


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def timed(action: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - started


def resident_megabytes(process: subprocess.Popen) -> float:
    """With its children."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        parent = psutil.Process(process.pid)
        total = sum(each.memory_info().rss for each in (parent, *parent.children(recursive=True)))
    return total / 1e6


def vouch(*arguments: object, stop_when: Callable[[], bool] = lambda: False) -> Cost:
    """Runs a command to its end, or kills it once `stop_when` holds."""
    started, peak = time.perf_counter(), 0.0
    with TemporaryFile() as log:
        command = [PROGRAMS / "vouch", *map(str, arguments)]
        with subprocess.Popen(command, stdout=log, stderr=log, env=environment()) as process:
            while process.poll() is None:
                peak = max(peak, resident_megabytes(process))
                if stop_when():
                    process.kill()
                with suppress(subprocess.TimeoutExpired):
                    process.wait(0.2)
        if process.returncode and not stop_when():
            log.seek(0)
            raise RuntimeError(log.read().decode())
    return Cost(time.perf_counter() - started, peak)


class Run:
    def __init__(self, data: Path, work: Path) -> None:
        self.data, self.work = data, work
        work.mkdir(parents=True, exist_ok=True)
        # Downloads, exports and Rasa's training happen once for a user, so they are not timed.
        vouch("ask", "hello")

    def scratch(self) -> Path:
        return Path(mkdtemp(dir=self.work))

    @cached_property
    def phones_build(self) -> Cost:
        return self.build_anew(self.data / "phones", self.work / "phones")

    @property
    def phones(self) -> Path:
        if not (self.work / "phones").exists():
            assert self.phones_build
        return self.work / "phones"

    def build_anew(self, source: Path, index: Path) -> Cost:
        shutil.rmtree(index, ignore_errors=True)
        return vouch(*self.build_command(source, index))

    @staticmethod
    def build_command(source: Path, index: Path) -> list[object]:
        return ["build", source / "reviews.csv", "--products", source / "items.csv", "--index", index]

    def server(self, index: Path) -> Server:
        return Server.vouch(self.scratch(), "--index", index)

    @cached_property
    def requests(self) -> list[str]:
        """Distinct opening messages that ask for picks within a dollar budget, and name no brand."""
        cases = [json.loads(line) for path in sorted(CASES.glob("openings-*")) for line in path.open(encoding="utf-8")]
        texts = [
            case["text"]
            for case in cases
            if (case["wants"] or case["max_price"])
            and 100 <= (case["max_price"] or 100) < 2000
            and case["currency"] in (None, "USD")
            and not (case["brands"] or case["not_brands"] or case["min_price"])
        ]
        return random.Random(0).sample(texts, len(texts))
