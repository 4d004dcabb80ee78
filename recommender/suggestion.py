"""A draft category file, from what reviews talk about."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import yaml
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from recommender.catalogue.tables import REDACTED
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.errors import InputError
from recommender.opinions.clauses import split
from recommender.opinions.topics import TopicFinder
from recommender.phrases import words

VADER = SentimentIntensityAnalyzer()
MAX_REVIEWS = 8_000
MAX_TERMS = 110
MIN_MENTIONS = 3
EXAMPLES = 10
# Terms whose vectors are nearer than this, in cosine distance, name one aspect.
SAME_ASPECT = 0.52
# A thing that people judge stands in "the X is ..." or after a word of praise or blame.
JUDGED = re.compile(
    r"\b(?:the|its|our|their)\s+(?:[a-z]+\s+)?([a-z]{3,})\s+(?:is|was|are|were|feels?|seems?|isn't|wasn't)\b"
    r"|\b(?:great|good|nice|excellent|poor|bad|terrible|decent|amazing|awful)\s+([a-z]{3,})(?=[.,!;]|\s(?:and|for|but)\b)"
)
QUALITY = re.compile(r"\b(?:very|extremely|quite|super|pretty)\s+([a-z]{4,})(?<!ed)(?<!ly)(?<!ing)\b")
BOUGHT = re.compile(r"\b(?:this|these)\s+([a-z]{3,})\b")
# VADER misreads "could not be nicer".
UNCLEAR = re.compile(rf"could ?n|can'?t|cannot|{re.escape(REDACTED)}")
VAGUE = set(
    words("""thing things stuff product products item items time times day days night problem problems issue issues way
    reason job idea lot one ones rest result results review reviews people fact point end choice purchase buy experience
    part parts difference news downside complaint side kind type enough stay place trip said answer question best
    little company brand version model unit set bit use work works really year week weekend morning ends
    decent cool similar different close near high sure impressive reasonable important fine basic standard
    early late hard cheap okay special soon handy real true long short""")
)
HEADER = """\
# A draft from {count:,} reviews. Read it before use: delete aspects that shoppers would not ask for,
# move keywords to where they belong, and add to `asks` the words that your shoppers use.
"""


def suggest_category(
    reviews: pd.DataFrame, encoder: Encoder, name: str | None = None, noun: str | None = None, aspects: int = 10
) -> str:
    """The text of a category file. `reviews` has the columns text and stars."""
    reviews = reviews.drop_duplicates("text")
    reviews = reviews.sample(min(len(reviews), MAX_REVIEWS), random_state=0)
    general = Category.load("general")
    base = general.copy(update={"aspects": {"value": general.aspects["value"]}})
    covered = TopicFinder(base)
    judged, bought, qualities = (
        _count(pattern, reviews["text"].tolist(), covered) for pattern in (JUDGED, BOUGHT, QUALITY)
    )
    # People say "this guitar" and "this hotel", but "the tone" and "the staff".
    kinds = [term for term, count in bought.most_common() if count >= MIN_MENTIONS and count > judged[term] / 2 > 0]
    noun = noun or (
        kinds[0] if kinds and bought[kinds[0]] > 0.4 * sum(bought[kind] for kind in kinds) else general.noun
    )
    counts = (judged | qualities).most_common()
    terms = {term: count for term, count in counts if count >= MIN_MENTIONS and term not in (*kinds, noun)}
    if len(terms) < 2:
        raise InputError("These reviews say too little to draft a category. Give more, or use --category general.")
    written = {word for text in reviews["text"] for word in words(text)}
    groups = _related_terms(dict(list(terms.items())[:MAX_TERMS]), encoder)[: aspects - 1]
    found: dict[str, dict[str, Any]] = {
        group[0]: {"label": group[0].capitalize(), "keywords": [_with_plural(term, written) for term in group]}
        for group in groups
    }
    draft: dict[str, Any] = {"name": name or _plural(noun), "noun": noun, "plural": _plural(noun)}
    draft["synonyms"] = [kind for kind in kinds[:8] if kind != noun and bought[kind] > 0.1 * bought[kinds[0]]]
    draft = draft | base.dict(exclude_defaults=True) | draft
    examples = _examples(reviews, Category.parse_obj(draft | {"aspects": found}), encoder)
    for (key, (praise, complaints)), group in zip(examples.items(), groups, strict=True):
        if qualities[key] > judged[key]:
            found[key] |= {"praise": praise or [f"it is {key}"], "complaints": complaints or [f"it is not {key}"]}
            found[key]["asks"] = [f"something {key}", f"it must be {key}"]
        else:
            found[key] |= {"praise": praise or [f"great {key}"], "complaints": complaints or [f"poor {key}"]}
            things = [term for term in group if judged[term] > qualities[term]]
            found[key]["asks"] = [f"I care about the {key}", *(f"good {thing}" for thing in things[:5])]
    draft["aspects"] = found | draft["aspects"]
    text = yaml.safe_dump(draft, sort_keys=False, allow_unicode=True, default_flow_style=None, width=118)
    return HEADER.format(count=len(reviews)) + text


def _count(pattern: re.Pattern[str], texts: Sequence[str], covered: TopicFinder) -> Counter[str]:
    """In how many reviews the pattern finds each telling word. Plurals count as singulars."""
    counts = Counter(
        term for text in texts for term in {found[found.lastindex or 0] for found in pattern.finditer(text.lower())}
    )
    singular = {_plural(term): term for term in counts if not term.endswith("s") or term.endswith("ss")}
    merged: Counter[str] = Counter()
    for term, count in sorted(counts.items()):
        is_verdict = abs(VADER.lexicon.get(term, 0)) >= 1.8
        if not (term in VAGUE or term in ENGLISH_STOP_WORDS or is_verdict or covered.locate([term])):
            merged[singular.get(term, term)] += count
    return merged


def _related_terms(counts: dict[str, int], encoder: Encoder) -> list[list[str]]:
    """Groups of terms, the most talked about first."""
    clustering = AgglomerativeClustering(None, linkage="average", distance_threshold=SAME_ASPECT, affinity="cosine")
    groups: dict[int, list[str]] = {}
    for term, label in zip(counts, clustering.fit_predict(encoder.encode(list(counts))), strict=True):
        groups.setdefault(label, []).append(term)
    return sorted(groups.values(), key=lambda group: -sum(counts[term] for term in group))


def _examples(reviews: pd.DataFrame, category: Category, encoder: Encoder) -> dict[str, tuple[list[str], list[str]]]:
    """Short clauses on one aspect alone, whose wording and stars agree."""
    finder = TopicFinder(category)
    sides: dict[int, tuple[dict[str, None], dict[str, None]]] = {
        1 << place: ({}, {}) for place in range(len(category.aspects))
    }
    for text, stars in zip(reviews["text"], reviews["stars"], strict=True):
        for clause in split(text[:1000], finder):
            wording = " ".join(text[clause.start : clause.stop].lower().split()).rstrip(".!")
            if clause.topics.named in sides and 3 <= len(clause.tokens) <= 9 and not UNCLEAR.search(wording):
                tone = VADER.polarity_scores(wording)["compound"]
                if (tone > 0.45 and not stars < 4) or (tone < -0.3 and not stars > 3):
                    sides[clause.topics.named][tone < 0][wording] = None
    return {
        key: (_typical(list(praise), encoder), _typical(list(complaints), encoder))
        for key, (praise, complaints) in zip(category.aspects, sides.values(), strict=True)
    }


def _typical(clauses: list[str], encoder: Encoder) -> list[str]:
    """The clauses nearest to their mean, no two of them nearly the same."""
    if not clauses:
        return []
    vectors = encoder.encode(clauses[:150])
    chosen: list[int] = []
    for place in np.argsort(-(vectors @ vectors.mean(axis=0))):
        if len(chosen) < EXAMPLES and not (vectors[chosen] @ vectors[place] > 0.82).any():
            chosen.append(place)
    return [clauses[place] for place in chosen]


def _with_plural(term: str, written: set[str]) -> str:
    return f"{term}|{_plural(term)}" if _plural(term) in written and _plural(term) != term else term


def _plural(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + "es" if re.search("(ss|x|ch|sh)$", word) else word.removesuffix("s") + "s"
