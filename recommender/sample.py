"""The bundled sample: fictional phones with model-written reviews, built on first use."""

import hashlib
import os
import sys
from pathlib import Path

from filelock import FileLock

from recommender.errors import UnusableIndexError
from recommender.index.folder import read_manifest, verified_files
from recommender.locations import cache_folder, library_fingerprint, project_root


def resolve_index(folder: Path | None = None) -> Path:
    """The given folder, else the one in `VOUCH_INDEX`, else the sample's."""
    chosen = folder or os.environ.get("VOUCH_INDEX")
    return Path(chosen).absolute() if chosen else _sample_index()


def _sample_index() -> Path:
    data = project_root() / "data"
    reviews, products = data / "sample" / "reviews.csv", data / "sample" / "products.csv"
    sources = b"".join(path.read_bytes() for path in (reviews, products, data / "categories" / "phones.yml"))
    folder = cache_folder("samples") / hashlib.sha256(sources + library_fingerprint().encode()).hexdigest()[:16]
    with FileLock(f"{folder}.lock"):
        try:
            verified_files(folder, read_manifest(folder))
        except UnusableIndexError:
            from recommender.catalogue import read_catalogue
            from recommender.category import Category
            from recommender.index import write_index

            print("Building the sample shop, once.", file=sys.stderr)
            category = Category.load("phones")
            catalogue, _ = read_catalogue([reviews], products, category)
            write_index(catalogue, folder, category=category, fictional=True, progress=sys.stderr.isatty())
    return folder
