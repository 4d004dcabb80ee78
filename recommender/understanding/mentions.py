"""Where a message names a brand, an aspect, a spec or a number."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from recommender.category import Category
from recommender.phrases import PhraseMatcher
from recommender.understanding.figures import Figure, currency_signs, find_figures
from recommender.understanding.lexicon import lexicon
from recommender.understanding.tokens import STOPS, Phrases, Token

Kind = Literal["brand", "group", "choice", "aspect", "hint", "filter", "number", "noun", "phrase", "nothing"]
BUDGET = "_budget"
BRAND = "_brand"
AS_VERB = [[word] for word in ("it", "that", "sure", "them", "the", "a", "calls")]


@dataclass(frozen=True)
class Mention:
    kind: Kind
    key: str = ""
    """Of the brand, group, aspect or spec; a filter may also be BUDGET or BRAND."""
    value: str = ""
    """Of a choice."""
    start: int = 0
    end: int = 0
    figure: Figure | None = None

    def overlaps(self, other: "Mention") -> bool:
        return self.start < other.end and other.start < self.end


def places_of(mentions: Iterable[Mention]) -> set[int]:
    return {place for mention in mentions for place in range(mention.start, mention.end)}


class MentionFinder:
    def __init__(self, category: Category, brands: Iterable[str] = ()) -> None:
        names = [*((name, Mention("brand", name.lower())) for name in brands), *_names(category)]
        aspects = list(_aspect_words(category))
        self._names, self._filters = Phrases(names), Phrases(_filters(category))
        self._aspects = PhraseMatcher((mention, phrase) for phrase, mention in aspects)
        self._everyday = {brand.name.lower() for brand in category.brands.values() if brand.common_word}
        phrases = [phrase for phrase, mention in [*names, *aspects] if mention.kind not in ("nothing", "hint")]
        self.terms = [word for phrase in phrases if " " not in phrase for word in phrase.lower().split("|")]
        """The words that a typing slip most likely stands for."""

    def find(self, tokens: Sequence[Token]) -> list[Mention]:
        words = [token.word for token in tokens]
        names = self._find_names(tokens)
        taken = places_of(name for name in names if name.kind != "noun")
        unnamed = ["_" if place in taken else word for place, word in enumerate(words)]
        aspects = self._find_aspects(unnamed)
        filters = [
            found
            for found in _placed(self._filters, unnamed)
            if found.key not in (BUDGET, BRAND)
            or not any(found.overlaps(aspect) and aspect.kind == "aspect" for aspect in aspects)
        ]
        # In "make it tough" the word is no synonym of "brand".
        filters = [one for one in filters if words[one.start] != "make" or words[one.end : one.end + 1] not in AS_VERB]
        numbers = [Mention("number", "", "", one.start, one.end, one) for one in find_figures(tokens, taken)]
        return sorted([*names, *aspects, *filters, *numbers], key=lambda mention: mention.start)

    def _find_aspects(self, words: list[str]) -> list[Mention]:
        found = [
            replace(mention, start=places[0], end=places[-1] + 1)
            for mention, places in self._aspects.find(words)
            if not STOPS.intersection(words[places[0] : places[-1]])
        ]
        endings = {place for place, word in enumerate(words) if word in lexicon().aspect_endings}
        found += [replace(one, end=one.end + 1) for one in found if one.kind == "aspect" and one.end in endings]
        kept: list[Mention] = []
        for mention in sorted(found, key=lambda one: (one.kind != "nothing", one.kind == "hint", one.start - one.end)):
            if not any(mention.start == other.start or mention.end == other.end for other in kept):
                kept.append(mention)
        return [mention for mention in kept if mention.kind != "nothing"]

    def _find_names(self, tokens: Sequence[Token]) -> list[Mention]:
        words = [token.word for token in tokens]
        names: list[Mention] = []
        found = _placed(self._names, words)
        nouns = {name.start for name in found if name.kind == "noun"}
        for name in found:
            if names and name.start < names[-1].end:
                continue
            if name.kind == "brand":
                if not self._is_meant_as_brand(name, tokens, nouns):
                    continue
                name = replace(name, end=_end_of_model(words, name.end))
                if names and names[-1].end == name.start and names[-1].key == name.key:  # "Samsung Galaxy"
                    name = replace(name, start=names.pop().start)
            names.append(name)
        return names

    def _is_meant_as_brand(self, name: Mention, tokens: Sequence[Token], nouns: set[int]) -> bool:
        """Brands such as "Honor", and catalogues' such as "Other", are everyday words unless the message says not."""
        word, common = tokens[name.start].word, lexicon().common
        is_filler = word in common or word.removesuffix("s") in common
        if name.end > name.start + 1 or not (is_filler or word in self._everyday):
            return True
        if name.start > 0 and tokens[name.start - 1].word not in STOPS and tokens[name.start].text.istitle():
            return True
        follower = tokens[name.end].word if name.end < len(tokens) else ""
        leads_on = follower.isdecimal() or lexicon().classes.get(follower) in ("under", "only") or len(tokens) == 1
        return word in self._everyday and (name.end in nouns or (leads_on and not is_filler))


def _placed(phrases: Phrases[Mention], words: Sequence[str]) -> list[Mention]:
    return [replace(one, start=start, end=end) for start, end, one in phrases.find(words) if one.kind != "nothing"]


def _end_of_model(words: list[str], end: int) -> int:
    """Takes in the "11 Pro" of "iPhone 11 Pro", but not the 300 of "Samsung 300"."""
    words, numbered = [*words, "", "", ""], False
    while True:
        word = words[end]
        is_series = word.isalpha() and word not in lexicon().common
        if word in lexicon().model_words or (word == "max" and words[end - 1] in lexicon().model_words):
            end += 1
        elif word[:1].isalpha() and not word.isalpha() and word.isalnum() and not numbered:
            end, numbered = end + 1, True
        elif not numbered and _is_model_number(words, end + is_series):
            end, numbered = end + is_series + 1, True
            end += words[end] in ("a", "s", "t", "e", "r", "c", "i") and not words[end + 1].isdecimal()
        else:
            return end


def _is_model_number(words: list[str], place: int) -> bool:
    number, follower = words[place : place + 2]
    if not number.isdecimal() or len(number) > 4 or currency_signs().at(words, place + 1):
        return False
    if follower in lexicon().multipliers or lexicon().classes.get(follower) in ("measure", "period"):
        return False
    if follower in ("-", "to") and words[place + 2].isdecimal() and int(words[place + 2][:9]) < 4 * int(number):
        return False
    if int(number) < 30:
        return currency_signs().ending_at(words, place) is None
    sounds_like_price = number.endswith(("00", "50", "99")) or (int(number) < 1000 and int(number) % 5 == 0)
    return not sounds_like_price and lexicon().classes.get(follower) != "ceiling"


def _names(category: Category) -> Iterator[tuple[str, Mention]]:
    for noun in (category.noun, category.plural, *category.synonyms):
        yield noun, Mention("noun")
    for key, spec in category.specs.items():
        for value, phrases in spec.choices.items():
            yield from ((phrase, Mention("choice", key, value)) for phrase in phrases)
    for key, group in category.shoppers.brand_groups.items():
        yield from ((phrase, Mention("group", key)) for phrase in group.words)
    for key, brand in category.brands.items():
        yield from ((phrase, Mention("brand", key)) for phrase in (key, brand.name, *brand.aliases))
    yield from ((phrase, Mention("nothing")) for phrase in category.shoppers.not_brands)


def _aspect_words(category: Category) -> Iterator[tuple[str, Mention]]:
    for key, aspect in category.aspects.items():
        if aspect.ask_words:
            sure, hints, others = aspect.ask_words, aspect.ask_hints, []
        else:
            sure, hints, others = aspect.keywords, aspect.hints, aspect.not_about
        yield from ((phrase, Mention("aspect", key)) for phrase in (aspect.label, *sure))
        yield from ((phrase, Mention("hint", key)) for phrase in hints)
        yield from ((phrase, Mention("nothing")) for phrase in others)
    yield from ((phrase, Mention("nothing")) for phrase in category.shoppers.not_about)


def _filters(category: Category) -> Iterator[tuple[str, Mention]]:
    yield from ((phrase, Mention("filter", BUDGET)) for phrase in lexicon().budget_words)
    yield from ((phrase, Mention("filter", BRAND)) for phrase in lexicon().brand_words)
    for key, spec in category.specs.items():
        yield from ((phrase, Mention("filter", key)) for phrase in (spec.label, key.replace("_", " "), *spec.names))
