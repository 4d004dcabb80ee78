"""Where the project's own files and the user's caches live."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def project_root() -> Path:
    """The folder with config.yml, domain.yml and data/: inside the wheel, or else the checkout."""
    package = Path(__file__).resolve().parent
    bundled = package / "project"
    return bundled if bundled.is_dir() else package.parent


def cache_folder(name: str) -> Path:
    """A folder for things that can be made again, under `VOUCH_CACHE` or the user's cache."""
    folder = Path(os.environ.get("VOUCH_CACHE") or user_cache_path("vouch")).resolve() / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
