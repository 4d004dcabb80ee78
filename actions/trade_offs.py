"""Whether one product's owners are really happier than another's, and what a shopper gives up by moving."""

import math
from collections.abc import Sequence

from actions.chips import aspect_label
from actions.turn import Turn
from recommender.results import AspectScore, Evidence, Product

Counts = AspectScore | Evidence

# A lead of this many standard errors comes by chance one time in ten.
CLEAR_LEAD = 1.28
CLEAR_RATING_LEAD = 0.2


def clearly_happier(first: Sequence[Counts], second: Sequence[Counts]) -> bool:
    """Compares the shares of happy owners over the same topics."""
    lead = sum(map(_share, first)) - sum(map(_share, second))
    variance = sum(_share(item) * (1 - _share(item)) / (votes(item) + 2) for item in [*first, *second])
    return lead >= CLEAR_LEAD * math.sqrt(variance) and all(any(map(votes, side)) for side in (first, second))


def note_trade_off(turn: Turn, old: Product, new: Product) -> None:
    """Names the one aspect that drops most, the shopper's priorities first."""
    drops = {
        key: _share(was) - _share(new.aspects[key])
        for key, was in old.aspects.items()
        if key not in turn.needs.dont_care and clearly_happier([was], [new.aspects[key]])
    }
    worst = max(drops, key=lambda key: (key in turn.needs.wants, drops[key]), default=None)
    counts = [product.aspects[worst] for product in (new, old)] if worst else []
    extra = new.price - old.price if new.price and old.price else 0
    lower = old.predicted_rating - new.predicted_rating >= CLEAR_RATING_LEAD
    turn.closing = turn.say(
        "trade_off",
        name=new.name,
        extra=turn.money(extra) if extra > 0 else None,
        aspect=worst and aspect_label(turn.shop, worst),
        counts=[{"happy": item.positive, "votes": votes(item)} for item in counts],
        ratings=[new.predicted_rating, old.predicted_rating] if lower else None,
    )


def votes(counts: Counts) -> int:
    return counts.positive + counts.negative


def _share(counts: Counts) -> float:
    return (counts.positive + 1) / (votes(counts) + 2)
