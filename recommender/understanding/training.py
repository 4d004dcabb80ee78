"""Fits the reader's classifiers on first use and keeps them in the cache."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from filelock import FileLock
from tokenizers import Tokenizer

from recommender import phrases
from recommender.category import Category
from recommender.encoder import TOKENIZER_FILE, Encoder
from recommender.locations import cache_folder
from recommender.understanding.classifier import Classifier
from recommender.understanding.examples import SLOTS, STAND_IN, Example, expand, lines_of
from recommender.understanding.features import Features, context_features, text_features
from recommender.understanding.lexicon import data_folder
from recommender.understanding.mentions import MentionFinder
from recommender.understanding.message import NAMES, TOPICS, Message
from recommender.understanding.tokens import tokenize, words_of

TALK = "_talk"
UNLISTED = "_unlisted"
MOST_WORDS_PER_ASPECT = 8
# With fewer, what owners say of the aspect and its bare keywords fill in.
ENOUGH_ASKS = 30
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
    prices, stances = role_examples("prices", "PRICE"), role_examples("aspects", "ASPECTS")
    texts = [*topics, *(example.text for example in [*names, *prices, *stances])]
    vocabulary = Tokenizer.from_file(str(encoder.folder / TOKENIZER_FILE)).get_vocab()
    counts = Counter(word for text in texts for word in words_of(text) if word.isalpha())
    return Models(
        names=_fit_roles(labelled(names, stand_in, NAMES)),
        prices=_fit_roles(labelled(prices, stand_in, ("number",), "none")),
        amounts=_fit_roles(labelled(role_examples("amounts", "AMOUNT"), stand_in, ("number",))),
        stances=_fit_roles([*labelled(stances, stand_in, TOPICS), *labelled(asks, finder, TOPICS[:2], "want")]),
        topics=Classifier.fit(
            [text_features(words_of(text)) for text in topics], list(topics.values()), encoder.encode(list(topics))
        ),
        english=sorted(word for word in vocabulary if word.isalpha()),
        common=[word for word, _ in counts.most_common() if word not in stand_in.terms],
    )


def role_examples(name: str, marked: str) -> list[Example]:
    return [example for line in lines_of(name) for example in expand(line, SLOTS, marked)]


def labelled(
    examples: Iterable[Example], finder: MentionFinder, kinds: tuple[str, ...], unmarked: str | None = None
) -> Iterator[tuple[Features, str]]:
    for example in examples:
        message = Message(tokenize(example.text), finder)
        for members in message.lists(kinds):
            marked = (example.roles.get(place) for place in range(members[0].start, members[-1].end))
            if role := next(filter(None, marked), unmarked):
                yield context_features(message, members), role


def _fit_roles(examples: Iterable[tuple[Features, str]]) -> Classifier:
    features, roles = zip(*examples, strict=True)
    return Classifier.fit(features, [{role} for role in roles])


def topic_examples(category: Category, finder: MentionFinder) -> dict[str, set[str]]:
    """A text that is listed under several labels has them all."""
    labels: dict[str, set[str]] = defaultdict(set)
    label = TALK
    for line in lines_of("talk"):
        if line == "unlisted:":
            label = UNLISTED
            continue
        for example in expand(line, {"NOUN": [category.noun]}):
            if not Message(tokenize(example.text), finder).of_kind("aspect"):
                labels[example.text].add(label)
    for key, aspect in category.aspects.items():
        words = [word for word in (aspect.label.lower(), *aspect.keywords) if word.replace(" ", "").isalpha()]
        slots = {"NOUN": [category.noun], "ASPECT": words[:MOST_WORDS_PER_ASPECT] or [aspect.label]}
        wishes = [example.text for line in lines_of("wishes") for example in expand(line, slots)]
        stopgaps = [*aspect.praise, *aspect.complaints, *wishes, *slots["ASPECT"]]
        for text in [*aspect.asks, *(stopgaps if len(aspect.asks) < ENOUGH_ASKS else ())]:
            labels[text].add(key)
    for label, texts in ((UNLISTED, category.shoppers.unlisted_asks), (TALK, category.shoppers.small_talk)):
        for text in texts:
            labels[text].add(label)
    return labels
