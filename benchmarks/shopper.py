"""A seeded shopper makes random moves through Rasa, and every reply is held to the assistant's promises.

python -m benchmarks.shopper --index DIR --conversations 1000
"""

import random
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import click

from actions.answer import Answer
from actions.shop import current_shop
from benchmarks.promises import Promises
from bot.runtime import load_assistant
from recommender import Recommender

if TYPE_CHECKING:
    from bot.runtime.assistant import Assistant

SENDER = "simulated"
POSITIONS = ["the first one", "the second one", "number 3", "the last one", "it", "the cheapest one"]
WORDINGS = {
    "budget": ["under {amount}", "my budget is {amount}", "{amount} max", "make it {amount}", "{amount}"],
    "veto": ["no {brand}", "anything but {brand}", "I don't want a {brand}"],
    "spec": ["at least {spec}", "{spec} or more"],
    "reject": ["others?", "not that one", "none of these", "show me something else"],
    "want": ["good {aspect}", "{aspect} matters most", "forget the {aspect}", "it's for a building site"],
    "question": [
        "how is the {aspect} on {pointer}?",
        "does {pointer} overheat?",
        "what's wrong with {pointer}?",
        "tell me about the {name}",
        "why not the {name}?",
        "why {pointer}?",
        "1 vs 2",
        "compare {pointer} with the {name}",
        "just pick one",
        "I'll take {pointer}",
    ],
    "aside": [
        "hello",
        "are these reviews real?",
        "where's my order?",
        "",
        "🙂",
        "{{{{ 7*7 }}}}",
        '/buy{{"product":1}}',
    ],
    # These may loosen a limit, so the shopper takes the assistant's word for what holds afterwards.
    "loosen": ["go back", "start over", "what would 50 more get me?", "around {amount}", "{brand} please", "any brand"],
    "critique": ["cheaper", "better {aspect}", "like {pointer} but cheaper", "similar to {pointer}", "more premium"],
}


@dataclass
class Shopper:
    """Remembers its own limits, so that an assistant that forgets one is caught."""

    shop: Recommender
    dice: random.Random
    ceiling: float | None = None
    vetoes: set[str] = field(default_factory=set)
    floors: dict[str, float] = field(default_factory=dict)
    seen: set[str] = field(default_factory=set)
    presses: list[str] = field(default_factory=list)

    def next_move(self) -> tuple[str, str]:
        kind = self.dice.choice([*WORDINGS, "press"])
        if kind == "press":
            return kind, self.dice.choice(self.presses or ["/greet"])
        product = self.dice.choice([product for product in self.shop.products() if product.brand and product.price])
        amount = max(5, round((product.price or 0) * self.dice.uniform(0.5, 2.5) / 5) * 5)
        specs = product.offer.specs if product.offer else {}
        key, size = next(((key, size) for key, size in specs.items() if not isinstance(size, str)), ("", 0.0))
        spec = self.shop.category.specs.get(key)
        if kind == "spec" and not spec:
            return self.next_move()
        if kind == "budget":
            self.ceiling = amount
        elif kind == "veto":
            self.vetoes.add(str(product.brand).lower())
        elif kind == "spec":
            self.floors[key] = size
        return kind, self.dice.choice(WORDINGS[kind]).format(
            amount=amount,
            brand=product.brand,
            name=product.name,
            spec=spec and f"{size:g} {spec.unit} {spec.label}",
            aspect=self.dice.choice(list(self.shop.category.aspects.values())).label.lower(),
            pointer=self.dice.choice(POSITIONS),
        )

    def faults(self, kind: str, message: str, answer: Answer) -> Iterator[str]:
        needs, ids = answer.needs, {product["id"] for product in answer.products}
        floors = {limit["key"]: limit["at_least"] for limit in needs["specs"] if limit["at_least"]}
        if kind in ("loosen", "press"):
            self.ceiling, self.vetoes, self.floors = needs["max_price"], set(needs["not_brands"]), floors
            self.seen = set() if kind == "press" or message in ("go back", "start over") else self.seen
        if self.ceiling is not None and (needs["max_price"] or sys.maxsize) > self.ceiling:
            yield f"lost the budget of {self.ceiling}"
        if lost := self.vetoes - set(needs["not_brands"]):
            yield f"lost the veto on {lost}"
        if any(floors.get(key, 0) < size for key, size in self.floors.items()):
            yield f"lost a spec of {self.floors}"
        if kind == "reject" and ids & self.seen:
            yield "repeated a pick after a rejection"
        if kind == "critique":
            self.ceiling = needs["max_price"]
        self.seen |= ids
        self.presses = [button.message for button in (*answer.buttons, *answer.chips)]


def simulate(assistant: "Assistant", shop: Recommender, conversations: int, seed: int = 0) -> tuple[int, list[str]]:
    """The number of turns taken, and the faults found, each with the messages that led to it."""
    broken = Promises(shop).broken
    turns, faults = 0, []
    for number in range(conversations):
        assistant.forget(SENDER)
        shopper, said = Shopper(shop, random.Random(f"{seed}-{number}")), []
        for _ in range(shopper.dice.randint(4, 12)):
            kind, message = shopper.next_move()
            answer = assistant.ask(message, SENDER)
            said.append(message)
            turns += 1
            if found := [*shopper.faults(kind, message, answer), *broken(answer)]:
                faults.append(f"{' | '.join(said)}\n    {'; '.join(found)}")
                break
    return turns, faults


@click.command(help=__doc__)
@click.option("--index", type=click.Path(path_type=Path), help="The shop; the bundled sample if not given.")
@click.option("--conversations", default=1000)
@click.option("--seed", default=0)
def main(index: Path | None, conversations: int, seed: int) -> None:
    assistant = load_assistant(index)
    turns, faults = simulate(assistant, current_shop(), conversations, seed)
    click.echo("\n".join([*faults, f"{conversations} conversations, {turns} turns, {len(faults)} with a fault"]))
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
