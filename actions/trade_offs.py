"""What a shopper gives up by moving from one product to another."""

from actions.chips import aspect_label
from actions.turn import Turn
from recommender.results import THIN_EVIDENCE, Product

# Smaller drops, in the share of happy owners and in stars, are not worth a shopper's thought.
SHARE_DROP = 0.1
RATING_DROP = 0.15


def note_trade_off(turn: Turn, old: Product, new: Product) -> None:
    """Names the one aspect that drops most, the shopper's priorities first."""
    shares = {key: (_happy(old, key), _happy(new, key)) for key in old.aspects}
    drops = {key: was - now for key, (was, now) in shares.items() if was is not None and now is not None}
    drops = {key: drop for key, drop in drops.items() if drop >= SHARE_DROP and key not in turn.needs.dont_care}
    worst = max(drops, key=lambda key: (key in turn.needs.wants, drops[key]), default=None)
    extra = new.price - old.price if new.price and old.price else 0
    lower = old.predicted_rating - new.predicted_rating >= RATING_DROP
    turn.closing = turn.say(
        "trade_off",
        name=new.name,
        extra=turn.money(extra) if extra > 0 else None,
        aspect=worst and aspect_label(turn.shop, worst),
        shares=worst and [f"{share:.0%}" for share in shares[worst]],
        ratings=[old.predicted_rating, new.predicted_rating] if lower else None,
    )


def _happy(product: Product, aspect: str) -> float | None:
    score = product.aspects[aspect]
    votes = score.positive + score.negative
    return score.positive / votes if votes >= THIN_EVIDENCE else None
