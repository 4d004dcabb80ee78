"""Whole recommendations through the REST route, against stock Rasa."""

import random
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from statistics import median

import pandas as pd

from benchmarks.load import WANTS
from benchmarks.rig.server import Server
from benchmarks.speed.run import Run, resident_megabytes, timed
from benchmarks.speed.stock import stock_servers, stock_turn, trained_project

CONVERSATIONS = 16
LONG_CONVERSATION = 200
ROUNDS = 3
WORDINGS = ("I want {} and {} under ${}", "a phone with {} and {}, budget {} dollars", "need {}, also {}. {} max")
Start = Callable[[], AbstractContextManager[list[Server]]]
Turn = Callable[[Server, str, str], object]


def measure(run: Run) -> Iterator[str]:
    index = run.phones
    trained_project()

    @contextmanager
    def our_server() -> Iterator[list[Server]]:
        with run.server(index) as server:
            yield [server]

    sides = {
        "stock Rasa": (stock_servers, stock_turn, run.requests),
        "varied requests": (our_server, Server.rest, run.requests),
        "plain requests": (our_server, Server.rest, plain_requests(len(run.requests))),
    }
    # Taken in turns, so that a busy spell of the machine falls on every side.
    rounds = [pd.DataFrame({side: figures(*setup) for side, setup in sides.items()}) for _ in range(ROUNDS)]
    for name, row in pd.concat(rounds).groupby(level=0, sort=False).median().iterrows():
        stock = row.pop("stock Rasa")
        ratios = row / stock if name.startswith("Turns a second") else stock / row
        ours = (f"{side} {row[side]:,.1f}, {ratios[side]:.1f} times better" for side in row.index)
        yield f"{name}: stock Rasa {stock:,.1f}; {'; '.join(ours)}"


def plain_requests(count: int) -> list[str]:
    """Two needs and a budget that no other has."""
    chance = random.Random(0)
    return [chance.choice(WORDINGS).format(*chance.sample(WANTS, 2), 150 + number) for number in range(count)]


def figures(start: Start, turn: Turn, requests: list[str]) -> dict[str, float]:
    """Each part has a server of its own, so that no message meets a cache that has seen it."""
    starts = []

    @contextmanager
    def started() -> Iterator[list[Server]]:
        began = time.perf_counter()
        with start() as servers:
            turn(servers[0], "first", "good camera under $300")
            starts.append(time.perf_counter() - began)
            yield servers

    with started() as (server, *_):
        opening = [timed(turn, server, f"opening{number}", text) for number, text in enumerate(requests)]
    with started() as (server, *_):
        long = []
        for number, text in enumerate(requests[:LONG_CONVERSATION]):
            long.append(timed(turn, server, "long", text))
            # Two hundred messages' needs would add up to limits that nothing meets.
            if number % 10 == 9 and turn is Server.rest:
                turn(server, "long", "start over")
    with started() as servers, ThreadPoolExecutor(CONVERSATIONS) as pool:

        def converse(number: int) -> None:
            for text in requests[number::CONVERSATIONS]:
                turn(servers[0], f"crowd{number}", text)

        seconds = timed(lambda: list(pool.map(converse, range(CONVERSATIONS))))
        megabytes = sum(resident_megabytes(server.process) for server in servers)
    return {
        "Turn, median ms": 1000 * median(opening),
        f"Turns 191 to {LONG_CONVERSATION} of one conversation, median ms": 1000 * median(long[-10:]),
        f"Turns a second, {CONVERSATIONS} conversations": len(requests) / seconds,
        "Start to first reply, median seconds": median(starts),
        "Memory of all processes, MB": megabytes,
    }
