"""Whether a message does away with earlier needs that it does not name."""

from recommender.understanding.lexicon import lexicon
from recommender.understanding.message import Message
from recommender.understanding.tokens import listed_phrases

EXCEPTIONS = ("else", "but", "except", "besides", "apart", "other", "about", "over", "above", "under", "from")
HABITS = frozenset(["tend", "tends", "always", "often", "usually", "sometimes", "having", "had"])
WHOLLY = ("completely", "totally", "entirely")


def starts_afresh(message: Message) -> bool:
    """Not in "don't start over", "I forget everything" or "forget everything but the camera"."""
    for start, end, _ in listed_phrases(lexicon().fresh_start).find(message.words):
        before = range(message.clause_at(start).start, start)
        negated = any(message.word_class(place) in ("not", "refuse") for place in before)
        habit = message.word(start - 1) == "i" or not HABITS.isdisjoint(map(message.word, before))
        if not (negated or habit) and message.word(end) not in EXCEPTIONS:
            return True
    # As a heading, "totally different: ..." opens a new search. Elsewhere it asks for other products.
    return any(
        word == "different" and message.word(place - 1) in WHOLLY and message.word(place + 1) in (":", "-", ",")
        for place, word in enumerate(message.words)
    )


def drops_other_wants(message: Message) -> bool:
    """As "all I care about is the camera" and "the camera, and forget the rest" do."""
    if any(listed_phrases(lexicon().sole_need).find(message.words)):
        return True
    for start, end, _ in listed_phrases(lexicon().other_needs).find(message.words):
        if message.word(end) == "about":
            continue
        classes = {message.word_class(place) for place in message.clause_at(start)}
        waved = bool(classes & {"forget", "idle", "refuse"}) or message.word(start - 1) == "drop"
        if waved != ("not" in classes) and (waved or "care" in classes):
            return True
    return False
