"""Plays scripted dialogues through Rasa and counts those that hold. cases/README.md has the format.

python -m benchmarks.dialogues --index DIR FILE...
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from actions.answer import Answer
from actions.shop import current_shop
from benchmarks.case_options import case_options
from benchmarks.promises import Promises
from bot.runtime import load_assistant

if TYPE_CHECKING:
    from bot.runtime.assistant import Assistant

Products = list[dict[str, Any]]
SENDER = "scripted"


@dataclass
class Memory:
    """What the shopper has seen so far."""

    picks: Products = field(default_factory=list)
    latest: Products = field(default_factory=list)
    seen: set[str] = field(default_factory=set)

    def add(self, answer: Answer) -> None:
        if len(answer.products) > 1 and answer.numbered:
            self.picks = answer.products
        self.latest = answer.products or self.latest
        self.seen |= _ids(answer.products)

    def at(self, positions: list[int]) -> Products:
        return [self.picks[position - 1] for position in positions]


def read_dialogues(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def play(assistant: "Assistant", promises: Promises, dialogue: dict[str, Any]) -> str | None:
    """Describes the first turn that fails, if one does."""
    assistant.forget(SENDER)
    memory, said = Memory(), []
    for turn in dialogue["turns"]:
        answer = assistant.ask(turn["say"], SENDER)
        said.append(turn["say"])
        expected = turn.get("expect", {})
        faults = [f"{key} {value}" for key, value in expected.items() if not _holds(key, value, answer, memory)]
        if faults := faults + promises.broken(answer):
            names = [product["name"] for product in answer.products]
            return f"{' > '.join(said)}\n    failed: {'; '.join(faults)}\n    reply: {answer.lead} {names}"
        memory.add(answer)
    return None


def _holds(key: str, value: Any, answer: Answer, memory: Memory) -> bool:
    products, ids = answer.products, _ids(answer.products)
    if key in ("about", "without", "cheaper_than") and len(memory.picks) < max(_positions(value), default=1):
        return False
    match key:
        case "needs":
            return all(_unordered(answer.needs[name]) == _unordered(wanted) for name, wanted in value.items())
        case "wants":
            return set(value) <= set(answer.needs["wants"])
        case "not_wants":
            return set(value).isdisjoint(answer.needs["wants"])
        case "count":
            return len(products) == value
        case "about":
            return ids == _ids(memory.at(value))
        case "same":
            return bool(ids) and ids == _ids(memory.latest)
        case "fresh":
            return ids.isdisjoint(memory.seen)
        case "without":
            return ids.isdisjoint(_ids(memory.at(value)))
        case "cheaper_than":
            limit = max(product["price"] or 0 for product in (memory.picks if value == "list" else memory.at([value])))
            return bool(products) and all(product["price"] and product["price"] < limit for product in products)
        case "named":
            return len(products) == len(value) and any(
                all(part.lower() in product["name"].lower() for part, product in zip(order, products, strict=True))
                for order in permutations(value)
            )
        case "mentions":
            return any(part.lower() in answer.text.lower() for part in value)
    raise click.ClickException(f"'{key}' is not a key of expect.")


def _positions(value: Any) -> Iterator[int]:
    return (item for item in (value if isinstance(value, list) else [value]) if isinstance(item, int))


def _ids(products: Products) -> set[str]:
    return {product["id"] for product in products}


def _unordered(value: Any) -> Any:
    return set(value) if isinstance(value, list | tuple) else value


@click.command(help=__doc__)
@case_options
def main(files: tuple[Path, ...], index: Path | None, failures: bool) -> None:
    assistant = load_assistant(index)
    promises = Promises(current_shop())
    for path in files:
        results = [play(assistant, promises, dialogue) for dialogue in read_dialogues(path)]
        for failure in filter(None, results if failures else []):
            click.echo(failure)
        held = results.count(None)
        click.echo(f"{path.name}: {held} of {len(results)} dialogues hold ({held / len(results):.1%})")


if __name__ == "__main__":
    main()
