"""The shopper's needs in words, one part at a time, and the codes by which buttons add or drop a part."""

from dataclasses import replace

from actions.answer import Button
from actions.shop import brand_keys, brand_name, handle, products_by_id
from actions.turn import payload, without_budget
from actions.wording import money, say
from recommender import Recommender
from recommender.needs import Needs, SpecLimit
from recommender.understanding import Changes


def parts(shop: Recommender, needs: Needs) -> dict[str, str]:
    """Labels by code, such as {"wants:camera": "camera", "budget": "up to $300"}."""
    labels = {f"wants:{key}": aspect_label(shop, key) for key in needs.wants}
    labels |= {f"extras:{extra}": say("need_extra", extra=extra) for extra in needs.extras}
    if needs.has_budget:
        labels["budget"] = budget_label(needs, shop.currency)
    labels |= {f"brands:{key}": say("need_brand", brand=brand_name(shop, key)) for key in needs.brands}
    labels |= {f"not_brands:{key}": say("need_veto", brand=brand_name(shop, key)) for key in needs.not_brands}
    labels |= {f"specs:{limit.key}": limit_label(shop, limit) for limit in needs.specs}
    return labels | {f"liked:{id_}": say("need_liked", name=products_by_id(shop)[id_].name) for id_ in needs.liked}


def summary(shop: Recommender, needs: Needs) -> str:
    return say("needs_line", parts=list(parts(shop, needs).values()))


def chips(shop: Recommender, needs: Needs) -> list[Button]:
    return [Button(label, payload("drop_need", need=code)) for code, label in parts(shop, needs).items()]


def dropped(shop: Recommender, needs: Needs, pressed: str) -> Needs:
    """Without the part that a button's handle stands for."""
    code = next((code for code in parts(shop, needs) if handle(code) == pressed), "")
    name, _, value = code.partition(":")
    if name == "budget":
        return without_budget(needs)
    if name == "specs":
        return replace(needs, specs=tuple(limit for limit in needs.specs if limit.key != value))
    if name in ("wants", "extras", "brands", "not_brands", "liked"):
        kept: dict = {name: tuple(item for item in getattr(needs, name) if item != value)}
        return replace(needs, **kept)
    return needs


def added(shop: Recommender, pressed: str) -> Changes:
    """The aspect or brand that a button's handle stands for."""
    wants = tuple(key for key in shop.category.aspects if handle(f"wants:{key}") == pressed)
    brands = tuple(key for key in brand_keys(shop).values() if handle(f"brands:{key}") == pressed)
    return Changes(wants=wants, brands=brands[:1])


def aspect_label(shop: Recommender, key: str) -> str:
    label = shop.category.aspects[key].label
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]


def budget_label(needs: Needs, shop_currency: str) -> str:
    low, high = (
        None if amount is None else money(amount, needs.currency or shop_currency)
        for amount in (needs.min_price, needs.max_price)
    )
    return say("need_budget", low=low, high=high, around=needs.approx)


def limit_label(shop: Recommender, limit: SpecLimit) -> str:
    spec = shop.category.specs[limit.key]
    if spec.kind == "choice":
        return say("need_choice", one_of=limit.one_of, none_of=limit.none_of)
    low, high = (None if amount is None else f"{amount:g}" for amount in (limit.at_least, limit.at_most))
    return say("need_amount", low=low, high=high, unit=spec.unit, label=spec.label)
