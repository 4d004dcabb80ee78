"""Conversations in SQLite or PostgreSQL: one row of state for each, and one row for each turn."""

import json
import secrets
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote

import orjson
import sqlalchemy as sql
from sqlalchemy.engine import URL, Connection, make_url
from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.pool import StaticPool

from bot.stores.schema import BUTTONS, CONVERSATIONS, SCHEMA, SCHEMA_VERSION, SETTINGS, TURNS
from recommender.errors import VouchError

DEFAULT_KEEP_DAYS = 30
SECONDS_A_DAY = 86400
ROWS_AT_A_TIME = 500

LOAD_EVENTS = sql.text("SELECT events FROM vouch_conversations WHERE conversation = :conversation AND time > :cutoff")
LOAD_REPLY = sql.text("SELECT reply FROM vouch_turns WHERE conversation = :conversation AND message_id = :message_id")
SAVE_EVENTS = sql.text(
    "INSERT INTO vouch_conversations VALUES (:conversation, :person, :time, :events)"
    " ON CONFLICT (conversation) DO UPDATE SET time = excluded.time, events = excluded.events"
)
SAVE_TURN = sql.text(
    "INSERT INTO vouch_turns VALUES (:conversation, :message_id, :person, :time, :text, :intent, :request_log, :reply)"
    " ON CONFLICT DO NOTHING"
)
SAVE_BUTTON = sql.text(
    "INSERT INTO vouch_buttons VALUES (:name, :person, :time, :message)"
    " ON CONFLICT (name, person) DO UPDATE SET time = excluded.time"
)


class StoreError(VouchError):
    """A store is set up wrongly or cannot be reached."""


@dataclass(frozen=True)
class Turn:
    conversation: str
    message_id: str
    time: float
    text: str
    intent: str | None
    request_log: dict[str, Any] | None
    """What the turn's action put in the slot of that name."""


def conversation_id(channel: str, person: str, place: str = "") -> str:
    """Ids are separate by channel, and a person has one conversation in each place, such as a group or a thread."""
    return f"{channel}:{quote(person, safe='@+:', errors='surrogatepass')}{'/' if place else ''}{place}"


def person_in(conversation: str) -> str:
    return conversation.partition("/")[0]


class Database:
    """Safe to share between threads. Without a URL, it lives in memory."""

    def __init__(self, url: str | URL = "sqlite://", keep_days: float = DEFAULT_KEEP_DAYS) -> None:
        if isinstance(keep_days, bool) or not isinstance(keep_days, int | float) or not keep_days > 0:
            raise StoreError("keep_days must be a number above 0.")
        self.keep_days = keep_days
        try:
            address = make_url(url)
        except (SQLAlchemyError, ValueError) as error:
            raise StoreError("The conversation store's url must look like postgresql://user@host/name.") from error
        self._is_sqlite = address.drivername == "sqlite"
        # Threads queue for SQLite's one connection, rather than sleep and retry on its write lock.
        self._in_turn: AbstractContextManager[object] = threading.Lock() if self._is_sqlite else nullcontext()
        try:
            self._engine = _sqlite_engine(address) if self._is_sqlite else _postgresql_engine(address)
            settings = self._prepare()
        except SQLAlchemyError as error:
            cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
            raise StoreError(f"Cannot open the conversation store {address.set(query={})!r}: {cause}") from error
        self.secret: str = settings["secret"]
        """Signs visitors' ids. Kept here so that replicas share it."""

    def events(self, conversation: str) -> list[dict[str, Any]] | None:
        with self._transaction() as connection:
            events = connection.scalar(LOAD_EVENTS, {"conversation": conversation, "cutoff": self._cutoff()})
        return None if events is None else json.loads(events)

    def reply_to(self, conversation: str, message_id: str) -> list[dict[str, Any]] | None:
        with self._transaction() as connection:
            reply = connection.scalar(LOAD_REPLY, {"conversation": conversation, "message_id": message_id})
        return None if reply is None else json.loads(zlib.decompress(reply))

    def save(
        self, conversation: str, events: list[dict[str, Any]], turn: Turn | None, reply: list[dict[str, Any]]
    ) -> None:
        """Stores the state and the turn that led to it together, or neither."""
        row = {"conversation": conversation, "person": person_in(conversation), "time": time.time()}
        state = row | {"events": json.dumps(events)}
        packed = zlib.compress(orjson.dumps(reply), 1)
        with self._transaction() as connection:
            connection.execute(SAVE_EVENTS, state)
            if turn:
                log = json.dumps(turn.request_log)
                connection.execute(SAVE_TURN, row | vars(turn) | {"request_log": log, "reply": packed})

    def save_buttons(self, conversation: str, messages: dict[str, str]) -> None:
        """For a channel whose buttons can carry only a short name for their message."""
        owner = {"person": person_in(conversation), "time": time.time()}
        with self._transaction() as connection:
            connection.execute(SAVE_BUTTON, [owner | {"name": name, "message": messages[name]} for name in messages])

    def button_message(self, name: str) -> str | None:
        with self._transaction() as connection:
            return connection.scalar(sql.select(BUTTONS.c.message).where(BUTTONS.c.name == name).limit(1))

    def conversations(self) -> list[str]:
        with self._transaction() as connection:
            live = sql.select(CONVERSATIONS.c.conversation).where(CONVERSATIONS.c.time > self._cutoff())
            return connection.execute(live).scalars().all()

    def turns(self) -> Iterator[Turn]:
        """Every stored turn, oldest first."""
        columns = [TURNS.c[name] for name in Turn.__dataclass_fields__]
        with self._transaction() as connection:
            rows = connection.execute(sql.select(*columns).order_by(TURNS.c.time)).all()
        return (Turn(**dict(row._mapping) | {"request_log": json.loads(row.request_log)}) for row in rows)

    def forget(self, person: str) -> int:
        """Erases all of a person's conversations, and says how many there were."""
        with self._transaction() as connection:
            for table in (TURNS, BUTTONS):
                connection.execute(table.delete().where(table.c.person == person))
            erased = connection.execute(CONVERSATIONS.delete().where(CONVERSATIONS.c.person == person)).rowcount
        if erased:
            self._drop_old_pages()
        return erased

    def erase_expired(self) -> None:
        """A few rows at a time, so that turns go on meanwhile."""
        for table in (TURNS, BUTTONS, CONVERSATIONS):
            key = table.primary_key.columns
            expired = table.c.time <= self._cutoff()
            batch = sql.select(*key).where(expired).limit(ROWS_AT_A_TIME).correlate(None)
            erased = ROWS_AT_A_TIME
            while erased == ROWS_AT_A_TIME:
                with self._transaction() as connection:
                    erased = connection.execute(table.delete().where(expired, sql.tuple_(*key).in_(batch))).rowcount
        self._drop_old_pages()

    def ping(self) -> None:
        with self._transaction() as connection:
            connection.execute(SETTINGS.select()).all()

    def _prepare(self) -> dict[str, str]:
        with self._transaction() as connection:
            # Replicas that start together must not both create the tables.
            connection.execute(sql.text("BEGIN IMMEDIATE" if self._is_sqlite else "SELECT pg_advisory_xact_lock(1)"))
            if not sql.inspect(connection).has_table(SETTINGS.name):
                SCHEMA.create_all(connection)
                first = {"schema_version": str(SCHEMA_VERSION), "secret": secrets.token_urlsafe(32)}
                connection.execute(SETTINGS.insert(), [{"name": name, "value": first[name]} for name in first])
            settings = dict(connection.execute(SETTINGS.select()).all())
        if settings["schema_version"] != str(SCHEMA_VERSION):
            raise StoreError("The stored conversations are from a newer release of Vouch. Upgrade to use them.")
        return settings

    def _drop_old_pages(self) -> None:
        """SQLite's write-ahead log would go on holding erased text."""
        if self._is_sqlite:
            with self._transaction() as connection:
                connection.execute(sql.text("PRAGMA wal_checkpoint(TRUNCATE)")).all()

    def _cutoff(self) -> float:
        return time.time() - self.keep_days * SECONDS_A_DAY

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._in_turn, self._engine.begin() as connection:
            yield connection


def _sqlite_engine(address: URL) -> sql.engine.Engine:
    if address.database:
        file = Path(address.database)
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not file.exists():
            file.touch(mode=0o600)
    engine = sql.create_engine(address, poolclass=StaticPool, connect_args={"check_same_thread": False, "timeout": 30})
    with engine.connect() as connection:
        # A commit reaches the operating system before the reply goes out, so it outlives the process.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "secure_delete = ON"):
            connection.execute(sql.text(f"PRAGMA {pragma}"))
    return engine


def _postgresql_engine(address: URL) -> sql.engine.Engine:
    if address.get_backend_name() not in ("postgresql", "postgres"):
        raise StoreError(f"Conversations can be kept in SQLite or PostgreSQL, not in {address.drivername}.")
    address = address.set(drivername="postgresql")
    return sql.create_engine(
        address, pool_pre_ping=True, connect_args={"connect_timeout": 5, "tcp_user_timeout": 10_000}
    )
