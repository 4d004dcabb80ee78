"""Entities, and the changes of need that a message asks for."""

import re
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message

from actions.shop import current_shop, per_shop
from bot.nlu.features import MASKED_TEXT
from bot.nlu.meaning import meaning_of
from bot.nlu.mentions import MentionFinder
from recommender import Recommender
from recommender.understanding import NeedsReader

LONGEST_MESSAGE = 2000
PAYLOAD = re.compile(r"/\w+(?:\{[^{}\[\]]*\})?")
# Rasa answers /session_start with silence, and Telegram opens with /start.
PAYLOAD_ALIASES = {"/session_start": "/greet", "/start": "/greet"}


@per_shop
def mention_finder(shop: Recommender) -> MentionFinder:
    return MentionFinder(shop.category, shop.encoder, shop.products())


@per_shop
def needs_reader(shop: Recommender) -> NeedsReader:
    brands = [product.brand for product in shop.products() if product.brand]
    return NeedsReader(shop.category, shop.encoder, brands, shop.currency)


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=False)
class ShoppingExtractor(GraphComponent, EntityExtractorMixin):
    """Products, pointers, brands, aspects and specs become entities.

    The changes of need and a question's topic go beside them, under `reading`, where no typed payload can reach.
    """

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ShoppingExtractor":
        return cls()

    def process(self, messages: list[Message], tracker: DialogueStateTracker) -> list[Message]:
        at_hand = [*(tracker.get_slot("shown") or []), *(tracker.get_slot("focus") or [])] if tracker.slots else []
        for message in messages:
            text = _safe_text(message.get(TEXT) or "")
            message.set(TEXT, text)
            if not PAYLOAD.fullmatch(text):
                self._extract(message, text, at_hand)
        return messages

    def _extract(self, message: Message, text: str, at_hand: list[str]) -> None:
        shop = current_shop()
        reading, reader = mention_finder(shop).read(text, at_hand), needs_reader(shop)
        message.set(MASKED_TEXT, reading.masked())
        meaning_of(message.get(MASKED_TEXT), shop.encoder)
        entities = [
            {"entity": mention.kind, "value": mention.value, "start": start, "end": end, **mention.details}
            for mention in reading.mentions
            for start, end in [reading.span(mention)]
            if mention.kind != "noun"
        ]
        message.set(ENTITIES, [*message.get(ENTITIES, []), *self.add_extractor_name(entities)], add_to_output=True)
        changes, plain = reader.read(text), reading.without_references()
        found = {
            "changes": changes.to_dict(),
            "changes_beside_products": (changes if plain == text else reader.read(plain)).to_dict(),
            "topic": reading.topic(),
        }
        message.set("reading", found, add_to_output=True)


def _safe_text(text: str) -> str:
    """Only a well-formed, flat payload keeps its slash. Rasa would log any other, or choke on it."""
    if len(text) > LONGEST_MESSAGE:
        return "/nlu_fallback"
    text = text.encode(errors="replace").decode().strip()
    if not PAYLOAD.fullmatch(text):
        return "/nlu_fallback" if re.match(r"/\w+\s*{", text) else re.sub(r"^[/\s]+", "", text)
    return PAYLOAD_ALIASES.get(text.partition("{")[0], text)
