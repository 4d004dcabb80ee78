"""Questions on a product: what it is like, what it costs, what goes wrong with it."""

from dataclasses import replace

from actions.answer import Button
from actions.cards import both_sides, one_quote, price_label, show, spec_label
from actions.comparison import compare, look_up
from actions.heard import Subject, stated_parts
from actions.move import ProductMove
from actions.picks import change_needs, list_buttons, not_stocked, recommend
from actions.references import under_discussion
from actions.shop import brand_name, is_stocked
from actions.turn import Reply, Turn, button
from recommender.phrases import words
from recommender.results import Product

MOST_COMPLAINTS = 3
# "Add the third" widens the last comparison.
ADDING = frozenset(["add", "include", "too", "also", "well", "throw", "toss", "bring", "plus", "alongside", "mix"])
# "Swap 2 for 3" changes one side of it.
SWAPPING = frozenset(["swap", "replace", "switch", "substitute", "exchange", "sub", "instead", "place"])


class Describe(ProductMove):
    action = "action_describe"

    def answer(self, turn: Turn) -> Reply:
        ids = under_discussion(turn, whole_list=any(reference.value == "all" for reference in turn.heard.references))
        if len(ids) > 1:
            return compare(turn, ids, Subject())
        product = discuss(turn, ids[0])
        wanted = {evidence.topic for evidence in product.evidence}
        strengths = turn.shop.describe(product.id).evidence if turn.needs.wants or turn.needs.extras else ()
        evidence = (*product.evidence, *(item for item in strengths if item.topic not in wanted))
        product = replace(product, evidence=evidence[: max(3, len(wanted))])
        return Reply(turn.say("described", name=product.name), product_buttons(turn, product), [show(turn, product)])


class AnswerQuestion(ProductMove):
    action = "action_answer_question"
    repeatable = True

    def answer(self, turn: Turn) -> Reply:
        subject = turn.heard.subject
        if not subject:
            return Describe().answer(turn)
        ids = under_discussion(turn, whole_list=True)
        if len(ids) > 1:
            return compare(turn, ids, subject)
        product = discuss(turn, ids[0])
        _note_specs(turn, product, subject)
        evidence = [both_sides(item) for [item] in look_up(turn, ids, subject).values()]
        mentioned = [item for item in evidence if item.votes]
        silent = [item for item in evidence if not item.votes][:1]
        lead = turn.say(
            "answered",
            name=product.name,
            silent=[item.topic for item in silent],
            in_passing=any(item.in_passing for item in silent),
            found=bool(mentioned),
            reviews=product.reviews,
        )
        return Reply(lead, product_buttons(turn, product), [show(turn, product, mentioned)])


class TellPrice(ProductMove):
    action = "action_tell_price"
    repeatable = True

    def answer(self, turn: Turn) -> Reply:
        ids = under_discussion(turn, whole_list=True)
        products = [turn.shop.describe(id_, turn.needs) for id_ in ids]
        turn.state.focus = ids
        shown = [show(turn, product, evidence=()) for product in products]
        if len(products) == 1:
            [product] = products
            lead = turn.say("price", name=product.name, price=price_label(turn, product), known=bool(product.price))
            return Reply(lead, product_buttons(turn, product), shown)
        priced = sorted((product for product in products if product.price), key=lambda product: product.price or 0)
        ends = [{"name": product.name, "price": price_label(turn, product)} for product in priced[:1] + priced[1:][-1:]]
        return Reply(turn.say("prices", ends=ends), list_buttons(turn, len(ids)), shown)


class ListComplaints(ProductMove):
    action = "action_list_complaints"
    repeatable = True

    def answer(self, turn: Turn) -> Reply:
        ids = under_discussion(turn, whole_list=True)
        turn.state.focus = ids
        products = [turn.shop.describe(id_, turn.needs) for id_ in ids]
        shown = []
        for product in products:
            complaints = turn.shop.complaints(product.id)
            asked = [both_sides(turn.shop.evidence(product.id, key)) for key in turn.heard.named_aspects]
            listed = [item for item in complaints if item.aspect not in turn.heard.named_aspects]
            listed = [one_quote(item) for item in listed[: MOST_COMPLAINTS if len(ids) == 1 else 2]]
            shown.append(show(turn, product, evidence=asked, complaints=listed))
        clean = [card.name for _, card in shown if not card.rows]
        lead = turn.say("complaints", names=[card.name for _, card in shown if card.rows], clean=clean)
        return Reply(lead, product_buttons(turn, products[0]) if len(ids) == 1 else list_buttons(turn, len(ids)), shown)


class CheckStock(ProductMove):
    action = "action_check_stock"

    def is_misjudged(self, turn: Turn) -> bool:
        beside = turn.heard.changes_beside_products
        return stated_parts(replace(beside, brands=())) > 0 and not (turn.heard.points and turn.state.shown)

    def answer(self, turn: Turn) -> Reply:
        heard = turn.heard
        brands = [reference for reference in heard.references if reference.kind == "brand"]
        if not heard.names and (brands or not heard.references):
            if heard.subject.phrase and not (heard.subject.aspects or heard.subject.specs):
                return not_stocked(turn, " ".join([*(brand.word for brand in brands), heard.subject.phrase]))
            if brands and not is_stocked(turn.shop, brands[0].value):
                change_needs(turn, heard.changes)
                return not_stocked(turn, brand_name(turn.shop, brands[0].value), brand=True)
            if not (heard.points and turn.state.shown):
                return recommend(turn)
        product = discuss(turn, under_discussion(turn)[0])
        if product.offer is None:
            turn.not_stocked.append(product.name)
        lead = turn.say("in_stock" if product.offer else "sold_out", name=product.name)
        return Reply(lead, product_buttons(turn, product), [show(turn, product)])


class Compare(ProductMove):
    action = "action_compare"

    def is_misjudged(self, turn: Turn) -> bool:
        named = [reference for reference in turn.heard.references if reference.candidates]
        return len(named) < 2 and super().is_misjudged(turn)

    def answer(self, turn: Turn) -> Reply:
        state = turn.state
        ids, pair = under_discussion(turn, whole_list=True), state.question.get("pair", [])
        of_two = not state.shown or not {"two", "2", "both", "better"}.isdisjoint(words(turn.heard.text))
        if of_two and len(pair) == 2 and not turn.heard.points and set(state.focus) < set(pair):
            ids = pair
        ids = amended_comparison(turn, ids) or ids
        if len(ids) == 1:
            others = [id_ for id_ in [*state.focus, *state.shown] if id_ != ids[0]]
            whole_list = not turn.heard.points and len(state.shown) > 1 and ids[0] in state.shown
            ids = state.shown if whole_list else [*others[:1], *ids]
        if len(ids) == 1:
            turn.note("nothing_to_compare")
            return Describe().answer(turn)
        return compare(turn, ids, turn.heard.subject)


def amended_comparison(turn: Turn, ids: list[str]) -> list[str]:
    """The last comparison with one product added or swapped, if the message asks for that."""
    compared, said = turn.state.focus, set(words(turn.heard.text))
    new = [id_ for id_ in ids if id_ not in compared]
    if len(compared) < 2 or len(new) != 1:
        return []
    if len(ids) == 1 and said & ADDING:
        return [*compared, *new]
    if len(ids) == 2 and said & SWAPPING and (said & {"of", "place"} or "instead" not in said):
        return [new[0] if id_ in ids else id_ for id_ in compared]
    return []


def discuss(turn: Turn, product_id: str) -> Product:
    turn.state.focus = [product_id]
    return turn.shop.describe(product_id, turn.needs)


def product_buttons(turn: Turn, product: Product) -> list[Button]:
    intents = ["ask_complaints", "ask_similar", "buy"] if product.offer else ["ask_similar"]
    intents = [intent if intent != turn.heard.intent else "describe_product" for intent in intents]
    return [button(intent, product=product.id) for intent in intents]


def _note_specs(turn: Turn, product: Product, subject: Subject) -> None:
    stated = product.offer.specs if product.offer else {}
    if facts := [spec_label(turn, key, stated[key]) for key in subject.specs if key in stated]:
        turn.note("spec_stated", facts=facts)
    elif subject.specs and not subject.aspects:
        turn.note("spec_unstated")
