"""Tells a verdict on the product from wishes, questions, hearsay, spec lists and talk of other products."""

import re

from recommender.category import Category
from recommender.opinions.ngrams import vader_lexicon
from recommender.phrases import PhraseMatcher, words

_WISHES = (
    "wish|wished|wishing|hope|hoping|hopefully|wondering",
    "would|wouldve be|been nice|great|better|perfect|good",
    "would have liked|loved|preferred",
    "would|id like|love|prefer a|an|to|more|it",
    "if only",
    "i|we|she|he wanted|needed|want|need a|an|something|one",
    "was|were|am|im|been looking|searching for",
    "if you|youre|your ~ want|need|looking|care|plan",
)
_HEARSAY = (
    "was|were|bit|little worried|concerned|afraid|skeptical|nervous|hesitant|expecting",
    "supposed|advertised|claimed|said to",
    "supposedly|allegedly",
    "dear customer",
    "i|ive read|heard that|about|the|reviews",
    "reviews|reviewers|people|others|users|some|anyone ~ say|said|complain*|claim*|mention*|report*",
)
_NO_EXPERIENCE = (
    "havent|didnt|not|never ~ tested|tried|test",
    "havent played",
    "cant|cannot speak|comment",
    "dont|not ~ care",
    "i|im dont|not|never|rarely play|into",
    "i do not play",
    "im|am not a|much",
    "dont know|sure if|how|about|whether",
)
_VERDICTS_ALL_THE_SAME = ("than ~ wanted|needed a|an", "could wish|hope")
_NOT_A_VERDICT = PhraseMatcher(
    [(True, phrase) for phrase in (*_WISHES, *_HEARSAY, *_NO_EXPERIENCE)]
    + [(False, phrase) for phrase in _VERDICTS_ALL_THE_SAME]
)
_QUESTION_OPENERS = frozenset(words("does do is are can could will would has have how what why which anyone any"))
_ASKING = re.compile(r"(?:does|is|can|will) (?:it|this|the|anyone)\b|how (?:is|long|good) ", re.IGNORECASE)
_UNIT_AMOUNT = re.compile(r"\d[\d.,]{0,8}[ -]?(?:[kmgt]?(?:b|hz|ah|p|w|g)|inch(?:es)?|mm|cm|oz|ppi)\b", re.IGNORECASE)
_COMPARISONS = frozenset(
    words("""than then compared comparison comparable unlike as like over from beats beat blows vs versus to of for
    replace replaced replacing replacement outperforms rivals par after with against puts similar between""")
)
_ANOTHER = frozenset(words("old older previous prior former last other wife's husband's friend's sister's brother's"))
_NOT_ANOTHER = frozenset(words("year years yr month any no will to"))
_PAST = frozenset(words("had was were used would could couldn't wouldn't didn't took lasted died kept did got"))
_ENGLISH = frozenset(words("the is and it this i to of for with my very was are not good great but in on has"))
_OTHER_LANGUAGES = frozenset(
    words("""el la los las es muy con para que una un del pero por bien buena bueno buen excelente de y en lo se muito
    com não uma é ótimo ótima bom boa bateria camara pantalla telefono celular sonido und ist sehr nicht est avec molto
    che hai nahi bahut""")
)


class Remarks:
    def __init__(self, category: Category) -> None:
        self._nouns = frozenset(words(" ".join([category.noun, category.plural, *category.synonyms, "one ones model"])))
        self._brand_of = {
            name: key
            for key, brand in category.brands.items()
            for name in map(str.lower, brand.aliases if brand.common_word else [key, *brand.aliases])
        }

    def is_verdict(self, text: str, tokens: list[str], own_words: frozenset[str]) -> bool:
        """`own_words` are those of the reviewed product's name; empty when the product is unknown."""
        if _is_question(text, tokens) or _is_spec_list(text, tokens):
            return False
        if any(label for label, _ in _NOT_A_VERDICT.find(tokens)):
            return False
        rivals = self.rivals(tokens, own_words)
        return not rivals or _is_yardstick(tokens, rivals[0])

    def rivals(self, tokens: list[str], own_words: frozenset[str]) -> list[int]:
        """Where other products are mentioned."""
        return [
            position
            for position, token in enumerate(tokens)
            if (token in self._nouns or token in self._brand_of or _looks_like_model(token))
            and self._is_rival(token, tokens[max(0, position - 2) : position], tokens[position + 1 :][:3], own_words)
        ]

    def _is_rival(self, token: str, before: list[str], after: list[str], own_words: frozenset[str]) -> bool:
        if not _ANOTHER.isdisjoint(before) and _NOT_ANOTHER.isdisjoint(before):
            return True
        if token in self._nouns or token in own_words:
            return False
        if not own_words:
            return "my" in before and not _PAST.isdisjoint(after)
        if token in self._brand_of:
            return self._brand_of[token] not in map(self._brand_of.get, own_words)
        return before[-1:] in (["my"], ["the"])


def is_english(tokens: list[str]) -> bool:
    foreign = sum(token in _OTHER_LANGUAGES or not token.isascii() for token in tokens)
    return foreign == 0 or foreign < sum(token in _ENGLISH for token in tokens)


def _is_question(text: str, tokens: list[str]) -> bool:
    ending = text[-3:]
    if "?" in ending:
        # Exports turn emoji into question marks, which then stand apart.
        return ("!" not in ending and not text.rstrip("?").endswith(" ")) or tokens[0] in _QUESTION_OPENERS
    return "!" not in ending and bool(_ASKING.match(text))


def _is_spec_list(text: str, tokens: list[str]) -> bool:
    amounts = len(_UNIT_AMOUNT.findall(text))
    return amounts >= 3 or (len(tokens) <= 6 * amounts and vader_lexicon().keys().isdisjoint(tokens))


def _is_yardstick(tokens: list[str], rival: int) -> bool:
    """ "Better than my old phone" judges this one. "My old phone was better" and "with my old phone I..." do not."""
    sets_the_scene = rival <= 4 and tokens[0] in ("with", "for", "as")
    return not sets_the_scene and not _COMPARISONS.isdisjoint(tokens[max(0, rival - 5) : rival])


def _looks_like_model(token: str) -> bool:
    return len(token) <= 4 and token[0].isalpha() and token[1:2].isdigit()
