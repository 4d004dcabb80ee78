"""Each kind of turn, each channel, each command and the library, on a small shop and a large one."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.load import running
from benchmarks.speed.run import Run, timed, vouch
from recommender import Needs, Recommender
from recommender.sample import resolve_index

ROUNDS = 60
CHANNELS = ("REST", "widget", "Telegram", "Slack")
PLACES = ("the first one", "the second", "number 3", "the last one", "the top pick")
FEATURES = """GPS, wifi, bluetooth, fingerprint reader, face unlock, keyboard, stylus, flashlight, hotspot, alarm,
headphone jack, vibration, software, notification light, power button, USB port, FM radio, SD card, voicemail, NFC"""
# Each has more wordings than there are rounds, so that few are met twice.
FOLLOW_UPS = {
    "compare": ("compare 1 and {number} for {aspect}", "which has the better {aspect}, 1 or {number}?"),
    "question": ("how is the {feature} on {place}?", "does {place} have a reliable {feature}?"),
    "complaints": ("what do people complain about on {place}?", "any downsides to {place}?", "{place}: the catch?"),
    "why": ("why {place}?", "why did you pick {place}?"),
    "critique": ("like {place} but with a better {aspect}", "anything cheaper than {place}?"),
    "unlisted need": ("it must have a good {feature}", "I also need the {feature} to be reliable"),
}


def measure(run: Run) -> Iterator[str]:
    for name, index in (("sample", resolve_index()), ("phones", run.phones)):
        yield f"On {name}:"
        yield from (f"  {line}" for part in (turn_kinds, channels, library, commands) for line in part(run, index))
    index = run.work / "instruments"
    if not index.exists():
        vouch("build", run.data / "instruments" / "reviews.csv.gz", "--category", "general", "--index", index)
    user = pd.read_csv(run.data / "instruments" / "reviews.csv.gz", nrows=1)["reviewerID"][0]
    yield f"On instruments: vouch recommend --user {vouch('recommend', '--user', user, '--index', index).seconds:.1f} s"


def turn_kinds(run: Run, index: Path) -> Iterator[str]:
    chance, seconds = random.Random(0), {kind: [] for kind in ("recommendation", *FOLLOW_UPS)}
    with run.server(index) as server:
        for number, request in enumerate(run.requests[:ROUNDS]):
            seconds["recommendation"].append(timed(server.rest, str(number), request))
            for kind, wordings in FOLLOW_UPS.items():
                message = chance.choice(wordings).format(
                    number=chance.choice("23"),
                    place=chance.choice(PLACES),
                    aspect=chance.choice(["camera", "battery", "screen", "sound", "performance", "reception"]),
                    feature=chance.choice(FEATURES.split(",")).strip(),
                )
                seconds[kind].append(timed(server.rest, str(number), message))
    usual = np.median(seconds["recommendation"])
    for kind, times in seconds.items():
        middle, slow = np.percentile(times, [50, 95])
        yield f"{kind}: median {1000 * middle:.1f} ms, 95th percentile {slow / usual:.1f} median recommendations"


def channels(run: Run, index: Path) -> Iterator[str]:
    with running(run.scratch(), "--index", index) as rig:
        seconds = [timed(rig.shopper(number, 1), text) for number, text in enumerate(run.requests)]
    medians = (1000 * np.median(seconds[place :: len(CHANNELS)]) for place in range(len(CHANNELS)))
    yield ", ".join(f"{channel} {median:.1f} ms" for channel, median in zip(CHANNELS, medians, strict=True))


def library(_run: Run, index: Path) -> Iterator[str]:
    opening, shop = timed(Recommender.open, index), Recommender.open(index)
    aspects, reviews = list(shop.category.aspects), shop.catalogue.reviews["text"].sample(ROUNDS, random_state=0)
    calls = {
        "recommend": [timed(shop.recommend, Needs(max_price=300, wants=(aspect,))) for aspect in aspects],
        "with an extra": [timed(shop.recommend, Needs(extras=(feature,))) for feature in FEATURES.split(",")],
        "analyze": [timed(shop.analyze, review) for review in reviews],
    }
    yield f"open {opening:.2f} s, " + ", ".join(
        f"{name} {1000 * np.median(times):.1f} ms" for name, times in calls.items()
    )


def commands(run: Run, index: Path) -> Iterator[str]:
    scratch = run.scratch()
    copy = shutil.copytree(index, scratch / "index")
    listings = Recommender.open(copy).catalogue.listings
    listings[["id"]].assign(price=listings["price"] + 1).to_csv(scratch / "prices.csv", index=False)
    texts = [f"After {days} days the battery still lasts, but the speaker is quiet." for days in range(100)]
    pd.DataFrame({"product_id": listings["id"][0], "rating": 4, "text": texts}).to_csv(scratch / "new.csv", index=False)
    calls = {
        "ask": ["ask", run.requests[0]],
        "analyze": ["analyze", texts[0]],
        "products": ["products"],
        "insights": ["insights", "--out", scratch / "insights.html"],
        "update of prices": ["update", "--products", scratch / "prices.csv"],
        "update with 100 reviews": ["update", scratch / "new.csv"],
    }
    yield ", ".join(f"{name} {vouch(*call, '--index', copy).seconds:.1f} s" for name, call in calls.items())
