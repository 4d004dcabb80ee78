"""A bare "the second one" or "and the Pixel?", which goes on with the last question."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_sdk.utils import all_subclasses

from actions.heard import Reference, Subject
from actions.move import ProductMove
from actions.moves.questions import Compare, Describe, amended_comparison
from actions.references import referred
from actions.turn import Reply, Turn


class FollowUp(Describe):
    action = "action_follow_up"

    def is_misjudged(self, turn: Turn) -> bool:
        return turn.just_asked != "which" and super().is_misjudged(turn)

    def respond(self, turn: Turn) -> Reply:
        if turn.just_asked != "which" and len(turn.state.focus) > 1 and amended_comparison(turn, referred(turn)):
            return follow_up(turn, turn.heard.references, Compare)
        return follow_up(turn, turn.heard.references)


def follow_up(turn: Turn, references: Sequence[Reference], instead: type[ProductMove] | None = None) -> Reply:
    question = turn.state.question
    answers_which = turn.just_asked == "which"
    move = next(
        (move for move in all_subclasses(ProductMove) if vars(move).get("action") == question.get("move")), None
    )
    if not question or not move or not (answers_which or move.repeatable):
        move = Describe
    settled = [Reference.to(id_) for id_ in question.get("settled", [])] if answers_which else []
    subject = Subject(tuple(question.get("aspects", ())), tuple(question.get("specs", ())), question.get("phrase", ""))
    turn.heard = replace(turn.heard, references=(*settled, *references), subject=subject)
    return (instead or move)().respond(turn)
