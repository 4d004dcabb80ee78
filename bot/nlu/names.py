"""Finds product names in a message. Words may be misspelt; model numbers never are."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from bot.nlu.words import CURRENCY_SIGNS, FILLER, UNITS, Word, has_digit, key_at, keys_of, word_set
from recommender.results import Product

# Words that make a different model in any category. A category's own count where the wording marks them.
VARIANTS = word_set("pro plus max ultra mini lite xl se")
ARTICLES = word_set("the a an my new old")
CONNECTORS = word_set("or vs v versus and with to against")
MEASURE = re.compile(r"[\d.,]+(?:k|g|gb|tb|mah|mp|hz|in|inch|ish|st|nd|rd|th|x|rs|usd)|(?:rs|ip)\d+")
# A number from here up is a price unless the wording marks it as a model.
LOWEST_PRICE = 50
MOST_CANDIDATES = 12
SHORT_NAME = 4


@dataclass(frozen=True)
class Name:
    """Words `start` to `stop` name a product. With no candidates, the shop does not have it."""

    start: int
    stop: int
    candidates: tuple[str, ...] = ()
    exact: tuple[str, ...] = ()
    """The candidates whose names do not go on, as "Pixel 3 XL" does after "Pixel 3"."""


@dataclass(frozen=True)
class Vocabulary:
    brands: set[str]
    everyday_brands: set[str]
    """Brands such as Nothing and Honor."""
    topics: set[str]
    """Words for the category, its aspects and its specs."""
    modifiers: set[str]
    english: frozenset[str]
    """Everyday words, which are no typos."""
    needs: set[str]
    """Words of needs, such as "wifi", which name no product by themselves though some names hold them."""


class NameFinder:
    def __init__(self, products: Iterable[Product], vocabulary: Vocabulary) -> None:
        self._brand_words, self._topic_words = vocabulary.brands, vocabulary.topics
        self._english, self._modifiers = vocabulary.english, vocabulary.modifiers
        self._everyday_brands, self._need_words = vocabulary.everyday_brands, vocabulary.needs
        by_reviews = sorted(products, key=lambda product: -product.reviews)
        self._ids = [product.id for product in by_reviews]
        self._names = [keys_of(product.name) for product in by_reviews]
        self._holders: dict[str, set[int]] = {}
        for row, product in enumerate(by_reviews):
            for key in [*self._names[row], *keys_of(product.brand or "")]:
                self._holders.setdefault(key, set()).add(row)
        self._spellings = sorted(key for key in {*self._holders, *self._brand_words} if key.isalpha() and len(key) > 3)

    def respell(self, key: str) -> str:
        """The name or brand word that an unknown word is one slip away from, or the word itself."""
        if key in self._brand_words and key not in self._holders:
            # "Pocophone" is "Poco" in the shop's names.
            stems = (key[:cut] for cut in range(4, len(key)) if key[cut:] in self._topic_words)
            return next((stem for stem in stems if stem in self._holders and stem in self._brand_words), key)
        if len(key) < 4 or not key.isalpha() or key in self._holders or key in self._brand_words:
            return key
        if key in self._english and key[:-1] not in self._brand_words:
            return key
        nearest = extractOne(key, self._spellings, scorer=OSA.distance, score_cutoff=1)
        return nearest[0] if nearest else key

    def find(self, words: list[Word], at_hand: Collection[str] = ()) -> Iterator[Name]:
        """Everyday words, such as "the dark roast", can name only products `at_hand` or open a model's name."""
        start = 0
        while start < len(words):
            name = self._name_at(words, start, at_hand) or self._relative(words, start, at_hand)
            start = name.stop if name else start + 1
            if name:
                yield name
                if sibling := self._sibling(words, name):
                    yield sibling
                    start = sibling.stop

    def _name_at(self, words: list[Word], start: int, at_hand: Collection[str]) -> Name | None:
        first = words[start].key
        numbered = key_at(words, start - 1) == "the" or key_at(words, start + 1) in VARIANTS - {"max"}
        if first in FILLER or (first.isdecimal() and not numbered):
            return None
        stop, keys, rows = self._longest_match(words, start, [])
        if not keys and first not in self._brand_words and not self._is_foreign(words, start):
            return None
        end = self._end_of_model(words, start, max(stop, start + 1))
        if end > max(stop, start + 1) and (not keys or self._can_head(words, start, keys)):
            return Name(start, end)
        if not keys:
            lone = first not in self._brand_words and first not in self._english and words[start].capitalized
            return Name(start, start + 1) if lone and key_at(words, start - 1) == "the" else None
        if all(key in self._english and key.isalpha() and key not in self._brand_words for key in keys):
            titled = start > 0 and all(word.capitalized for word in words[start:stop])
            # "A grand" and "my mate" are no phones.
            marked = len(keys) > 1 or key_at(words, start - 1) in (ARTICLES if titled else ("the",))
            named = len(keys) > 1 or titled or _is_asked_after(words, start)
            opens = (titled and len(keys) > 1) or (marked and named and any(self._opens(row, keys) for row in rows))
            rows = rows if opens else {row for row in rows if marked and self._ids[row] in at_hand}
        maker = key_at(words, stop + 1) if key_at(words, stop) in ("from", "by") else ""
        if maker in self._brand_words and (of_maker := rows & self._holders.get(maker, set())):
            stop, rows = stop + 2, of_maker
        return self._stocked(start, stop, keys, rows) if rows and self._is_distinctive(keys) else None

    def _opens(self, row: int, keys: list[str]) -> bool:
        name = self._names[row]
        model = [key for key in name if key not in self._brand_words]
        return keys in (name[: len(keys)], model[: len(keys)]) and len(model) <= max(SHORT_NAME, 2 * len(keys))

    def _longest_match(self, words: list[Word], start: int, before: list[str]) -> tuple[int, list[str], set[int]]:
        """The run of words that some products' names all hold, with those products."""
        keys, stop = list(before), start
        rows = set.intersection(*(self._holders[key] for key in keys)) if keys else None
        while stop < len(words) and not self._is_quantity(words, stop) and not (stop > start and words[stop].parted):
            key, following = words[stop].key, key_at(words, stop + 1)
            joined = key + following if has_digit(following) or (has_digit(key) and len(following) == 1) else ""
            joins = bool(keys or key != "a") and following not in ("a", "i") and joined in self._holders
            key = joined if joins else key
            holders = self._holders.get(key, set())
            narrowed = holders if rows is None else rows & holders
            if not narrowed or key in keys or key in ("a", "i", "and", "or", "for", "with", "the"):
                break
            keys, rows, stop = [*keys, key], narrowed, stop + 1 + joins
        return stop, keys, rows or set()

    def _sibling(self, words: list[Word], name: Name) -> Name | None:
        """The second product of "iPhone 7 or 8"."""
        start = name.stop + 1 + (key_at(words, name.stop + 1) == "the")
        if key_at(words, name.stop) not in CONNECTORS or not key_at(words, start)[:1].isdigit() or not name.candidates:
            return None
        family = _family(word.key for word in words[name.start : name.stop] if word.key in self._holders)
        stop, keys, rows = self._longest_match(words, start, family)
        return self._stocked(start, stop, keys, rows) if stop > start else None

    def _relative(self, words: list[Word], start: int, at_hand: Collection[str]) -> Name | None:
        """ "The 8", when the iPhone 7 is all that the shopper is looking at."""
        if len(at_hand) != 1 or key_at(words, start - 1) != "the" or not words[start].key.isdecimal():
            return None
        names = (name for id_, name in zip(self._ids, self._names, strict=True) if id_ in at_hand)
        family = _family(next(names, []))
        stop, keys, rows = self._longest_match(words, start, family)
        return self._stocked(start, stop, keys, rows) if family and stop > start else None

    def _stocked(self, start: int, stop: int, keys: list[str], rows: set[int]) -> Name:
        ordered = sorted(rows)
        exact = [row for row in ordered if self._ends_with(self._names[row], keys)]
        if not exact and len(rows) == 1 and not any(map(has_digit, keys)):
            exact = ordered
        whole = [row for row in exact if set(self._names[row]) <= {*keys, *self._brand_words}]
        exact = whole or exact
        candidates = list(dict.fromkeys([*exact, *ordered]))[:MOST_CANDIDATES]
        return Name(start, stop, *(tuple(self._ids[row] for row in part) for part in (candidates, exact)))

    def _ends_with(self, name: list[str], keys: list[str]) -> bool:
        model = [position for position, key in enumerate(name) if key in keys and key not in self._brand_words]
        rest = [key for key in name[model[0] :] if key not in keys] if model else name
        return all(key in self._topic_words or MEASURE.fullmatch(key) for key in rest)

    def _is_distinctive(self, keys: list[str]) -> bool:
        model = [key for key in keys if key not in self._brand_words and key not in self._topic_words]
        if all(MEASURE.fullmatch(key) for key in model) or self._need_words.issuperset(keys):
            return False
        if len(keys) == 2 and keys[0] in self._topic_words and keys[1] in ("1", "2", "3"):
            return False  # "Phone 2" is a place in the list.
        if len(keys) > 1:
            return any(key not in FILLER for key in model) or len(model) < len(keys)
        [key] = keys
        if key.isdecimal():
            return len(key) > 2 and int(key) % LOWEST_PRICE > 0
        return has_digit(key) or len(key) > 2 or key in self._modifiers or key not in self._english

    def _can_head(self, words: list[Word], start: int, keys: list[str]) -> bool:
        """Whether these words of a stocked name can begin the name of another model."""
        return any(key in self._brand_words or key not in self._english for key in keys) or (
            keys[0] not in self._topic_words and (len(keys) > 1 or key_at(words, start - 1) == "the")
        )

    def _is_foreign(self, words: list[Word], position: int) -> bool:
        """Whether a word could begin the name of a product whose brand the shop does not know."""
        word = words[position]
        spoken_for = (self._topic_words, self._need_words, UNITS)
        if not word.key.isalpha() or len(word.key) < 4 or any(word.key in known for known in spoken_for):
            return False
        if word.key in self._everyday_brands:
            return key_at(words, position - 1) in ARTICLES
        return word.key not in self._english or (word.capitalized and key_at(words, position - 1) in ARTICLES)

    def _end_of_model(self, words: list[Word], start: int, stop: int) -> int:
        """Where the name ends, if model numbers or variant words that no product has follow the matched words."""
        if stop < len(words) and words[stop].parted:
            return stop
        numbered = any(has_digit(word.key) for word in words[start:stop])
        end = stop
        if not numbered and self._is_series(words, stop) and self._is_model_number(words, stop + 1, start):
            end += 1
        elif not numbered and len(key_at(words, stop)) == 1 and key_at(words, stop) not in ("a", "i", "n", "u"):
            # A letter and a word, as in "Galaxy Z Flip 5".
            word = key_at(words, stop + 1)
            if (
                (key_at(words, stop) + word).isalpha()
                and word not in FILLER
                and self._is_model_number(words, stop + 2, start)
            ):
                end += 2
        while end < len(words) and not words[end].parted:
            if not numbered and self._is_model_number(words, end, start):
                numbered = True
            elif not self._is_variant(words, end):
                break
            end += 1
        return end

    def _is_series(self, words: list[Word], position: int) -> bool:
        """Like "Reno" in "Oppo Reno 8", and unlike "under" in "Oppo under 8"."""
        key = key_at(words, position)
        if not key.isalpha() or key in FILLER or key in self._brand_words:
            return key in self._brand_words
        if key_at(words, position - 1) in self._everyday_brands:
            return True
        known = key in self._holders or key in self._modifiers or key not in self._english
        return words[position].capitalized or (known and key not in self._topic_words) or key in VARIANTS

    def _is_variant(self, words: list[Word], position: int) -> bool:
        """Not in "Pixel max 300", "Pixel plus a good camera" or "does the Pixel play games"."""
        key, following = words[position].key, key_at(words, position + 1)
        if key in ("max", "plus"):
            priced = following in CURRENCY_SIGNS or following[:1].isdigit() or following in ("budget", "price")
            return not priced and following not in ("a", "an", "good", "great")
        marked = words[position].capitalized or key not in self._english or len(key) < 3 or not following
        own = key in self._modifiers and key not in self._topic_words and key not in FILLER
        return key in VARIANTS or (own and marked)

    def _is_model_number(self, words: list[Word], position: int, start: int) -> bool:
        key = key_at(words, position)
        if not has_digit(key) or self._is_quantity(words, position) or MEASURE.fullmatch(key):
            return False
        if not key.replace(",", "").replace(".", "").isdecimal():
            return True
        if not key.isdecimal() or len(key) > 4:
            return False
        marked = key_at(words, start - 1) in ("the", "my") and int(key) % LOWEST_PRICE > 0
        return int(key) < LOWEST_PRICE or marked

    @staticmethod
    def _is_quantity(words: list[Word], position: int) -> bool:
        following = key_at(words, position + 1)
        priced = key_at(words, position - 1) in CURRENCY_SIGNS
        return words[position].key[0].isdigit() and (priced or following in UNITS)


def _family(keys: Iterable[str]) -> list[str]:
    """The words that a model shares with its relatives: "iphone" of "iphone 8 plus"."""
    return [key for key in keys if key.isalpha() and key not in VARIANTS]


def _is_asked_after(words: list[Word], position: int) -> bool:
    """As in "is the rugby waterproof" and "the rugby any good?", and not in "the focus is battery"."""
    rest = [word.key for word in words[position + 1 :]]
    return FILLER.issuperset(rest) or (key_at(words, position - 2) in FILLER and rest[0] not in ("is", "should"))
