"""A message's words with their places, cut as product names need: "Note9" is two words, "S9" is one."""

import re
import unicodedata
from dataclasses import dataclass


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD = re.compile(
    r"""[^\W\d_]{3,}(?=\d)                      # the letters of "iphone8"
    | \d+(?=(?:xl|plus|pro|max|mini)\b)         # the number of "3xl"
    | \d+(?:[.,]\d+)+[^\W\d_]*
    | [^\W_]+(?:['’&][^\W_]+)*
    | (?<=\w)\+(?!\w) | [#$€£₹]""",
    re.VERBOSE | re.IGNORECASE,
)
PAUSE = re.compile(r"[,;?!]\s*")
CURRENCY_SIGNS = frozenset("$€£₹")
# Words that make a number a measure or a count.
UNITS = word_set(
    "k grand hundred thousand lakh lakhs hazaar naira dollars dollar bucks usd euros euro pounds quid rupees rs inr "
    "gb tb gigs mah mp inch inches hz star stars hours hrs day days week weeks month months year years yrs times kids "
    "sim sims"
)
# Words that say nothing on what a question is about.
FILLER = word_set(
    """a able about actually after again against ah all alright also am an and any anybody anyone anything anyway
    anyways are arent as ask at available back bad be beat beats been best better between bit both btw but buyers by
    can cant carry choose compare compared compares comparison complain complaining complaints concerns considering
    cool could couldnt curious customers decent decide did diff differ difference differences do does doesnt doing
    dont dose either else enough even ever exactly find fine folks for from generally get gets give go gonna good
    got great guys had happy has hasnt have havent having he hello her here hey hi him his hm hmm honestly how hows
    i id if ill im in info is isnt issue issues it its itself ive just k kind know less let lets life like likely
    looking lot many me mean meant mention mentioned mentions might more most much must my nah need no nope not now
    of often oh ok okay on one ones opinion opinions or other our out overall owner owners people pick please pls
    poor pretty problem problems quality question quite rank rate rated rating ratings really regarding report
    reported reports review reviewers reviews right said say saying says see sell she should show side so some
    something sort stack still stock stuff sure talk tell tend terms than thanks that thats the their them then
    there theres these they theyre thing think this those though thoughts three to too torn trouble two u um us
    users usually v versus very vs wait want was wasnt we well were what whats when whether which who why will win
    wins wise with wonder wondering wont worse worst would ya yeah yep yes yet you your"""
)


@dataclass(frozen=True)
class Word:
    key: str
    """Lower case, without accents and apostrophes."""
    start: int
    end: int
    capitalized: bool
    parted: bool = False
    """Whether a comma or the like comes before it."""
    plural: bool = False
    """Whether `key` is a name whose plural was typed."""


def split_words(text: str) -> list[Word]:
    parted = {pause.end() for pause in PAUSE.finditer(text)}
    return [
        Word(_key(match[0]), *match.span(), match[0][0].isupper(), match.start() in parted)
        for match in WORD.finditer(text)
    ]


def keys_of(text: str) -> list[str]:
    return [word.key for word in split_words(text)]


def key_at(words: list[Word], position: int) -> str:
    return words[position].key if 0 <= position < len(words) else ""


def has_digit(key: str) -> bool:
    return any(character.isdigit() for character in key)


def _key(word: str) -> str:
    if word == "+":
        return "plus"
    plain = re.sub(r"(?<=\d)['’]s$|['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", word.lower()))
    return plain or word
