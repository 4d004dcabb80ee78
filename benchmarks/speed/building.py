"""The whole build, against sentence-transformers only embedding the same sentences."""

from collections.abc import Iterator

import pandas as pd

from benchmarks.quality.judge import sentences
from benchmarks.speed.run import Run, timed
from recommender.encoder import DEFAULT_ENCODER

ONE_REVIEW_IN = 10


def measure(run: Run) -> Iterator[str]:
    from sentence_transformers import SentenceTransformer

    ours = run.phones_build
    reviews = pd.read_csv(run.data / "phones" / "reviews.csv")["body"].dropna().iloc[::ONE_REVIEW_IN]
    model = SentenceTransformer(DEFAULT_ENCODER, device="cpu")
    plain = ONE_REVIEW_IN * timed(model.encode, [sentence for review in reviews for sentence in sentences(review)])
    yield (
        f"Build of phones: {ours.seconds:.0f} s, peak {ours.megabytes:,.0f} MB; sentence-transformers {plain:.0f} s "
        f"(from one review in {ONE_REVIEW_IN}); {plain / ours.seconds:.1f} times better"
    )
