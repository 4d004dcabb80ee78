"""Why a product is or is not picked, and settling on one."""

from dataclasses import replace

from actions.answer import Button
from actions.cards import misses, show
from actions.heard import Reference, stated_parts
from actions.move import ProductMove
from actions.moves.questions import discuss, product_buttons
from actions.picks import change_needs, list_buttons, present, search
from actions.references import candidates, referred, under_discussion
from actions.shop import brand_keys, brand_name
from actions.turn import Reply, Turn, button, payload, without_budget
from recommender.results import Product, Ranking


class Explain(ProductMove):
    action = "action_explain"
    repeatable = True

    def is_misjudged(self, turn: Turn) -> bool:
        return not turn.state.shown and super().is_misjudged(turn)

    def answer(self, turn: Turn) -> Reply:
        shown = turn.state.shown
        brand = next((reference for reference in turn.heard.references if reference.kind == "brand"), None)
        if brand and brand.value in turn.state.needs.not_brands:
            lead = turn.say("why_vetoed", brand=brand_name(turn.shop, brand.value))
            return Reply(
                lead, [Button(turn.say("button_allow"), payload("drop_need", need=f"not_brands:{brand.value}"))]
            )
        ids = self._best_of_brand(turn, brand) if brand else []
        ids = ids or under_discussion(turn, whole_list=any(item.value == "all" for item in turn.heard.references))
        products = [turn.shop.describe(id_, turn.needs) for id_ in ids]
        turn.state.focus = ids
        lead = " ".join(self._reason(turn, product, alone=len(ids) == 1) for product in products)
        buttons = product_buttons(turn, products[0]) if len(ids) == 1 else list_buttons(turn, len(shown))
        return Reply(lead, buttons, [show(turn, product) for product in products])

    def _best_of_brand(self, turn: Turn, brand: Reference) -> list[str]:
        """For "why not a Pixel?": the one that came closest, unless the list has one."""
        ids = [id_ for id_, item in turn.products.items() if brand_keys(turn.shop).get(item.brand) == brand.value]
        if not ids:
            candidates(turn, replace(brand, points=True))
        if set(ids) & set(turn.state.shown) or turn.heard.names:
            return []
        if passing := turn.shop.recommend(turn.needs, 1, only=ids):
            return [passing[0].id]
        stocked = [id_ for id_ in ids if turn.products[id_].price] or ids
        return [min(stocked, key=lambda id_: turn.products[id_].price or 0)]

    def _reason(self, turn: Turn, product: Product, alone: bool) -> str:
        shown, score = turn.state.shown, _ranking(turn, product.id)
        if product.id in turn.state.rejected:
            return turn.say("why_rejected", name=product.name)
        if score is None:
            return turn.say("why_filtered", name=product.name, misses=misses(turn, product), listed=product.id in shown)
        place = shown.index(product.id) + 1 if product.id in shown else None
        rivals = (shown[1:2] if place == 1 else shown[:1]) if place else shown[-1:]
        rival = _ranking(turn, rivals[0]) if rivals and alone else None
        return turn.say(
            "why",
            name=product.name,
            place=place,
            score=score,
            has_wants=bool(turn.needs.wants or turn.needs.extras),
            rival=rival and {"name": turn.products[rivals[0]].name, "total": rival.total},
        )


class PickOne(ProductMove):
    action = "action_pick_one"

    def is_misjudged(self, turn: Turn) -> bool:
        # "Which should I buy for 300?" opens with needs, and gets a choice of three.
        return not turn.state.shown and not turn.heard.names and bool(turn.heard.changes)

    def answer(self, turn: Turn) -> Reply:
        state, changes = turn.state, turn.heard.changes_beside_products
        # "Pick a Nokia" leaves the choice among Nokias to the assistant.
        references = tuple(reference for reference in turn.heard.references if reference.points)
        turn.heard = replace(turn.heard, references=references)
        ids = referred(turn) or (state.focus if len(state.focus) > 1 else state.shown)
        if stated_parts(changes):
            change_needs(turn, changes)
            ids = ids if stated_parts(replace(changes, wants=())) == 0 else []
        best = search(turn, only=ids or None, count=1)
        unfiltered = replace(without_budget(turn.needs), brands=(), not_brands=(), specs=())
        best = best or (turn.shop.recommend(unfiltered, 1, only=ids, exclude=state.rejected) if ids else [])
        return settle(turn, best[0].id, "my_pick") if best else present(turn, search(turn))


class Buy(ProductMove):
    action = "action_buy"

    def answer(self, turn: Turn) -> Reply:
        return settle(turn, under_discussion(turn)[0], "your_pick")


def settle(turn: Turn, product_id: str, key: str) -> Reply:
    """One reason, one caveat, the price and the link."""
    product = discuss(turn, product_id)
    if product.offer is None:
        return Reply(turn.say("sold_out", name=product.name), product_buttons(turn, product), [show(turn, product)])
    praised = [item for item in product.evidence if item.positive > item.negative]
    reason = (praised or list(turn.shop.describe(product_id).evidence))[:1]
    shown = show(turn, replace(product, evidence=tuple(reason)))
    lead = turn.say(key, name=product.name, price=shown[1].price, caveat=bool(product.complaint))
    footer = turn.say("link", url=product.offer.url)
    return Reply(lead, [button("ask_complaints", product=product_id), button("restart")], [shown], footer)


def _ranking(turn: Turn, product_id: str) -> Ranking | None:
    """None for a product that a filter excludes."""
    found = turn.shop.recommend(turn.needs, 1, only=[product_id])
    return found[0].ranking if found else None
