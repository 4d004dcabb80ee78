"""Finds a category file's words and phrases in a text."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

Label = TypeVar("Label", bound=Hashable)

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
GAP = "~"
LONGEST_GAP = 3


def words(text: str) -> list[str]:
    """Lower-case words without apostrophes, so that "doesn't" and "doesnt" are one word."""
    return WORD.findall(text.lower().replace("'", "").replace("’", ""))


class PhraseMatcher(Generic[Label]):
    """In a phrase, `charg*` stands for any ending, `a|b` for either word and `~` for up to three words."""

    def __init__(
        self, phrases: Iterable[tuple[Label, str]], beats: Callable[[Label, Label], bool] = lambda outer, inner: True
    ) -> None:
        """`beats` can spare some matches that lie inside a longer one."""
        self._beats = beats
        self._by_first_word: dict[str, list[tuple[Label, list[frozenset[str]]]]] = {}
        for label, phrase in phrases:
            parts = re.findall(r"[\w|*~]+", phrase.lower().replace("'", ""))
            first, *rest = [frozenset(part.split("|")) for part in parts] or [frozenset()]
            for word in first:
                self._by_first_word.setdefault(word, []).append((label, rest))
        self._starting_with = lru_cache(maxsize=100_000)(self._phrases_starting_with)

    def find(self, tokens: Sequence[str]) -> list[tuple[Label, tuple[int, ...]]]:
        """Labels with the positions of their words. A match inside a longer one loses to it."""
        found = [
            (label, positions)
            for start, token in enumerate(tokens)
            for label, rest in self._starting_with(token)
            if (positions := _follow(rest, tokens, (start,)))
        ]
        around: dict[int, list[tuple[Label, set[int]]]] = {}
        for label, positions in found:
            for position in positions if len(positions) > 1 else ():
                around.setdefault(position, []).append((label, set(positions)))
        return [
            (label, positions)
            for label, positions in found
            if not any(
                span > set(positions) and self._beats(outer, label) for outer, span in around.get(positions[0], ())
            )
        ]

    def _phrases_starting_with(self, word: str) -> list[tuple[Label, list[frozenset[str]]]]:
        return [phrase for form in sorted(_forms(word)) for phrase in self._by_first_word.get(form, ())]


@lru_cache(maxsize=100_000)
def _forms(word: str) -> frozenset[str]:
    return frozenset([word, *(f"{word[:length]}*" for length in range(1, min(len(word), 30) + 1))])


def _follow(parts: list[frozenset[str]], tokens: Sequence[str], positions: tuple[int, ...]) -> tuple[int, ...]:
    if not parts:
        return positions
    gap = GAP in parts[0]
    if gap and len(parts) == 1:
        return positions
    wanted, rest = parts[gap], parts[gap + 1 :]
    after = positions[-1] + 1
    for position in range(after, min(after + 1 + gap * LONGEST_GAP, len(tokens))):
        if not wanted.isdisjoint(_forms(tokens[position])) and (whole := _follow(rest, tokens, (*positions, position))):
            return whole
    return ()
