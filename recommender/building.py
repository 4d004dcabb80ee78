"""From a shop's files to a recommender, in one call."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from recommender.catalogue import read_catalogue
from recommender.category import Category
from recommender.encoder import Encoder
from recommender.index import write_index
from recommender.index.folder import check_writable
from recommender.recommender import Recommender


def build(
    reviews: str | Path | Sequence[str | Path],
    index: str | Path,
    products: str | Path | None = None,
    category: str | Path = "phones",
    encoder: Encoder | None = None,
    progress: bool = False,
    **options: Any,
) -> Recommender:
    """Reads the files, writes the index and opens it. `options` are the fields of `catalogue.ReadOptions`."""
    check_writable(Path(index))
    kind = Category.load(category)
    paths = [Path(reviews)] if isinstance(reviews, str | Path) else [Path(path) for path in reviews]
    catalogue, report = read_catalogue(paths, Path(products) if products else None, kind, **options)
    write_index(
        catalogue,
        index,
        category=kind,
        currency=report.currency,
        encoder=encoder,
        exchange_rates=options.get("rates"),
        reading=report.settled,
        progress=progress,
    )
    return Recommender.open(index)
