"""JSON in the shapes that exports take, as flat records."""

import ast
import json
import re
from collections.abc import Iterator
from typing import Any

from recommender.errors import InputError

MAX_NESTING = 32
# Keys under which an export keeps its rows.
WRAPPERS = ("reviews", "products", "items", "data", "results", "records", "rows")


def json_records(name: str, text: str) -> Iterator[tuple[int, Any]]:
    """Each record with its number: its line in JSON Lines, else its place. A broken line gives None."""
    try:
        try:
            records = list(enumerate(_rows_of(json.loads(text)), 1))
        except ValueError as error:
            records = [
                (number, _line(line)) for number, line in enumerate(re.split(r"\r\n?|\n", text), 1) if line.strip()
            ]
            if 2 * sum(isinstance(record, dict) for _, record in records) < len(records):
                raise InputError(f"{name} is not valid JSON: {error}.") from error
            yield from ((number, row) for number, record in records for row in _expanded(record))
        else:
            yield from enumerate((row for _, record in records for row in _expanded(record)), 1)
    except (RecursionError, MemoryError) as error:
        raise _too_deep(name) from error


def flatten(name: str, record: dict[str, Any], prefix: str = "", depth: int = 1) -> dict[str, Any]:
    """`{"product": {"id": 7}}` becomes `{"product.id": 7}`."""
    flat = {}
    for key, value in record.items():
        if isinstance(value, dict) and depth < MAX_NESTING:
            flat.update(flatten(name, value, f"{prefix}{key}.", depth + 1))
        else:
            _check_nesting(name, value, depth)
            flat[f"{prefix}{key}"] = value
    return flat


def _check_nesting(name: str, value: Any, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth >= MAX_NESTING:
            raise _too_deep(name)
        for item in value.values() if isinstance(value, dict) else value:
            _check_nesting(name, item, depth + 1)


def _too_deep(name: str) -> InputError:
    return InputError(f"{name} nests more than {MAX_NESTING} levels deep, which is the limit.")


def _line(line: str) -> Any:
    # McAuley's 2014 product files hold Python literals.
    for read in (json.loads, ast.literal_eval):
        try:
            return read(line.strip().removesuffix(","))
        except (ValueError, SyntaxError, TypeError):
            continue
    return None


def _is_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], dict)


def _rows_of(document: Any) -> list[Any]:
    if isinstance(document, list):
        return document
    for key in WRAPPERS:
        inner = document.get(key)
        if isinstance(inner, dict) or (_is_rows(inner) and key != "reviews"):
            return _rows_of(inner)
    values = list(document.values())
    if values and all(isinstance(value, dict) and all(map(str.isdigit, value)) for value in values):
        # pandas writes a column at a time by default.
        return [{column: cells.get(row) for column, cells in document.items()} for row in values[0]]
    return [document]


def _expanded(record: Any) -> list[Any]:
    """A product with its reviews or variants inside gives a row for each."""
    if not isinstance(record, dict):
        return [record]
    own = {key: value for key, value in record.items() if key not in ("reviews", "variants")}
    if _is_rows(record.get("variants")):
        own["parent_id"] = own.pop("id", None) if "handle" not in own else own.pop("handle")
        own.pop("id", None)
        return [{**own, "variant": variant} for variant in record["variants"]]
    if _is_rows(record.get("reviews")):
        product = {
            key if str(key).lower().startswith(("product", "parent", "asin")) else f"product_{key}": value
            for key, value in own.items()
        }
        return [{**product, **review} if isinstance(review, dict) else None for review in record["reviews"]]
    return [record]
