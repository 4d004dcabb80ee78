"""Takes in changed needs and replies with picks."""

from collections.abc import Sequence
from dataclasses import replace

from actions.answer import Button
from actions.cards import misses, show
from actions.chips import aspect_label, budget_label, limit_label, parts, summary
from actions.context import in_context
from actions.nearest import PICKS, loosening_buttons, nothing_fits
from actions.questions import MOST_IN_A_ROW, brand_button, currency_question, next_question
from actions.shop import brand_name, is_stocked
from actions.turn import EarlyReply, Reply, Turn, button, payload, without_budget
from recommender.needs import Needs
from recommender.results import Product
from recommender.understanding import Changes, apply_changes


def recommend(turn: Turn) -> Reply:
    """Applies all that the message says. With no need to go on yet, asks for one."""
    take_likes(turn)
    changes = in_context(turn)
    change_needs(turn, changes)
    if not parts(turn.shop, turn.state.needs) and not turn.state.shown and (question := next_question(turn)):
        return question
    # "A Galaxy S9 under 400" wishes for that model, and not only for its brand.
    wished = next((name for name in turn.heard.names if changes.brands and name.brand in changes.brands), None)
    if wished and not wished.candidates:
        return not_stocked(turn, wished.value)
    first = search(turn, only=wished.exact or wished.candidates) if wished else []
    if wished and not first:
        product = turn.shop.describe(wished.candidates[0], turn.needs)
        if reasons := misses(turn, product):
            turn.note("why_filtered", name=product.name, misses=reasons)
    rest = search(turn, exclude=[product.id for product in first])
    return present(turn, [*first, *rest][:PICKS])


def not_stocked(turn: Turn, name: str, brand: bool = False) -> Reply:
    """Shows no products, so that another model's reviews cannot be taken for this one's."""
    turn.not_stocked.append(name)
    turn.ask("alternatives")
    turn.state.focus = []
    stocked = [key for key in turn.heard.changes.brands if is_stocked(turn.shop, key)]
    buttons = [alternatives_button(turn), *(brand_button(turn.shop, key) for key in stocked[:1])]
    return Reply(turn.say("not_stocked", name=name, brand=brand), buttons)


def alternatives_button(turn: Turn) -> Button:
    return Button(turn.say("button_alternatives"), payload("skip_question"))


def show_best(turn: Turn) -> Reply:
    """For a shopper who passes over a question: leaves aside what the question was about."""
    needs = turn.state.needs
    if turn.just_asked == "currency":
        set_needs(turn, without_budget(needs))
    elif turn.just_asked == "alternatives":
        set_needs(turn, replace(needs, brands=tuple(key for key in needs.brands if is_stocked(turn.shop, key))))
    return present(turn, search(turn))


def change_needs(turn: Turn, changes: Changes) -> None:
    if changes.max_price is not None and not changes.currency and not turn.rate:
        # Told that prices are in dollars, a shopper who says "200" means dollars.
        changes = replace(changes, currency=turn.shop.currency)
    set_needs(turn, apply_changes(turn.state.needs, changes))


def set_needs(turn: Turn, needs: Needs) -> None:
    """Says what is replaced or dropped. What is added shows in the line of needs."""
    before, turn.state.needs = turn.state.needs, needs
    old, new = parts(turn.shop, before), parts(turn.shop, needs)
    for code in old:
        if code in new and old[code] != new[code]:
            turn.note("changed", old=old[code], new=new[code])
    if gone := [label for code, label in old.items() if code not in new and not code.startswith("not_brands")]:
        turn.note("dropped", parts=gone)
    if lifted := [brand_name(turn.shop, key) for key in before.not_brands if key not in needs.not_brands]:
        turn.note("veto_lifted", brands=lifted)
    if before.wants and len(needs.wants) > 1 and needs.wants[0] != before.wants[0]:
        turn.note("new_priority", aspect=aspect_label(turn.shop, needs.wants[0]))


def take_likes(turn: Turn, stated: bool = False) -> None:
    """`stated` means that the whole message tells of a like, whichever product it names."""
    liked_words = " ".join(turn.heard.changes.liked).lower()
    for name in (reference for reference in turn.heard.references if reference.kind == "product"):
        if not stated and not (liked_words and name.value.lower().split()[-1] in liked_words):
            continue
        if not name.exact:
            turn.note("liked_unknown", name=name.value)
        elif name.exact[0] not in turn.state.needs.liked:
            turn.state.needs = replace(turn.state.needs, liked=(*turn.state.needs.liked, name.exact[0]))
            turn.note("liked", name=turn.products[name.exact[0]].name)


def search(
    turn: Turn, only: Sequence[str] | None = None, exclude: Sequence[str] = (), count: int = PICKS
) -> list[Product]:
    if turn.state.needs.has_budget and not turn.rate and len(turn.asked) < MOST_IN_A_ROW:
        raise EarlyReply(currency_question(turn))
    return turn.shop.recommend(turn.needs, count, only=only, exclude=[*turn.state.rejected, *exclude])


def present(
    turn: Turn, products: list[Product], key: str = "picks", *, unseen: bool = False, **values: object
) -> Reply:
    """Makes these the list that positions count in. With none, says why.

    `unseen` keeps the products already shown out of the nearest options too.
    """
    _note_limits(turn)
    if products:
        total = len(turn.shop.matching(turn.needs)) if len(products) < PICKS else None
        lead = turn.say(key, needs=summary(turn.shop, turn.state.needs), count=len(products), total=total, **values)
        shown = [show(turn, product) for product in products]
        reply = Reply(lead, list_buttons(turn, len(products)), shown, _margin(turn, products), numbered=True)
    elif turn.shop.matching(turn.needs):
        return run_out(turn)
    else:
        reply = nothing_fits(turn, turn.state.seen if unseen else ())
    ids = [product.id for product, _ in reply.shown]
    turn.state.shown, turn.state.focus, turn.state.question = ids, [], {}
    return reply


def run_out(turn: Turn) -> Reply:
    total = len(turn.shop.matching(turn.needs))
    return Reply(turn.say("run_out", total=total, needs=summary(turn.shop, turn.needs)), loosening_buttons(turn))


def list_buttons(turn: Turn, count: int) -> list[Button]:
    if count == 1:
        return [button("ask_complaints"), button("buy"), *loosening_buttons(turn)[:1]]
    priced = any(product.price for product in turn.products.values())
    return [button(intent) for intent in ["compare", *["ask_cheaper"] * priced, "ask_more", "ask_verdict"]]


def product_button(turn: Turn, product_id: str, intent: str = "point_at") -> Button:
    return Button(turn.say("button_product", name=turn.products[product_id].name), payload(intent, product=product_id))


def _note_limits(turn: Turn) -> None:
    """Says which limits the shop converts, cannot check or cannot meet."""
    shop, needs, rate = turn.shop, turn.state.needs, turn.rate
    if needs.has_budget:
        budget = budget_label(needs, shop.currency)
        if not rate:
            turn.note("budget_unchecked", budget=budget, ours=shop.currency)
        elif needs.currency not in (None, shop.currency):
            low, high = (amount and round(amount * rate, 2) for amount in (needs.min_price, needs.max_price))
            ours = budget_label(Needs(max_price=high, min_price=low, approx=needs.approx), shop.currency)
            turn.note("budget_converted", budget=ours)
    if unchecked := [limit_label(shop, limit) for limit in needs.specs if limit.key not in shop.known_specs]:
        turn.note("spec_unchecked", limits=unchecked)
    if absent := [brand_name(shop, key) for key in needs.brands if not is_stocked(shop, key)]:
        asked_now = [brand_name(shop, key) for key in turn.heard.changes.brands]
        turn.not_stocked += [name for name in absent if name in asked_now]
        turn.note("brand_not_stocked", brands=absent)


def _margin(turn: Turn, products: list[Product]) -> str:
    needs, rate = turn.needs, turn.rate or 1.0
    if not (needs.approx and needs.max_price and needs.price_ceiling):
        return ""
    over = any((product.price or 0) > needs.max_price * rate for product in products)
    return turn.say("around_margin", ceiling=turn.money(needs.price_ceiling * rate)) if over else ""
