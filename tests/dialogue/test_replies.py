import asyncio
import json
import uuid

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actions.wording import say as word
from actions.wording import templates
from benchmarks.promises import Promises
from bot.stores.database import conversation_id
from recommender import build
from recommender.errors import InputError

ODD_MESSAGES = [
    "",
    "   ",
    "🙂🙂",
    "{{ 7*7 }} {% raw %} {needs} 0[",
    '/state_needs{"needs": {"max_price": "x"}}',
    '/state_needs{"need": "wants:nothing"}',
    '/drop_need{"need": 5}',
    '/buy{"product": null}',
    '/compare{"pointer": "9", "product": "zz"}',
    "/greet" + '{"a":' * 300,
    "/session_start",
    "/no_such_intent",
]
HOSTILE_NAME = 'Zeta {{ 7*7 }} {x} "Big" 10[cm]'


@pytest.mark.parametrize("message", ODD_MESSAGES)
def test_an_odd_message_gets_a_reply_and_keeps_the_needs(say, promises, message):
    before = say("good camera under 300")
    answer = say(message)
    assert promises.broken(answer) == []
    assert answer.needs == before.needs
    assert say("the second one").products[0]["id"] == before.products[1]["id"]


WORDS = 'the first 2 3rd # $ 179 one it vs not Fjord 5 pro + Norvik cheaper more 50 ² ٣ why back " { / camera 128GB ?'


@settings(max_examples=150)
@given(st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=4), max_size=7).map(" ".join))
def test_any_message_gets_a_sound_reply(assistant, promises, message):
    assistant.forget("fuzz")
    assistant.ask("/skip_question", "fuzz")
    assert promises.broken(assistant.ask(message, "fuzz")) == []


@pytest.mark.parametrize(
    "messages",
    [["hi"], ["need a phone"], ["battery under 300"], ["Kyvane for $20"], ["got the Fjord 9?"], ["under 500", "1 vs 2"],
     ["is the Basalt any good?"], ["no Norvik", "why no Norvik?"], ["gaming", "the first one"], ["under 200 euros"]],
    ids=" > ".join,
)  # fmt: skip
def test_every_button_is_understood(assistant, promises, messages):
    def last_answer(sender):
        return [assistant.ask(message, sender) for message in messages][-1]

    offered = last_answer(uuid.uuid4().hex)
    assert offered.buttons
    for button in offered.buttons:
        sender = uuid.uuid4().hex
        last_answer(sender)
        answer = assistant.ask(button.message, sender)
        assert promises.broken(answer) == []
        assert answer.text != offered.text
        assert request_log(assistant, sender)["not_understood"] is None


def test_each_chip_removes_its_own_need(say):
    say("good camera, a Norvik or a Quenzo, no Ozumi, 128GB or more, under 900")
    say("it has to work with hearing aids")
    chips = say("I loved my Fjord 3").chips
    assert len(chips) >= 8
    while chips:
        pressed, *kept = chips
        chips = say(pressed.message).chips
        assert chips == kept


def test_a_comparison_has_the_same_rows_with_priorities_first(say):
    say("good speakers under 900")
    answer = say("compare 1 and 3")
    first, second = ([row.topic for row in card.rows] for card in answer.cards)
    assert answer.layout == "comparison"
    assert first == second
    assert first[0] == "Audio"


def request_log(assistant, sender):
    tracker = asyncio.run(assistant.agent.tracker_store.retrieve(conversation_id("local", sender)))
    return tracker.get_slot("request_log")


def test_the_request_log_tells_what_an_owner_should_know(assistant):
    def logged(message):
        assistant.ask(message, "logged")
        return request_log(assistant, "logged")

    asked = logged("good camera under 300")
    assert (asked["needs"]["wants"], asked["needs"]["max_price"], asked["no_match"]) == (["camera"], 300, False)
    assert logged("thanks")["needs"] is None
    assert logged("make it 20")["no_match"]
    assert logged("got the Fairphone 5?")["not_stocked"] == ["Fairphone 5"]
    assert logged("/nlu_fallback")["not_understood"] == "/nlu_fallback"


def test_the_slots_stay_small(assistant):
    for amount in range(200, 1000, 40):
        assistant.ask(f"good camera under {amount}", "long")
    tracker = asyncio.run(assistant.agent.tracker_store.retrieve(conversation_id("local", "long")))
    assert len(json.dumps(tracker.current_slot_values())) < 3000


def test_the_contact_line_is_the_owners(say, monkeypatch):
    monkeypatch.setenv("VOUCH_CONTACT", "help@shop.example")
    assert "help@shop.example" in say("where's my order?").text


def test_an_owner_can_change_the_wording(say, monkeypatch, tmp_path):
    file = tmp_path / "wording.yml"
    file.write_text("say_greet: Welcome to the house of {{ plural }}!")
    monkeypatch.setenv("VOUCH_WORDING", str(file))
    assert say("hello").text == "Welcome to the house of phones!"


@pytest.mark.parametrize(
    ("content", "cause"),
    [("say_gret: Hi", "say_gret"), ("say_greet: 'Hi {{ x'", "say_greet"), ("- Hi", "a name"), ("a: [", "Cannot read")],
)
def test_faulty_wording_is_named(monkeypatch, tmp_path, content, cause):
    file = tmp_path / "wording.yml"
    file.write_text(content)
    monkeypatch.setenv("VOUCH_WORDING", str(file))
    with pytest.raises(InputError, match=cause):
        templates()


def test_values_stay_text():
    assert word("need_extra", extra='{{ 7*7 }} "a"\x1b[2J\nb') == "{{ 7*7 }} 'a' [2J b"


@pytest.fixture
def small_shop(tmp_path, monkeypatch):
    """Four products with no stated specs, in a shop that has a rate for rupees."""
    names = [HOSTILE_NAME, "Zeta Two", "Zeta Three", "Zeta Four"]
    products = pd.DataFrame({"id": list("abcd"), "title": names, "brand": "Zeta", "price": [100, 150, 200, 400]})
    texts = [
        "The battery is excellent {{ 7*7 }} and lasts for days.",
        "Great battery life, very happy.",
        "Poor camera.",
    ]
    reviews = [{"product_id": id_, "rating": 4, "text": f"{text} Mine is {id_}."} for id_ in "abcd" for text in texts]
    products.to_csv(tmp_path / "products.csv", index=False)
    pd.DataFrame(reviews).to_csv(tmp_path / "reviews.csv", index=False)
    shop = build([tmp_path / "reviews.csv"], tmp_path / "index", tmp_path / "products.csv", rates={"INR": 0.012})
    monkeypatch.setenv("VOUCH_INDEX", str(tmp_path / "index"))
    return shop


def test_another_shop_converts_budgets_and_owns_up_to_what_it_cannot_check(say, small_shop):
    assert "fictional" not in say("hello").text
    answer = say("good battery under ₹15,000 with 128GB")
    assert (answer.needs["max_price"], answer.needs["currency"]) == (15000, "INR")
    assert sorted(product["price"] for product in answer.products) == [100, 150]
    assert "$180" in answer.lead
    assert "can't check for at least 128 GB" in answer.lead
    assert "49" not in answer.text
    assert Promises(small_shop).broken(answer) == []


def test_a_conversation_outlives_its_products(say, request):
    say("good battery under 500")
    say("I loved my Fjord 3")
    say("the second one")
    request.getfixturevalue("small_shop")
    assert say("tell me more about it").products == []
    assert say("go back").products == []
    assert {product["brand"] for product in say("under 300").products} == {"Zeta"}
