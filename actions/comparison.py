"""Products side by side, with a verdict only where the counts bear it out."""

import math
from collections.abc import Sequence
from statistics import fmean

from actions.cards import one_quote, show
from actions.heard import Subject
from actions.picks import product_button
from actions.turn import Reply, Turn, button
from recommender.results import Evidence, Product

MOST_PRODUCTS = 4
ROWS = 3
# A lead of this many standard errors comes by chance one time in ten.
CLEAR_LEAD = 1.28
CLEAR_RATING_LEAD = 0.2


def topics_of(turn: Turn, subject: Subject) -> list[str]:
    """Aspect keys and phrases to look up, the closest to the question first."""
    aspects = [key for key in subject.aspects if key in turn.shop.category.aspects][:2]
    phrases = [subject.phrase] if subject.phrase else []
    return [*aspects, *phrases] if turn.heard.named_aspects else [*phrases, *aspects]


def compare(turn: Turn, ids: Sequence[str], subject: Subject) -> Reply:
    ids = list(ids[:MOST_PRODUCTS])
    products = [turn.shop.describe(id_, turn.needs) for id_ in ids]
    turn.state.focus = ids
    if not turn.state.shown or not set(ids) & set(turn.state.shown):
        turn.state.shown = ids
    # In "how do they stack up?" the leftover words are no topic.
    wordy = turn.heard.intent == "compare" and subject.aspects
    asked = topics_of(turn, Subject(subject.aspects) if wordy else subject)
    table = {topic: [turn.shop.evidence(id_, topic) for id_ in ids] for topic in asked}
    if turn.heard.intent == "compare" and subject.phrase in table and all(item.thin for item in table[subject.phrase]):
        del table[subject.phrase]
    deciding = list(table) or [*turn.needs.wants, *turn.needs.extras]
    by_votes = sorted(products[0].aspects, key=lambda key: -min(_votes(product, key) for product in products))
    for topic in [] if table else list(dict.fromkeys([*deciding, *by_votes]))[: max(ROWS, len(deciding))]:
        table[topic] = [turn.shop.evidence(id_, topic) for id_ in ids]
    rows = [[one_quote(row[column]) for row in table.values()] for column in range(len(ids))]
    shown = [show(turn, product, evidence) for product, evidence in zip(products, rows, strict=True)]
    lead = _verdict(turn, products, [table[topic] for topic in deciding])
    buttons = [*(product_button(turn, id_, "describe_product") for id_ in ids), button("ask_verdict")]
    return Reply(lead, buttons, shown, layout="comparison")


def _verdict(turn: Turn, products: list[Product], rows: list[list[Evidence]]) -> str:
    if not rows:
        best, second = sorted(products, key=lambda product: -product.predicted_rating)[:2]
        clear = best.predicted_rating - second.predicted_rating >= CLEAR_RATING_LEAD
        ratings = [best.predicted_rating, second.predicted_rating]
        return turn.say("verdict_by_rating", name=best.name if clear else None, ratings=ratings)
    topics = [row[0].topic.lower() if row[0].aspect else row[0].topic for row in rows]
    if not any(item.votes for row in rows for item in row):
        return turn.say("verdict_unmentioned", topics=topics)
    columns = list(zip(*rows, strict=True))
    leader = max(range(len(products)), key=lambda column: fmean(item.score for item in columns[column]))
    others = [column for position, column in enumerate(columns) if position != leader]
    clear = all(_lead(columns[leader], other) >= CLEAR_LEAD for other in others)
    wins = [{"topic": topic, "name": products[winner].name} for topic, row in zip(topics, rows, strict=True)
            if (winner := _row_winner(row)) is not None]  # fmt: skip
    return turn.say("verdict", name=products[leader].name if clear else None, topics=topics, wins=wins)


def _row_winner(row: list[Evidence]) -> int | None:
    leader = max(range(len(row)), key=lambda column: row[column].score)
    others = [item for column, item in enumerate(row) if column != leader]
    return leader if all(_lead([row[leader]], [other]) >= CLEAR_LEAD for other in others) else None


def _lead(first: Sequence[Evidence], second: Sequence[Evidence]) -> float:
    """The difference in the shares of happy owners, in standard errors."""
    difference = sum(map(_share, first)) - sum(map(_share, second))
    return difference / math.sqrt(
        sum(_share(item) * (1 - _share(item)) / (item.votes + 2) for item in [*first, *second])
    )


def _share(evidence: Evidence) -> float:
    return (evidence.positive + 1) / (evidence.votes + 2)


def _votes(product: Product, aspect: str) -> int:
    return product.aspects[aspect].positive + product.aspects[aspect].negative
