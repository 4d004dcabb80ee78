"""Which words set one group of reviews apart from another."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.special import kl_div
from sklearn.feature_extraction.text import CountVectorizer

from recommender.report.words import NEGATIONS, STOP_WORDS, counted_words

FEWEST_USES = 3


class Terms:
    def __init__(self, texts: pd.Series) -> None:
        counter = CountVectorizer(analyzer=_terms, binary=True, dtype=np.int32)
        # The extra text keeps the vocabulary from being empty, which scikit-learn refuses.
        self._present = counter.fit_transform([*texts, "text"])[:-1]
        self._names = counter.get_feature_names_out()

    def contrast(self, first: pd.Series, second: pd.Series) -> pd.DataFrame:
        """Each term's share of the reviews in two masks, and `lean`: above 0 if it marks the first, largest first.

        `lean` is the signed root of Dunning's log-likelihood ratio, which reads as a z-score and holds when one side
        is small. Rates are among all terms used, so a side whose reviews are longer does not win every word.
        """
        in_first, in_second = (self._present[mask.to_numpy()].sum(axis=0).A1 for mask in (first, second))
        both = in_first + in_second
        expected = both * in_first.sum() / max(both.sum(), 1)
        surprise = 2 * (kl_div(in_first, expected) + kl_div(in_second, both - expected))
        lean = np.sign(in_first - expected) * np.sqrt(surprise.clip(0))
        table = pd.DataFrame(
            {"first": in_first / first.sum(), "second": in_second / second.sum(), "lean": lean}, index=self._names
        )
        agrees = np.sign(table["first"] - table["second"]) == np.sign(lean)
        return table[agrees & (both >= FEWEST_USES)].sort_values("lean", ascending=False)


def _terms(text: str) -> Iterator[str]:
    """Words other than stop words and numbers. One after a negation keeps it: "not work" is not "work"."""
    previous = ""
    for word in counted_words(text):
        if word not in STOP_WORDS and word not in NEGATIONS and len(word) > 1 and not word.isdigit():
            yield f"{previous} {word}" if previous in NEGATIONS else word
        previous = word
