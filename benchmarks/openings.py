"""Scores the needs that the assistant takes from opening messages.

python -m benchmarks.openings --index DIR FILE...
"""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click

from benchmarks.case_options import case_options
from bot.runtime import load_assistant


def faults(case: dict[str, Any], needs: dict[str, Any]) -> list[str]:
    """The parts that are wrong; a case is right when there are none."""
    checks = {
        "price": all(needs[name] == case[name] for name in ("max_price", "min_price", "approx")),
        "currency": case["currency"] in (None, needs["currency"]),
        "brands": set(needs["brands"]) == set(case["brands"]),
        "not_brands": set(needs["not_brands"]) == set(case["not_brands"]),
        "missed want": set(case["wants"]) <= set(needs["wants"]),
        "extra want": set(needs["wants"]) <= {*case["wants"], *case["optional"]},
    }
    return [name for name, holds in checks.items() if not holds]


@click.command(help=__doc__)
@case_options
def main(files: tuple[Path, ...], index: Path | None, failures: bool) -> None:
    assistant = load_assistant(index)
    for path in files:
        totals, right = Counter[str](), Counter[str]()
        for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            assistant.forget()
            answer = assistant.ask(case["text"])
            found = faults(case, answer.needs)
            totals[case["level"]] += 1
            right[case["level"]] += not found
            if found and failures:
                labels = {name: value for name, value in case.items() if value and name != "text"}
                click.echo(f"{case['text']}\n  {', '.join(found)}: labelled {labels}\n  {answer.lead}")
        levels = ", ".join(f"{level} {right[level]}/{total}" for level, total in totals.items())
        share = right.total() / totals.total()
        click.echo(f"{path.name}: {right.total()} of {totals.total()} wholly right ({share:.1%}; {levels})")


if __name__ == "__main__":
    main()
