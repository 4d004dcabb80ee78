import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recommender.opinions import reader
from recommender.opinions.reader import ClauseReader
from recommender.phrases import PhraseMatcher, words
from recommender.tokens import Tokens

PIECES = ["camera", "battery", "is", "great", "bad", "but", "and", "the", "isn't", "İ", "👍", "1.5", "seller", "PROS:"]
REVIEWS = st.lists(st.sampled_from([*PIECES, ".", ",", "?", " - ", "\n", "'", "..."]) | st.text(max_size=4)).map(
    " ".join
)


@pytest.fixture(scope="module")
def clause_reader(phones):
    return ClauseReader(phones)


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("great camera but the battery dies by noon", ["great camera", "the battery dies by noon"]),
        ("The camera and battery are great.", ["The camera and battery are great."]),
        ("The camera is good but only in daylight", ["The camera is good but only in daylight"]),
        ("great phone.battery is poor", ["great phone.", "battery is poor"]),
        ("Camera quality is bad Battery life is good", ["Camera quality is bad", "Battery life is good"]),
        ("nice screen poor sound", ["nice screen", "poor sound"]),
        ("It has a 6.1 inch screen", ["It has a 6.1 inch screen"]),
    ],
)
def test_a_clause_holds_one_opinion(clause_reader, text, clauses):
    assert clause_reader.read([text])["text"].tolist() == clauses


@given(REVIEWS)
def test_clauses_are_verbatim_and_in_order(clause_reader, text):
    table = clause_reader.read([text])
    assert table["text"].tolist() == [
        text[start:stop] for start, stop in zip(table["start"], table["stop"], strict=True)
    ]
    assert (table["start"].to_numpy()[1:] >= table["stop"].to_numpy()[:-1]).all()
    assert table.empty == (not words(text))


def test_an_endless_sentence_is_read_in_pieces_that_lose_no_word(clause_reader):
    text = "good camera " * 2000
    clauses = clause_reader.read([text])["text"]
    assert clauses.str.len().max() <= 1200 and words(" ".join(clauses)) == words(text)


def test_one_aspects_exception_leaves_another_aspect_standing(clause_reader, phones):
    (named,) = clause_reader.read(["Lovely big screen"])["named"]
    assert named == 1 << list(phones.aspects).index("display")


def test_reading_in_several_processes_changes_nothing(clause_reader, monkeypatch):
    texts = [f"Review {number}: fine camera, but my old Nokia had a better battery." for number in range(30)]
    names = ["Nokia 3", "Moto G"] * 15
    alone = clause_reader.read(texts, names)
    monkeypatch.setattr(reader, "REVIEWS_PER_TASK", 7)
    monkeypatch.setattr(reader, "REVIEWS_PER_PROCESS", 7)
    assert clause_reader.read(texts, names).equals(alone)


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("charging is slow", ["ending"]),
        ("it holds quite a good charge", ["gap"]),
        ("it holds far too many things to charge", ["ending"]),
        ("a screen protector", ["longer"]),
        ("screenshot", []),
    ],
)
def test_phrases_match_endings_gaps_and_the_longest(text, labels):
    phrases = {"ending": "charg*", "gap": "holds|held ~ charge", "word": "screen", "longer": "screen protector"}
    assert [label for label, _ in PhraseMatcher(phrases.items()).find(words(text))] == labels


@given(st.lists(REVIEWS, min_size=1, max_size=6), st.data())
def test_tokens_give_back_the_words_of_any_rows(texts, data):
    rows = data.draw(st.lists(st.integers(0, len(texts) - 1), max_size=6))
    chosen = Tokens.of(texts)[np.array(rows, int)]
    assert [chosen.vocabulary[code] for code in chosen.codes] == [word for row in rows for word in words(texts[row])]
    assert chosen.lengths.tolist() == [len(words(texts[row])) for row in rows]
