"""Reading requests that anyone may have sent."""

import hmac
import json
import re
from collections.abc import Callable, Coroutine, Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Any

from sanic import HTTPResponse, Request

from bot import metrics

# Room for Slack, which sends a whole message back with each button press.
MAX_BODY_BYTES = 256 * 1024
TOO_LARGE = "That is more than I can read at once. Please send something shorter."

Handler = Callable[[Request], Coroutine[Any, Any, HTTPResponse]]
Routes = dict[tuple[str, str], Handler]
"""Handlers by their methods and path."""


class Refusal(Exception):
    """A request that is turned away, with a reason that its sender may read."""

    def __init__(self, status: int, reason: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.headers = headers or {}


def json_response(body: Any, status: int = 200, headers: dict[str, str] | None = None) -> HTTPResponse:
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", **(headers or {})}
    return HTTPResponse(json.dumps(body), status, headers, "application/json")


def with_refusals(handler: Handler) -> Handler:
    async def handle(request: Request) -> HTTPResponse:
        try:
            return await handler(request)
        except Refusal as refusal:
            return json_response({"error": str(refusal)}, refusal.status, refusal.headers)

    return handle


def json_object(body: bytes | str) -> dict[str, Any]:
    if len(body) > MAX_BODY_BYTES:
        raise Refusal(413, TOO_LARGE)
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        raise Refusal(400, "The body must be a JSON object.")
    return fields


def message_id(fields: dict[str, Any]) -> str | None:
    """A caller that names its message may send it again without its being acted on twice."""
    name = fields.get("message_id")
    if name is not None and not (isinstance(name, str) and re.fullmatch(r"[!-~]{1,100}", name)):
        raise Refusal(400, "`message_id` must be at most 100 ASCII characters, without spaces.")
    return name


def same_secret(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="backslashreplace"), expected.encode(errors="backslashreplace"))


def unauthorised(reason: str, headers: dict[str, str] | None = None) -> Refusal:
    metrics.REFUSALS.labels("unauthorised").inc()
    return Refusal(401, reason, headers)


def require_bearer(request: Request, token: str) -> None:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not same_secret(given.strip(), token):
        raise unauthorised("Send the API token as `Authorization: Bearer`.", {"WWW-Authenticate": "Bearer"})


def client_address(peer: str, forwarded_for: Sequence[str], proxies: Sequence[IPv4Network | IPv6Network]) -> str:
    """The nearest sender that is not one of our proxies. What stands further left in X-Forwarded-For is its own claim.

    One subscriber holds a whole /64 of IPv6, so that counts as one address.
    """
    client = peer
    for hop in reversed([*",".join(forwarded_for).split(","), peer]):
        host = hop.strip()
        # Some proxies add the port.
        host = host.partition(":")[0] if host.count(":") == 1 else host.removeprefix("[").partition("]")[0]
        try:
            address = ip_address(host)
        except ValueError:
            break
        if isinstance(address, IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        client = str(ip_network((address.packed, 64), strict=False) if address.version == 6 else address)
        if not any(address in network for network in proxies):
            break
    return client
