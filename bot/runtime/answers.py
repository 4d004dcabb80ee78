"""An Answer travels through Rasa as JSON."""

from functools import lru_cache
from typing import Any
from urllib.parse import quote, urlsplit

from actions.answer import Answer, Button, Card, QuoteLine, Row

MAX_LINK_LENGTH = 2000


def answer_from_dict(fields: dict[str, Any]) -> Answer:
    nested: dict[str, Any] = {
        "cards": [_card(card) for card in fields.get("cards", ())],
        "buttons": [Button(**button) for button in fields.get("buttons", ())],
        "chips": [Button(**chip) for chip in fields.get("chips", ())],
    }
    return Answer(**fields | nested)


def _card(fields: dict[str, Any]) -> Card:
    nested: dict[str, Any] = {
        "rows": [_row(row) for row in fields["rows"]],
        "complaint": fields["complaint"] and _row(fields["complaint"]),
        "url": _web_link(fields["url"]),
        "image": _web_link(fields["image"]),
    }
    return Card(**fields | nested)


@lru_cache(maxsize=1024)
def _web_link(link: str | None) -> str | None:
    """Whatever a catalogue holds, channels get http(s) links only."""
    try:
        parts = urlsplit((link or "").strip())
    except ValueError:
        return None
    address = quote(parts.geturl(), safe="%/:?#[]@!$&'()*+,;=", errors="replace")
    return address if parts.scheme in ("http", "https") and parts.hostname and len(address) <= MAX_LINK_LENGTH else None


def _row(fields: dict[str, Any]) -> Row:
    nested: dict[str, Any] = {"quotes": [QuoteLine(**quote) for quote in fields["quotes"]]}
    return Row(**fields | nested)
