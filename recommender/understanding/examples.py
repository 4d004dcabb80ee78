"""Expands the example files in data/understanding.

In a line, `(a|b|)` is one of several wordings, a word in capitals is a slot that is filled at random, and `<role>` or
`<role SLOT or words>` marks a mention with its role. A wording may hold marks but no further brackets.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from recommender.category import Category
from recommender.understanding.lexicon import data_folder
from recommender.understanding.tokens import tokenize

WORDINGS = re.compile(r"\(([^()]*\|[^()]*)\)")
NOISY_SHARE = 0.4
MARK = re.compile(r"<([a-z]+)(?: ([^<>|]+))?>")

# Roles are learnt on an invented category, so nothing in them can depend on a real one.
STAND_IN = Category.parse_obj(
    {
        "name": "widgets",
        "noun": "widget",
        "plural": "widgets",
        "aspects": {"zing": {"label": "zing", "keywords": ["vim", "pep", "lag", "bulky"]}},
        "brands": {name: {"name": name} for name in ("acme", "bolt", "cove")},
        "specs": {
            "room": {"label": "roominess", "kind": "amount", "unit": "GB"},
            "finish": {"label": "finish", "kind": "choice", "choices": {"any": ["matte", "glossy", "new", "used"]}},
        },
    }
)
PRICES = ["300", "$250", "450", "$1,200", "15k", "200 dollars", "Rs 12000", "£180", "20000", "$99", "80", "175", "649"]
SLOTS = {
    "NOUN": ["widget"],
    "BRAND": ["Acme"],
    "BRANDS": ["Acme"] * 7 + ["Acme 11", "Acme or Bolt"],
    "ASPECT": ["zing"],
    "ASPECTS": ["zing"] * 6 + ["zing life", "zing quality"],
    "FAULT": ["lag", "bulky"],
    "CHOICE": ["matte", "glossy"],
    "SPEC": ["roominess"],
    "AMOUNT": ["128GB", "6 GB", "5000 GB", "6.1 GB", "64gb"],
    "PRICE": PRICES,
    "STEP": ["50", "$50", "100", "20 bucks", "30", "2k", "$100", "hundred", "5000"],
    "RANGE": ["200-350", "$300 to $500", "15-20k", "400 - 600 dollars", "10000 to 15000"],
    "SMALL": ["5", "8", "12", "15", "20", "25", "40"],
    "AGE": ["70", "82", "65", "14", "19", "90", "75", "12", "80", "45"],
    "COUNT": ["2", "3", "4", "5", "two", "three", "6"],
}


@dataclass(frozen=True)
class Example:
    text: str
    roles: dict[int, str]
    """By the place of each marked token."""


def lines_of(name: str) -> list[str]:
    lines = (data_folder() / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def role_examples(name: str, marked: str, rounds: int = 1) -> list[Example]:
    """`marked` is the slot for which a bare `<role>` stands. Some examples get other clauses around them."""
    noise = [text for line in lines_of("noise") for text in wordings(line, SLOTS)]
    chance = random.Random(name)
    examples = []
    for line in lines_of(name):
        for text in wordings(MARK.sub(lambda mark: f"<{mark[1]} {mark[2] or marked}>", line), SLOTS, rounds):
            # A number among the noise would be an unmarked price.
            others = [other for other in chance.sample(noise, 6) if marked != "PRICE" or not re.search(r"\d", other)]
            if others and chance.random() < NOISY_SHARE:
                text = others.pop() + chance.choice([", ", ". "]) + text
            if others and chance.random() < NOISY_SHARE:
                text = text + chance.choice([", ", ". "]) + others.pop()
            examples.append(_unmarked(text))
    return examples


def wordings(line: str, slots: Mapping[str, Sequence[str]], rounds: int = 1) -> Iterator[str]:
    """Not every combination, but every wording once a round."""
    chance = random.Random(line)
    choices = [part.split("|") if place % 2 else [part] for place, part in enumerate(WORDINGS.split(line))]
    slot = re.compile("|".join(sorted(slots, key=len, reverse=True)))
    for _ in range(rounds):
        shuffled = [chance.sample(options, len(options)) for options in choices]
        for turn in range(max(map(len, choices))):
            text = "".join(options[turn % len(options)] for options in shuffled)
            yield slot.sub(lambda name: chance.choice(slots[name[0]]), " ".join(text.split()))


def _unmarked(text: str) -> Example:
    roles: dict[int, str] = {}
    while mark := MARK.search(text):
        before = text[: mark.start()]
        roles |= dict.fromkeys(range(len(tokenize(before)), len(tokenize(before + mark[2]))), mark[1])
        text = before + mark[2] + text[mark.end() :]
    return Example(text, roles)
