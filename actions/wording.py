"""The reply templates of wording.yml, with the owner's own from the file that `VOUCH_WORDING` names."""

import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from recommender.errors import InputError

# Control characters, and the marks that reorder or hide text.
UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
# Double quotation marks are kept for quotes from reviews.
SINGLE_MARKS = str.maketrans('"“”„', "''''")
PLAIN_TYPES = frozenset({str, int, float, bool, type(None)})
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}


def say(key: str, /, **values: Any) -> str:
    """Values are inserted as plain text, and are never read as templates."""
    # Most of a reply is short lines of plain values, such as a card's, which recur from turn to turn.
    recurs = PLAIN_TYPES.issuperset(map(type, values.values()))
    return (_remembered if recurs else _render)(templates(), key, **values)


def _render(environment: jinja2.Environment, key: str, /, **values: Any) -> str:
    return " ".join(environment.get_template(key).render(values).split())


_remembered = lru_cache(maxsize=4096, typed=True)(_render)


def plain(value: Any) -> Any:
    return UNPRINTABLE.sub(" ", value).translate(SINGLE_MARKS) if isinstance(value, str) else value


def money(amount: float, currency: str) -> str:
    figure = f"{amount:,.2f}".removesuffix(".00")
    return f"{CURRENCY_SIGNS[currency]}{figure}" if currency in CURRENCY_SIGNS else f"{figure} {currency}"


def templates() -> jinja2.Environment:
    return _load(os.environ.get("VOUCH_WORDING", ""))


@cache
def _load(owners_file: str) -> jinja2.Environment:
    sources = _read(Path(__file__).with_suffix(".yml"))
    owners = _read(Path(owners_file)) if owners_file else {}
    environment = jinja2.Environment(loader=jinja2.DictLoader(sources | owners), finalize=plain, auto_reload=False)
    # Each render copies the globals, and no template needs them.
    environment.globals.clear()
    environment.filters |= {"listed": _listed, "sentence": lambda text: text[:1].upper() + text[1:]}
    for key in owners:
        if key not in sources:
            raise InputError(f"Remove '{key}' from {owners_file}: no reply has that name.")
        try:
            environment.get_template(key)
        except jinja2.TemplateSyntaxError as error:
            raise InputError(f"Correct '{key}' in {owners_file}: {error.message}") from error
    return environment


def _read(path: Path) -> dict[str, str]:
    try:
        sources = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader)) or {}
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"Cannot read the wording in {path}: {' '.join(str(error).split())}") from error
    if not isinstance(sources, dict) or not all(isinstance(source, str) for source in sources.values()):
        raise InputError(f"Correct {path}: each entry must be a name and one text.")
    return sources


def _listed(items: list[str], last: str = "and") -> str:
    *others, final = list(items) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final
