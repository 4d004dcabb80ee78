"""A small web server on loopback, in a thread, that records the messages sent through it."""

import asyncio
import socket
import threading
from collections import defaultdict
from queue import Queue

from aiohttp import web


class StandIn:
    def __init__(self) -> None:
        self.inboxes: dict[object, Queue] = defaultdict(Queue)
        self.violations: list[str] = []
        """Calls that the real service would have refused."""
        self.rate_limited: dict[object, int] = {}
        """For each chat, how many more messages get a 429."""
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._loop = asyncio.new_event_loop()
        self._lock = threading.Lock()

    def routes(self) -> list[web.RouteDef]:
        raise NotImplementedError

    def __enter__(self):
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        app = web.Application()
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True, access_log=None)
        self.call(self._runner.setup())
        self.call(web.SockSite(self._runner, self._listener).start())
        return self

    def __exit__(self, *_error) -> None:
        self.call(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def inbox(self, chat) -> Queue:
        with self._lock:
            return self.inboxes[chat]

    def next_message(self, chat) -> dict:
        return self.inbox(chat).get(timeout=120)

    def is_rate_limited(self, chat) -> bool:
        if limited := self.rate_limited.get(chat, 0) > 0:
            self.rate_limited[chat] -= 1
        return limited
