"""The product's own opinion model, as a classifier."""

import numpy as np

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions import OpinionModel, Prior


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
