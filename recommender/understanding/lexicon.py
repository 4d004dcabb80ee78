"""The category-independent word lists in data/understanding/lexicon.yml."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import yaml

from recommender.locations import project_root
from recommender.phrases import words


@dataclass(frozen=True)
class Lexicon:
    currencies: dict[str, list[str]]
    multipliers: dict[str, float]
    counts: dict[str, float]
    price_factors: dict[str, float]
    units: dict[str, str]
    slang: dict[str, str]
    idioms: dict[str, str]
    """The plain words for each."""
    classes: dict[str, str]
    """The class of each word."""
    faults: frozenset[str]
    plain: frozenset[str]
    joints: frozenset[str]
    weak_joints: frozenset[str]
    rough_before: frozenset[str]
    rough_after: frozenset[str]
    model_words: frozenset[str]
    aspect_endings: frozenset[str]
    budget_words: frozenset[str]
    brand_words: frozenset[str]
    fresh_start: frozenset[str]
    other_needs: frozenset[str]
    sole_need: frozenset[str]
    fitting: frozenset[str]
    turning_words: frozenset[str]
    turning_classes: frozenset[str]
    masks: dict[str, str]

    @cached_property
    def common(self) -> frozenset[str]:
        """Words of the request itself, which name no product."""
        return self.plain.union(self.classes)


def data_folder() -> Path:
    return project_root() / "data" / "understanding"


def lexicon_words() -> list[str]:
    return words((data_folder() / "lexicon.yml").read_text(encoding="utf-8"))


@cache
def lexicon() -> Lexicon:
    # The base loader keeps "no" and "on" as words.
    lists = yaml.load((data_folder() / "lexicon.yml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))

    def by_word(name: str) -> dict[str, str]:
        return {word: key for key, listed in lists.pop(name).items() for word in listed.split(", ")}

    return Lexicon(
        currencies={code: listed.split(", ") for code, listed in lists.pop("currencies").items()},
        multipliers={word: float(factor) for word, factor in by_word("multipliers").items()},
        counts={word: float(count) for word, count in by_word("counts").items()},
        price_factors={word: float(factor) for word, factor in by_word("price_factors").items()},
        units=by_word("units"),
        masks=lists.pop("masks"),
        slang=lists.pop("slang"),
        idioms=by_word("idioms"),
        classes=by_word("classes"),
        **{name: frozenset(listed.split(", ")) for name, listed in lists.items()},
    )
