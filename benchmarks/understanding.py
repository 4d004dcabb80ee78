"""Scores the reading of opening messages: python -m benchmarks.understanding CASES.jsonl..."""

import json
import statistics
import time
from collections import Counter
from pathlib import Path
from typing import Any

import click

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.needs import Needs
from recommender.understanding import NeedsReader, apply_changes


def faults(case: dict[str, Any], needs: Needs) -> list[str]:
    """The parts that are wrong; a case is right when there are none."""
    checks = {
        "price": all(getattr(needs, name) == case[name] for name in ("max_price", "min_price", "approx")),
        "currency": case["currency"] in (None, needs.currency),
        "brands": set(needs.brands) == set(case["brands"]),
        "not_brands": set(needs.not_brands) == set(case["not_brands"]),
        "missed want": set(case["wants"]) <= set(needs.wants),
        "extra want": set(needs.wants) <= {*case["wants"], *case["optional"]},
    }
    return [name for name, holds in checks.items() if not holds]


def score(path: Path, reader: NeedsReader, encoder: Encoder, show_failures: bool) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    totals, right, wrong_parts = Counter[str](), Counter[str](), Counter[str]()
    read_times, encode_times = [], []
    for case in cases:
        encoder.encode_one.cache_clear()
        started = time.process_time()
        encoder.encode_one(case["text"])
        encoded = time.process_time()
        changes = reader.read(case["text"])
        read_times.append(time.process_time() - encoded)
        encode_times.append(encoded - started)
        found = faults(case, apply_changes(Needs(), changes))
        totals[case["level"]] += 1
        right[case["level"]] += not found
        wrong_parts.update(found)
        if found and show_failures:
            labels = {name: value for name, value in case.items() if value and name not in ("text", "level", "kind")}
            click.echo(f"{case['text']}\n  {', '.join(found)}: labelled {labels}\n  read {changes.to_dict()}")
    levels = ", ".join(f"{level} {right[level]}/{total}" for level, total in totals.items())
    click.echo(f"{path.name}: {right.total()}/{len(cases)} = {right.total() / len(cases):.1%} wholly right ({levels})")
    click.echo(f"  wrong parts: {dict(wrong_parts.most_common())}")
    read, encode = statistics.median(read_times), statistics.median(encode_times)
    click.echo(f"  median read: {read * 1000:.1f} ms of CPU, {read / encode:.1f} times one encode of the message")


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--category", default="phones", show_default=True, help="A bundled category or a YAML file.")
@click.option("--failures", is_flag=True, help="Print each wrong case. Not for files that are kept for scoring.")
def main(files: tuple[Path, ...], category: str, failures: bool) -> None:
    """Scores each file of labelled opening messages."""
    encoder = Encoder.from_pretrained()
    reader = NeedsReader(Category.load(category), encoder)
    for path in files:
        score(path, reader, encoder, failures)


if __name__ == "__main__":
    main()
