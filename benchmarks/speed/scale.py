"""Ten times the phone reviews, recombined from the real ones."""

import random
import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

from benchmarks.quality.judge import sentences
from benchmarks.speed.paths import FEATURES
from benchmarks.speed.run import Run, resident_megabytes, timed, vouch
from recommender import Recommender
from recommender.index import Index
from recommender.index.writing import CHECKPOINT_FOLDER
from recommender.tokens import blocks_of

REVIEWS = 440_000
LISTINGS = 8000


def measure(run: Run) -> Iterator[str]:
    source, index, usual = run.work / "recombined", run.work / "large", run.phones_build
    recombine(run.phones, source)
    shutil.rmtree(index, ignore_errors=True)
    build = run.build_command(source, index)
    large = vouch(*build)
    shop = Index.open(index)
    yield (
        f"Build of {len(shop.review_stars):,} reviews, {len(shop.vectors):,} clauses, {len(shop.products):,} products: "
        f"{large.seconds:.0f} s, {large.seconds / usual.seconds:.1f} times phones; peak {large.megabytes:,.0f} MB; "
        f"{sum(path.stat().st_size for path in shop.files.iterdir()) / 1e6:,.0f} MB on disk"
    )
    for name, opened in (("phones", Index.open(run.phones)), ("ten times", shop)):
        yield f"  recall@10 on {name}: " + ", ".join(f"{value:.3f} within {share}" for share, value in recall(opened))
    for kind, messages in (
        ("Turn", run.requests),
        ("Turn with an unlisted need", [f"it must have a good {feature.strip()}" for feature in FEATURES.split(",")]),
    ):
        (small, _), (big, megabytes) = (median_turn(run, folder, messages) for folder in (run.phones, index))
        yield f"  {kind}: {1000 * big:.1f} ms, {big / small:.1f} times phones; server {megabytes:,.0f} MB"

    resumed = run.scratch() / "resumed"
    build = run.build_command(run.data / "phones", resumed)
    killed = vouch(*build, stop_when=lambda: len(list(resumed.glob(f"{CHECKPOINT_FOLDER}/*/*.npz"))) >= 5)
    rest = vouch(*build)
    yield f"Phones, killed after {killed.seconds:.0f} of {usual.seconds:.0f} s: resumed in {rest.seconds:.0f} s"


def recombine(phones: Path, folder: Path) -> None:
    """Each listing stands ten times as a new model. A review is sentences from reviews of its product and stars."""
    catalogue, chance = Recommender.open(phones).catalogue, random.Random(0)
    listings = catalogue.listings.merge(
        catalogue.products[["id", "name"]], left_on="product_id", right_on="id", suffixes=("", "_")
    )
    copies = [
        listings.assign(id=listings["id"] + f"-{copy}", title=listings["name"] + f" Mk{copy}, 64GB")
        for copy in range(10)
    ]
    items = pd.concat(copies).head(LISTINGS)[["id", "title", "price"]]
    folder.mkdir(exist_ok=True)
    items.to_csv(folder / "items.csv", index=False)

    real = catalogue.reviews.assign(sentences=catalogue.reviews["text"].map(sentences))
    pools = real.groupby(["product_id", "stars"])["sentences"].sum().to_dict()
    models, ids = (
        list(real[["listing_id", "product_id", "stars", "sentences"]].itertuples(index=False)),
        set(items["id"]),
    )
    made: dict[str, tuple[str, float]] = {}
    while len(made) < REVIEWS:
        listing, product, stars, own = chance.choice(models)
        text = " ".join(chance.choices(pools[product, stars], k=max(2, len(own))))
        if (copy := f"{listing}-{chance.randrange(10)}") in ids:
            made.setdefault(text, (copy, stars))
    pd.DataFrame(made.values(), columns=["product_id", "rating"]).assign(text=list(made)).to_csv(
        folder / "reviews.csv", index=False
    )


def recall(index: Index) -> Iterator[tuple[str, float]]:
    """Against an exact scan. Equal vectors are interchangeable, so a hit is one as near as the tenth nearest."""
    queries = index.encoder.encode([f"good {feature.strip()}" for feature in FEATURES.split(",")])
    exact = np.vstack([index.vectors[rows] @ queries.T for rows in blocks_of(len(index.vectors))]).T
    draws = np.random.default_rng(0).random(len(index.products))
    for name, share in (("all products", 1), ("a fifth", 0.2), ("a fiftieth", 0.02)):
        allowed, hits = (draws < share)[index.clause_product] & index.clauses.verdict, []
        for query, cosines in zip(queries, exact, strict=True):
            rows, _ = index.vectors.search(query, 10, index.verdicts, draws < share)
            hits += list(cosines[rows] >= np.partition(cosines[allowed], -10)[-10] - 1e-6)
        yield name, sum(hits) / (10 * len(queries))


def median_turn(run: Run, index: Path, messages: list[str]) -> tuple[float, float]:
    with run.server(index) as server:
        seconds = [timed(server.rest, str(number), text) for number, text in enumerate(messages)]
        return median(seconds), resident_megabytes(server.process)
