"""The table of models. Estimators are named, not imported, so that `--help` can list them at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from recommender.errors import InputError

COUNT_FEATURES = ("bow", "tfidf")
FEATURES = (*COUNT_FEATURES, "word2vec", "tfidf_word2vec", "embeddings", "vader")
BUILT_IN = "vouch"

Grid = dict[str, list[Any]]


@dataclass(frozen=True)
class Model:
    name: str
    features: str
    """Names from FEATURES joined by "+", or `words` or `text` for a model that reads those itself."""
    estimator: str
    parameters: dict[str, Any] = field(default_factory=dict)
    grid: Grid = field(default_factory=dict)
    variant: str | None = None
    most_rows: int = 100_000
    """With more training rows than this, it trains on a sample."""
    most_terms: int | None = None
    accepts: tuple[str, ...] = FEATURES
    """The features that it can be given in place of its own."""

    @property
    def parts(self) -> list[str]:
        return self.features.split("+")

    @property
    def label(self) -> str:
        return f"{self.name} ({self.variant})" if self.variant else self.name


_HERE = "recommender.comparison"
_COST: Grid = {"C": [0.1, 0.3, 1, 3, 10, 30]}
_SMOOTHING = {"alpha": [0.03, 0.1, 0.3, 1]}
_LEAF = {"min_samples_leaf": [1, 2, 5]}
_NETWORK: Grid = {"learning_rate": [0.002, 0.006], "width": [64, 128]}
_EMBEDDED = 5_000

_logistic = Model(
    "logistic_regression", "tfidf", "sklearn.linear_model:LogisticRegression",
    {"C": 4, "solver": "liblinear", "dual": True, "tol": 0.1}, _COST,
)  # fmt: skip
_neighbours = Model(
    "knn", "tfidf", "sklearn.neighbors:KNeighborsClassifier",
    {"n_neighbors": 25, "metric": "cosine", "weights": "distance"}, {"n_neighbors": [5, 15, 25, 50]}, most_rows=10_000,
)  # fmt: skip
_perceptron = Model("mlp", "tfidf", f"{_HERE}.epochs:Perceptron", {}, _NETWORK, most_terms=5_000)

MODELS: dict[str, Model] = {
    "logistic_regression": _logistic,
    "logistic_regression:bow": replace(_logistic, features="bow", parameters={**_logistic.parameters, "C": 0.3}),
    "logistic_regression:word2vec": replace(_logistic, features="word2vec", most_rows=20_000),
    "logistic_regression:tfidf_word2vec": replace(_logistic, features="tfidf_word2vec", most_rows=20_000),
    "logistic_regression:embeddings": replace(_logistic, features="embeddings", most_rows=_EMBEDDED),
    "logistic_regression:combined": replace(_logistic, features="tfidf+embeddings+vader", most_rows=_EMBEDDED),
    "naive_bayes": Model(
        "naive_bayes", "bow", "sklearn.naive_bayes:MultinomialNB", {"alpha": 0.5}, _SMOOTHING,
        variant="multinomial", accepts=COUNT_FEATURES,
    ),
    "naive_bayes:bernoulli": Model(
        "naive_bayes", "bow", "sklearn.naive_bayes:BernoulliNB", {"alpha": 0.1}, _SMOOTHING, variant="bernoulli",
    ),
    "svm": Model("svm", "tfidf", "sklearn.svm:LinearSVC", {"C": 0.3, "tol": 0.1}, _COST, variant="linear"),
    "svm:rbf": Model(
        "svm", "embeddings", f"{_HERE}.classifiers:RadialSVM", {}, {"C": [0.3, 1, 3], "gamma": [0.25, 0.5, 1]},
        variant="rbf", most_rows=_EMBEDDED,
    ),
    "sgd": Model(
        "sgd", "tfidf", "sklearn.linear_model:SGDClassifier", {"loss": "modified_huber"},
        {"alpha": [1e-5, 3e-5, 1e-4, 3e-4, 1e-3]},
    ),
    "nbsvm": Model(
        "nbsvm", "bow", f"{_HERE}.classifiers:NaiveBayesSVM", {}, {"C": [0.003, 0.01, 0.03, 0.1, 0.3]},
        accepts=COUNT_FEATURES,
    ),
    "knn": _neighbours,
    "knn:embeddings": replace(_neighbours, features="embeddings", most_rows=_EMBEDDED),
    "decision_tree": Model(
        "decision_tree", "tfidf", "sklearn.tree:DecisionTreeClassifier", {"max_depth": 40, "min_samples_leaf": 2},
        {"max_depth": [10, 40, None], **_LEAF}, most_rows=10_000, most_terms=5_000,
    ),
    "random_forest": Model(
        "random_forest", "tfidf", "sklearn.ensemble:RandomForestClassifier", {"n_estimators": 60},
        {"max_features": ["sqrt", "log2"], **_LEAF}, most_rows=10_000, most_terms=5_000,
    ),
    "gradient_boosting": Model(
        "gradient_boosting", "tfidf", "sklearn.ensemble:GradientBoostingClassifier",
        {"n_estimators": 150, "max_depth": 5, "max_features": "sqrt"},
        {"learning_rate": [0.05, 0.1, 0.2], "max_depth": [3, 5]}, most_rows=10_000, most_terms=5_000,
    ),
    "mlp": _perceptron,
    "mlp:embeddings": replace(_perceptron, features="embeddings", most_rows=_EMBEDDED),
    "lstm": Model("lstm", "words", f"{_HERE}.networks:LSTM", {}, _NETWORK, most_rows=20_000, accepts=()),
    "cnn": Model("cnn", "words", f"{_HERE}.networks:CNN", {}, _NETWORK, most_rows=20_000, accepts=()),
    "vader": Model("vader", "vader", f"{_HERE}.classifiers:Vader", accepts=()),
    "majority": Model("majority", "none", "sklearn.dummy:DummyClassifier", {"strategy": "most_frequent"}, accepts=()),
    BUILT_IN: Model(BUILT_IN, "text", f"{_HERE}.built_in:BuiltIn", most_rows=_EMBEDDED, accepts=()),
}  # fmt: skip


def choose(names: Sequence[str] = (), features: Sequence[str] = ()) -> list[Model]:
    """The rows of the table with these names (by default all), on these features (by default their own)."""
    for name in names:
        if name not in MODELS:
            raise InputError(f"No model '{name}'. Choose from: {', '.join(MODELS)}.")
    models = [model for key, model in MODELS.items() if not names or key in names or model.name in names]
    if not features:
        return models
    chosen: dict[tuple[str, str], Model] = {}
    for feature in features:
        parts = feature.split("+")
        if not set(parts) <= set(FEATURES):
            raise InputError(f"No features '{feature}'. Choose from {', '.join(FEATURES)}, or join some with '+'.")
        for model in sorted(models, key=lambda model: model.features != feature):
            if not model.accepts:
                chosen[model.label, model.features] = model
            elif set(parts) <= set(model.accepts):
                most_rows = _EMBEDDED if "embeddings" in parts else model.most_rows
                chosen.setdefault((model.label, feature), replace(model, features=feature, most_rows=most_rows))
    if unserved := set(names) - {key for key in MODELS for model in chosen.values() if model.name == MODELS[key].name}:
        raise InputError(f"{', '.join(sorted(unserved))} can only use the features {' and '.join(COUNT_FEATURES)}.")
    return list(chosen.values())


def key_of(model: Model) -> str | None:
    """What `vouch build --rating-model` calls this model, if it is a row of the table."""
    return next((key for key, row in MODELS.items() if row == model), None)
