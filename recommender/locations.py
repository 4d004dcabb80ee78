"""Where the project's own files and the user's caches live."""

import hashlib
import os
from functools import cache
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


@cache
def library_fingerprint() -> str:
    """Changes with the code and weights that read reviews, so that what they made is made again."""
    package = Path(__file__).parent
    sources = [*package.glob("opinions/*.py"), *package.glob("opinions/weights/*"), *package.glob("index/*.py")]
    sources += [package / "phrases.py", package / "scores.py", package / "tokens.py"]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:16]
