"""Locks, de-duplication and rate limits: in this process, or in Redis for replicas. Both are Rasa lock stores."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

import redis
import redis.asyncio
from rasa.core.lock_store import LockStore
from rasa.utils.endpoints import EndpointConfig

from bot.runtime.logs import log_failure
from bot.stores.database import StoreError

MAX_COUNTERS = 20_000
# A holder renews its lock, so this is how long a killed replica holds up one conversation.
LOCK_SECONDS = 5
COUNT_SCRIPT = """
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return count
"""


class Coordinator(LockStore):
    """For one process. A waiting turn starts as soon as the one before ends; Rasa's lock looks once a second."""

    def __init__(self, endpoint_config: EndpointConfig | None = None) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._counters: OrderedDict[str, tuple[int, float]] = OrderedDict()

    @asynccontextmanager
    async def lock(self, conversation_id: str) -> AsyncIterator[None]:
        async with self._locks.setdefault(conversation_id, asyncio.Lock()):
            yield

    async def count(self, key: str, seconds: int) -> int:
        """How often `key` has been counted, this time included. A count starts afresh `seconds` after it began."""
        now = time.monotonic()
        count, ends = self._counters.pop(key, (0, now))
        self._counters[key] = counter = (count + 1, ends) if now < ends else (1, now + seconds)
        if len(self._counters) > MAX_COUNTERS:
            self._counters.popitem(last=False)
        return counter[0]

    async def is_counted(self, key: str) -> bool:
        return time.monotonic() < self._counters.get(key, (0, 0))[1]

    async def ping(self) -> None:
        """Raises if the store is out of reach."""


class RedisCoordinator(Coordinator):
    def __init__(self, endpoint_config: EndpointConfig) -> None:
        super().__init__()
        options = {"socket_timeout": 5, "socket_connect_timeout": 5}
        try:
            with redis.Redis.from_url(endpoint_config.url or "", **options) as probe:
                probe.ping()
        except (redis.RedisError, ValueError, TypeError) as error:
            raise StoreError(f"Cannot use the lock store: {error}") from error
        # One retry on a new connection outlasts a restart of Redis.
        self._redis = redis.asyncio.from_url(endpoint_config.url, retry_on_error=[redis.ConnectionError], **options)
        self._count = self._redis.register_script(COUNT_SCRIPT)

    @asynccontextmanager
    async def lock(self, conversation_id: str) -> AsyncIterator[None]:
        # Turns queue in this process first, which keeps their order and leaves one of them polling Redis.
        async with super().lock(conversation_id):
            shared = self._redis.lock(f"vouch:lock:{conversation_id}", LOCK_SECONDS, sleep=0.01, thread_local=False)
            await shared.acquire()
            renewal = asyncio.create_task(_keep_renewing(shared))
            try:
                yield
            finally:
                renewal.cancel()
                # The turn is saved by now, and the lock lapses by itself.
                with suppress(redis.RedisError):
                    await shared.release()

    async def count(self, key: str, seconds: int) -> int:
        return await self._count([f"vouch:count:{key}"], [seconds])

    async def is_counted(self, key: str) -> bool:
        return bool(await self._redis.exists(f"vouch:count:{key}"))

    async def ping(self) -> None:
        await self._redis.ping()


async def _keep_renewing(lock: "redis.asyncio.lock.Lock") -> None:
    try:
        while True:
            await asyncio.sleep(LOCK_SECONDS / 3)
            await lock.reacquire()
    except redis.RedisError:
        log_failure("lock", "A conversation's lock could not be renewed")
