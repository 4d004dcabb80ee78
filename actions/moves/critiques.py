"""Moves away from what was shown: cheaper, dearer, better at something, or just other."""

import math
from dataclasses import replace
from statistics import fmean

from actions.chips import aspect_label
from actions.context import lifts_limit
from actions.heard import has_budget, stated_parts
from actions.move import ListMove
from actions.moves.follow_up import follow_up
from actions.nearest import PICKS, loosening_buttons
from actions.picks import change_needs, present, recommend, run_out, search, show_best
from actions.questions import budget_buttons, round_price
from actions.references import referred, under_discussion
from actions.shop import brand_keys
from actions.trade_offs import note_trade_off
from actions.turn import Reply, Turn
from recommender.needs import SpecLimit
from recommender.phrases import words
from recommender.results import Product
from recommender.understanding import Changes

# Products within this factor of one another's price are of a kind.
SIMILAR_PRICE = 1.3
# "A bit more", as a share of the budget.
DEFAULT_STRETCH = 0.2
# A rejection lasts, so below this confidence it takes a word that says so.
SURE_OF_REJECTION = 0.35
TURNING_DOWN = frozenset(
    {"no", "not", "nah", "nope", "dont", "never", "hate", "ugly", "skip", "pass", "drop", "remove", "rid", "forget"}
    | {"out", "without", "except", "but", "other", "else", "replace", "lose", "ditch", "scrap", "hide", "too", "isnt"}
)


class Cheaper(ListMove):
    action = "action_cheaper"

    def respond(self, turn: Turn) -> Reply:
        anchors, changes = _anchors(turn), turn.heard.changes_beside_products
        anchor = min(anchors, key=lambda product: product.price or math.inf)
        if changes.max_price is not None or (changes.price_step and turn.state.needs.max_price):
            change_needs(turn, replace(changes, price_step=changes.price_step and -abs(changes.price_step)))
            return present(turn, search(turn))
        if changes.price_factor or changes.any_brand or changes.dropped_brands:
            return recommend(turn)
        if anchor.price is None:
            return Reply(turn.say("no_price_to_beat", name=anchor.name), budget_buttons(turn.shop))
        change_needs(turn, _beside_value(changes))
        before, step = turn.state.needs, abs(changes.price_step or 0)
        # The list's cheapest is the one to beat. If nothing does, its dearest will do.
        for rival in (anchor, max(anchors, key=lambda product: product.price or 0)):
            limit = _just_under(rival.price or 0) - step
            limit = min(limit, (turn.needs.price_ceiling or math.inf) * (turn.rate or 1.0))
            turn.state.needs = replace(before, max_price=limit, min_price=None, approx=False, currency=None)
            if limit > 0 and (products := search(turn)):
                note_trade_off(turn, rival, products[0])
                return present(turn, products, "picks_cheaper", name=rival.name)
            turn.state.needs = before
        turn.no_match = True
        return Reply(
            turn.say("nothing_cheaper", name=anchor.name, price=turn.money(anchor.price)), loosening_buttons(turn)
        )


class Dearer(ListMove):
    action = "action_dearer"

    def respond(self, turn: Turn) -> Reply:
        anchor = max(_anchors(turn), key=lambda product: product.price or 0)
        change_needs(turn, turn.heard.changes_beside_products)
        if has_budget(turn.heard.changes_beside_products):
            return present(turn, search(turn))
        dearer = [product.id for product in turn.products.values() if (product.price or 0) > (anchor.price or 0)]
        if products := search(turn, only=dearer):
            return present(turn, products, "picks_dearer", name=anchor.name)
        return Reply(turn.say("nothing_dearer", name=anchor.name), loosening_buttons(turn))


class Better(ListMove):
    action = "action_better"

    def respond(self, turn: Turn) -> Reply:
        anchors, subject, changes = _anchors(turn), turn.heard.subject, turn.heard.changes_beside_products
        aspects = changes.wants or tuple(key for key in subject.aspects if key not in changes.dont_care)
        limits = () if aspects or changes.specs else _more_of_specs(turn, anchors[0])
        extras = () if limits or aspects else changes.extras
        is_new = not set(aspects) <= set(turn.state.needs.wants)
        change_needs(turn, replace(changes, wants=aspects, first=aspects, specs=changes.specs or limits, extras=extras))
        if not aspects and (changes or limits):
            return present(turn, search(turn))

        def merit(product: Product) -> float:
            return fmean(product.aspects[key].score for key in aspects) if aspects else product.predicted_rating

        bar = max(merit(anchors[0]), fmean(map(merit, anchors)))
        better = [product.id for product in turn.products.values() if merit(product) > bar]
        better = [id_ for id_ in better if id_ != anchors[0].id]
        products = search(turn, only=_near_in_price(turn, anchors[0], better)) if len(anchors) == 1 else []
        products = products if len(products) == PICKS else search(turn, only=better)
        labels = [aspect_label(turn.shop, key) for key in aspects]
        if not products:
            turn.note("nothing_better", name=anchors[0].name, aspects=labels)
            return present(turn, search(turn, exclude=[anchors[0].id] if len(anchors) == 1 else ()))
        if is_new and len(anchors) > 1 and len(products) < PICKS:
            # A new wish said of no one product deserves a full list, even if few beat the last one.
            return present(turn, [*products, *search(turn, exclude=[product.id for product in products])][:PICKS])
        note_trade_off(turn, anchors[0], products[0])
        return present(turn, products, "picks_better", name=anchors[0].name, aspects=labels)


class Similar(ListMove):
    action = "action_similar"

    def is_misjudged(self, turn: Turn) -> bool:
        return not _wants_alternatives(turn) and super().is_misjudged(turn)

    def respond(self, turn: Turn) -> Reply:
        if _wants_alternatives(turn):
            return show_best(turn)
        anchor = _anchors(turn)[0]
        change_needs(turn, turn.heard.changes_beside_products)
        others = [id_ for id_ in turn.products if id_ != anchor.id]
        products = search(turn, only=_near_in_price(turn, anchor, others))
        if not products:
            return present(turn, search(turn, only=others))
        return present(turn, products, "picks_similar", name=anchor.name)


class Stretch(ListMove):
    action = "action_stretch"

    def is_misjudged(self, turn: Turn) -> bool:
        return turn.state.needs.max_price is None and super().is_misjudged(turn)

    def respond(self, turn: Turn) -> Reply:
        changes, rate = turn.heard.changes_beside_products, turn.rate or 1.0
        base = turn.state.needs.max_price or max(product.price or 0 for product in _anchors(turn)) / rate
        step = base * (changes.price_factor - 1) if changes.price_factor else changes.price_step
        if step is None and changes.max_price is not None:
            # "What would 50 get me?" is a step, but a sum near the budget is a new budget.
            step = changes.max_price if changes.max_price <= base / 2 else changes.max_price - base
            if not step:
                return recommend(turn)
        step = step or round_price(base * DEFAULT_STRETCH)
        if changes.currency not in (None, turn.state.needs.currency or turn.shop.currency) or not base or step < 0:
            return recommend(turn)
        within_before = set(turn.shop.matching(replace(turn.needs, max_price=base if turn.rate else None)))
        raised = Changes(max_price=round(base + step, 2), approx=turn.state.needs.approx)
        change_needs(turn, replace(changes, max_price=raised.max_price, approx=raised.approx, min_price=None))
        products = search(turn)
        gained = [product.name for product in products if product.id not in within_before]
        if products:
            turn.note("stretched", gained=gained)
        return present(turn, products)


class ShowMore(ListMove):
    action = "action_show_more"

    def is_misjudged(self, turn: Turn) -> bool:
        return not _wants_alternatives(turn) and super().is_misjudged(turn)

    def respond(self, turn: Turn) -> Reply:
        if _wants_alternatives(turn) and not turn.state.shown:
            return show_best(turn)
        if stated_parts(turn.heard.changes_beside_products):
            change_needs(turn, turn.heard.changes_beside_products)
        products = search(turn, exclude=turn.state.seen)
        if not products and turn.shop.matching(turn.needs):
            return run_out(turn)
        return present(turn, products, "picks_more", unseen=True)


class Reject(ShowMore):
    action = "action_reject"

    def respond(self, turn: Turn) -> Reply:
        heard = turn.heard
        if _wants_alternatives(turn) and not turn.state.shown:
            return show_best(turn)
        if heard.points and heard.confidence < SURE_OF_REJECTION and TURNING_DOWN.isdisjoint(words(heard.text)):
            return follow_up(turn, heard.references)
        if (heard.changes_beside_products.not_brands or lifts_limit(turn)) and not heard.points:
            return recommend(turn)
        brands = [reference.value for reference in heard.references if reference.kind == "brand"]
        of_brands = [id_ for id_ in turn.state.shown if brand_keys(turn.shop).get(turn.products[id_].brand) in brands]
        if brands and not (of_brands and heard.points) and not heard.names:
            change_needs(turn, Changes(not_brands=tuple(brands)))
            return present(turn, search(turn))
        ids = of_brands or under_discussion(turn, whole_list=True)
        if len(ids) > 1 and words(heard.text)[:1] == ["keep"]:  # "Keep the first, replace the other two"
            ids = ids[1:]
        turn.state.rejected = list(dict.fromkeys([*turn.state.rejected, *ids]))
        turn.state.focus = []
        turn.note("rejected", names=[turn.products[id_].name for id_ in ids])
        return super().respond(turn)


def _wants_alternatives(turn: Turn) -> bool:
    """To the product that was just said not to be stocked."""
    return turn.just_asked == "alternatives" and not (turn.heard.points or stated_parts(turn.heard.changes))


def _anchors(turn: Turn) -> list[Product]:
    """The product that a critique starts from, or the list."""
    references = turn.heard.references
    turn.heard = replace(turn.heard, references=tuple(reference for reference in references if reference.points))
    # "That's too dear" with no product under discussion is said of the whole list.
    ids = referred(turn) or turn.state.focus or turn.state.shown or under_discussion(turn)
    return [turn.shop.describe(id_, turn.needs) for id_ in ids]


def _beside_value(changes: Changes) -> Changes:
    """ "Cheaper" asks for a lower price, whatever else its words resemble."""
    return replace(changes, extras=(), price_step=None, min_price=None, any_price=False)


def _just_under(price: float) -> float:
    return math.ceil(price) - 1 if price > 20 else round(price - 0.01, 2)


def _near_in_price(turn: Turn, anchor: Product, ids: list[str]) -> list[str]:
    price = anchor.price
    if not price:
        return ids
    return [id_ for id_ in ids if 1 / SIMILAR_PRICE <= (turn.products[id_].price or 0) / price <= SIMILAR_PRICE]


def _more_of_specs(turn: Turn, anchor: Product) -> tuple[SpecLimit, ...]:
    """For "more storage": the next size up among the offers."""
    limits = []
    for key in turn.heard.subject.specs:
        offers = [product.offer.specs for product in turn.products.values() if product.offer]
        amounts = sorted({amount for specs in offers if isinstance(amount := specs.get(key), int | float)})
        present_amount = anchor.offer.specs.get(key) if anchor.offer else None
        if amounts:
            floor = present_amount if isinstance(present_amount, int | float) else amounts[(len(amounts) - 1) // 2]
            limits.append(SpecLimit(key, at_least=next((amount for amount in amounts if amount > floor), floor + 1)))
    return tuple(limits)
