"""An Answer as styled lines of plain text, for the messengers to mark up in their own ways."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from actions.answer import Answer, Button, Card, Row

# Far below either service's limit on a message, so that any line fits one.
MAX_LINE_LENGTH = 900

Item = TypeVar("Item")


@dataclass(frozen=True)
class Line:
    text: str
    heading: str = ""
    """Goes before `text`, in bold."""
    link: str | None = None
    """Where the heading leads."""
    quoted: bool = False


def paragraph(text: str) -> list[Line]:
    return [Line(piece) for line in text.splitlines() for piece in _pieces(line)]


def card_lines(answer: Answer, card: Card) -> list[Line]:
    number = next(place for place, other in enumerate(answer.cards, 1) if other is card)
    name = f"{number}. {card.name}" if answer.numbered else card.name
    lines = [Line("", clipped(name, 300), card.url)]
    lines += paragraph(" · ".join(filter(None, [card.price, card.rating, card.details])))
    for row in card.rows:
        lines += _row_lines(row.topic, row)
    if card.complaint:
        lines += _row_lines(f"Main complaint, {card.complaint.topic.lower()}", card.complaint)
    return lines


def choices(answer: Answer) -> list[Button]:
    return [button for button in answer.buttons if button.label.strip() and button.message]


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def batches(items: Iterable[Item], fits: Callable[[list[Item]], bool]) -> Iterator[list[Item]]:
    """Runs of items, each as long as `fits` allows."""
    batch: list[Item] = []
    for item in items:
        if batch and not fits([*batch, item]):
            yield batch
            batch = []
        batch.append(item)
    if batch:
        yield batch


def _row_lines(heading: str, row: Row) -> list[Line]:
    lines = [Line(f" {clipped(row.summary, MAX_LINE_LENGTH)}", f"{clipped(heading, 300)}:")]
    for quote in row.quotes:
        stars = "" if quote.stars is None else f" ({quote.stars:g}★)"
        lines += [Line(piece, quoted=True) for piece in _pieces(f'"{quote.text}"{stars}')]
    return lines


def _pieces(text: str) -> list[str]:
    return [text[start : start + MAX_LINE_LENGTH] for start in range(0, len(text) or 1, MAX_LINE_LENGTH)]
