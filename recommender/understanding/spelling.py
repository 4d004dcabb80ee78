"""Mends typing slips, but only in words that English does not have."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from recommender.understanding.tokens import Token

SHORTEST = 4
LONG = 7
ENDINGS = ("s", "es", "ed", "d", "ing", "ly", "er", "est", "ish", "y")


class Speller:
    def __init__(self, english: Collection[str], common: Iterable[str], terms: Iterable[str]) -> None:
        """Slips are mended to `terms` by preference, and else to the first that fits of `common`."""
        self._terms = dict.fromkeys(terms)
        targets = dict.fromkeys([*self._terms, *common])
        self._known = {*english, *targets}
        self._by_initial: dict[str, list[str]] = {}
        for word in targets:
            self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, token: Token) -> Token:
        word = token.word
        if len(word) < SHORTEST or not word.isalpha() or word in self._known:
            return token
        inflected = any(len(stem := word.removesuffix(end)) > 3 and stem in self._known for end in ENDINGS)
        near = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=2, limit=None, processor=None
        )
        for target, slips, _ in near:
            is_term = target in self._terms
            letters_left_out = len(word) > SHORTEST and LCSseq.similarity(word, target) == len(word)
            if (slips == 1 and (is_term or not inflected)) or (
                not inflected and (len(word) >= LONG or letters_left_out) and (is_term or len(word) > LONG)
            ):
                return replace(token, word=target, text=target)
        return token
