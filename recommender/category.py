"""A category file: everything that is particular to one kind of product."""

from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ValidationError

from recommender.errors import CategoryError
from recommender.locations import project_root


class Section(BaseModel):
    class Config:
        extra = "forbid"
        allow_mutation = False


class Aspect(Section):
    label: str
    keywords: list[str]
    """Words and phrases that name the aspect in a review; `charg*` matches any ending."""
    hints: list[str] = []
    """Words that name it only when the clause also resembles the examples, such as "fast"."""
    not_about: list[str] = []
    """Phrases in which a keyword means something else, such as "screen protector"."""
    praise: list[str] = []
    complaints: list[str] = []
    asks: list[str] = []
    """How shoppers ask for it."""
    relative_to_price: bool = True
    """Whether owners judge it against what they paid, so that praise of a dear product means more."""


class Brand(Section):
    name: str
    aliases: list[str] = []


class Spec(Section):
    label: str
    kind: Literal["amount", "choice"]
    unit: str = ""
    choices: dict[str, list[str]] = {}
    """Each value of a choice, with the words that mean it."""


class Category(Section):
    name: str
    noun: str
    plural: str
    aspects: dict[str, Aspect]
    brands: dict[str, Brand] = {}
    """By lower-case key."""
    specs: dict[str, Spec] = {}
    synonyms: list[str] = []
    """Other words that owners use for the product."""
    off_topic: list[str] = []
    """Words that mark a remark on the seller, the delivery or an accessory."""

    @classmethod
    def load(cls, name_or_file: str | Path) -> "Category":
        """A bundled category by name, or any YAML file."""
        bundled = {path.stem: path for path in (project_root() / "data" / "categories").glob("*.yml")}
        path = bundled.get(str(name_or_file), Path(name_or_file))
        if not path.is_file():
            raise CategoryError(
                f"No category '{name_or_file}'. Give a YAML file or one of: {', '.join(sorted(bundled))}."
            )
        try:
            return cls.parse_obj(yaml.safe_load(path.read_bytes()))
        except (yaml.YAMLError, ValidationError) as error:
            raise CategoryError(f"Correct the category file {path}: {' '.join(str(error).split())}") from error
