"""Where a report may be written."""

from pathlib import Path

from recommender.errors import InputError


def check_destination(path: Path, *suffixes: str) -> None:
    """Fail before the slow work starts, and never let a slip of the hand replace a review file."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file name, such as {path / ('report' + suffixes[0])}.")
    if path.exists() and path.stat().st_size and path.suffix.lower() not in suffixes:
        raise InputError(f"{path} exists and is not a {suffixes[0]} file, so it is left alone. Give another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
