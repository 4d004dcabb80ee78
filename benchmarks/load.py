"""Many shoppers at once over all four channels, against a real `vouch serve`.

    python -m benchmarks.load [--index DIR] [--shoppers 200] [--conversations 20000]

Each shopper has a budget that nobody else has, and raises it with "50 more". A lost turn, a doubled turn or another
shopper's reply therefore shows as a wrong budget. Every message is delivered twice.
"""

import argparse
import itertools
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from queue import Empty

from benchmarks.rig.server import Server
from benchmarks.rig.slack import Slack
from benchmarks.rig.telegram import Telegram
from bot.stores.settings import stored_conversations

LOWEST_BUDGET = 300
WANTS = ("a good camera", "long battery life", "a bright screen", "loud speakers", "fast performance")


@dataclass(frozen=True)
class Rig:
    server: Server
    telegram: Telegram
    slack: Slack

    def shopper(self, number: int, deliveries: int) -> Callable[[str], str]:
        """A way to talk on one of the channels: it takes a message and returns the text of the reply."""
        message_ids = map(str, itertools.count())
        user, slack_user = 1_000_000 + number, f"ULOAD{number}"
        # As a reverse proxy would name each visitor.
        address = {"X-Forwarded-For": f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"}
        visitor = self.server.visitor(address) if number % 4 == 1 else None

        def say(text: str) -> str:
            fields = {"message_id": next(message_ids)}
            if number % 4 == 0:
                answers = [self.server.rest(f"load{number}", text, **fields) for _ in range(deliveries)]
            elif number % 4 == 1:
                fields |= {"visitor": visitor, "text": text}
                answers = [self.server.widget("message", address, **fields).json() for _ in range(deliveries)]
            elif number % 4 == 2:
                self.telegram.deliver(self.telegram.message(user, text), deliveries)
                return self.telegram.next_message(user)["shown"]
            else:
                self.slack.deliver(self.slack.event(slack_user, text), deliveries)
                return self.slack.next_message(f"D{slack_user}")["shown"]
            return answers[0]["text"] if all(answer == answers[0] for answer in answers) else "two different replies"

        return say

    def unread(self) -> int:
        return sum(inbox.qsize() for service in (self.telegram, self.slack) for inbox in service.inboxes.values())

    def stored_turns(self) -> int:
        return sum(1 for _ in stored_conversations(self.server.state).turns())


@contextmanager
def running(folder: Path, *arguments) -> Iterator[Rig]:
    with (
        Telegram() as telegram,
        Slack() as slack,
        Server.vouch(folder, *arguments, **telegram.settings, **slack.settings) as server,
    ):
        yield Rig(server, telegram, slack)


def crowd(rig: Rig, shoppers: int, turns: int) -> dict[str, int]:
    """How many replies were right, lost, crossed or doubled."""
    outcomes: list[str] = []

    def shop(number: int) -> None:
        say, opening = rig.shopper(number, deliveries=2), f"I want {WANTS[number % len(WANTS)]} under $"
        for turn in range(turns):
            budget = LOWEST_BUDGET + number + 50 * turn
            try:
                reply = say("what would 50 more get me?" if turn else f"{opening}{budget}")
            except (Empty, OSError):
                outcomes.append("lost")
            else:
                outcomes.append("right" if re.search(rf"(under|up to) \${budget:,}\b", reply, re.I) else "crossed")

    unread, stored = rig.unread(), rig.stored_turns()
    with ThreadPoolExecutor(shoppers) as pool:
        list(pool.map(shop, range(shoppers)))
    # A doubled reply would follow its twin closely.
    time.sleep(1)
    doubled = rig.unread() - unread + max(0, rig.stored_turns() - stored - shoppers * turns)
    counts = Counter(outcomes)
    return {"right": counts["right"], "lost": counts["lost"], "crossed": counts["crossed"], "doubled": doubled}


def memory(rig: Rig, conversations: int, first: int, samples: int = 10) -> Iterator[tuple[int, float]]:
    """The server's resident megabytes as conversations add up, each opening with words that it has not seen."""

    def shop(number: int) -> None:
        budget = LOWEST_BUDGET + number / 100
        rig.shopper(first + number, deliveries=1)(f"I want {WANTS[number % len(WANTS)]} under ${budget:.2f}")

    step = conversations // samples
    with ThreadPoolExecutor(16) as pool:
        for done in range(step, conversations + 1, step):
            list(pool.map(shop, range(done - step, done)))
            yield done, rig.server.metric("process_resident_memory_bytes") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--index", type=Path)
    parser.add_argument("--shoppers", type=int, default=200)
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--conversations", type=int, default=20_000, help="for the memory run; 0 skips it")
    options = parser.parse_args()
    index = ["--index", options.index.resolve()] if options.index else []
    with tempfile.TemporaryDirectory() as folder, running(Path(folder), *index) as rig:
        outcome = crowd(rig, options.shoppers, options.turns)
        print(f"{options.shoppers} shoppers, {options.turns} turns each: {outcome}", flush=True)
        for done, megabytes in memory(rig, options.conversations, options.shoppers) if options.conversations else ():
            print(f"{done:>7,} conversations: {megabytes:.0f} MB", flush=True)
        failures = rig.server.metric("vouch_failures_total") + len(rig.telegram.violations + rig.slack.violations)
        print(f"Failures logged or calls refused: {failures:.0f}")
    if failures or outcome["doubled"] or outcome["right"] != options.shoppers * options.turns:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
