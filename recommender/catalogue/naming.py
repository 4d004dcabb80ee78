"""The brand and model that a listing's title names."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from recommender.catalogue.columns import plain
from recommender.catalogue.specs import read_spec
from recommender.category import Category

MAX_TITLE = 500
MAX_NAME = 70
MAX_MODEL_WORDS = 6
PUNCTUATION = re.compile(r"[,;:|()\[\]{}*!/]|\s[-–—+&]|[-–—]\s|[–—]")
MADE_FOR = re.compile(r"\b(?:for|fits|compatible)\W+(?:the\W+)?$", re.I)
EXTRAS = re.compile(r"\b(?:with|w/|includes?|including|bundle|free)(?!\w)|\bw/|\s\+\s", re.I)


@dataclass(frozen=True)
class Model:
    key: str
    """Equal for listings of one product."""
    name: str
    brand: str | None
    in_category: bool = True


def slug(text: str) -> str:
    return re.sub(r"[\W_]+", "-", text.casefold().replace("+", " plus ")).strip("-")


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W])(?:{'|'.join(patterns) or '(?!)'})(?:(?!\w)|(?<=\W))", re.I)


class TitleReader:
    """Where in doubt it keeps a word, as splitting one model in two does less harm than merging two models."""

    def __init__(self, category: Category) -> None:
        naming = category.naming
        self._category = category
        self._brands = {
            word.casefold(): brand
            for key, brand in category.brands.items()
            for word in (key, brand.name, *brand.aliases)
        }
        self._brand = _any_of(map(re.escape, sorted(self._brands, key=len, reverse=True)))
        colours = [f"(?:{_any_of(naming.shades).pattern} )?{_any_of(naming.colours).pattern}"]
        self._variant = _any_of([*naming.variants, *colours])
        self._stop = _any_of([*naming.variants, *naming.details, *colours])
        self._modifier = _any_of(naming.modifiers)
        self._optional = _any_of(naming.optional)
        self._editions = [_any_of([pattern]) for pattern in naming.editions]
        self._part_number = _any_of(naming.part_numbers)
        self._other = _any_of(naming.other_products)
        self._accessory = _any_of(naming.accessories)
        self._noun = _any_of(map(re.escape, [category.noun, category.plural, f"smart{category.noun}"]))

    def read(self, title: str, stated_brand: str | None = None) -> Model:
        title = title[:MAX_TITLE]
        text = _as_typed(title)
        stated_brand = _as_typed(stated_brand or "").rstrip(".,; ") or None
        for pattern, replacement in self._category.naming.rewrites.items():
            text = re.sub(pattern, replacement, text, flags=re.I)
        maker, rest = self._split_brand(text, stated_brand)
        known = self._brand.search(stated_brand or "")
        brand = self._brands[known[0].casefold()].name if known else maker or stated_brand
        in_category = self._in_category(title)
        if not (self._category.naming.by_model and in_category):
            name = self._without_variants(title)
            key = name if not brand or plain(brand) in plain(name) else f"{brand} {name}"
            return Model(slug(key), _shortened(name), brand, in_category)
        # With no brand in sight, only a title that opens with a name can be trusted to name a model.
        words = self._model_words(rest)
        is_recognised = (
            _has_digit(words)
            or self._brand.fullmatch(maker or "")
            or self._variant.search(text)
            or self._noun.search(text)
        )
        if (
            all(map(self._optional.fullmatch, words))
            or not is_recognised
            or (rest == text and not self._opens_with_name(text, words, maker))
        ):
            return Model(slug(f"{brand or ''} {title}"), _shortened(title), brand)
        editions = [found[0] for pattern in self._editions if (found := pattern.search(text))]
        # Editions go last, so that their place in a title does not matter.
        for edition in editions:
            words = re.sub(rf"(?<!\S){re.escape(edition)}(?!\S)", "", " ".join(words)).split()
        essential = [word for word in words if not self._optional.fullmatch(word)]
        key = slug(" ".join([maker or brand or "", *essential, *editions]))
        return Model(key, " ".join([maker or "", *map(_cased, words), *editions]).replace("_", " ").strip(), brand)

    def _split_brand(self, title: str, stated: str | None) -> tuple[str | None, str]:
        """The brand that the title names, and the title from where the model starts."""
        found = [match for match in self._brand.finditer(title) if self._is_brand(match, stated)]
        own = re.search(rf"(?<!\w){re.escape(stated)}(?!\w)", title, re.I) if stated else None
        if own and not self._brand.search(own[0]) and (not found or own.start() < found[0].start()):
            return stated, title[own.end() :]
        if not found:
            known = self._brand.search(stated or "")
            return (self._brands[known[0].casefold()].name if known else None), title
        brand = self._brands[found[0][0].casefold()]
        mentions = [match for match in found if self._brands[match[0].casefold()] is brand]
        line = next((match for match in mentions if plain(match[0]) != plain(brand.name)), None)
        after_brand = title[mentions[0].end() :]
        # A product line starts the model, unless the model has been named before it.
        if line and (line is mentions[0] or not self._has_name(title[mentions[0].end() : line.start()])):
            return brand.name, title[line.start() :]
        return brand.name, re.sub(rf"^(\W*{re.escape(brand.name)}\b)+", "", after_brand, flags=re.I)

    def _is_brand(self, found: re.Match[str], stated: str | None) -> bool:
        if not self._category.naming.by_model:
            return found.start() == 0
        brand = self._brands[found[0].casefold()]
        is_word = brand.common_word or found[0].casefold() != brand.name.casefold()
        before = self._part_number.sub("", self._stop.sub("", found.string[: found.start()]))
        # Late in a title, "Cat 6" and "1080 pixel" name no brand.
        return not is_word or len(before.split()) < 4 or plain(brand.name) in plain(f"{stated} {before}")

    def _has_name(self, text: str) -> bool:
        return any(not self._part_number.fullmatch(word) for word in self._model_words(text))

    def _opens_with_name(self, title: str, words: list[str], maker: str | None) -> bool:
        return title.lower().startswith(words[0].lower()) and bool(maker or (len(words) > 1 and title[0].isalpha()))

    def _model_words(self, text: str) -> list[str]:
        text = text.lstrip(" -–—,:")
        while (stop := self._stop.match(text)) and not text[0].isdigit():
            text = text[stop.end() :].lstrip(" -–—,:")
        ends = [found for found in (PUNCTUATION.search(text), self._stop.search(text)) if found]
        end = min(ends, key=re.Match.start, default=None)
        words = [word for raw in text[: end.start() if end else None].split() if (word := raw.strip("-.\"'"))]
        kept: list[str] = []
        for place, word in enumerate(words):
            if _has_digit(kept) and re.fullmatch(r"\d\.\d+", word):
                break  # A size without its unit.
            if not self._part_number.fullmatch(word):
                kept.append(word)
            elif self._named(kept):
                kept += [word] if self._completes(kept, word) else []
                kept += [later for later in words[place + 1 : place + 2] if self._modifier.fullmatch(later)]
                break
            elif not self._named(later for later in words[place + 1 :] if not self._modifier.fullmatch(later)):
                kept.append(word)
        return kept if len(kept) <= MAX_MODEL_WORDS else []

    def _named(self, words: Iterable[str]) -> bool:
        """Whether the words say more than a product line does."""
        return any(not (self._optional.fullmatch(word) or self._brand.fullmatch(word)) for word in words)

    def _completes(self, words: list[str], number: str) -> bool:
        """Whether a short number is what tells models apart, as in "Liquid Z410" but not "Galaxy S7 G930"."""
        is_open = not (_has_digit(words) or len(words[-1]) < 3 or self._modifier.fullmatch(words[-1]))
        return is_open and re.fullmatch(r"[A-Za-z]\d+[A-Za-z]?", number) is not None

    def _in_category(self, title: str) -> bool:
        subject = EXTRAS.split(title)[0]
        brand = self._brand.search(subject)
        before = subject[: brand.start()] if brand and self._category.naming.by_model else ""
        if MADE_FOR.search(before) and not self._noun.search(before):
            return False
        if noun := self._noun.search(subject):
            # What follows "phone" is a feature, unless it follows at once, as in "phone case".
            subject = subject[: noun.end()] + re.split(r"(?<=\w)\W|[^\w\s]", subject[noun.end() :])[0]
        first_spec = next(iter(self._category.specs.values()), None)
        is_specified = first_spec is not None and read_spec(first_spec, title) is not None
        return not (self._other.search(subject) or (self._accessory.search(subject) and not is_specified))

    def _without_variants(self, title: str) -> str:
        """Drops trailing parts that hold nothing but variant words, so that "Red Wine" keeps its colour."""
        while found := re.search(r"(?:\s[-–—/|]\s|,\s)((?:(?!\s[-–—/|]\s)[^,()])+)$|\(([^()]+)\)$", title):
            if plain(self._variant.sub("", found[1] or found[2])) or not found.start():
                break
            title = title[: found.start()].rstrip(" -–—,")
        return title


def _has_digit(words: list[str]) -> bool:
    return any(character.isdigit() for word in words for character in word)


def _cased(word: str) -> str:
    if word.islower():
        return word if word[0].isdigit() else word.capitalize()
    return word.capitalize() if word.isupper() and word.isalpha() and len(word) > 3 else word


def _shortened(title: str) -> str:
    return title if len(title) <= MAX_NAME else title[:MAX_NAME].rsplit(" ", 1)[0].rstrip(" -–—,(/|&+") + "…"


def _as_typed(name: str) -> str:
    return unicodedata.normalize("NFKC", re.sub("[®™]", "", name))
