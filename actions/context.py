"""Settles what the words alone leave open, by the needs so far."""

import re
from dataclasses import replace

from actions.heard import has_budget
from actions.shop import brand_keys
from actions.state import State
from actions.turn import Turn
from recommender.needs import Needs
from recommender.phrases import words
from recommender.understanding import Changes
from recommender.understanding.lexicon import lexicon

# From this confidence in `drop_need`, the intent overrules a reading that would change nothing.
SURE_OF_DROP = 0.35
CONTINUING = ("or", "nor", "same", "ditto", "likewise", "neither")
OTHER_BRANDS = re.compile(r"\b(other|another|different) (brand|make|manufacturer)", re.IGNORECASE)
THAT_BRAND = re.compile(r"\b(that|this|same) (brand|maker|manufacturer|company)\b", re.IGNORECASE)
REFUSED_BRAND = re.compile(
    r"\b(not?|nothing|none|but|except|avoid|hate|exclude|without|than|don.?t (want|like|trust))"
    r"( (more|from|by|of|anything))* (that|this|the same) ",
    re.IGNORECASE,
)
WISHED_BRAND = re.compile(r"\b(more|others?|only|else|show|stick|same)\b", re.IGNORECASE)
SAME_BUDGET = re.compile(r"\b(keep|keeping|same|except)( the| my| for the)? (budget|price)", re.IGNORECASE)
REMOVING = frozenset(["remove", "rid", "drop", "delete", "lose", "cut", "scrap", "ditch", "hide", "out", "off"])
ALLOWING = frozenset(["fine", "too", "also", "well", "mind", "allowed", "include", "acceptable"])
WITHDRAWING = frozenset(["ignore", "forget", "disregard", "scrap", "scratch", "remove", "drop", "lift", "ditch"])
HOLDING = frozenset(["not", "dont", "never", "keep", "still", "stay", "stays", "but", "anything", "everything", "over"])
RESTATING = frozenset(["just", "only", "under", "max", "to", "make", "above", "than", "right", "fine", "ones"])
BELOW = frozenset(["less", "under", "below", "cheaper", "lower", "beneath"])
EVERYTHING = frozenset(["everything", "anything", "whole", "every"])
LIMITS = frozenset(["filters", "limits", "restrictions", "constraints"])


def in_context(turn: Turn) -> Changes:
    changes = _removed_brands(turn, _continued(turn, turn.heard.changes))
    changes = _of_standing_budget(turn, changes)
    if turn.state.needs.brands and not changes and OTHER_BRANDS.search(turn.heard.text):
        return Changes(dropped_brands=turn.state.needs.brands)
    if meant := _brand_meant(turn, changes):
        return meant
    if turn.heard.intent == "drop_need" and turn.heard.confidence >= SURE_OF_DROP:
        return _taken_back(turn, changes)
    return changes


def start_over(turn: Turn) -> None:
    """Clears everything, or all but the budget if the shopper asks to keep it."""
    needs, kept = turn.state.needs, Needs()
    if SAME_BUDGET.search(turn.heard.text):
        kept = Needs(max_price=needs.max_price, min_price=needs.min_price, approx=needs.approx, currency=needs.currency)
    turn.state, turn.asked = State(needs=kept), []
    if kept == Needs():
        turn.note("restarted")


def lifts_limit(turn: Turn) -> bool:
    """Whether the message plainly takes back the budget or a brand that is in force."""
    needs, changes = turn.state.needs, turn.heard.changes
    brands = {*needs.brands, *needs.not_brands}
    return bool(
        brands.intersection(changes.dropped_brands)
        or (brands and changes.any_brand)
        or (needs.has_budget and (changes.any_price or changes.any_min_price))
    )


def changes_by_context(turn: Turn) -> bool:
    """Whether the message changes the budget or a brand in a way that only the conversation reveals."""
    heard = turn.heard
    if not heard.asks and _brand_meant(turn, heard.changes):
        return True
    return _of_standing_budget(turn, heard.changes) != heard.changes


def _of_standing_budget(turn: Turn, changes: Changes) -> Changes:
    """A sum that is already a limit is named again to lift it. A currency alone is that of the sum already given."""
    needs = turn.state.needs
    if not needs.has_budget:
        return changes
    said = set(words(turn.heard.text))
    sums = {float(word) for word in said if word.isdecimal()}
    if turn.just_asked == "currency" and not sums and not has_budget(changes) and said.isdisjoint(HOLDING - {"keep"}):
        signs = lexicon().currencies.get(turn.shop.currency, ())
        if said.intersection(signs) and not turn.heard.asks:
            ends = replace(changes, max_price=needs.max_price, min_price=needs.min_price, approx=needs.approx)
            return replace(ends, currency=turn.shop.currency, any_price=False, extras=())
    # In "forget the minimum, just under 700" it is something else that goes.
    restated = changes.any_min_price or not said.isdisjoint(RESTATING)
    withdrawn = (
        not restated
        and said & WITHDRAWING
        and said.isdisjoint(HOLDING)
        and not (changes.dont_care or changes.dropped_brands)
    )
    unpriced = replace(changes, max_price=None, min_price=None, approx=False, currency=None, extras=())
    if sums == {needs.min_price} and (withdrawn or (changes.min_price is None and said & ALLOWING and said & BELOW)):
        return replace(unpriced, any_price=False, any_min_price=True)
    if sums == {needs.max_price} and withdrawn and not (changes.not_brands or changes.any_brand or changes.afresh):
        return replace(unpriced, any_price=True)
    return changes


def _brand_meant(turn: Turn, changes: Changes) -> Changes:
    """ "That brand" is the one under discussion, or else the one asked for."""
    state = turn.state
    if not THAT_BRAND.search(turn.heard.text) or changes.brands:
        return Changes()
    keys = [brand_keys(turn.shop).get(turn.products[id_].brand) for id_ in state.focus[:1]]
    brands = tuple(filter(None, keys)) or state.needs.brands
    if not brands or changes.not_brands or changes.any_brand:
        return Changes()
    if REFUSED_BRAND.search(turn.heard.text):
        return replace(changes, not_brands=brands, extras=())
    wished = not state.needs.brands and WISHED_BRAND.search(turn.heard.text)
    return replace(changes, brands=brands, extras=()) if wished else Changes()


def _continued(turn: Turn, changes: Changes) -> Changes:
    """After "no Nokia", "or Sony" is another veto. After "a Nokia", it is another wish."""
    needs = turn.state.needs
    brands = (*changes.brands, *changes.more_brands)
    said = words(turn.heard.text)
    if not brands or said[0] not in CONTINUING or "but" in said or not (needs.brands or needs.not_brands):
        return changes
    if said[0] == "same" and (needs.brands or said[1:2] not in (["for"], ["goes"], ["with"])):
        return changes
    changes = replace(changes, brands=(), more_brands=())
    return replace(changes, more_brands=brands) if needs.brands else replace(changes, not_brands=brands)


def _removed_brands(turn: Turn, changes: Changes) -> Changes:
    """To remove a brand that was neither asked for nor refused is to refuse it."""
    needs = turn.state.needs
    idle = tuple(key for key in changes.dropped_brands if key not in (*needs.brands, *needs.not_brands))
    named = {reference.value for reference in turn.heard.references if reference.kind == "brand"}
    if not idle or not named.issuperset(idle) or REMOVING.isdisjoint(words(turn.heard.text)):
        return changes
    kept = tuple(key for key in changes.dropped_brands if key not in idle)
    return replace(changes, dropped_brands=kept, not_brands=(*changes.not_brands, *idle))


def _taken_back(turn: Turn, changes: Changes) -> Changes:
    """The message takes something back. If the reading names no such thing, it is the one need that is mentioned."""
    needs, heard = turn.state.needs, turn.heard
    lifts = (changes.any_price, changes.any_min_price, changes.any_brand, changes.only_wants)
    if any(lifts) or changes.dont_care or changes.dropped_brands or changes.dropped_specs or changes.more_brands:
        return changes
    brands = {reference.value for reference in heard.references if reference.kind == "brand"}
    aspects, kept = set(heard.named_aspects), "still" in words(heard.text)
    if len(brands) == 1 and not aspects and brands <= set(needs.not_brands):
        return replace(changes, brands=(), not_brands=(), dropped_brands=tuple(brands), extras=())
    if len(aspects) == 1 and not brands and aspects <= set(needs.wants) and not (changes.first or kept):
        return replace(changes, wants=(), dont_care=tuple(aspects), extras=())
    if not changes and not brands and "brand" in heard.text.lower():
        return Changes(any_brand=True)
    if not (replace(changes, extras=()) or brands) and (widened := _widened(turn)):
        return widened
    said = set(words(heard.subject.phrase))
    if repeated := [word for extra in needs.extras for word in extra.lower().split()[-1:] if word in said]:
        return replace(changes, extras=(), dropped_extras=(*changes.dropped_extras, *repeated))
    return changes


def _widened(turn: Turn) -> Changes:
    """ "Open it up to everything" lifts the limits on brands if there are any, and else the rest."""
    needs, said = turn.state.needs, set(words(turn.heard.text))
    if said.isdisjoint(EVERYTHING | LIMITS):
        return Changes()
    if (needs.brands or needs.not_brands) and said.isdisjoint(LIMITS):
        return Changes(any_brand=True)
    return Changes(any_brand=True, any_price=True, dropped_specs=tuple(limit.key for limit in needs.specs))
