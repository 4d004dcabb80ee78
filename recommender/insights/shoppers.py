"""What shoppers asked for, and what they did not get."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import pandas as pd

from recommender import Recommender
from recommender.needs import Needs, SpecLimit
from recommender.report import charts
from recommender.report.page import Block, Chart, Download, Facts, LeftOut, Table

BARS_SHOWN = 12
UNSORTED_INTENT = "not_understood"


@dataclass(frozen=True)
class Request:
    """One turn of a conversation."""

    conversation: str
    needs: Needs | None = None
    """All that the shopper wants so far, if this turn changed it or nothing fitted it."""
    no_match: bool = False
    not_stocked: tuple[str, ...] = ()
    not_understood: str | None = None

    @classmethod
    def from_log(cls, conversation: str, log: Mapping[str, Any]) -> "Request":
        """From the record that the assistant keeps of a turn."""
        needs = None
        if fields := log.get("needs"):
            needs = Needs(**{**fields, "specs": tuple(SpecLimit(**limit) for limit in fields.get("specs", ()))})
        not_stocked = tuple(log.get("not_stocked", ()))
        return cls(conversation, needs, bool(log.get("no_match")), not_stocked, log.get("not_understood"))


def blocks(shop: Recommender, requests: Sequence[Request] | None) -> Iterator[Block]:
    if not requests:
        reason = "no conversation is stored yet" if requests is not None else "no state folder was given (--state DIR)"
        yield LeftOut("What shoppers asked for", reason)
        return
    stated = [(request.conversation, request.needs) for request in requests if request.needs]
    yield Facts(
        {
            "Conversations": f"{len({request.conversation for request in requests}):,}",
            "Messages": f"{len(requests):,}",
            "Found nothing": f"{sum(request.no_match for request in requests):,}",
            "Not understood": f"{sum(bool(request.not_understood) for request in requests):,}",
        }
    )
    wishes = _tally(
        "Need", ((who, wish) for who, needs in stated for wish in _ranked(shop, needs) + _filters(shop, needs))
    )
    if not wishes.empty:
        yield Chart("Needs asked for", charts.bars(wishes.set_index("Need")["Shoppers"][:BARS_SHOWN]), "Shoppers.")
    yield Table("All needs", wishes, "A shopper counts once for each.", bars=("Shoppers",), rows_shown=100, wide=False)
    yield from _budgets(shop, stated)
    missing = ((request.conversation, name) for request in requests for name in request.not_stocked)
    yield Table("Wanted but not stocked", _tally("Product or brand", missing), bars=("Shoppers",), wide=False)
    unmet = ((each.conversation, _wording(shop, each.needs)) for each in requests if each.no_match and each.needs)
    yield Table("Requests that found nothing", _tally("Request", unmet), bars=("Shoppers",), wide=False)
    puzzles = _puzzles(requests)
    yield Table(
        "Messages not understood", puzzles, "With those turned away as off topic.", bars=("Shoppers",), wide=False
    )
    if not puzzles.empty:
        yield Download("Download the messages not understood as Rasa training data", "nlu.yml", training_data(requests))


def training_data(requests: Sequence[Request]) -> str:
    """The messages not understood, as a Rasa NLU file for the owner to sort into intents."""
    # The curly quotes matter: Rasa reads backslashes as escapes in a file that is all ASCII.
    lines = [f"# Move each message from “{UNSORTED_INTENT}” to the intent that it should have had.", 'version: "3.1"']
    # Rasa would read [this](that) or [this]{...} as an entity.
    examples = [re.sub(r"\](?=[(\[{])", "] ", message) for message in _puzzles(requests)["Message"]]
    if not examples:
        return "\n".join([*lines, "nlu: []", ""])
    lines += ["nlu:", f"- intent: {UNSORTED_INTENT}", "  examples: |"]
    return "\n".join([*lines, *(f"    - {example}" for example in examples), ""])


def _puzzles(requests: Sequence[Request]) -> pd.DataFrame:
    return _tally("Message", ((request.conversation, request.not_understood or "") for request in requests))


def _tally(heading: str, said: Iterable[tuple[str, str]]) -> pd.DataFrame:
    """How many conversations said each thing, whatever its case and spacing, the commonest first."""
    spellings: dict[str, str] = {}
    shoppers: dict[str, set[str]] = {}
    for conversation, text in said:
        if tidy := " ".join("".join(letter if letter.isprintable() else " " for letter in text).split()):
            shoppers.setdefault(spellings.setdefault(tidy.casefold(), tidy), set()).add(conversation)
    counts = sorted(((text, len(who)) for text, who in shoppers.items()), key=lambda pair: -pair[1])
    return pd.DataFrame(counts, columns=[heading, "Shoppers"])


def _budgets(shop: Recommender, stated: Sequence[tuple[str, Needs]]) -> Iterator[Block]:
    last = {who: (needs.currency or shop.currency, needs.max_price) for who, needs in stated if needs.max_price}
    budgets = pd.DataFrame(last.values(), columns=["Currency", "Budget"])
    if budgets.empty:
        yield LeftOut("Budgets", "no shopper has named one")
        return
    rates = {**shop.exchange_rates, shop.currency: 1}
    amounts = (budgets["Budget"] * budgets["Currency"].map(rates)).dropna()
    if not amounts.empty:
        edges = charts.round_edges(amounts.quantile(0.95, interpolation="lower"))
        labels = [*(f"over {low:,.10g} to {high:,.10g}" for low, high in pairwise(edges)), f"over {edges[-1]:,.10g}"]
        labels[0] = f"up to {edges[1]:,.10g}"
        counts = pd.cut(amounts, [*edges, float("inf")], labels=labels).value_counts(sort=False)
        caption = f"Shoppers, by the last ceiling that each named, in {shop.currency}."
        if unconverted := len(budgets) - len(amounts):
            caption += f" Not drawn: {unconverted:,} in a currency with no exchange rate."
        yield Chart("Budgets", charts.bars(counts), caption)
    table = budgets.value_counts().rename("Shoppers").reset_index()
    yield Table("All budgets", table, formats={"Budget": "{:,.10g}"}, bars=("Shoppers",), rows_shown=100, wide=False)


def _ranked(shop: Recommender, needs: Needs) -> list[str]:
    aspects = shop.category.aspects
    return [*(aspects[key].label if key in aspects else key for key in needs.wants), *needs.extras]


def _filters(shop: Recommender, needs: Needs) -> list[str]:
    def name(brand: str) -> str:
        return shop.category.brands[brand].name if brand in shop.category.brands else brand

    return [
        *map(name, needs.brands),
        *(f"not {name(brand)}" for brand in needs.not_brands),
        *(_limit(shop, limit) for limit in needs.specs),
    ]


def _limit(shop: Recommender, limit: SpecLimit) -> str:
    spec = shop.category.specs.get(limit.key)
    label = spec.label if spec else limit.key
    bounds = {"at least": limit.at_least, "at most": limit.at_most}
    parts = [f"{word} {amount:g} {spec.unit if spec else ''}" for word, amount in bounds.items() if amount is not None]
    parts += [" or ".join(limit.one_of), *(f"not {value}" for value in limit.none_of)]
    return f"{label[:1].upper()}{label[1:]}: {' '.join(parts)}".strip()


def _wording(shop: Recommender, needs: Needs) -> str:
    bounds = {"from": needs.min_price, "around" if needs.approx else "up to": needs.max_price}
    prices = [f"{word} {price:,.10g} {needs.currency or shop.currency}" for word, price in bounds.items() if price]
    return ", ".join([*_filters(shop, needs), *prices, *_ranked(shop, needs)])
