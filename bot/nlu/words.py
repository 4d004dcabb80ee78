"""A message's words with their places, cut as product names need: "Note9" is two words, "S9" is one."""

import re
import unicodedata
from dataclasses import dataclass

WORD = re.compile(
    r"""[^\W\d_]{3,}(?=\d)                      # the letters of "iphone8"
    | \d+(?=(?:xl|plus|pro|max|mini)\b)         # the number of "3xl"
    | \d+(?:[.,]\d+)+[^\W\d_]*
    | [^\W_]+(?:['’&][^\W_]+)*
    | (?<=\w)\+(?!\w) | [#$€£₹]""",
    re.VERBOSE | re.IGNORECASE,
)
CURRENCY_SIGNS = frozenset("$€£₹")
# Words that make a number a measure or a count.
UNITS = frozenset(
    "k grand hundred thousand lakh dollars dollar bucks usd euros euro pounds quid rupees rs inr gb tb gigs mah mp "
    "inch inches hz star stars hours hrs day days week weeks month months year years yrs times kids sim sims".split()
)
# Words that say nothing on what a question is about.
FILLER = frozenset(
    """a about actually after again all also am an and any anybody anyone anything anyway are as ask at available back
    bad be been best better between both btw but buyers by can carry compare compared complain complaining complaints
    concerns could curious customers decent did difference do does doesnt doing dont dose either else enough even ever
    find fine folks for from get gets give go good got great guys had has have having he hello her here hey hi him his
    hmm how hows i id if ill im in info is isnt issue issues it its itself ive just kind know less let lets like likely
    looking lot many me mention mentioned mentions more most much my need no nope not now of oh ok okay on one ones or
    other our out overall owner owners people please pls poor problem problems quality question quite really regarding
    report reported reports review reviewers reviews said say saying says see sell she should show side so some
    something sort still stock sure talk tell tend terms than thanks that thats the their them then there theres these
    they theyre thing think this those though three to too trouble two u um us users v versus very vs wait want was we
    well were what whats when whether which who why will win wins wise with wonder wondering worse worst would yeah yes
    yet you your""".split()
)


@dataclass(frozen=True)
class Word:
    key: str
    """Lower case, without accents and apostrophes."""
    start: int
    end: int
    capitalized: bool


def split_words(text: str) -> list[Word]:
    return [Word(_key(match[0]), *match.span(), match[0][0].isupper()) for match in WORD.finditer(text)]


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
