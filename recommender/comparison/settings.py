"""How a comparison is run."""

from dataclasses import dataclass

# Small, and far better at telling praise from blame than the encoder that an index searches with.
SENTIMENT_ENCODER = "intfloat/e5-small-v2"


@dataclass(frozen=True)
class Settings:
    ngrams: int = 2
    stem: bool = False
    stop_words: bool = False
    oversample: bool = False
    search: str | None = None
    """`grid` or `random`."""
    test_size: float | None = None
    """The share to hold out. None lets the number of rows decide."""
    full: bool = False
    """Whether even slow models train on every row."""
    encoder: str = SENTIMENT_ENCODER
    seed: int = 0
