import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.comparison import RATING_MODELS, predict_stars
from recommender.comparison.compare import compare
from recommender.comparison.corpus import Corpus
from recommender.comparison.examples import Examples
from recommender.comparison.features import Features
from recommender.comparison.models import MODELS, Model, choose
from recommender.comparison.settings import Settings
from recommender.comparison.splits import Split, held_out_share, make_splits, oversampled
from recommender.encoder import DEFAULT_ENCODER
from recommender.errors import InputError

LEARNERS = [key for key, model in MODELS.items() if model.name not in ("vader", "majority")]


def scores(reviews, models, task, **settings):
    return compare(Examples.from_frame(reviews), models, Settings(encoder=DEFAULT_ENCODER, **settings), task).scores


@pytest.fixture(scope="module")
def all_scores(plain_reviews):
    return {score.rating_model: score for score in scores(plain_reviews, choose(), "stars", test_size=0.25)}


@pytest.mark.parametrize("name", LEARNERS)
def test_every_model_learns_a_plain_signal(all_scores, name):
    assert all_scores[name].accuracy > 0.7


def test_scores_of_the_majority_class_are_the_known_ones(all_scores):
    score = all_scores["majority"]
    assert (score.accuracy, score.recall, score.precision, score.test_rows) == (0.2, 0.2, 0.04, 75)
    assert score.mae == 2


@pytest.mark.parametrize("settings", [{}, {"oversample": True, "search": "random"}, {"test_size": 0.4}])
def test_repeats_flatter_only_the_naive_split(repeated_noise, settings):
    [score] = scores(repeated_noise, [MODELS["logistic_regression"]], "sentiment", **settings)
    assert score.accuracy < 0.62
    assert score.naive_accuracy > 0.8


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(1, 5)), min_size=1), st.sampled_from([None, 0.3]))
def test_no_text_stands_on_both_sides(rows, held_out):
    frame = pd.DataFrame([(f"title {stars}", f"text {text}", stars) for text, stars in rows])
    frame.columns = ["title", "text", "stars"]
    splits = make_splits(Examples.from_frame(frame), held_out, seed=0)
    for split in splits:
        assert not set(frame["text"][split.train]) & set(frame["text"][split.test])
        assert len(split.train) + len(split.test) == len(rows)
    assert held_out or sorted(np.concatenate([split.test for split in splits])) == list(range(len(rows)))


def test_cross_validation_ends_at_ten_thousand_rows():
    assert [held_out_share(rows, None) for rows in (9_999, 10_000, 40_000)] == [None, 0.2, 0.1]


@pytest.mark.parametrize("part", ["bow", "tfidf", "word2vec", "tfidf_word2vec"])
def test_test_rows_have_no_say_in_the_training_features(plain_reviews, part):
    other = plain_reviews.assign(text=plain_reviews["text"].mask(plain_reviews.index >= 50, "superb superb zebra"))
    split = Split(np.arange(50), np.arange(50, 300))
    first, second = (
        Features(Corpus(Examples.from_frame(frame), Settings()), split).matrices([part])[0]
        for frame in (plain_reviews, other)
    )
    assert abs(first - second).max() < 1e-6


def test_oversampling_balances_and_loses_no_row():
    labels = np.array([0] * 2 + [1] * 9)
    rows = oversampled(labels, seed=0)
    assert np.bincount(labels[rows]).tolist() == [9, 9]
    assert set(rows) == set(range(11))


def test_search_finds_the_setting_that_works(plain_reviews):
    tree = Model("tree", "bow", "sklearn.tree:DecisionTreeClassifier", {"max_depth": 1}, {"max_depth": [1, 20, 2]})
    [score] = scores(plain_reviews, [tree], "stars", search="grid")
    assert score.searched == [{"max_depth": 20}] * 5
    assert score.accuracy == 1


def test_sampling_is_reported_and_can_be_lifted(plain_reviews):
    slow = Model("slow", "bow", "sklearn.naive_bayes:MultinomialNB", most_rows=50)
    [sampled], [full] = (scores(plain_reviews, [slow], "stars", full=full) for full in (False, True))
    assert (sampled.sampled, sampled.train_rows, sampled.test_rows) == (True, 50, 300)
    assert (full.sampled, full.train_rows) == (False, 240)


def test_stemming_and_stop_words():
    examples = Examples.from_frame(pd.DataFrame({"text": ["The batteries aren't charging"]}))
    assert Corpus(examples, Settings(stem=True, stop_words=True)).words[0] == "batteri not charg"


def test_a_title_that_only_repeats_the_stars_is_not_read():
    frame = pd.DataFrame({"title": ["Five Stars", "Lovely"], "text": ["It works", "It lasts"]})
    assert Examples.from_frame(frame).texts.tolist() == ["It works", "Lovely. It lasts"]


def test_features_cross_with_the_models_that_can_take_them():
    chosen = choose(["naive_bayes", "knn", "lstm"], ["embeddings"])
    assert [(model.label, model.features) for model in chosen if model.name != "naive_bayes"] == [
        ("knn", "embeddings"),
        ("lstm", "words"),
    ]
    assert [model.variant for model in chosen if model.name == "naive_bayes"] == ["bernoulli"]
    with pytest.raises(InputError, match="nbsvm can only use"):
        choose(["nbsvm"], ["embeddings"])


@pytest.mark.parametrize("name", ["logistic_regression", "svm", "vouch"])
def test_predicted_stars_cover_unrated_reviews(plain_reviews, encoder, phones, name):
    reviews = plain_reviews.assign(stars=plain_reviews["stars"].mask(plain_reviews.index % 7 == 0))
    assert name in RATING_MODELS
    assert abs(predict_stars(name, reviews, encoder, phones) - plain_reviews["stars"]).mean() < 0.6


def test_predicted_stars_never_come_from_a_model_that_saw_the_text(repeated_noise, encoder):
    predicted = predict_stars("random_forest", repeated_noise, encoder)
    assert np.corrcoef(predicted, repeated_noise["stars"])[0, 1] < 0.2


@pytest.mark.parametrize(("stars", "message"), [(np.nan, "with stars, and there are 0"), (5, "every text is 5")])
def test_nothing_to_learn_is_said_plainly(plain_reviews, encoder, stars, message):
    with pytest.raises(InputError, match=message):
        predict_stars("svm", plain_reviews.assign(stars=stars), encoder)
