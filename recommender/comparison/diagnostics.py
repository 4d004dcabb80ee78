"""A look inside TF-IDF logistic regression, and a map of the texts."""

import numpy as np
import pandas as pd
from sklearn.decomposition import TruncatedSVD
from sklearn.linear_model import LogisticRegression
from sklearn.manifold import TSNE
from sklearn.preprocessing import normalize

from recommender.comparison.corpus import Corpus
from recommender.comparison.examples import Task
from recommender.comparison.features import Features
from recommender.comparison.models import MODELS
from recommender.comparison.splits import Split
from recommender.report import charts
from recommender.report.page import PERCENT, Block, Chart, LeftOut, Table

MOST_ROWS = 20_000
WORDS_SHOWN = 15
L1_COSTS = (0.03, 0.1, 0.3, 1, 3, 10, 30)
NOISE = 0.01
MAP_POINTS = 800


class Diagnostics:
    """Works on one split of the sentiment task."""

    def __init__(self, corpus: Corpus, task: Task, split: Split) -> None:
        self.corpus = corpus
        self.task = task
        self.features = Features(corpus, Split(split.train[:MOST_ROWS], split.test))
        self.training, self.test = self.features.matrices(["tfidf"])
        self.labels = task.labels[self.features.split.train]

    def blocks(self) -> list[Block]:
        if len(set(self.labels)) < 2 or self.training.shape[1] < 3:
            return [LeftOut("Inside a model", "the training texts need both labels and some words in common")]
        weights = self._weights(self.training)
        return [*self._telling_words(weights), *self._sparsity(), self._stability(weights), self._map()]

    def _weights(self, matrix: np.ndarray) -> pd.Series:
        # A tight tolerance, or the solver's own slack would pass for instability.
        parameters = MODELS["logistic_regression"].parameters | {"tol": 1e-4, "random_state": 0}
        model = LogisticRegression(**parameters).fit(matrix, self.labels)
        return pd.Series(model.coef_[0], self.corpus.terms[self.features.columns])

    def _telling_words(self, weights: pd.Series) -> list[Block]:
        positive, negative = weights.nlargest(WORDS_SHOWN), weights.nsmallest(WORDS_SHOWN)
        caption = "Weights in TF-IDF logistic regression."
        return [
            Chart("Most telling words: positive", charts.bars(positive, "{:+.1f}"), caption),
            Chart("Most telling words: negative", charts.bars(-negative, "−{:.1f}", charts.RED), caption),
        ]

    def _sparsity(self) -> list[Block]:
        rows = []
        for cost in L1_COSTS:
            model = LogisticRegression(penalty="l1", C=cost, solver="liblinear", tol=0.003, random_state=0)
            kept = np.count_nonzero(model.fit(self.training, self.labels).coef_)
            accuracy = model.score(self.test, self.task.labels[self.features.split.test])
            rows.append((cost, kept, 1 - kept / self.training.shape[1], accuracy))
        table = pd.DataFrame(rows, columns=["C", "Terms kept", "Weights at zero", "Accuracy"])
        curve = table.set_index(table["Terms kept"].clip(lower=1))["Accuracy"]
        return [
            Chart(
                "L1 sparsity against accuracy",
                charts.lines({"": curve}, "Terms kept", "Accuracy", percent=True, log_x=True),
                f"An L1 penalty drops terms. This shows how few of the {self.training.shape[1]:,} are needed.",
            ),
            Table(
                "L1 penalties",
                table,
                "A smaller C is a stronger penalty.",
                {"C": "{:g}", "Weights at zero": "{:.2%}", "Accuracy": PERCENT},
                wide=False,
            ),
        ]

    def _stability(self, weights: pd.Series) -> Block:
        noisy = self.training.copy()
        noisy.data += np.random.default_rng(0).normal(0, NOISE, noisy.nnz)
        after = self._weights(noisy)
        change = ((after - weights).abs() / weights.abs()).dropna()
        bands = pd.cut(
            change,
            [-1, 0.01, 0.03, 0.1, 0.3, np.inf],
            labels=["under 1%", "1% to 3%", "3% to 10%", "10% to 30%", "over 30%"],
        )
        strongest = weights.abs().nlargest(100).index
        return Chart(
            "Weight stability under small noise",
            charts.bars(bands.value_counts(normalize=True, sort=False), PERCENT),
            f"Terms by how far their weight moves when noise of {NOISE} is added to the features and the model is "
            f"fitted again. The {len(strongest)} strongest weights move by {change.reindex(strongest).max():.1%} at "
            "most. A weight that moves far is near zero or shared with a look-alike term, and says little.",
        )

    def _map(self) -> Block:
        rows = self.features.split.train[:MAP_POINTS]
        if np.isin(rows, self.corpus.embeddings.index).all():
            source, vectors = "sentence embeddings", self.corpus.embeddings.loc[rows].to_numpy()
        else:
            reducer = TruncatedSVD(min(50, self.training.shape[1] - 1), random_state=0)
            source, vectors = "TF-IDF", normalize(reducer.fit_transform(self.training[:MAP_POINTS]))
        layout = TSNE(
            perplexity=min(30, len(rows) / 4), init="random", learning_rate="auto", n_iter=500, random_state=0
        )
        points = pd.DataFrame(layout.fit_transform(vectors), columns=["across", "upward"])
        points["label"] = [self.task.classes[label] for label in self.task.labels[rows]]
        return Chart(
            "t-SNE map",
            charts.scatter(points, colours={"positive": charts.BLUE, "negative": charts.RED}),
            f"{len(rows):,} texts, placed by their {source} with no sight of the labels. Near points say like things.",
        )
