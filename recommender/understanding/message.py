"""A message cut into clauses, with its mentions."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise

from recommender.understanding.lexicon import lexicon
from recommender.understanding.mentions import Mention, MentionFinder, places_of
from recommender.understanding.tokens import STOPS, Token

# How many words to either side can bear on a mention.
REACH = 14
VERBS = ("be", "top", "care", "only", "must", "not", "over")
NAMES = ("brand", "group", "choice")
TOPICS = ("aspect", "hint", "filter")
PLAIN_CLASSES = frozenset(
    [
        "want",
        "buy",
        "love",
        "care",
        "top",
        "fine",
        "also",
        "only",
        "any",
        "have",
        "mine",
        "spend",
        "under",
        "ceiling",
        "over",
        "floor",
        "about",
        "good",
        "be",
        "must",
        "subject",
        "article",
        "forget",
        "idle",
    ]
)
# Classes of the words that may stand between two members of a list: "a camera or a good screen".
BETWEEN_MEMBERS = ("article", "good", "any")


class Message:
    def __init__(self, tokens: Sequence[Token], finder: MentionFinder) -> None:
        self.tokens = tokens
        self.words = [token.word for token in tokens]
        self.mentions = finder.find(tokens)

    def of_kind(self, *kinds: str, within: range | None = None) -> list[Mention]:
        return [one for one in self.mentions if one.kind in kinds and (within is None or one.start in within)]

    def word(self, place: int) -> str:
        return self.words[place] if 0 <= place < len(self.words) else ""

    def word_class(self, place: int) -> str:
        return lexicon().classes.get(self.word(place), "")

    @cached_property
    def inside_mentions(self) -> set[int]:
        """The places before which no cut may fall."""
        return {place for mention in self.mentions for place in range(mention.start + 1, mention.end)}

    @cached_property
    def clauses(self) -> list[range]:
        """They cover every token. A stop ends its clause and a joining word opens the next."""
        places = (place for place in range(1, len(self.words)) if place not in self.inside_mentions)
        cuts = [place for place in places if self._opens_clause(place)]
        return [range(start, end) for start, end in zip([0, *cuts], [*cuts, len(self.words)], strict=True)]

    def clause_at(self, place: int) -> range:
        return next(clause for clause in self.clauses if place in clause)

    def around(self, members: Sequence[Mention]) -> range:
        """The clause that holds a list of mentions."""
        start, end = members[0].start, max(member.end for member in members)
        return range(max(self.clause_at(start).start, start - REACH), min(self.clause_at(end - 1).stop, end + REACH))

    def afterthought(self, members: Sequence[Mention]) -> range:
        """The next clause, if it names nothing and so may speak of these mentions: "Acme? Never again"."""
        stop = self.around(members).stop
        following = self.clause_at(stop) if stop < len(self.words) else range(0)
        if self.of_kind(*NAMES, "aspect", "number", within=following):
            return range(0)
        return range(stop, min(following.stop, stop + REACH))

    def lists(self, kinds: Collection[str]) -> list[list[Mention]]:
        """Mentions that share one role, as in "no Acme, Bolt or Cove". Most lists have one member."""
        chains: list[list[Mention]] = []
        for mention in self.of_kind(*kinds):
            if mention.kind == "hint" and mention.start in self._padding:
                continue
            if chains and mention.kind != "number" and self._link(chains[-1][-1], mention) is not None:
                chains[-1].append(mention)
            else:
                chains.append([mention])
        return [part for chain in chains for part in self._split(chain)]

    @cached_property
    def _padding(self) -> set[int]:
        """The places of the product's noun, and of hints that describe an aspect: the "big" of "big screen"."""
        aspects = {aspect.start for aspect in self.of_kind("aspect")}
        describing = [hint for hint in self.of_kind("hint") if hint.end in aspects]
        return places_of([*self.of_kind("noun"), *describing])

    def is_plain(self, place: int) -> bool:
        """Whether the token could be part of any request."""
        word = self.words[place]
        return word in lexicon().plain or self.word_class(place) in PLAIN_CLASSES or not any(map(str.isalnum, word))

    def _opens_clause(self, place: int) -> bool:
        word, before = self.words[place], self.words[place - 1]
        if word in STOPS:
            return False
        if before in STOPS or (
            before in ("-", "/") and not self.tokens[place - 1].glued and not self.tokens[place].glued
        ):
            return True
        if word == "but":  # not in "anything but", "any brand but"
            return not {"any", "not"} & {self.word_class(place - 1)} and self.word(place - 2) != "any"
        if word == "so" and (self.word_class(place - 1) in ("be", "not") or self.word_class(place + 1) == "good"):
            return False
        if word == "as":
            return self.word_class(place + 1) in ("subject", "mine") or self.word(place + 1) == "long"
        return word in lexicon().joints and self.word_class(place - 1) != "subject"

    def _link(self, first: Mention, second: Mention) -> str | None:
        """The word that joins two mentions, "" if they touch, or None if they are not in one list."""
        between = [
            self.words[place]
            for place in range(first.end, second.start)
            if place not in self._padding and self.word_class(place) not in BETWEEN_MEMBERS
        ]
        if first.end >= second.start:
            return "" if first.kind in TOPICS or first.kind == second.kind == "brand" else None
        if between in ([","], ["and"], [",", "and"], ["+"]):
            return between[-1]
        # One stray word may come along: "battery life or loud speakers".
        stray = [word for word in between if word not in ("or", "nor", "/", ",")]
        is_loose = all(word.isalpha() and word not in lexicon().common for word in stray)
        return "or" if len(stray) < len(between) and "," not in between[-1:] and len(stray) < 2 and is_loose else None

    def _split(self, chain: list[Mention]) -> list[list[Mention]]:
        links = [self._link(*pair) for pair in pairwise(chain)]
        leads = self.clause_at(chain[0].start).start == chain[0].start
        end = chain[-1].end
        # In "forget the camera and battery is key", the last member starts a statement of its own.
        goes_on = self.word_class(end) in VERBS or self.word(end) in ("please", "that", "would", "can", "if", "first")
        parts = [[chain[0]]]
        for place, (link, mention) in enumerate(zip(links, chain[1:], strict=True)):
            later = links[place + 1 :]
            # "No Acme, Bolt or the like" is one list too.
            closed = "or" in later or (mention.kind in NAMES and self.word(end) in ("or", "etc"))
            closed = closed or (("and" in later or len(links) > 1) and (leads or mention.kind in NAMES))
            if link in ("", "or") or ((leads or not goes_on) and (link != "," or closed)):
                parts[-1].append(mention)
            else:
                parts.append([mention])
        return parts
