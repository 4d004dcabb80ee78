"""Cuts a review into clauses that each hold one opinion."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from recommender.opinions.ngrams import NEGATIONS, vader_lexicon
from recommender.opinions.topics import NOTHING, Match, TopicFinder, Topics, combined
from recommender.phrases import WORD, words

# Sentence libraries expect tidy prose; reviews run sentences together ("great phone.battery is poor").
_SENTENCE_END = re.compile(
    r"""(?=[.!?…。\s])(?:
        (?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bapprox)(?<!\bMr)(?<!\bMrs)[.!?…。]{1,30}["”)]{0,5}(?=\s|$)
      | (?<=[^\W\d]{2})[.!?…]+(?!com\b|net\b|org\b)(?=[^\W\d]) | \.{2,} | \n
      | \s(?: [•*|]+\s? | [-?]+(?=[^\W\d]) | (?<=[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]\s)(?=[A-Z][a-z])
            | \d{1,2}\)\s | (?=(?i:pros?|cons?|positives?|negatives?|update|edit)\s?:)
            # A title that an export glued to the front of its review.
            | (?<=[a-z]\s)(?=(?:The|This|It|It['’]s|My|We|Bought|After|Overall|So)\s[a-z])))""",
    re.VERBOSE,
)
# The work on a sentence grows with the square of its length.
_MANAGEABLE = re.compile(r".{1,1200}(?=\s|$)|.{1,1200}", re.DOTALL)
_JOINT = re.compile(
    r"""(?=[\s,;—])(?:
        (?P<contrast>[,;]?\s?\b(?:but|however|although|(?:even\s)?though|except|whereas|pero)\b,?\s?)
      | (?P<pause>\s?;\s?|\s[-–—]{1,3}\s|—)
      | (?P<list>\s?,(?!\d)\s?(?:and\s|plus\s)?|\s(?:and|&|plus|yet|while)\s))""",
    re.IGNORECASE | re.VERBOSE,
)
_VERBS = frozenset(
    words("""is are was were isn't aren't wasn't it's has have had does doesn't don't didn't can can't won't will
    could works work worked lasts last lasted takes take took runs run looks look feels gets got keeps dies died
    drains charges sounds came seems stopped fits""")
)
_QUALITIES = frozenset(
    words("""fast slow quick long short big small large huge light heavy loud quiet bright dim sharp crisp blurry
    grainy smooth snappy laggy decent mediocre average tinny cheap sturdy compact responsive""")
)
# VADER scores these, but in a review they name a use or a topic.
_NO_JUDGEMENT = frozenset(words("play plays played playing drop want like share number charged charges save"))
_NEW_SUBJECT = frozenset(words("i i'm i've i'd the my this that we overall otherwise everything for"))
_LEAD_UP = frozenset(words("the a an my its very really super so pretty quite too not no front rear back"))
_LINKS = frozenset(
    words("""and or for with without when while of in on to at by from during because than as like that which if so even
    plus including about after before using use""")
)
_EDGE = " \t\r\n-–—*•+,;:|>"
RUN_ON_WORDS = 24


class Clause(NamedTuple):
    start: int
    stop: int
    sentence_start: int
    sentence_stop: int
    tokens: list[str]
    topics: Topics


@cache
def _predicates() -> frozenset[str]:
    return frozenset(vader_lexicon()) | _VERBS | _QUALITIES


@cache
def _verdict_words() -> frozenset[str]:
    return (frozenset(vader_lexicon()) - _NO_JUDGEMENT - NEGATIONS) | _QUALITIES


def split(text: str, finder: TopicFinder) -> Iterator[Clause]:
    """Spans of `text`, in order. A sentence is cut only where each side says something of its own."""
    start = 0
    for stop in [*(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]:
        for piece in _MANAGEABLE.finditer(text, start, stop):
            yield from _split_sentence(text, *_trimmed(text, *piece.span()), finder)
        start = stop


def _trimmed(text: str, start: int, stop: int) -> tuple[int, int]:
    piece = text[start:stop]
    return stop - len(piece.lstrip(_EDGE)), start + len(piece.rstrip(_EDGE))


def _split_sentence(text: str, start: int, stop: int, finder: TopicFinder) -> Iterator[Clause]:
    tokens = words(text[start:stop])
    if not tokens:
        return
    matches = finder.locate(tokens)
    joints = list(_JOINT.finditer(text, start, stop))
    # How many words stand before each joint, and before its end.
    before, after, position, count = [], [], start, 0
    for joint in joints:
        count += len(words(text[position : joint.start()]))
        before.append(count)
        count += len(words(joint.group()))
        after.append(count)
        position = joint.end()

    def parts(start_at: int, stop_at: int, first: int, last: int) -> Iterator[Clause]:
        cuts = list(_run_on_cuts(tokens, matches, first, last))
        places = [word.start() for word in WORD.finditer(text, start_at, stop_at)] if cuts else []
        if len(places) != last - first:
            cuts = []
        spans = pairwise([start_at, *(places[cut - first] for cut in cuts), stop_at])
        for span, (low, high) in zip(spans, pairwise([first, *cuts, last]), strict=True):
            yield Clause(*_trimmed(text, *span), start, stop, tokens[low:high], combined(matches, low, high))

    clause_start, first = start, 0
    for joint, left_stop, right_start, right_stop in zip(
        joints, before, after, [*before[1:], len(tokens)], strict=False
    ):
        left, right = tokens[first:left_stop], tokens[right_start:right_stop]
        if not left or not right:
            continue
        left_topics, right_topics = combined(matches, first, left_stop), combined(matches, right_start, right_stop)
        if _separate(joint.lastgroup, left, left_topics, right, right_topics):
            yield from parts(clause_start, joint.start(), first, left_stop)
            clause_start, first = joint.end(), right_start
    yield from parts(clause_start, stop, first, len(tokens))


def _run_on_cuts(tokens: list[str], matches: list[Match], first: int, last: int) -> Iterator[int]:
    """Where a new opinion starts unannounced: "camera is bad battery is good", "nice screen poor sound"."""
    named = [(topics.named, places) for topics, places in matches if topics.named and first <= places[0] < last]
    judging = _verdict_words()
    for (aspect, earlier), (other, later) in pairwise(named):
        between = range(earlier[-1] + 1, later[0])
        if aspect == other or not between or not _LINKS.isdisjoint(tokens[between.start : between.stop]):
            continue
        judged = (place for place in range(first, later[0]) if tokens[place] in judging)
        settled = next(judged, last)
        cut = later[0]
        while cut - 1 > max(settled, earlier[-1]) and (tokens[cut - 1] in _LEAD_UP or tokens[cut - 1] in judging):
            cut -= 1
        if tokens[cut - 1] in _VERBS:  # "...is great battery lasts": the verb still needs its word.
            cut = next((place + 1 for place in range(cut, later[0]) if tokens[place] in judging), first)
        if settled < cut and not _predicates().isdisjoint(tokens[cut:last]):
            yield cut
            first = cut


def _separate(joint: str | None, left: list[str], left_topics: Topics, right: list[str], right_topics: Topics) -> bool:
    new_topic = bool(right_topics.aspects & ~left_topics.aspects) or right_topics.off_topic != left_topics.off_topic
    both_stand = not _predicates().isdisjoint(left) and not _predicates().isdisjoint(right)
    if len(left) >= RUN_ON_WORDS:
        return both_stand or len(left) >= 2 * RUN_ON_WORDS
    if joint == "list":
        # "The camera and battery are great" is one opinion on two aspects.
        return both_stand and ((new_topic and right_topics != NOTHING) or _turns_away(left_topics, right, right_topics))
    # In "the camera is good but only in daylight", the second half belongs to the first.
    return len(left) > 1 and (new_topic or not left_topics.aspects or right[0] in _NEW_SUBJECT)


def _turns_away(left_topics: Topics, right: list[str], right_topics: Topics) -> bool:
    """As in "the battery is great, the keyboard is awful": a new subject that no aspect covers."""
    return left_topics != NOTHING and right_topics == NOTHING and right[0] in ("the", "this") and len(right) > 3
