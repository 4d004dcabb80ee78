"""What a message mentions, and the message with those mentions masked so that its intent shows."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.nlu.names import NameFinder, Vocabulary
from bot.nlu.pointers import HEADS, find_pointers
from bot.nlu.statements import question_spans
from bot.nlu.words import FILLER, Word, key_at, keys_of, split_words, word_set
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.opinions.topics import TopicFinder
from recommender.phrases import PhraseMatcher
from recommender.results import Product

MASKS = {"product": "PRODUCT", "pointer": "PRODUCT", "brand": "BRAND", "aspect": "ASPECT", "noun": "ITEM"}
LONGEST_TOPIC = 6
# "The Nokia ban" is no product.
OF_LIMITS = word_set("ban veto filter restriction exclusion requirement rule limit preference")
LINKS = word_set("a an and as at for from in of on or out the to with")
# "Too pricey" and "too heavy" are different moves, so words of price stay unmasked.
PRICE_WORD = re.compile("pric|over?pric|cheap|afford|cost|expens|inexpens|bargain|budget")
# In a review these speak of value for money. From a shopper they ask for a lower price.
LOWER_PRICE = word_set("cheaper cheapest")


@dataclass(frozen=True)
class Mention:
    kind: str
    """An entity of domain.yml, or "noun"."""
    value: str
    start: int
    stop: int
    """Counted in words."""
    masked: bool = True
    details: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reading:
    text: str
    words: list[Word]
    mentions: list[Mention]

    def span(self, mention: Mention) -> tuple[int, int]:
        return self.words[mention.start].start, self.words[mention.stop - 1].end

    def masked(self) -> str:
        """Such as "how is the ASPECT on PRODUCT?"."""
        pieces, done = [], 0
        for mention in self.mentions:
            start, end = self.span(mention)
            if mention.masked and start >= done:
                refers = MASKS[mention.kind] == "PRODUCT" or mention.details.get("points")
                if refers and key_at(self.words, mention.start - 1) in ("the", "that", "this", "your"):
                    start = max(done, self.words[mention.start - 1].start)
                pieces += [self.text[done:start], "PRODUCT" if refers else MASKS[mention.kind]]
                done = end
        return "".join([*pieces, self.text[done:]])

    def without_references(self) -> str:
        """The text with product names and pointers put as "it", so that their numbers cannot pass for prices."""
        references = [mention for mention in self.mentions if mention.kind in ("product", "pointer")]
        return replace(self, mentions=references).masked().replace("PRODUCT", "it")

    def topic(self) -> str:
        """What a question asks about, if that says more than the name of an aspect or a spec."""
        about_products = self._positions("product", "pointer", "brand", "noun")
        kept = [position for position in range(len(self.words)) if position not in about_products]
        telling = [position for position in kept if self.words[position].key not in FILLER]
        # What is told beside the question is no part of its topic.
        asked = ([place for place in telling if self.words[place].start in span] for span in question_spans(self.text))
        telling = next(filter(None, asked), telling)[-LONGEST_TOPIC:]
        labels = {mention.start for mention in self.mentions if mention.details.get("is_label")}
        if self._positions("spec").union(labels).issuperset(telling):
            return ""
        links = [place for place in kept if telling[0] < place < telling[-1] and self.words[place].key in LINKS]
        words = [self.words[position] for position in sorted([*telling, *links])]
        return " ".join(self.text[word.start : word.end] for word in words)

    def _positions(self, *kinds: str) -> set[int]:
        mentions = [mention for mention in self.mentions if mention.kind in kinds]
        return {position for mention in mentions for position in range(mention.start, mention.stop)}


class MentionFinder:
    def __init__(self, category: Category, encoder: Encoder, products: Sequence[Product] = ()) -> None:
        self._aspects = list(category.aspects)
        # An aspect's other names are its label and its first keyword, as "screen" is for the display.
        names = [f"{aspect.label} {aspect.keywords[0]}" for aspect in category.aspects.values() if aspect.keywords]
        self._labels = {key.rstrip("s") for key in keys_of(" ".join(names))}
        self._plural = category.plural.lower()
        self._topics = TopicFinder(category)
        self._nouns = frozenset(keys_of(" ".join([category.noun, category.plural, *category.synonyms])))
        brands = {product.brand.lower(): product.brand.lower() for product in products if product.brand}
        for key, brand in category.brands.items():
            brands |= dict.fromkeys([name.lower() for name in (brand.name, *brand.aliases)], key)
        self._everyday = {brand.name.lower() for brand in category.brands.values() if brand.common_word}
        self._brands = PhraseMatcher((key, " ".join(keys_of(name))) for name, key in brands.items())
        spec_words = list(_spec_words(category))
        self._specs = PhraseMatcher(spec_words)
        keywords = [word for aspect in category.aspects.values() for word in aspect.keywords if " " not in word]
        topic_words = {*self._nouns, *keys_of(" ".join([*keywords, *(word for _, word in spec_words)]))}
        brand_words = {keys[0] for keys in map(keys_of, brands) if len(keys) == 1} - self._everyday
        modifiers = {word for word in category.naming.modifiers if word.isalpha()}
        # The encoder's vocabulary serves as a dictionary of everyday words.
        english = FILLER.union(piece.lstrip("▁Ġ").lower() for piece in encoder.vocabulary())
        needs = set(keys_of(" ".join(category.shoppers.unlisted_asks))) - brand_words
        vocabulary = Vocabulary(brand_words, self._everyday, topic_words - brand_words, modifiers, english, needs)
        self._names = NameFinder(products, vocabulary)

    def read(self, text: str, at_hand: Collection[str] = ()) -> Reading:
        """`at_hand` are the ids of the products that the shopper is looking at."""
        words = [self._respelt(word) for word in split_words(text)]
        mentions = []
        for name in self._names.find(words, at_hand):
            said = text[words[name.start].start : words[name.stop - 1].end]
            if said not in MASKS.values():
                brand = next(self._brand_mentions(words[name.start : name.stop]), None)
                details = {
                    "candidates": [*name.candidates],
                    "exact": [*name.exact],
                    "brand": brand.value if brand else "",
                }
                mentions.append(Mention("product", said, name.start, name.stop, details=details))
        taken = {position for mention in mentions for position in range(mention.start, mention.stop)}
        for group in (self._brand_mentions, self._pointers, self._topic_mentions):
            free = [replace(word, key="_") if position in taken else word for position, word in enumerate(words)]
            mentions += group(free)
            taken = {position for mention in mentions for position in range(mention.start, mention.stop)}
        return Reading(text, words, sorted(mentions, key=lambda mention: mention.start))

    def _respelt(self, word: Word) -> Word:
        key = self._names.respell(word.key)
        return replace(word, key=key, plural=word.key == f"{key}s" and word.end - word.start == len(word.key))

    def _brand_mentions(self, words: list[Word]) -> Iterator[Mention]:
        stop, found = 0, self._brands.find([word.key for word in words])
        brand_at = {positions[0]: key for key, positions in found if len(positions) == 1}
        for key, positions in found:
            start = positions[0]
            if brand_at.get(positions[-1] + 1) == key:  # "the ASUS ROG"
                positions = (*positions, positions[-1] + 1)
            if start < stop or (words[start].key in self._everyday and not (start and words[start].capitalized)):
                continue
            stop = positions[-1] + 1
            # "The Moto" points at a product. "A Moto", "the Motos" and "the Moto ones" do not.
            last = words[stop - 1]
            plural = key_at(words, stop) in ("ones", self._plural) or last.plural
            points = key_at(words, start - 1) in ("the", "that", "this") and not plural
            points &= key_at(words, stop) not in OF_LIMITS
            stop += points and key_at(words, stop) in HEADS | self._nouns
            said = words[positions[-1]].key
            yield Mention("brand", key, start, stop, details={"points": points, "word": said})

    def _pointers(self, words: list[Word]) -> Iterator[Mention]:
        for pointer in find_pointers(words, self._nouns):
            yield Mention("pointer", pointer.target, pointer.start, pointer.stop, pointer.target not in ("it", "all"))

    def _topic_mentions(self, words: list[Word]) -> Iterator[Mention]:
        keys = [word.key for word in words]
        for topics, positions in self._topics.locate(keys):
            if keys[positions[0]] in LOWER_PRICE:
                continue
            for bit, aspect in enumerate(self._aspects):
                if topics.aspects >> bit & 1:
                    named = bool(topics.named >> bit & 1)
                    masked = named and len(positions) == 1 and not PRICE_WORD.match(keys[positions[0]])
                    details = {"named": named, "is_label": keys[positions[0]].rstrip("s") in self._labels}
                    yield Mention("aspect", aspect, positions[0], positions[-1] + 1, masked, details)
        specs = self._specs.find(keys)
        for spec, positions in specs:
            yield Mention("spec", spec, positions[0], positions[-1] + 1, masked=False)
        in_specs = {position for _, positions in specs for position in positions}
        for position, key in enumerate(keys):
            if key in self._nouns and position not in in_specs:
                yield Mention("noun", key, position, position + 1)


def _spec_words(category: Category) -> Iterable[tuple[str, str]]:
    for key, spec in category.specs.items():
        choices = [word for words in spec.choices.values() for word in words]
        yield from ((key, word) for word in (spec.label, key.replace("_", " "), *spec.names, *choices))
