"""Which topics a stretch of a review names, by the category's own words."""

from typing import NamedTuple

from recommender.category import Category
from recommender.phrases import PhraseMatcher


class Topics(NamedTuple):
    """Aspects are bit sets, in the category's order."""

    named: int
    hinted: int
    off_topic: bool
    denied: int = 0

    @property
    def aspects(self) -> int:
        return self.named | self.hinted


Match = tuple[Topics, tuple[int, ...]]

SUBJECT_REACH = 3
NOTHING = Topics(0, 0, False)
_OFF_TOPIC = Topics(0, 0, True)
# Everyday phrases that hold a word which categories list as off topic.
_IDIOMS = ("without|no a|the|any case|cover", "not|is|be|was|isnt|wasnt the case", "in this|the case of")


class TopicFinder:
    def __init__(self, category: Category) -> None:
        phrases = [(_OFF_TOPIC, phrase) for phrase in category.off_topic] + [(NOTHING, idiom) for idiom in _IDIOMS]
        for position, aspect in enumerate(category.aspects.values()):
            phrases += [(Topics(1 << position, 0, False), phrase) for phrase in aspect.keywords]
            phrases += [(Topics(0, 1 << position, False), phrase) for phrase in aspect.hints]
            phrases += [(Topics(0, 0, False, 1 << position), phrase) for phrase in aspect.not_about]
        self._matcher = PhraseMatcher(phrases, _beats)

    def locate(self, tokens: list[str]) -> list[Match]:
        return self._matcher.find(tokens)


def _beats(outer: Topics, inner: Topics) -> bool:
    """That "big screen" is not about size leaves it about the screen."""
    return not outer.denied or bool(outer.denied & inner.aspects)


def combined(matches: list[Match], start: int, stop: int) -> Topics:
    """The topics whose phrase begins in a range of words."""
    named = hinted = 0
    off_topic, subject = False, stop
    for topics, positions in matches:
        if start <= positions[0] < stop:
            if topics.named and not named:
                subject = positions[0]
            named |= topics.named
            hinted |= topics.hinted
            # "It charges fast with the included charger" is about the battery all the same.
            off_topic |= topics.off_topic and positions[0] <= subject + SUBJECT_REACH
    return Topics(named, hinted & ~named, off_topic)
