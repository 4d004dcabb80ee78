"""Fits the reader's classifiers on first use and keeps them in the cache."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
from filelock import FileLock

from recommender import phrases
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.locations import cache_folder
from recommender.understanding.classifier import Classifier
from recommender.understanding.examples import STAND_IN, Example, lines_of, role_examples, wordings
from recommender.understanding.features import (
    context_features,
    is_plainly_wanted,
    masked_texts,
    role_vector,
    text_features,
)
from recommender.understanding.lexicon import data_folder, lexicon_words
from recommender.understanding.mentions import Mention, MentionFinder
from recommender.understanding.message import NAMES, TOPICS, Message
from recommender.understanding.tokens import tokenize, words_of

TALK = "_talk"
UNLISTED = "_unlisted"
MOST_WORDS_PER_ASPECT = 8
# With fewer, what owners say of the aspect and its bare keywords fill in.
ENOUGH_ASKS = 30
TOPIC_MEANING_SHARE = 0.9
ROLE_MEANING_SHARE = 0.45
SHORT_NEED = 16
CLASSIFIERS = ("names", "prices", "amounts", "stances", "topics")


@dataclass(frozen=True)
class Models:
    names: Classifier
    """The role of a brand or of a spec's choice."""
    prices: Classifier
    amounts: Classifier
    stances: Classifier
    """The role of a named aspect."""
    topics: Classifier
    """Which aspects a clause asks for, or TALK, or UNLISTED."""
    english: list[str]
    common: list[str]
    """The examples' words, the most frequent first."""


def fingerprint(category: Category, encoder: Encoder) -> str:
    digest = hashlib.sha256(f"{encoder.fingerprint} {category.json()}".encode())
    sources = [*Path(__file__).parent.glob("*.py"), Path(phrases.__file__), *data_folder().glob("*.*")]
    for path in sorted(sources, key=lambda source: source.name):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def load_models(category: Category, encoder: Encoder, key: str) -> Models:
    path = cache_folder("understanding") / f"{key}.npz"
    with FileLock(path.with_suffix(".lock")):
        if not path.is_file():
            _save(fit_models(category, encoder), path)
    with np.load(path) as arrays:
        classifiers = {
            name: Classifier(*(arrays[f"{name}.{field.name}"] for field in fields(Classifier))) for name in CLASSIFIERS
        }
        english, common = (arrays[name].tobytes().decode().split() for name in ("english", "common"))
    return Models(**classifiers, english=english, common=common)


def _save(models: Models, path: Path) -> None:
    arrays = {f"{name}.{part}": array for name in CLASSIFIERS for part, array in vars(getattr(models, name)).items()}
    for name in ("english", "common"):
        arrays[name] = np.frombuffer(" ".join(getattr(models, name)).encode(), np.uint8)
    draft = path.with_suffix(".draft.npz")
    np.savez(draft, **arrays)
    draft.replace(path)


def fit_models(category: Category, encoder: Encoder) -> Models:
    finder, stand_in = MentionFinder(category), MentionFinder(STAND_IN)
    topics = topic_examples(category, finder)
    asks = [Example(text, {}) for aspect in category.aspects.values() for text in aspect.asks]
    names = [*role_examples("brands", "BRANDS"), *role_examples("choices", "CHOICE")]
    prices, stances = role_examples("prices", "PRICE", rounds=2), role_examples("aspects", "ASPECTS")
    wanted = labelled(asks, finder, ("aspect", "hint"), "want")
    labelled_stances = [
        *labelled(stances, stand_in, TOPICS),
        *(one for one in wanted if not is_plainly_wanted(one.message, one.members)),
    ]
    texts = [*topics, *(example.text for example in [*names, *prices, *stances])]
    counts = Counter(word for text in texts for word in words_of(text) if word.isalpha())
    english = {*encoder.vocabulary(), *lexicon_words()}
    return Models(
        names=_fit_roles(labelled(names, stand_in, NAMES), encoder),
        prices=_fit_roles(labelled(prices, stand_in, ("number",), "none")),
        amounts=_fit_roles(labelled(role_examples("amounts", "AMOUNT"), stand_in, ("number",))),
        stances=_fit_roles(labelled_stances, encoder),
        topics=Classifier.fit(
            [text_features(words_of(text)) for text in topics],
            list(topics.values()),
            encoder.encode(list(topics)),
            TOPIC_MEANING_SHARE,
        ),
        english=sorted(word for word in english if word.isalpha()),
        common=[word for word, _ in counts.most_common() if word not in stand_in.terms],
    )


class Labelled(NamedTuple):
    message: Message
    members: list[Mention]
    role: str


def labelled(
    examples: Iterable[Example], finder: MentionFinder, kinds: tuple[str, ...], unmarked: str | None = None
) -> Iterator[Labelled]:
    for example in examples:
        message = Message(tokenize(example.text), finder)
        for members in message.lists(kinds):
            marked = (example.roles.get(place) for place in range(members[0].start, members[-1].end))
            if role := next(filter(None, marked), unmarked):
                yield Labelled(message, members, role)


def _fit_roles(examples: Iterable[Labelled], encoder: Encoder | None = None) -> Classifier:
    rows = list(examples)
    features, roles = [context_features(row.message, row.members) for row in rows], [{row.role} for row in rows]
    if not encoder:
        return Classifier.fit(features, roles)
    texts, order = np.unique([masked_texts(row.message, row.members) for row in rows], return_inverse=True)
    vectors = encoder.encode(texts.tolist())[order.reshape(-1, 2).T]
    return Classifier.fit(features, roles, role_vector(*vectors), ROLE_MEANING_SHARE, shorten=True)


def topic_examples(category: Category, finder: MentionFinder) -> dict[str, set[str]]:
    """A text that is listed under several labels has them all."""
    labels: dict[str, set[str]] = defaultdict(set)
    general = {
        "NOUN": [category.noun],
        "NEED": [text for text in category.shoppers.unlisted_asks if len(text) < SHORT_NEED] or ["a timer"],
    }
    for label, name in ((TALK, "talk"), (UNLISTED, "unlisted")):
        for text in (text for line in lines_of(name) for text in wordings(line, general, 3 if "NEED" in line else 1)):
            if not Message(tokenize(text), finder).of_kind("aspect"):
                labels[text].add(label)
    for key, aspect in category.aspects.items():
        words = [word for word in (aspect.label.lower(), *aspect.keywords) if word.replace(" ", "").isalpha()]
        slots = {"NOUN": [category.noun], "ASPECT": words[:MOST_WORDS_PER_ASPECT] or [aspect.label]}
        wishes = [text for line in lines_of("wishes") for text in wordings(line, slots)]
        stopgaps = [*aspect.praise, *aspect.complaints, *wishes, *slots["ASPECT"]]
        for text in [*aspect.asks, *(stopgaps if len(aspect.asks) < ENOUGH_ASKS else ())]:
            labels[text].add(key)
    for label, texts in ((UNLISTED, category.shoppers.unlisted_asks), (TALK, category.shoppers.small_talk)):
        for text in texts:
            labels[text].add(label)
    return labels
