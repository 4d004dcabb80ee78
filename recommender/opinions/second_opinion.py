"""A slower reader for what the word model is unsure of: a frozen encoder that carries sentiment, and linear heads."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from recommender.encoder import Encoder

SECOND_ENCODER = "intfloat/e5-small-v2"
WEIGHTS_FILE = "second-opinion.npy"
_FILE_PREFIX = "second-"
# The encoder was trained with this in front of every short text.
_PROMPT = "query: "


@dataclass(frozen=True)
class SecondOpinion:
    encoder: Encoder
    weights: np.ndarray
    """Columns: is this clause positive, has this review more than 1, 2, 3, 4 stars. The last row is the intercept."""

    @classmethod
    def fit(
        cls,
        encoder: Encoder,
        clauses: Sequence[str],
        positive: np.ndarray,
        weights: np.ndarray,
        reviews: Sequence[str],
        above: np.ndarray,
    ) -> "SecondOpinion":
        clause_vectors, review_vectors = _vectors(encoder, clauses), _vectors(encoder, reviews)
        heads = [_head(clause_vectors, positive, weights), *(_head(review_vectors, step, None) for step in above.T)]
        return cls(encoder, np.column_stack(heads).astype(np.float32))

    @classmethod
    def load(cls, folder: Path) -> "SecondOpinion | None":
        """From an index, which holds the encoder too."""
        if not (folder / WEIGHTS_FILE).exists():
            return None
        return cls(Encoder(folder, SECOND_ENCODER, _FILE_PREFIX), np.load(folder / WEIGHTS_FILE))

    def save(self, folder: Path) -> None:
        np.save(folder / WEIGHTS_FILE, self.weights)
        self.encoder.save(folder, _FILE_PREFIX)

    def logits(self, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
        return _vectors(self.encoder, texts, progress) @ self.weights[:-1] + self.weights[-1]


def _vectors(encoder: Encoder, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
    return encoder.encode([_PROMPT + text for text in texts], progress)


def _head(vectors: np.ndarray, answers: np.ndarray, emphasis: np.ndarray | None) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    # These vectors crowd around one direction, so they are centred and spread for the fit.
    centre = vectors.mean(axis=0)
    scale = np.linalg.norm(vectors - centre, axis=1).mean()
    model = LogisticRegression(C=0.5, max_iter=300).fit((vectors - centre) / scale, answers, emphasis)
    weights = model.coef_[0] / scale
    return np.append(weights, model.intercept_[0] - centre @ weights)
