"""Reads endpoints.yml and credentials.yml without importing Rasa."""

import os
import re
from pathlib import Path
from typing import Any

import yaml

from recommender.errors import InputError


def read_config(file: Path) -> dict[str, Any]:
    """As in Rasa, `${NAME}` in a value stands for that environment variable."""

    def variable(match: re.Match[str]) -> str:
        if not os.environ.get(match[1]):
            raise InputError(f"{file} needs the environment variable {match[1]}.")
        return os.environ[match[1]]

    def expand(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: expand(item) for key, item in value.items()}
        if isinstance(value, list):
            return [expand(item) for item in value]
        return re.sub(r"\$\{(\w+)\}", variable, value) if isinstance(value, str) else value

    try:
        sections = yaml.safe_load(file.read_bytes()) or {}
    except yaml.YAMLError as error:
        # PyYAML's message quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{file} is not valid YAML{f' near line {mark.line + 1}' if mark else ''}.") from error
    if not isinstance(sections, dict):
        raise InputError(f"{file} must hold named sections.")
    return expand(sections)
