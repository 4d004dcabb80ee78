"""From reviews to a table of clauses."""

import os
from collections.abc import Sequence

import numpy as np
import pandas as pd
from tqdm import tqdm

from recommender.category import Category
from recommender.opinions.clauses import split
from recommender.opinions.remarks import Remarks
from recommender.opinions.topics import TopicFinder
from recommender.phrases import words

_COLUMNS = {
    "review": np.int32, "start": np.int32, "stop": np.int32, "sentence_start": np.int32, "sentence_stop": np.int32,
    "named": np.int64, "hinted": np.int64, "verdict": bool, "text": object,
}  # fmt: skip
REVIEWS_PER_TASK = 2000
# Starting another process takes as long as reading this many reviews.
REVIEWS_PER_PROCESS = 8000


class ClauseReader:
    def __init__(self, category: Category) -> None:
        self._category = category
        self._finder = TopicFinder(category)
        self._remarks = Remarks(category)

    def __reduce__(self) -> tuple[type["ClauseReader"], tuple[Category]]:
        return ClauseReader, (self._category,)

    def read(self, texts: Sequence[str], names: Sequence[str] = (), progress: bool = False) -> pd.DataFrame:
        """A row for each clause. `names` are those of the reviewed products, to tell talk of other ones."""
        if len(texts) <= REVIEWS_PER_TASK:
            return self._read(texts, names, 0)
        from joblib import Parallel, delayed

        parts = [slice(first, first + REVIEWS_PER_TASK) for first in range(0, len(texts), REVIEWS_PER_TASK)]
        processes = min(os.cpu_count() or 1, 8, 1 + len(texts) // REVIEWS_PER_PROCESS)
        tables = Parallel(processes, return_as="generator", idle_worker_timeout=1)(
            delayed(self._read)(texts[part], names[part], part.start) for part in parts
        )
        counted = tqdm(tables, "Reading", len(parts), bar_format="{l_bar}{bar}|", disable=not progress, mininterval=1)
        return pd.concat(counted, ignore_index=True)

    def _read(self, texts: Sequence[str], names: Sequence[str], first_review: int) -> pd.DataFrame:
        rows = []
        for number, text in enumerate(texts):
            own_words = frozenset(words(names[number])) if names else frozenset()
            for clause in split(text, self._finder):
                wording, topics = text[clause.start : clause.stop], clause.topics
                verdict = not topics.off_topic and self._remarks.is_verdict(wording, clause.tokens, own_words)
                rows.append((first_review + number, *clause[:4], topics.named, topics.hinted, verdict, wording))
        columns = zip(*rows, strict=True) if rows else [()] * len(_COLUMNS)
        return pd.DataFrame(
            {name: np.array(values, kind) for (name, kind), values in zip(_COLUMNS.items(), columns, strict=True)}
        )
