"""The words of a review, for counting."""

import re

from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from recommender.phrases import words

NEGATIONS = frozenset({"no", "not", "nor", "never", "none", "nothing", "nobody", "neither", "nowhere", "without"})
STOP_WORDS = (
    ENGLISH_STOP_WORDS
    | {"did", "does", "just", "im", "ive", "ill", "id", "thats", "heres", "theres", "youre", "theyre"}
) - NEGATIONS

_VERBS = "do does did is are was were has have had would could should"
_SPELLED_OUT = {f"{verb}nt": (verb, "not") for verb in _VERBS.split()} | {
    "wont": ("will", "not"),
    "cant": ("can", "not"),
    "cannot": ("can", "not"),
}
# Amazon gives an untitled review its rating as a title, which hands a model the answer.
_STARS_AS_TITLE = re.compile(r"\s*(one|two|three|four|five) stars?\W*", re.IGNORECASE)


def counted_words(text: str, without_stop_words: bool = False) -> list[str]:
    """Lower-case words, with "doesn't" read as "does not". A negation is never a stop word."""
    found = [part for word in words(text) for part in _SPELLED_OUT.get(word, (word,))]
    return [word for word in found if word not in STOP_WORDS] if without_stop_words else found


def written_title(title: str) -> str:
    """The title, unless it only repeats the stars."""
    return "" if _STARS_AS_TITLE.fullmatch(title) else title
