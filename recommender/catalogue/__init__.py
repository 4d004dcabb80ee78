"""From a shop's own exports to clean tables of products, listings and reviews."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from recommender.catalogue.options import ReadOptions
    from recommender.catalogue.reading import read_catalogue, read_review_texts
    from recommender.catalogue.report import Report
    from recommender.catalogue.revision import revise_catalogue

__all__ = ["ReadOptions", "Report", "read_catalogue", "read_review_texts", "revise_catalogue"]
_MODULES = {
    "ReadOptions": "options",
    "Report": "report",
    "read_catalogue": "reading",
    "read_review_texts": "reading",
    "revise_catalogue": "revision",
}


def __getattr__(name: str) -> Any:
    # Serving needs only the tables, so the readers load on first use.
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
