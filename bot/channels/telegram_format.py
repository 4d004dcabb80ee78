"""An Answer as Telegram messages in HTML."""

import hashlib
import re
from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import InlineKeyboardButtonLimit, MessageLimit

from actions.answer import Answer, Button
from bot.channels.outline import Line, batches, card_lines, choices, clipped, paragraph

NAME_PREFIX = "stored:"
MAX_BUTTONS = 24
CHARACTERS_IN_A_ROW = 32
# Telegram turns these into links, mentions and commands by itself, except inside <code>.
LINK_LIKE = re.compile(r"((?:\b\w+://|\B@|(?<!\S)/|\b[\w-]+\.(?=[^\W\d]{2}))\w[^\s\"]*)")


def messages(answer: Answer) -> list[str]:
    """One message if it fits. Otherwise it is cut between products, and only then between lines."""
    parts = [[escape(line.text) for line in paragraph(answer.lead if answer.lead or answer.cards else answer.text)]]
    parts += [[_marked_up(line) for line in card_lines(answer, card)] for card in answer.cards]
    parts += [[escape(line.text) for line in paragraph(answer.footer)]]
    blocks = ["\n".join(lines) for part in parts for lines in batches(part, _fits)]
    return ["\n\n".join(batch) for batch in batches(filter(str.strip, blocks), _fits)]


def keyboard(answer: Answer) -> InlineKeyboardMarkup | None:
    keys = [
        InlineKeyboardButton(clipped(button.label, 60), callback_data=_callback_data(button))
        for button in choices(answer)[:MAX_BUTTONS]
    ]
    rows = list(batches(keys, lambda row: len(row) * max(8, *(len(key.text) for key in row)) <= CHARACTERS_IN_A_ROW))
    return InlineKeyboardMarkup(rows) if rows else None


def long_messages(answer: Answer) -> dict[str, str]:
    """The button messages that do not fit Telegram's callback data, by the names that go in their place."""
    named = {_callback_data(button): button.message for button in choices(answer)}
    return {name: message for name, message in named.items() if name != message}


def _callback_data(button: Button) -> str:
    message = button.message.encode()
    if len(message) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA and not button.message.startswith(NAME_PREFIX):
        return button.message
    return NAME_PREFIX + hashlib.sha256(message).hexdigest()[:32]


def _marked_up(line: Line) -> str:
    heading = f'<a href="{escape(line.link)}">{escape(line.heading)}</a>' if line.link else _inert(line.heading)
    text = f"<b>{heading}</b>{_inert(line.text)}" if heading else _inert(line.text)
    return f"<blockquote>{text}</blockquote>" if line.quoted else text


def _inert(text: str) -> str:
    pieces = [escape(piece, quote=False) for piece in LINK_LIKE.split(text)]
    return "".join(f"<code>{piece}</code>" if place % 2 else piece for place, piece in enumerate(pieces))


def _fits(parts: list[str]) -> bool:
    """Telegram counts UTF-16 units after taking out the tags, and drops formatting past its limit on entities."""
    markup = "\n\n".join(parts)
    visible = re.sub(r"&#?\w+;", "&", re.sub(r"<[^>]*>", "", markup))
    length = len(visible.encode("utf-16-le", "replace")) // 2
    return length <= MessageLimit.MAX_TEXT_LENGTH and markup.count("</") <= MessageLimit.MESSAGE_ENTITIES
