"""Kernel ridge regression for intents: it trains in a second, always fits an example that an owner adds,
and is stored as plain arrays.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from scipy import linalg, sparse, special

from actions.shop import current_shop
from bot.nlu.features import MASKED_TEXT, ngrams
from bot.nlu.fingerprint import fingerprint
from bot.nlu.meaning import meaning_of
from bot.nlu.statements import statement_spans
from recommender.errors import EncoderError

FILE = "intents.npz"
WORDING_FILE = "wording.npz"
RANKING_LENGTH = 5
MOST_STATEMENTS = 3


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class KernelIntentClassifier(IntentClassifier, GraphComponent):
    def __init__(self, config: dict[str, Any], model_storage: ModelStorage, resource: Resource) -> None:
        self._config, self._storage, self._resource = config, model_storage, resource
        self._model: dict[str, np.ndarray] = {}
        self._wording = sparse.csc_matrix((0, 0))
        self._encoder = current_shop().encoder

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"wording_share": 0.35, "gamma": 1.5, "ridge": 0.03, "sharpness": 11.0, "sure": 0.6, "asides": []}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "KernelIntentClassifier":
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "KernelIntentClassifier":
        classifier = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / FILE) as arrays:
            classifier._model = dict(arrays)
            classifier._wording = sparse.load_npz(folder / WORDING_FILE)
        if classifier._model["encoder"] != current_shop().encoder.fingerprint:
            raise EncoderError("This model was trained with another index's encoder. Run `rasa train` again.")
        return classifier

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return fingerprint()

    def train(self, training_data: TrainingData) -> Resource:
        examples = training_data.intent_examples
        meanings, wordings = zip(*map(_features, examples), strict=True)
        meaning, wording = np.vstack(meanings), sparse.vstack(wordings, format="csc")
        kernel = self._kernel(meaning @ meaning.T, (wording @ wording.T).toarray())
        kernel[np.diag_indices_from(kernel)] += self._config["ridge"]
        intents, labels = np.unique([example.get(INTENT) for example in examples], return_inverse=True)
        weights = linalg.solve(kernel, np.eye(len(intents), dtype=np.float32)[labels], assume_a="pos")
        with self._storage.write_to(self._resource) as folder:
            sparse.save_npz(folder / WORDING_FILE, wording)
            encoder = current_shop().encoder.fingerprint
            np.savez(folder / FILE, meaning=meaning, weights=weights, intents=intents, encoder=encoder)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            confidences = self._confidences(*_features(message))
            if not self._is_plain_move(confidences):
                of_statements = filter(self._is_plain_move, self._of_statements(message.get(MASKED_TEXT, "")))
                confidences = max(of_statements, key=np.max, default=confidences)
            best = np.argsort(-confidences)[:RANKING_LENGTH]
            ranking = [
                {"name": str(self._model["intents"][row]), "confidence": float(confidences[row])} for row in best
            ]
            message.set(INTENT, ranking[0], add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages

    def _confidences(self, meaning: np.ndarray, wording: sparse.coo_matrix) -> np.ndarray:
        likeness = self._kernel(self._model["meaning"] @ meaning, self._wording[:, wording.col] @ wording.data)
        return special.softmax(likeness @ self._model["weights"] * self._config["sharpness"])

    def _is_plain_move(self, confidences: np.ndarray) -> bool:
        intent = self._model["intents"][confidences.argmax()]
        return confidences.max() >= self._config["sure"] and intent not in self._config["asides"]

    def _of_statements(self, masked: str) -> Iterator[np.ndarray]:
        """Asides can drown a move that one statement makes plainly."""
        spans = statement_spans(masked)
        for span in spans[-MOST_STATEMENTS:] if len(spans) > 1 else ():
            statement = masked[span.start : span.stop]
            yield self._confidences(meaning_of(statement, self._encoder).result(), ngrams(statement))

    def _kernel(self, by_meaning: np.ndarray, by_wording: np.ndarray) -> np.ndarray:
        share = self._config["wording_share"]
        return np.exp(self._config["gamma"] * ((1 - share) * by_meaning + share * by_wording - 1))


def _features(message: Message) -> tuple[np.ndarray, sparse.coo_matrix]:
    """MaskedFeaturizer's dense and sparse sentence features."""
    return message.get_dense_features(TEXT)[1].features[0], message.get_sparse_features(TEXT)[1].features.tocoo()
