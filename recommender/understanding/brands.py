"""Brand wishes and vetoes, from the role of each mention."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from recommender.category import Category
from recommender.understanding.changes import Changes
from recommender.understanding.mentions import Mention
from recommender.understanding.message import Message
from recommender.understanding.tokens import join

# A group such as "Android" is every brand but a few, so what is said of it is the opposite of what holds for those few.
OPPOSITES = {"wish": "veto", "more": "veto", "veto": "wish", "drop": "drop"}
BEFORE_BRAND = ("a", "an", "the", "all", "any", "of", "anything", "from", "by")


def brand_leanings(message: Message, members: Sequence[Mention]) -> dict[str, float]:
    """A plain "avoid Acme" holds whatever courtesies surround it."""
    before = range(message.around(members).start, members[0].start)
    telling = [place for place in before if message.word(place) not in BEFORE_BRAND]
    classes = [message.word_class(place) for place in telling]
    if classes[-1:] == ["refuse"] and not {"not", "forget", "past"} & set(classes) and classes.count("refuse") == 1:
        return {"veto": 0.5}
    return {}


def read_brands(changes: Changes, message: Message, roles: Mapping[Mention, str], category: Category) -> Changes:
    said = {mention: role for mention, role in roles.items() if mention.kind == "brand"}
    last = {mention.key: role for mention, role in said.items() if role in OPPOSITES}
    for mention, role in roles.items():
        if mention.kind != "group" or role not in OPPOSITES:
            continue
        for brand in category.shoppers.brand_groups[mention.key].all_but:
            if last.get(brand) in ("wish", "more") and role != "veto":  # "Android or iPhone"
                last[brand] = "drop"
            else:
                last.setdefault(brand, OPPOSITES[role])

    def brands(role: str) -> tuple[str, ...]:
        return tuple(brand for brand in last if last[brand] == role)

    def products(*wanted: str) -> tuple[str, ...]:
        return tuple(join(message.tokens[one.start : one.end]) for one, role in said.items() if role in wanted)

    return replace(
        changes,
        brands=brands("wish"),
        more_brands=brands("more"),
        not_brands=brands("veto"),
        dropped_brands=brands("drop"),
        # "Any brand but Acme" adds a veto; it does not lift the earlier ones.
        any_brand=changes.any_brand and not brands("veto"),
        owned=products("own", "liked"),
        liked=products("liked"),
    )
