import asyncio
import sqlite3
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.rig.server import free_port
from bot.stores import database
from bot.stores.database import Database, StoreError, Turn, conversation_id
from bot.stores.settings import StoreSettings
from recommender.errors import VouchError

DAY = 86400


def save(store, conversation, text="hello", message_id="1"):
    turn = Turn(conversation, message_id, time.time(), text, "greet", {"no_match": False})
    store.save(conversation, [{"event": "restart"}], turn, [{"text": "hi"}])


def settings_of(tmp_path, text):
    (tmp_path / "endpoints.yml").write_text(text)
    return StoreSettings.read(tmp_path, tmp_path / "endpoints.yml")


def test_conversations_expire_after_thirty_days(monkeypatch):
    monkeypatch.setattr(database, "ROWS_AT_A_TIME", 2)
    store, start = Database(), time.time()
    for number in range(5):
        save(store, f"web:{number}")
    monkeypatch.setattr(time, "time", lambda: start + 29 * DAY)
    save(store, "web:0", "still here", "2")
    assert store.events("web:1")
    monkeypatch.setattr(time, "time", lambda: start + 31 * DAY)
    assert store.events("web:1") is None
    store.erase_expired()
    assert [turn.text for turn in store.turns()] == ["still here"]
    assert (store.forget("web:1"), store.forget("web:0")) == (0, 1)


def test_forgetting_covers_every_place_and_nobody_else():
    store = Database()
    kept = [conversation_id("slack", "7", "a"), conversation_id("telegram", "77", "a")]
    for conversation in (conversation_id("telegram", "7", "7"), conversation_id("telegram", "7", "-100"), *kept):
        save(store, conversation)
    assert store.forget(conversation_id("telegram", "7")) == 2
    assert sorted(store.conversations()) == sorted(turn.conversation for turn in store.turns()) == kept


@given(st.text(st.characters()), st.text(st.characters()))
def test_different_people_never_share_an_id(first, second):
    person = conversation_id("rest", first, "place").partition("/")[0]
    assert (person == conversation_id("rest", second)) == (first == second)
    assert person.isascii()


def test_the_file_is_private_and_keeps_its_secret(tmp_path):
    file = tmp_path / "state" / "conversations.sqlite"
    store = Database(f"sqlite:///{file}")
    assert store.secret == Database(f"sqlite:///{file}").secret != Database().secret
    assert not any(path.stat().st_mode & 0o077 for path in (file.parent, *file.parent.iterdir()))


def test_a_newer_or_damaged_file_is_refused_and_left_alone(tmp_path):
    newer, damaged = tmp_path / "newer", tmp_path / "damaged"
    Database(f"sqlite:///{newer}")
    with sqlite3.connect(newer) as connection:
        connection.execute("UPDATE vouch_settings SET value = '2' WHERE name = 'schema_version'")
    with pytest.raises(StoreError, match="newer release"):
        Database(f"sqlite:///{newer}")
    damaged.write_text("not a database" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Database(f"sqlite:///{damaged}")
    assert damaged.read_text() == "not a database" * 100


def test_rasas_own_way_of_naming_stores_is_understood(tmp_path, monkeypatch):
    monkeypatch.setenv("PASSWORD", "p@ss/$word")
    settings = settings_of(
        tmp_path,
        """
        tracker_store: {type: SQL, dialect: postgresql, url: db, db: shop, username: u, password: "${PASSWORD}"}
        lock_store: {type: redis, url: cache, port: 7000, password: "${PASSWORD}", use_ssl: true}
        """,
    )
    assert (settings.database.host, settings.database.password) == ("db", "p@ss/$word")
    assert settings.redis == "rediss://:p%40ss%2F%24word@cache:7000/1"


@pytest.mark.parametrize(
    "text",
    [
        "tracker_store: {url: 'postgresql://u:hunter2@127.0.0.1:PORT/shop'}",
        "tracker_store: {url: 'mysql://u:hunter2@127.0.0.1:PORT/shop'}",
        "tracker_store: {url: 'u:hunter2 at home'}",
        "tracker_store: {keep_days: -1}",
        "tracker_store: {keep_dais: 1}",
        "tracker_store: {password: hunter2",
        "tracker_store: sqlite",
        "lock_store: {type: redis, url: 'redis://:hunter2@127.0.0.1:PORT'}",
        "lock_store: {type: reddis}",
        "- a list",
    ],
)
def test_a_bad_store_gives_one_line_without_the_password(tmp_path, assistant, text):
    with pytest.raises(VouchError) as caught:
        settings_of(tmp_path, text.replace("PORT", str(free_port()))).open()
    assert "hunter2" not in str(caught.value)
    assert "\n" not in str(caught.value)


def test_counts_start_afresh_and_take_bounded_memory(assistant, monkeypatch):
    from bot.stores import coordination

    monkeypatch.setattr(coordination, "MAX_COUNTERS", 3)
    coordinator = coordination.Coordinator()

    async def count(*keys, seconds=60):
        return [await coordinator.count(key, seconds) for key in keys]

    assert asyncio.run(count("over", "over", seconds=0)) == [1, 1]
    assert asyncio.run(count("a", "b", "a", "c", "d", "a", "b")) == [1, 1, 2, 1, 1, 3, 1]


def test_a_form_and_old_slots_outlive_the_kept_turns(assistant):
    from rasa.shared.core.domain import Domain
    from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUtteranceReverted, UserUttered

    from bot.stores.trackers import ConversationStore

    slots = {name: {"type": "any", "mappings": [{"type": "custom"}]} for name in ("first", "last")}
    store = ConversationStore(Domain.from_dict({"slots": slots}), turns_kept=2)
    turns = [[SlotSet("first", 1), ActiveLoop("form")], *([SlotSet("last", turn)] for turn in range(5))]
    turns += [[SlotSet("last", "undone"), UserUtteranceReverted()]] * 3

    async def play():
        for events in turns:
            tracker = await store.get_or_create_tracker("anna")
            for event in (UserUttered("words"), *events, ActionExecuted("action_listen")):
                tracker.update(event)
            await store.save(tracker)
        return await store.retrieve("anna")

    tracker = asyncio.run(play())
    assert (tracker.get_slot("first"), tracker.get_slot("last"), tracker.active_loop_name) == (1, 4, "form")
    assert sum(isinstance(event, UserUttered) for event in tracker.events) == 2
