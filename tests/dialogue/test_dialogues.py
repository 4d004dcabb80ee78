from dataclasses import replace
from pathlib import Path

import pytest

from benchmarks.dialogues import play, read_dialogues
from benchmarks.shopper import simulate

DIALOGUES = read_dialogues(Path(__file__).with_name("dialogues.jsonl"))


@pytest.mark.parametrize("dialogue", DIALOGUES, ids=lambda dialogue: dialogue["name"])
def test_dialogue_holds(assistant, promises, dialogue):
    assert play(assistant, promises, dialogue) is None


def test_a_simulated_shopper_finds_no_fault(assistant, shop):
    turns, faults = simulate(assistant, shop, conversations=40)
    assert faults == []
    assert turns > 200


@pytest.mark.parametrize(
    "expect",
    [{"count": 2}, {"needs": {"max_price": 301}}, {"wants": ["audio"]}, {"about": [1]}, {"fresh": True},
     {"without": [2]}, {"cheaper_than": "list"}, {"named": ["x"]}, {"mentions": ["zebra"]}],
)  # fmt: skip
def test_the_runner_fails_a_wrong_expectation(assistant, promises, expect):
    turns = [{"say": "under 300"}, {"say": "under 300", "expect": expect}]
    assert "failed" in play(assistant, promises, {"turns": turns})


def test_broken_promises_are_caught(say, promises):
    answer = say("good battery under 300")
    first, *others = answer.products
    assert promises.broken(answer) == []

    invented = first | {"quotes": [{"text": "Best phone since the war"}]}
    limits = [
        {"max_price": 50},
        {"not_brands": [first["brand"].lower()]},
        {"specs": [{"key": "storage", "at_least": 9000, "at_most": None, "one_of": [], "none_of": []}]},
    ]
    assert promises.broken(replace(answer, products=[invented, *others]))
    assert promises.broken(replace(answer, text=f'{answer.text} "flawless"'))
    assert promises.broken(replace(answer, text=" "))
    for limit in limits:
        assert promises.broken(replace(answer, needs=answer.needs | limit))
