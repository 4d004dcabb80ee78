"""What the NLU pipeline made of the latest message."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from actions.shop import handle
from recommender.understanding import Changes

EXTRACTOR = "ShoppingExtractor"
WAVING = re.compile(
    r"((?<!why )\bnot|\b(forget|forget about|never ?mind|ignore|skip|drop|leave out|all but|except|without))( the)? $",
    re.IGNORECASE,
)
QUESTION_WORDS = ("how", "hows", "how's", "what", "whats", "what's", "wb", "is", "does", "do", "will", "can")


@dataclass(frozen=True)
class Reference:
    """Words that stand for a product."""

    kind: str
    """"product" (a name), "pointer", "brand" or "id" (a product's handle, from a button)."""
    value: str
    candidates: tuple[str, ...] = ()
    exact: tuple[str, ...] = ()
    owned: bool = False
    """The shopper's own, as in "my Pixel 2"."""
    points: bool = True
    """False for a brand without "the"."""
    brand: str = ""
    """The brand that a name begins with."""
    word: str = ""
    """The brand's name or alias that was used."""
    waved: bool = False
    """Named only to be left aside: "not the first, the second"."""

    @classmethod
    def to(cls, product_id: str) -> "Reference":
        return cls("id", handle(product_id))

    @property
    def vague(self) -> bool:
        return self.kind == "pointer" and self.value in ("it", "all")


@dataclass(frozen=True)
class Subject:
    """What a question asks about."""

    aspects: tuple[str, ...] = ()
    specs: tuple[str, ...] = ()
    phrase: str = ""
    """The question's own words, where they say more than the aspects and specs."""

    def __bool__(self) -> bool:
        return bool(self.aspects or self.specs or self.phrase)


@dataclass(frozen=True)
class Heard:
    text: str
    intent: str
    confidence: float
    changes: Changes
    changes_beside_products: Changes
    """Without the brands and numbers that only say which product is meant."""
    references: tuple[Reference, ...]
    subject: Subject
    named_aspects: tuple[str, ...]
    payload: dict[str, str]
    """The text values of a button's payload. Anyone can type one, so check them before use."""

    @classmethod
    def from_message(cls, message: Mapping[str, Any]) -> "Heard":
        text, intent, reading = message.get("text") or "", message.get("intent") or {}, message.get("reading") or {}
        entities = message.get("entities") or []
        found = [entity for entity in entities if entity.get("extractor") == EXTRACTOR] if reading else []
        payload = {} if reading else {e["entity"]: e["value"] for e in entities if isinstance(e.get("value"), str)}
        changes = Changes.from_dict(reading.get("changes", {}))
        beside = Changes.from_dict(reading.get("changes_beside_products", {}))

        def values(kind: str, flag: str = "value") -> tuple[str, ...]:
            return tuple(dict.fromkeys(e["value"] for e in found if e["entity"] == kind and e.get(flag)))

        # "Got the Pixel 3?" is no news of what the shopper has.
        theirs = () if intent.get("name") == "ask_stock" else (*changes.owned, *changes.liked)
        references = [_reference(e, text, theirs) for e in found if e["entity"] in ("product", "pointer", "brand")]
        references += [Reference("id", payload["product"])] if "product" in payload else []
        pointed = values("brand", "points")
        beside = replace(
            beside,
            brands=tuple(brand for brand in beside.brands if brand not in pointed),
            not_brands=tuple(brand for brand in beside.not_brands if brand not in pointed),
        )
        named = values("aspect", "named")
        aspects = named or tuple(dict.fromkeys([*beside.wants, *values("aspect")]))
        subject = Subject(aspects, values("spec"), reading.get("topic", ""))
        name, confidence = intent.get("name") or "", intent.get("confidence") or 0.0
        return cls(text, name, confidence, changes, beside, tuple(references), subject, named, payload)

    @property
    def names(self) -> list[Reference]:
        """The products named, other than the shopper's own."""
        return [reference for reference in self.references if reference.kind == "product" and not reference.owned]

    @property
    def asks(self) -> bool:
        """Whether it has the form of a question."""
        return "?" in self.text or self.text.lower().partition(" ")[0] in QUESTION_WORDS

    @property
    def only_topics(self) -> bool:
        """Whether the only needs that it may state are aspects."""
        return bool(self.changes.wants) and stated_parts(self.changes) == 1

    @property
    def points(self) -> bool:
        """Whether it picks out a product by more than "it"."""
        return any(reference.points and not (reference.vague or reference.owned) for reference in self.references)


def has_budget(changes: Changes) -> bool:
    return changes.max_price is not None or changes.min_price is not None or bool(changes.price_factor)


def stated_parts(changes: Changes) -> int:
    """How many kinds of need are stated. Extras do not count, as almost any words can pass for one."""
    return sum(map(bool, [has_budget(changes), changes.wants, changes.brands, changes.not_brands, changes.specs]))


def _reference(entity: Mapping[str, Any], text: str, theirs: tuple[str, ...]) -> Reference:
    said = text[entity["start"] : entity["end"]].lower()
    before = text[: entity["start"]].lower().split()[-2:]
    owned = "my" in before or any(said in phrase or phrase in said for phrase in map(str.lower, theirs))
    return Reference(
        kind=entity["entity"],
        value=entity["value"],
        candidates=tuple(entity.get("candidates", ())),
        exact=tuple(entity.get("exact", ())),
        owned=owned and entity["entity"] != "pointer",
        points=entity.get("points", True),
        brand=entity.get("brand", ""),
        word=entity.get("word", ""),
        waved=bool(WAVING.search(text[: entity["start"]])),
    )
