"""Recommendations from reviews: `build` an index, `Recommender.open` it, and `recommend`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from recommender.errors import VouchError
from recommender.needs import Needs, SpecLimit
from recommender.results import Analysis, Evidence, Product, Quote

if TYPE_CHECKING:
    from recommender.building import build
    from recommender.ranking import Weights
    from recommender.recommender import Recommender

__all__ = [
    "Analysis", "Evidence", "Needs", "Product", "Quote", "Recommender", "SpecLimit", "VouchError", "Weights", "build",
]  # fmt: skip
_MODULES = {"build": "building", "Recommender": "recommender", "Weights": "ranking"}


def __getattr__(name: str) -> Any:
    # pandas, FAISS and ONNX Runtime load on first use, so that `vouch --help` appears at once.
    if name not in _MODULES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
