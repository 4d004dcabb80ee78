"""Products side by side, with a verdict only where the counts bear it out."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from actions.cards import one_quote, show
from actions.heard import Subject
from actions.picks import product_button
from actions.trade_offs import CLEAR_RATING_LEAD, clearly_happier, votes
from actions.turn import Reply, Turn, button
from recommender.results import Evidence, Product

MOST_PRODUCTS = 4
ROWS = 3
# A phrase that this share of an aspect's owners mention stands for the aspect.
SAME_TOPIC = 0.4


def look_up(turn: Turn, ids: Sequence[str], subject: Subject) -> dict[str, list[Evidence]]:
    """For each topic of a question, the closest first, the evidence on each product."""
    aspects = [key for key in subject.aspects if key in turn.shop.category.aspects][:2]
    topics = filter(None, [subject.phrase, *aspects])
    table = {topic: [turn.shop.evidence(id_, topic) for id_ in ids] for topic in topics}
    counts = {topic: sum(item.votes for item in row) for topic, row in table.items()}
    # "Photos" are the camera by another name, while "wireless charging" is only a corner of the battery.
    if subject.phrase not in aspects and aspects and counts.get(subject.phrase, 0) > SAME_TOPIC * counts[aspects[0]]:
        del table[subject.phrase]
    return table


def compare(turn: Turn, ids: Sequence[str], subject: Subject) -> Reply:
    ids = list(ids[:MOST_PRODUCTS])
    products = [turn.shop.describe(id_, turn.needs) for id_ in ids]
    turn.state.focus = ids
    if not turn.state.shown or not set(ids) & set(turn.state.shown):
        turn.state.shown = ids
    choosing = turn.heard.intent == "compare"
    table = look_up(turn, ids, replace(subject, phrase="") if choosing and subject.aspects else subject)
    if subject.phrase in table and all(item.thin for item in table[subject.phrase]) and (choosing or len(table) > 1):
        del table[subject.phrase]
        # Elsewhere the leftover words are seldom a topic: "how do they measure up?"
        if turn.heard.text.lower().startswith("which") or not choosing:
            turn.note("too_little_on", topic=subject.phrase)
    deciding = list(table) or [*turn.needs.wants, *turn.needs.extras]
    by_votes = sorted(products[0].aspects, key=lambda key: -min(votes(product.aspects[key]) for product in products))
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
        return turn.say(
            "verdict_unmentioned", topics=topics, in_passing=any(item.in_passing for row in rows for item in row)
        )
    columns = list(zip(*rows, strict=True))
    leader = max(range(len(products)), key=lambda column: fmean(item.score for item in columns[column]))
    others = [column for position, column in enumerate(columns) if position != leader]
    clear = all(clearly_happier(columns[leader], other) for other in others)
    wins = [{"topic": topic, "name": products[winner].name} for topic, row in zip(topics, rows, strict=True)
            if (winner := _row_winner(row)) is not None]  # fmt: skip
    return turn.say("verdict", name=products[leader].name if clear else None, topics=topics, wins=wins)


def _row_winner(row: list[Evidence]) -> int | None:
    leader = max(range(len(row)), key=lambda column: row[column].score)
    others = [item for column, item in enumerate(row) if column != leader]
    return leader if all(clearly_happier([row[leader]], [other]) for other in others) else None
