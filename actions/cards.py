"""Products as cards."""

from collections.abc import Sequence
from dataclasses import replace

from actions.answer import Card, QuoteLine, Row
from actions.chips import limit_label
from actions.turn import Turn
from actions.wording import plain, say
from recommender.needs import Needs
from recommender.results import Evidence, Product

Shown = tuple[Product, Card]


def show(
    turn: Turn, product: Product, evidence: Sequence[Evidence] | None = None, complaints: Sequence[Evidence] = ()
) -> Shown:
    """A card with the given evidence and complaints, or else with the product's own. Its quotes match the card's."""
    main = product.complaint if evidence is None else None
    evidence = tuple(product.evidence if evidence is None else evidence)
    quotes = tuple(quote for item in [*evidence, *complaints, *filter(None, [main])] for quote in item.quotes)
    offer = product.offer
    # Amounts beyond the category's first would crowd the card, unless the shopper has asked about them.
    asked = {*list(turn.shop.category.specs)[:1], *(limit.key for limit in turn.needs.specs)}
    stated = offer.specs.items() if offer else ()
    specs = [spec_label(turn, key, value) for key, value in stated if key in asked or isinstance(value, str)]
    card = Card(
        name=plain(product.name),
        price=price_label(turn, product),
        rating=say("card_rating", rating=product.predicted_rating, reviews=product.reviews),
        details=say("card_details", misses=misses(turn, product), specs=specs),
        rows=[*(_row(item, "row_opinion") for item in evidence), *(_row(item, "row_complaint") for item in complaints)],
        complaint=_row(main, "row_complaint") if main else None,
        url=offer.url if offer else None,
        image=offer.image if offer else None,
    )
    return replace(product, evidence=(*evidence, *complaints), complaint=main, quotes=quotes), card


def both_sides(evidence: Evidence) -> Evidence:
    """With the larger side's quote first."""
    larger = "positive" if evidence.positive >= evidence.negative else "negative"
    return replace(evidence, quotes=tuple(sorted(evidence.quotes, key=lambda quote: quote.polarity != larger)))


def one_quote(evidence: Evidence) -> Evidence:
    return replace(evidence, quotes=both_sides(evidence).quotes[:1])


def price_label(turn: Turn, product: Product) -> str:
    if product.offer is None:
        return say("card_sold_out")
    return say("card_no_price") if product.price is None else turn.money(product.price)


def spec_label(turn: Turn, key: str, value: float | str) -> str:
    spec = turn.shop.category.specs[key]
    if isinstance(value, str):
        return say("spec_choice", value=value.replace("|", "/"), label=spec.label)
    return say("spec_amount", value=f"{value:g}", unit=spec.unit, label=spec.label)


def misses(turn: Turn, product: Product) -> list[str]:
    """Every way in which a product falls outside the shopper's limits, so that none is broken silently."""
    needs, rate = turn.needs, turn.rate or 1.0
    failed = turn.shop.failed_filters(product.id, needs)
    labels = [turn.say(f"miss_{reason}") for reason in ("category", "stock") if reason in failed]
    if product.price is None:
        labels += [say("miss_no_price")] if "price" in failed and product.offer else []
    elif needs.max_price is not None and product.price > needs.max_price * rate:
        labels.append(say("miss_over", amount=turn.money(product.price - needs.max_price * rate)))
    elif needs.min_price is not None and product.price < needs.min_price * rate:
        labels.append(say("miss_under", amount=turn.money(needs.min_price * rate - product.price)))
    elif "price" in failed:
        labels.append(say("miss_price"))
    if "brand" in failed:
        vetoed = "brand" in turn.shop.failed_filters(product.id, Needs(not_brands=needs.not_brands))
        labels.append(say("miss_veto" if vetoed else "miss_brand", brand=product.brand))
    limits = [limit for limit in needs.specs if limit.key in failed]
    return labels + [say("miss_spec", limit=limit_label(turn.shop, limit)) for limit in limits]


def card_text(card: Card, number: int | None) -> str:
    """For channels that show only text."""
    lines = [say("text_heading", number=number, name=card.name, price=card.price, rating=card.rating)]
    lines += [f"   {card.details}"] if card.details else []
    for row in [*card.rows, *filter(None, [card.complaint])]:
        key = "text_complaint" if row is card.complaint else "text_row"
        lines.append(f"   {say(key, topic=row.topic, summary=row.summary)}")
        lines += [f"     {_quote_text(quote)}" for quote in row.quotes]
    return "\n".join(lines)


def _quote_text(quote: QuoteLine) -> str:
    return say("text_quote", text=quote.text, stars=quote.stars and f"{quote.stars:g}", polarity=quote.polarity)


def _row(evidence: Evidence, key: str) -> Row:
    counts = {"positive": evidence.positive, "negative": evidence.negative}
    return Row(
        topic=say("row_topic", topic=evidence.topic),
        summary=say(key, votes=evidence.votes, thin=evidence.thin, in_passing=evidence.in_passing, **counts),
        quotes=[QuoteLine(quote.text, quote.stars, quote.polarity) for quote in evidence.quotes],
        **counts,
    )
