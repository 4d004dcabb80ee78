"""A category file: everything that is particular to one kind of product."""

import re
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ValidationError, validator

from recommender.errors import CategoryError
from recommender.locations import project_root


class Section(BaseModel):
    class Config:
        extra = "forbid"
        allow_mutation = False
        # So that a default reads the same once it has been stored in an index.
        validate_all = True


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"'{pattern}' is no regular expression ({error})") from error
    return pattern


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
    """How shoppers ask for it, one clause each. The indirect ways teach most."""
    ask_words: list[str] = []
    ask_hints: list[str] = []
    """What `keywords` and `hints` are to reviews, for shoppers' messages. Without `ask_words`, those serve."""
    relative_to_price: bool = True
    """Whether owners judge it against what they paid, so that praise of a dear product means more."""
    favours_low: str | None = None
    """The key of an amount spec of which a shopper who asks for this wants little, whatever owners have got used to."""


class Brand(Section):
    name: str
    aliases: list[str] = []
    """Other spellings, and product lines that only this brand makes."""
    common_word: bool = False
    """Whether the name is also an everyday word, such as "Nothing"."""


class Spec(Section):
    label: str
    kind: Literal["amount", "choice"]
    unit: str = ""
    names: list[str] = []
    """Other words for the spec. A product file's column of that name, the key or the label states it."""
    choices: dict[str, list[str]] = {}
    """Each value of a choice, with the words that mean it. A listing takes the first value that it names."""
    default: str | None = None
    """The choice of a listing that names none."""
    patterns: list[str] = []
    """Regular expressions that find an amount in a listing: the number in group 1, and any unit in group 2.

    The first pattern to give a plausible amount wins, with its largest.
    """
    ignore: list[str] = []
    """Regular expressions for stretches of a listing that are about something else, such as a memory card."""
    units: dict[str, float] = {}
    """Other units, in lower case, each as a multiple of `unit`."""
    plausible: tuple[float, float] = (0, 1e9)

    _check = validator("patterns", "ignore", each_item=True, allow_reuse=True)(_compiles)


class Naming(Section):
    """How listing titles are read. Each entry is a regular expression, matched as whole words in any case."""

    by_model: bool = False
    """Whether a title is a brand and a model followed by details. If not, the whole title names the product."""
    colours: list[str] = []
    shades: list[str] = []
    """Words that belong to a colour after them, as in "Jet Black"."""
    variants: list[str] = []
    """What else tells one listing of a product from another: size, carrier, condition."""
    details: list[str] = []
    """Other words that end a model's name."""
    modifiers: list[str] = []
    """Words that make a different model, such as "Pro". They are never dropped."""
    optional: list[str] = []
    """Words of a model's name that some listings leave out, such as "Galaxy"."""
    editions: list[str] = []
    """What makes a different model wherever it stands in the title, such as "2nd Gen"."""
    part_numbers: list[str] = []
    rewrites: dict[str, str] = {}
    """Replacements made in order before a title is read. These are not limited to whole words."""
    other_products: list[str] = []
    """Words that mark something outside the category, such as a tablet among phones."""
    accessories: list[str] = []
    """Words that do so only in a title that states no amount of the category's first spec."""

    _check = validator(
        "colours", "shades", "variants", "details", "modifiers", "optional", "editions", "part_numbers",
        "other_products", "accessories", each_item=True, allow_reuse=True,
    )(_compiles)  # fmt: skip

    @validator("rewrites")
    def _check_rewrites(cls, rewrites: dict[str, str]) -> dict[str, str]:
        return {_compiles(pattern): replacement for pattern, replacement in rewrites.items()}


class BrandGroup(Section):
    """A word such as "Android", which stands for every brand but a few."""

    words: list[str]
    all_but: list[str]


class Shoppers(Section):
    """What else helps to read shoppers' messages."""

    brand_groups: dict[str, BrandGroup] = {}
    not_about: list[str] = []
    """Phrases in which an aspect's word means something else, such as "game changer"."""
    not_brands: list[str] = []
    """Likewise for a brand's name, such as "Google Maps"."""
    unlisted_asks: list[str] = []
    """Example needs that are no aspect, such as "headphone jack"."""
    small_talk: list[str] = []
    """Example clauses that ask for nothing."""


class Category(Section):
    name: str
    noun: str
    plural: str
    aspects: dict[str, Aspect]
    brands: dict[str, Brand] = {}
    """By lower-case key."""
    specs: dict[str, Spec] = {}
    naming: Naming = Naming()
    shoppers: Shoppers = Shoppers()
    synonyms: list[str] = []
    """Other words that owners use for the product."""
    off_topic: list[str] = []
    """Words that mark a remark on the seller, the delivery or an accessory."""
    other_remarks: list[str] = []
    """Example clauses that are about no aspect."""

    @validator("specs")
    def _check_favoured_specs(cls, specs: dict[str, Spec], values: dict[str, Any]) -> dict[str, Spec]:
        for key in (aspect.favours_low for aspect in values.get("aspects", {}).values()):
            if key and (key not in specs or specs[key].kind != "amount"):
                raise ValueError(f"favours_low names '{key}', which is no amount among the specs")
        return specs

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
