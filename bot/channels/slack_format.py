"""An Answer as Slack messages in Block Kit. Rich text is literal, so no review can mention, link or format."""

import json
from html import escape
from itertools import groupby
from typing import Any

from actions.answer import Answer
from bot.channels.outline import Line, batches, card_lines, choices, clipped, paragraph

MAX_BLOCKS = 50
MAX_BUTTONS = 25
MAX_LABEL_LENGTH = 75
MAX_VALUE_LENGTH = 2000
# Slack refuses very long blocks without documenting where; this stays well short of the reported sizes.
MAX_CHARACTERS = 10_000

Block = dict[str, Any]


def messages(answer: Answer) -> list[dict[str, Any]]:
    """The `text` and `blocks` of each message. `text` is what a notification shows."""
    blocks = _rich_text(paragraph(answer.lead if answer.lead or answer.cards else answer.text))
    for card in answer.cards:
        blocks.append({"type": "divider"})
        if card.image:
            picture = {"type": "image", "image_url": card.image, "alt_text": clipped(card.name, 200) or "Product"}
            blocks.append({"type": "context", "elements": [picture]})
        blocks += _rich_text(card_lines(answer, card))
    blocks += _rich_text(paragraph(answer.footer))
    buttons = [
        {
            "type": "button",
            "action_id": f"say-{number}",
            "text": {"type": "plain_text", "text": clipped(button.label, MAX_LABEL_LENGTH), "emoji": False},
            "value": button.message[:MAX_VALUE_LENGTH],
        }
        for number, button in enumerate(choices(answer))
    ]
    blocks += [{"type": "actions", "elements": row} for row in batches(buttons, lambda row: len(row) <= MAX_BUTTONS)]
    notification = escape(clipped(answer.lead or answer.text, 300), quote=False)
    return [{"text": notification, "blocks": batch} for batch in batches(blocks, _fits)]


def without_images(message: dict[str, Any]) -> dict[str, Any]:
    return message | {"blocks": [block for block in message["blocks"] if block["type"] != "context"]}


def _rich_text(lines: list[Line]) -> list[Block]:
    runs = batches(lines, lambda run: sum(len(line.heading + line.text) for line in run) <= 3000)
    blocks = [{"type": "rich_text", "elements": _sections(run)} for run in runs]
    return [block for block in blocks if block["elements"]]


def _sections(lines: list[Line]) -> list[Block]:
    sections = []
    for quoted, run in groupby(lines, lambda line: line.quoted):
        elements = [element for line in run for element in (*_elements(line), {"type": "text", "text": "\n"})][:-1]
        if elements:
            sections.append({"type": "rich_text_quote" if quoted else "rich_text_section", "elements": elements})
    return sections


def _elements(line: Line) -> list[Block]:
    kind = {"type": "link", "url": line.link} if line.link else {"type": "text"}
    elements: list[Block] = [
        {**kind, "text": line.heading, "style": {"bold": True}},
        {"type": "text", "text": line.text},
    ]
    return [element for element in elements if element["text"]]


def _fits(blocks: list[Block]) -> bool:
    return len(blocks) <= MAX_BLOCKS and len(json.dumps(blocks, ensure_ascii=False)) <= MAX_CHARACTERS
