"""Turns "the second one", "the Moto" and product names into products."""

from collections.abc import Sequence

from actions.heard import Reference
from actions.picks import alternatives_button, not_stocked, product_button
from actions.questions import MOST_IN_A_ROW
from actions.shop import brand_keys, brand_name, ids_by_handle
from actions.turn import EarlyReply, Reply, Turn, button

MOST_CHOICES = 4


def referred(turn: Turn) -> list[str]:
    """The products that the message picks out by more than "it". Asks back where one is unclear."""
    references = [reference for reference in turn.heard.references if not reference.vague]
    references = [reference for reference in references if reference.candidates or not reference.owned]
    if any(reference.points for reference in references):
        # In "is the second one a Samsung?" the brand is not one more product, but in "1 vs Samsung" it is.
        references = [reference for reference in references if reference.points or turn.heard.intent == "compare"]
    references = [one for reference in references for one in _spelt_out(turn, reference)]
    if turn.heard.intent not in ("reject", "ask_why", "ask_more") and (
        waved := [one for one in references if one.waved]
    ):
        kept = [one for one in references if not one.waved and one.points]
        if not kept and turn.heard.intent == "compare":  # "Compare all but the first"
            out = [id_ for one in waved for id_ in (candidates(turn, one) or ([], False))[0]]
            kept = [Reference.to(id_) for id_ in turn.state.shown if id_ not in out]
        references = kept or references
    matches = [match for reference in references if (match := candidates(turn, reference)) is not None]
    settled = [ids[0] for ids, sure in matches if sure]
    for ids, sure in matches:
        if not sure:
            open_ids = [id_ for id_ in ids if id_ not in settled] or ids
            if len(open_ids) > 1 or len(ids) == 1:
                _ask_which(turn, open_ids, settled)
            settled.append(open_ids[0])
    return list(dict.fromkeys(settled))


def under_discussion(turn: Turn, whole_list: bool = False) -> list[str]:
    """The products that a move is about. With nothing pointed at, the top pick, or the list if `whole_list`."""
    state = turn.state
    if ids := referred(turn):
        return ids
    pronouns = {reference.value for reference in turn.heard.references if reference.vague}
    if turn.just_asked == "alternatives" and "it" in pronouns:
        turn.ask("alternatives")
        raise EarlyReply(Reply(turn.say("still_not_stocked"), [alternatives_button(turn)]))
    if "all" in pronouns and whole_list and "it" not in pronouns and len(state.focus) < 2:
        ids = state.shown or state.focus
    elif ("it" in pronouns and "all" not in pronouns) or not whole_list:
        ids = (state.focus or state.shown)[:1]
    else:
        ids = state.focus or state.shown
    if not ids:
        raise EarlyReply(Reply(turn.say("no_product_yet"), [button("ask_picks")]))
    return list(ids)


def candidates(turn: Turn, reference: Reference) -> tuple[list[str], bool] | None:
    """What a reference may mean, and whether that is sure. None for a passing mention of a brand."""
    state = turn.state
    offered = state.question.get("choices", []) if turn.just_asked == "which" else []
    on_table = [id_ for id_ in offered or dict.fromkeys([*state.focus, *state.shown]) if id_ in turn.products]
    if reference.kind == "id":
        if reference.value not in ids_by_handle(turn.shop):
            raise EarlyReply(Reply(turn.say("product_gone"), [button("ask_picks")]))
        return [ids_by_handle(turn.shop)[reference.value]], True
    if reference.kind == "pointer":
        return _pointed_at(turn, reference.value, on_table if offered else state.shown or state.focus)
    if reference.kind == "brand":
        ids = _of_brand(turn, reference, on_table) or _of_brand(turn, reference, state.seen[::-1])[:1]
        if not ids and not reference.points and on_table:
            return None
        ids = ids or sorted(
            _of_brand(turn, reference, list(turn.products)), key=lambda id_: -turn.products[id_].reviews
        )
        if not ids:
            raise EarlyReply(not_stocked(turn, brand_name(turn.shop, reference.value), brand=True))
        return (state.focus, True) if len(state.focus) == 1 and state.focus[0] in ids else (ids, len(ids) == 1)
    if not reference.candidates:
        raise EarlyReply(not_stocked(turn, reference.value))
    at_hand = [id_ for id_ in on_table if id_ in reference.candidates]
    exact_at_hand = [id_ for id_ in at_hand if id_ in reference.exact]
    short = " " not in reference.value
    # After the Pixel 3, "the XL" is the Pixel 3 XL.
    variant = [f"{turn.products[id_].name} {reference.value}".lower() for id_ in state.focus[:1]]
    exact_at_hand = [id_ for id_ in reference.candidates if turn.products[id_].name.lower() in variant] or exact_at_hand
    ids = exact_at_hand or (at_hand if short or not reference.exact else list(reference.exact))
    ids = ids or list(reference.exact)
    return (ids, len(ids) == 1) if ids else (list(reference.candidates), False)


def _spelt_out(turn: Turn, reference: Reference) -> list[Reference]:
    """One reference for each of "the other two"."""
    if (reference.kind, reference.value) != ("pointer", "others"):
        return [reference]
    shown, focus = turn.state.shown, turn.state.focus
    # In "is the third better than the other two?" they are the rest beside the third.
    places = [one.value for one in turn.heard.references if one.kind == "pointer"]
    named = [id_ for place, id_ in enumerate(shown, 1) if str(place) in places] or shown[-1:] * ("last" in places)
    apart = named or (focus if len(focus) == 1 else shown[:1])
    ids = [id_ for id_ in shown if id_ not in apart]
    return [Reference.to(id_) for id_ in (apart[:1] * ("it" in places and turn.heard.intent == "compare") + ids)]


def _of_brand(turn: Turn, reference: Reference, ids: Sequence[str]) -> list[str]:
    products = [turn.products[id_] for id_ in ids if id_ in turn.products]
    products = [product for product in products if brand_keys(turn.shop).get(product.brand) == reference.value]
    # "The Redmi" is one of the Xiaomis.
    by_alias = [product for product in products if reference.word in product.name.lower().split()]
    return [product.id for product in by_alias or products]


def _pointed_at(turn: Turn, target: str, ids: list[str]) -> tuple[list[str], bool] | None:
    focus = turn.state.focus
    if not ids:
        return None
    if target in ("former", "latter"):
        pair = focus if len(focus) > 1 else turn.state.question.get("pair") or ids
        return [pair[0 if target == "former" else -1]], True
    if target == "last":
        return ids[-1:], True
    if target in ("next", "previous"):
        place = ids.index(focus[-1]) if focus and focus[-1] in ids else 0
        return [ids[(place + 1) % len(ids) if target == "next" else max(place - 1, 0)]], True
    if target.isdecimal():
        if int(target) > len(ids):
            buttons = [product_button(turn, id_) for id_ in ids]
            raise EarlyReply(Reply(turn.say("no_such_position", count=len(ids)), buttons))
        return [ids[int(target) - 1]], True
    if target == "other":
        pair = turn.state.question.get("pair", [])
        others = [id_ for id_ in (pair if set(focus) < set(pair) else ids) if id_ not in (focus or ids[:1])] or ids
        return others, len(others) == 1
    prices = {id_: price for id_ in (focus if len(focus) > 1 else ids) if (price := _price(turn, id_))}
    if not prices:
        return ids, len(ids) == 1
    wanted = {"cheapest": min(prices.values()), "dearest": max(prices.values())}.get(target) or float(target[1:])
    return [min(prices, key=lambda id_: abs(prices[id_] - wanted))], True


def _price(turn: Turn, product_id: str) -> float | None:
    return turn.shop.describe(product_id, turn.needs).price


def _ask_which(turn: Turn, ids: list[str], settled: list[str]) -> None:
    """Unless the shopper has been asked enough: then the likeliest will do, and its card names it."""
    if len(turn.asked) >= MOST_IN_A_ROW:
        return
    choices = ids[:MOST_CHOICES]
    turn.ask("which")
    turn.state.question = turn.state.question | {"choices": choices, "settled": settled}
    lead = turn.say("ask_which", names=[turn.products[id_].name for id_ in choices], more=len(ids) > len(choices))
    raise EarlyReply(Reply(lead, [product_button(turn, id_) for id_ in choices]))
