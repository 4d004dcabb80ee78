"""`vouch serve` in a process of its own, and a small HTTP client for it."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

PROGRAMS = Path(sys.executable).parent
API_TOKEN = "token-of-the-back-end"
SECONDS_TO_START = 600


@dataclass(frozen=True)
class Response:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    def json(self):
        return json.loads(self.body)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**settings: str) -> dict[str, str]:
    """Ours, less any real token or setting of the person who runs this."""
    kept = {name: value for name, value in os.environ.items() if name == "VOUCH_CACHE" or not name.startswith("VOUCH_")}
    return kept | {"no_proxy": "127.0.0.1", "NO_PROXY": "127.0.0.1"} | settings


class Server:
    def __init__(self, command: list, port: int, folder: Path, settings: dict[str, str], ready: str = "/health"):
        self.port, self.url, self._ready = port, f"http://127.0.0.1:{port}", ready
        self.state = folder / "state"
        self.log = folder / f"{port}.log"
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), cwd=folder, env=environment(**settings), stdout=log, stderr=log
            )

    @classmethod
    def vouch(cls, folder: Path, *arguments, port: int | None = None, **settings: str) -> "Server":
        port = port or free_port()
        command = [PROGRAMS / "vouch", "serve", "--port", port, "--state", folder / "state", *arguments]
        return cls(command, port, folder, {"VOUCH_API_TOKEN": API_TOKEN} | settings)

    def __enter__(self) -> "Server":
        deadline = time.monotonic() + SECONDS_TO_START
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if self.request("GET", self._ready).status == 200:
                    return self
            except ConnectionError:
                pass
            time.sleep(0.1)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def __exit__(self, *_error) -> None:
        self.process.terminate()
        try:
            self.process.wait(60)
        finally:
            self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def request(self, method: str, path: str, body=None, headers: dict[str, str] | None = None) -> Response:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            payload = body if isinstance(body, bytes | None) else json.dumps(body)
            connection.request(method, path, payload, headers or {})
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())
        finally:
            connection.close()

    def with_token(self, method: str, path: str, body=None) -> Response:
        return self.request(method, path, body, {"Authorization": f"Bearer {API_TOKEN}"})

    def rest(self, sender: str, message: str, **fields) -> dict:
        """The Answer to a message on the REST route."""
        messages = self.with_token("POST", "/webhooks/rest/webhook", {"sender": sender, "message": message, **fields})
        (answer,) = (message["custom"] for message in messages.json() if "custom" in message)
        return answer

    def widget(self, route: str, headers: dict[str, str] | None = None, **fields) -> Response:
        return self.request("POST", f"/webhooks/web/{route}", fields, headers)

    def visitor(self, headers: dict[str, str] | None = None) -> str:
        return self.widget("session", headers).json()["visitor"]

    def metric(self, name: str) -> float:
        lines = self.with_token("GET", "/metrics").body.decode().splitlines()
        return sum(float(line.rpartition(" ")[2]) for line in lines if line.startswith((f"{name} ", f"{name}{{")))
