import asyncio
import shutil
import threading

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from actions.plain import as_json
from bot.runtime import model
from bot.runtime.answers import answer_from_dict
from bot.runtime.workers import Workers
from recommender.locations import project_root

OPENING = "good camera under $400"
STRETCH = "what would 50 more get me?"


@pytest.fixture
def replace_actions(assistant, monkeypatch):
    """Has every custom action run `stand_in(real_action, dispatcher, tracker, domain)` instead."""

    def replace(stand_in):
        actions = assistant.agent.action_endpoint.executor.actions
        for name, real in list(actions.items()):
            monkeypatch.setitem(actions, name, lambda *arguments, real=real: stand_in(real, *arguments))

    return replace


def test_a_stuck_turn_does_not_hold_up_the_next():
    workers, next_has_run = Workers(), threading.Event()
    stuck = workers.submit(lambda: next_has_run.wait(60))
    workers.submit(next_has_run.set)
    assert stuck.result()


def test_workers_take_every_turn_and_outlive_an_error():
    workers = Workers()
    for _ in range(50):
        failing, turns = workers.submit(lambda: 1 / 0), [workers.submit(number.__neg__) for number in range(20)]
        assert [-turn.result(60) for turn in turns] == list(range(20))
        assert isinstance(failing.exception(60), ZeroDivisionError)


def test_conversations_keep_their_own_needs(assistant, sender):
    assert len(assistant.ask(OPENING, sender).cards) == 3
    assert assistant.ask("long battery life", f"{sender}2").needs["max_price"] is None
    assert assistant.ask(STRETCH, sender).needs["max_price"] == 450


def test_an_answer_survives_json(assistant, sender):
    answer = assistant.ask(OPENING, sender)
    assert answer_from_dict(as_json(answer)) == answer


@pytest.mark.parametrize(
    "link", ["javascript:alert(1)", " JaVaScript:x", "data:text/html,x", "//host/x", "http://[", ""]
)
def test_only_web_links_reach_a_channel(assistant, sender, link):
    fields = as_json(assistant.ask(OPENING, sender))
    fields["cards"][0] |= {"url": link, "image": link}
    fields["cards"][1] |= {"url": 'https://shop.example/a b?c="d"&e=%20'}
    first, second, _ = answer_from_dict(fields).cards
    assert (first.url, first.image, second.url) == (None, None, "https://shop.example/a%20b?c=%22d%22&e=%20")


def test_a_message_that_is_too_long_is_refused_and_changes_nothing(assistant, sender):
    needs = assistant.ask(OPENING, sender).needs
    refusal = assistant.ask("under $100 ".ljust(2001, "x"), sender)
    assert "2,000 characters" in refusal.text
    assert (refusal.needs, refusal.products) == (needs, [])
    assert "2,000 characters" not in assistant.ask("camera ".ljust(2000, "x"), sender).text


@settings(max_examples=60)
@given(st.text(st.characters(), max_size=40))
@example("")
@example("\x00 \ud83d")
@example("/")
@example("/session_start")
@example("/no_such_intent")
@example('/greet{"a": ')
@example("/greet@x[1]")
@example("/greet[1]")
def test_any_text_gets_a_real_reply(assistant, text):
    from bot.runtime.assistant import APOLOGY

    assert assistant.ask(text, "fuzz").text not in ("", APOLOGY)


@pytest.mark.parametrize("value", ['{"wants": 5}', "[[]]", "1e999", '"x"', "null"])
def test_typed_entities_cannot_spoil_a_conversation(assistant, sender, value):
    domain = assistant.agent.domain
    entities = ", ".join(f'"{entity}": {value}' for entity in domain.entities)
    for intent in domain.intents:
        assistant.ask(f"/{intent}{{{entities}}}", sender)
    assert len(assistant.ask(OPENING, sender).products) == 3


def test_a_failing_action_apologises_logs_and_loses_nothing(assistant, sender, replace_actions, monkeypatch, caplog):
    def fail(_real, _dispatcher, tracker, _domain):
        raise ValueError(tracker.latest_message["text"])

    assistant.ask(OPENING, sender)
    replace_actions(fail)
    answer = assistant.ask("under $123 for my aunt Mildred", sender)
    assert answer.text.startswith("Sorry")
    assert answer.needs["max_price"] == 400
    assert "ValueError" in caplog.text
    assert "Mildred" not in caplog.text
    monkeypatch.undo()
    assert assistant.ask(STRETCH, sender).needs["max_price"] == 450


@pytest.mark.parametrize("step", ["events", "save"])
def test_a_failing_store_is_not_taken_for_a_new_conversation(assistant, sender, monkeypatch, step):
    assistant.ask(OPENING, sender)
    with monkeypatch.context() as patch:
        patch.setattr(assistant.database, step, lambda *_: 1 / 0)
        assert assistant.ask(STRETCH, sender).text.startswith("Sorry")
    assert assistant.ask(STRETCH, sender).needs["max_price"] == 450


def test_plain_responses_become_an_answer_with_the_needs_so_far(assistant, sender, replace_actions):
    def plain(_real, dispatcher, _tracker, _domain):
        dispatcher.utter_message("We open at nine.", buttons=[{"title": "Thanks", "payload": "/thank"}])

    before = assistant.ask(OPENING, sender)
    replace_actions(plain)
    answer = assistant.ask("cheaper", sender)
    assert answer.text == answer.lead == "We open at nine."
    assert [(button.label, button.message) for button in answer.buttons] == [("Thanks", "/thank")]
    assert (answer.needs, answer.chips, answer.products) == (before.needs, before.chips, [])


def test_quick_messages_are_taken_in_order_and_a_repeated_id_only_once(assistant, sender):
    async def burst():
        messages = [(OPENING, "a"), (STRETCH, "b"), (STRETCH, "b"), (STRETCH, "c")]
        return await asyncio.gather(*(assistant.answer(f"rest:{sender}", *message) for message in messages))

    answers = asyncio.run(burst())
    assert [answer.needs["max_price"] for answer in answers] == [400, 450, 450, 500]
    assert answers[1] == answers[2]


def test_a_slow_turn_holds_up_nobody_else(assistant, sender, replace_actions):
    other_is_answered = threading.Event()

    def wait_if_slow(real, dispatcher, tracker, domain):
        assert "slow" not in tracker.sender_id or other_is_answered.wait(30)
        return real(dispatcher, tracker, domain)

    async def both():
        slow = asyncio.create_task(assistant.answer(f"rest:slow{sender}", OPENING))
        await asyncio.sleep(0)
        quick = await assistant.answer(f"rest:{sender}", OPENING)
        other_is_answered.set()
        return quick, await slow

    replace_actions(wait_if_slow)
    assert all(answer.products for answer in asyncio.run(both()))


def test_stored_state_stops_growing(assistant, sender):
    assistant.ask("long battery life, no Apple", sender)
    sizes = []
    for turn in range(40):
        answer = assistant.ask(f"under ${500 + turn}", sender)
        sizes.append(len(assistant.database.events(f"local:{sender}")))
    assert sizes[10] == sizes[-1]
    assert (answer.needs["wants"], answer.needs["not_brands"]) == (["battery"], ["apple"])


def test_the_model_is_trained_again_when_its_yaml_or_encoder_changes(assistant, tmp_path, monkeypatch):
    project = tmp_path / "project"
    shutil.copytree(project_root() / "data", project / "data")
    for name in ("config.yml", "domain.yml"):
        shutil.copy(project_root() / name, project)
    trained = model.trained_model(project)
    assert trained == assistant.agent.processor.model_path

    monkeypatch.setattr(model, "_train", lambda *_: None)
    with monkeypatch.context() as patch:
        patch.setattr("bot.nlu.fingerprint.fingerprint", lambda: "another encoder")
        assert model.trained_model(project) != trained
    (project / "data" / "more.yml").write_text("nlu: []\n")
    assert model.trained_model(project) != trained


def test_a_project_that_cannot_be_trained_gives_one_line(assistant, tmp_path, monkeypatch):
    monkeypatch.setattr(model, "cache_folder", lambda _name: tmp_path)
    for name in ("config.yml", "domain.yml"):
        (tmp_path / name).write_text("intents: [unclosed")
    with pytest.raises(model.ModelError, match=r"could not train.*training\.log"):
        model.trained_model(tmp_path)
    assert not list(tmp_path.glob("*.tar.gz"))
