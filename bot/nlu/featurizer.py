"""Features from the index's own encoder."""

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.shared.nlu.constants import FEATURE_TYPE_SENTENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from actions.shop import current_shop
from bot.nlu.features import MASKED_TEXT, ngrams
from bot.nlu.fingerprint import fingerprint
from bot.nlu.meaning import meaning_of
from bot.nlu.mentions import MentionFinder


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class MaskedFeaturizer(Featurizer, GraphComponent):
    """Masks products, brands and aspects first, so that one set of examples serves every category."""

    def __init__(self, name: str, config: dict[str, Any]) -> None:
        super().__init__(name, config)
        # Kept when the index is swapped, because the classifier fits this encoder alone.
        self._encoder = current_shop().encoder

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "MaskedFeaturizer":
        return cls(execution_context.node_name, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """There is nothing to set."""

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return fingerprint()

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        # Without the catalogue, so that a change of stock needs no new model.
        finder = MentionFinder(current_shop().category, self._encoder)
        for example in training_data.training_examples:
            self._featurize(example, finder.read(example.get(TEXT) or "").masked())
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            # ShoppingExtractor has masked all but payloads, whose intent Rasa reads off the text.
            self._featurize(message, message.get(MASKED_TEXT, message.get(TEXT)))
        return messages

    def _featurize(self, message: Message, masked: str) -> None:
        for values in (meaning_of(masked, self._encoder).result()[None], ngrams(masked)):
            message.add_features(Features(values, FEATURE_TYPE_SENTENCE, TEXT, self._identifier))
