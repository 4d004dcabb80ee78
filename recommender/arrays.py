"""Dataclasses of arrays, stored without pickle."""

from pathlib import Path
from typing import TypeVar

import numpy as np

Stored = TypeVar("Stored", bound="Arrays")


class Arrays:
    @classmethod
    def load(cls: type[Stored], path: Path) -> Stored:
        with np.load(path) as stored:
            return cls(**stored)

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))
