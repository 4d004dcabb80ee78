"""Judges, at build time, how well each clause would serve as a quote."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import pandas as pd

from recommender.catalogue.tables import REDACTED
from recommender.opinions.model import NEUTRAL_BELOW
from recommender.opinions.ngrams import vader_lexicon
from recommender.opinions.remarks import Remarks, is_english
from recommender.phrases import WORD, words

LONGEST_QUOTE = 200
_SURE = 0.5
_PLAINLY_NAMED = 0.45
_PLAINLY_IMPLIED = 0.9
_SHORTEST_IMPLIED = 40
UNQUOTABLE = -np.inf
# Below minus this, no quote is better than the quote.
LENIENCE = 0.2
_PRIVATE_OR_MARKUP = re.compile(
    rf"""["“”<>@_\n]|https?:|www\.|\.com\b|(?:\d[\s().-]{{0,2}}){{7}}|{re.escape(REDACTED)}|(?i:my\sname\sis)"""
)
_LEAD_IN = re.compile(
    r"(?:(?:and|but|also|plus|however|pros?|cons?)\b[\s,:-]+|(?:so|oh|well|then|update|edit)\s?[,:-]|[^\w($]+)+",
    re.IGNORECASE,
)
_LEANS_ON_CONTEXT = frozenset(
    words("""which that because cause since or nor otherwise with as even especially not they both for to is was are
    were away than of at by from about including""")
)
_JOINERS = frozenset(words("and but which that so because as when"))
_UNFINISHED = frozenset(words("the a an and or but to of for with is my in so very i we"))
_CONDITIONS = frozenset(
    words("if unless until would should could might maybe probably supposed thought said says told")
)
_HEDGES = frozenset(words("but however although though except despite ok okay decent average fine adequate acceptable"))
_CONCRETE = frozenset(
    words("""day days hour hours hrs minutes night week weeks months times twice two three half overnight even
    after without still outdoors sunlight daylight""")
)


class QuoteJudge:
    def __init__(self, texts: Iterable[str], trusted_words: Iterable[str], remarks: Remarks) -> None:
        """A word that no review writes in lower case may be somebody's name, unless it is among `trusted_words`."""
        self._remarks = remarks
        self._uses = Counter(word for text in texts for word in WORD.findall(text.replace("’", "").replace("'", "")))
        self._rare_below = 2 + self._uses.total() // 500_000
        self._trusted = {*trusted_words, *vader_lexicon(), "i", "im", "ive", "id", "ill"}

    def judge(self, clauses: pd.DataFrame, texts: Sequence[str], names: Sequence[str]) -> pd.DataFrame:
        """`quote_start` within the text and `quote_quality`, which is 0 for what must not be quoted."""
        starts = clauses["start"].to_numpy(copy=True)
        quality = np.full(len(clauses), UNQUOTABLE, np.float32)
        candidates = clauses["verdict"] & (clauses["lean"].abs() >= _SURE) & ~_qualified_by_sibling(clauses)
        for clause in clauses[candidates].itertuples():
            lead_in = _LEAD_IN.match(clause.text)
            skipped = lead_in.end() if lead_in else 0
            opening = words(texts[clause.review][clause.sentence_start : clause.start][-LONGEST_QUOTE:])
            if _CONDITIONS.isdisjoint(opening):
                starts[clause.Index] += skipped
                whole = (clause.start, clause.stop) == (clause.sentence_start, clause.sentence_stop)
                quality[clause.Index] = self._quality(clause.text[skipped:], clause.lean, whole, names[clause.review])
        quality = np.maximum(quality + clauses["appeal"].to_numpy() + LENIENCE, 0)
        return pd.DataFrame({"quote_start": starts, "quote_quality": quality.astype(np.float32)})

    def _quality(self, text: str, lean: float, whole_sentence: bool, name: str) -> float:
        tokens = words(text)
        if len(tokens) < 2 or len(text) > LONGEST_QUOTE or _PRIVATE_OR_MARKUP.search(text) or not is_english(tokens):
            return UNQUOTABLE
        own_words = frozenset(words(name))
        if text.count("(") != text.count(")") or tokens[-1] in _UNFINISHED or self._may_name_somebody(text, own_words):
            return UNQUOTABLE
        valences = [vader_lexicon().get(token, 0) for token in tokens]
        quality = 1.5 * lean**4 + 0.3 * min(2, len(_CONCRETE.intersection(tokens))) + 0.1 * whole_sentence
        quality += 0.1 * min(len(tokens), 9) - 0.05 * max(0, len(tokens) - 16)
        quality += 0.25 * (sum(valences) * lean > 0)
        quality -= (
            1.5 * (tokens[0] in _LEANS_ON_CONTEXT)
            + 1.5 * _runs_on(text, tokens)
            + 0.9 * (not _CONDITIONS.isdisjoint(tokens))
        )
        quality -= 1.2 * (lean > 0 and not _HEDGES.isdisjoint(tokens)) + 0.5 * text.isupper()
        quality -= 0.5 * text.endswith(("..", "…")) + 0.2 * text[0].islower()
        quality -= 0.6 * min(2, sum(self._is_rare(token, own_words) for token in tokens))
        quality -= 0.25 * min(
            3, sum(word.istitle() and self._uses[word.lower()] > self._uses[word] for word in text.split()[1:])
        )
        return quality - 2 * bool(self._remarks.rivals(tokens, own_words))

    def _is_rare(self, token: str, own_words: frozenset[str]) -> bool:
        return (
            self._uses[token] < self._rare_below
            and token.isalpha()
            and token not in self._trusted
            and token not in own_words
        )

    def _may_name_somebody(self, text: str, own_words: frozenset[str]) -> bool:
        for word in WORD.findall(text.replace("’", "").replace("'", "")):
            lower = word.lower()
            mostly_capital = word.istitle() and word.isalpha() and 4 * self._uses[lower] < self._uses[word]
            if mostly_capital and lower not in self._trusted and lower not in own_words:
                return True
        return False


def quotable_aspect(clauses: pd.DataFrame) -> np.ndarray:
    """The aspect that each clause is plainly about, or -1. "Lasts all day, even gaming" is no quote on gaming."""
    topic, focus = clauses["topic"].to_numpy(), clauses["focus"].to_numpy()
    named, tagged = ((clauses[column].to_numpy() >> topic & 1) > 0 for column in ("named", "aspects"))
    # Without a keyword, a few words such as "fits great" could be about anything.
    spelt_out = tagged & (focus >= _PLAINLY_IMPLIED) & (clauses["stop"] - clauses["start"] >= _SHORTEST_IMPLIED)
    return np.where((named & (focus >= _PLAINLY_NAMED)) | spelt_out, topic, -1).astype(np.int8)


def _runs_on(text: str, tokens: list[str]) -> bool:
    """Two statements with nothing between them."""
    verbs = tokens.count("is") + tokens.count("are")
    return verbs > 1 and not re.search(r"[,;:(-]", text) and _JOINERS.isdisjoint(tokens)


def _qualified_by_sibling(clauses: pd.DataFrame) -> pd.Series:
    """Whether the sentence goes on to take the clause back, as in "great camera, but I had to send it back"."""
    following = clauses[["review", "sentence_start", "aspects", "lean"]].shift(-1, fill_value=0)
    same_sentence = (following["review"] == clauses["review"]) & (
        following["sentence_start"] == clauses["sentence_start"]
    )
    opposed = following["lean"] * np.sign(clauses["lean"]) < NEUTRAL_BELOW
    return same_sentence & opposed & ((following["aspects"] & ~clauses["aspects"]) == 0)
