"""Mends typing slips, but only in words that English does not have."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from recommender.understanding.tokens import Token

SHORTEST = 4
LONG = 7
ENDINGS = ("s", "es", "ed", "d", "ing", "ly", "er", "est", "ish", "y")
COMPARATIVE = re.compile(r"ie(r|st)$")


class Speller:
    def __init__(self, english: Collection[str], common: Iterable[str], terms: Iterable[str]) -> None:
        """Slips are mended to `terms` by preference, and else to the first that fits of `common`."""
        terms = list(terms)
        stems = tuple(term[:-1] for term in terms if term.endswith("*"))
        # A word that a term's stem already matches, such as "sturdier", is no slip.
        self._stems = tuple(stem for stem in stems if len(stem) > SHORTEST)
        inflections = (word for word in english if word.startswith(stems))
        self._terms = dict.fromkeys([*(term for term in terms if term.isalpha()), *inflections])
        targets = dict.fromkeys([*self._terms, *common])
        self._known = {*english, *targets}
        self._by_initial: dict[str, list[str]] = {}
        for word in targets:
            self._by_initial.setdefault(word[0], []).append(word)

    def mend(self, token: Token) -> Token:
        word = token.word
        if len(word) == 1 and unicodedata.category(word) == "So":  # An emoji stands for a term in its name.
            named = (part for part in unicodedata.name(word, "").lower().split() if part in self._terms)
            return next((Token(part, part, glued=False) for part in named), token)
        if word not in self._terms and (plain := COMPARATIVE.sub("y", word)) in self._terms:  # "Zippier", "tiniest"
            return replace(token, word=plain)
        if len(word) < SHORTEST or word.startswith(self._stems) or not word.isalpha() or word in self._known:
            return token
        if any(len(stem := word.removesuffix(ending)) > 3 and stem in self._known for ending in ENDINGS):
            return token
        near = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=2, limit=None, processor=None
        )
        for target, slips, _ in near:
            letters_left_out = len(word) > SHORTEST and LCSseq.similarity(word, target) == len(word)
            if slips == 1 or len(word) > LONG or (target in self._terms and (len(word) == LONG or letters_left_out)):
                return replace(token, word=target, text=target)
        return token
