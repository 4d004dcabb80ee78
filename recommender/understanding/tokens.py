"""Words of a message, and phrases among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeVar

from recommender.understanding.lexicon import lexicon

Meaning = TypeVar("Meaning")

TOKEN = re.compile(
    r"""(?:b/w|w/o)\b | \bw/
    | (?!rs|rm|rp|to|or)[a-z]{1,2}\d\w*              # a code, such as S9 or IP68
    | \d{1,3}(?:\ 000)+\b | \d+(?:[.,]\d+)*
    | [^\W\d_]+(?:'[^\W\d_]+)* (?:(?<=\b\w\w)&\w\b)?  # a word, with "don't" and "AT&T" kept whole
    | \n | \S""",
    re.VERBOSE | re.IGNORECASE,
)
POSSESSIVE = re.compile(r"(?<=\w{3})(?<!that)(?<!what)(?<!there)(?<!she)(?<!let)'s$")
# The "w" of "290 w good battery" is no watt, as that of "65 w charging" is.
SHORT_WITH = re.compile(r" +(?!charg|fast charg|power|output|or |and )\w")
STOPS = frozenset(".,;!?()\n|•")
PLAIN_MARKS = str.maketrans("’‘`´“”″–—−", "''''\"\"\"---")


@dataclass(frozen=True)
class Token:
    word: str
    """Lower case, without apostrophes."""
    text: str
    glued: bool
    """Whether no space comes before it."""


def tokenize(text: str) -> list[Token]:
    text = unicodedata.normalize("NFKC", text.translate(PLAIN_MARKS)).encode(errors="ignore").decode()
    tokens = []
    for match in TOKEN.finditer(text):
        before, after = text[match.start() - 1 : match.start()], text[match.end() : match.end() + 1]
        if match[0] == "-" and before.isalnum() and after.isalpha() and not after.isupper():
            continue
        if match[0] == "-" and before.isalpha() and after.isalpha():
            continue
        word = POSSESSIVE.sub("", match[0].lower()).replace("'", "") or match[0]
        spelt_out = lexicon().slang.get(word)
        if match[0] == "w" and not before.strip() and SHORT_WITH.match(text, match.end()):
            spelt_out = "with"
        tokens.append(Token(spelt_out or word, spelt_out or match[0], glued=before.strip() not in ("", "-")))
    return _in_plain_words(tokens)


def _in_plain_words(tokens: list[Token]) -> list[Token]:
    """Puts "avoid" for "hard pass on", so that an idiom needs no examples of its own."""
    words, plain, place = [token.word for token in tokens], [], 0
    while place < len(tokens):
        fitting = (one for one in _idioms().get(words[place], ()) if words[place : place + len(one[0])] == one[0])
        if idiom := next(fitting, None):
            plain += [Token(word, word, glued=False) for word in idiom[1]]
        else:
            plain.append(tokens[place])
        place += len(idiom[0]) if idiom else 1
    return plain


@cache
def _idioms() -> dict[str, list[tuple[list[str], list[str]]]]:
    """Each idiom's words and its plain words, by its first word and the longest first."""
    pairs = [(idiom.split(), plain.split()) for idiom, plain in lexicon().idioms.items()]
    by_first_word: dict[str, list[tuple[list[str], list[str]]]] = {}
    for pair in sorted(pairs, key=lambda pair: -len(pair[0])):
        by_first_word.setdefault(pair[0][0], []).append(pair)
    return by_first_word


def words_of(text: str) -> list[str]:
    return [token.word for token in tokenize(text)]


def join(tokens: Iterable[Token]) -> str:
    return "".join(token.text if token.glued else f" {token.text}" for token in tokens).strip()


class Phrases(Generic[Meaning]):
    """Exact phrases, signs and plurals included, looked up from a given place. Later entries win."""

    def __init__(self, meanings: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings = {tuple(words_of(phrase)): meaning for phrase, meaning in meanings}
        self._longest = max(map(len, self._meanings), default=0)
        self._openings = {phrase[0] for phrase in self._meanings if len(phrase) > 1}

    def at(self, words: Sequence[str], start: int) -> tuple[int, Meaning] | None:
        """Where the longest phrase that starts here ends, and what it means."""
        longest = self._longest if start < len(words) and words[start] in self._openings else 1
        for end in range(min(len(words), start + longest), start, -1):
            if (meaning := self._meaning(words[start:end])) is not None:
                return end, meaning
        return None

    def ending_at(self, words: Sequence[str], end: int) -> tuple[int, Meaning] | None:
        """Where the longest phrase that ends here starts, and what it means."""
        for start in range(max(0, end - self._longest), end):
            if (meaning := self._meaning(words[start:end])) is not None:
                return start, meaning
        return None

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, Meaning]]:
        start = 0
        while start < len(words):
            if found := self.at(words, start):
                yield start, *found
            start = found[0] if found else start + 1

    def _meaning(self, words: Sequence[str]) -> Meaning | None:
        *head, last = words
        singular = re.sub("ies$", "y", last).removesuffix("s") if last.endswith("s") and len(last) > 3 else last
        return self._meanings.get((*head, last), self._meanings.get((*head, singular)))


@cache
def listed_phrases(phrases: frozenset[str]) -> Phrases[bool]:
    return Phrases((phrase, True) for phrase in phrases)
