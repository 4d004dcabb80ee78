"""The product's own opinion model, as a classifier."""

from collections.abc import Callable, Sequence

import numpy as np

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions import OpinionModel, Prior


class RememberingEncoder(Encoder):
    """Embeds a clause once, however many splits it stands in."""

    def __init__(self, encoder: Encoder) -> None:
        vars(self).update(vars(encoder))
        self._known: dict[str, np.ndarray] = {}

    def encode(self, texts: Sequence[str], progress: Callable[[int], object] | None = None) -> np.ndarray:
        new = [text for text in dict.fromkeys(texts) if text not in self._known]
        self._known.update(zip(new, super().encode(new, progress), strict=True))
        return np.array([self._known[text] for text in texts], np.float32).reshape(len(texts), self.dimension)


class BuiltIn:
    """Starts blank: the shipped weights were trained on public reviews, which may be the very ones scored."""

    def __init__(self, encoder: Encoder, category: Category | None) -> None:
        self.encoder = encoder
        self.category = category or Category.load("general")

    def fit(self, texts: np.ndarray, labels: np.ndarray) -> "BuiltIn":
        self._binary = 0 in labels
        stars = 1 + 4 * labels if self._binary else labels
        blank = Prior.blank(self.encoder.dimension)
        self._model = OpinionModel.fit(texts.tolist(), stars.tolist(), self.category, self.encoder, blank)
        return self

    def predict(self, texts: np.ndarray) -> np.ndarray:
        if self._binary:
            return np.array([analysis.sentiment > 0 for analysis in self._model.analyze(texts.tolist())], int)
        return self._model.predict_stars(texts.tolist()).round().astype(int)
