"""Which stores to use: SQLite in the state folder, unless endpoints.yml names others."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from sqlalchemy.engine import URL

from bot.config_file import read_config
from bot.stores.database import DEFAULT_KEEP_DAYS, Database, StoreError
from recommender.locations import project_root

if TYPE_CHECKING:
    from bot.stores.coordination import Coordinator
    from bot.stores.trackers import ConversationStore

DATABASE_FILE = "conversations.sqlite"
CONVERSATION_STORE = "bot.stores.trackers.ConversationStore"
REDIS_COORDINATOR = "bot.stores.coordination.RedisCoordinator"


@dataclass(frozen=True)
class StoreSettings:
    """The defaults keep everything in memory."""

    database: str | URL = field(default="sqlite://", repr=False)
    redis: str | None = field(default=None, repr=False)
    keep_days: float = DEFAULT_KEEP_DAYS
    turns_kept: int | None = None

    @classmethod
    def read(cls, state: Path, endpoints: Path | None = None) -> "StoreSettings":
        """Unlike Rasa, refuses a setting that it does not know rather than falling back to memory."""
        file = endpoints or project_root() / "endpoints.yml"
        sections = read_config(file)
        try:
            _refuse_unknown(sections.keys() - {"action_endpoint", "tracker_store", "lock_store"})
            trackers = dict(sections.get("tracker_store") or {})
            keep_days = float(trackers.pop("keep_days", cls.keep_days))
            turns_kept = int(trackers.pop("turns_kept", 0)) or None
            database = _database_url(trackers) or URL.create("sqlite", database=str(state / DATABASE_FILE))
            return cls(database, _redis_url(dict(sections.get("lock_store") or {})), keep_days, turns_kept)
        except (TypeError, ValueError) as error:
            raise StoreError(f"{file}: {error}") from error

    def open(self) -> tuple["ConversationStore", "Coordinator"]:
        from rasa.utils.endpoints import EndpointConfig

        from bot.stores.coordination import Coordinator, RedisCoordinator
        from bot.stores.trackers import ConversationStore

        trackers = ConversationStore(host=self.database, keep_days=self.keep_days, turns_kept=self.turns_kept)
        return trackers, RedisCoordinator(EndpointConfig(self.redis)) if self.redis else Coordinator()


def stored_conversations(state: Path, endpoints: Path | None = None) -> Database:
    """The database that `vouch serve` keeps with these settings. Safe to use while it runs."""
    settings = StoreSettings.read(state, endpoints)
    url = settings.database
    if isinstance(url, URL) and url.drivername == "sqlite" and not Path(url.database).is_file():
        raise StoreError(f"There are no conversations at {url.database}. Give the --state that `vouch serve` uses.")
    return Database(url, settings.keep_days)


def _database_url(section: dict[str, Any]) -> str | URL | None:
    kind = str(section.pop("type", CONVERSATION_STORE))
    url = section.pop("url", None)
    if kind.lower() == "sql":
        dialect, name = section.pop("dialect", "sqlite"), section.pop("db", "rasa.db")
        login = [str(section.pop(key)) if key in section else None for key in ("username", "password")]
        port, query = section.pop("port", None), section.pop("query", {})
        if "://" not in str(url):
            url = URL.create(dialect, *login, url, port and int(port), name, query)
    elif kind != CONVERSATION_STORE:
        raise ValueError(f"the tracker_store's type must be {CONVERSATION_STORE} or SQL, not {kind}")
    _refuse_unknown(set(section))
    return url


def _redis_url(section: dict[str, Any]) -> str | None:
    if not section or section == {"type": "in_memory"}:
        return None
    kind = section.pop("type", None)
    if kind not in (REDIS_COORDINATOR, "redis"):
        raise ValueError(f"the lock_store's type must be {REDIS_COORDINATOR} or redis, not {kind}")
    url = str(section.pop("url", "localhost"))
    if "://" not in url:
        scheme = "rediss" if section.pop("use_ssl", False) else "redis"
        login = ":".join(quote(str(section.pop(key, None) or ""), safe="") for key in ("username", "password"))
        url = f"{scheme}://{login}@{url}:{section.pop('port', 6379)}/{section.pop('db', 1)}"
    _refuse_unknown(set(section))
    return url


def _refuse_unknown(keys: set[str]) -> None:
    if keys:
        raise ValueError(f"vouch does not know the setting {', '.join(sorted(map(str, keys)))}")
