"""Tells a verdict on the product from wishes, questions, hearsay, spec lists and talk of other products."""

import re

from recommender.category import Category
from recommender.opinions.ngrams import vader_lexicon
from recommender.phrases import PhraseMatcher, words

_NOT_A_VERDICT = PhraseMatcher(
    [
        *(
            (True, phrase)
            for phrase in (
                "wish|wished|wishing|hope|hoping|hopefully|wondering",
                "would|wouldve be|been nice|great|better|perfect|good",
                "would have been|liked|loved|preferred",
                "would|id like|love|prefer a|an|to|more|it",
                "if only",
                "i|we|she|he wanted|needed|want|need a|an|something|one",
                "was|were|am|im|been looking|searching for",
                "was|were|bit|little worried|concerned|afraid|skeptical|nervous|hesitant|expecting",
                "supposed|advertised|claimed|said to",
                "supposedly|allegedly",
                "i|ive read|heard that|about|the|reviews",
                "reviews|reviewers|people|others|users|some ~ say|said|complain*|claim*|mention*|report*",
                "havent|didnt|not|never ~ tested|tried|test",
                "cant|cannot speak|comment",
                "dont|not ~ care|gamer|photographer",
                "dont|not|never|rarely play",
                "dont know|sure if|how|about|whether",
                "if you|youre|your ~ want|need|looking|care|plan",
                "if you are looking",
            )
        ),
        *((False, phrase) for phrase in ("than ~ wanted|needed a|an", "could wish|hope")),
    ]
)
_QUESTION_OPENERS = frozenset(words("does do is are can could will would has have how what why which anyone any"))
_UNIT_AMOUNT = re.compile(r"\d[\d.,]*[ -]?(?:[kmgt]?(?:b|hz|ah|p|w|g)|inch(?:es)?|mm|cm|oz|ppi)\b", re.IGNORECASE)
_COMPARISONS = frozenset(
    words("""than then compared comparison comparable unlike as like over from beats beat blows vs versus to of for
    replace replaced replacing replacement outperforms rivals par after with against puts similar between""")
)
_ANOTHER = frozenset(words("old older previous prior former last other wife's husband's friend's sister's brother's"))
_PAST = frozenset(words("had was were used would could couldn't wouldn't didn't took lasted died kept did got"))
_ENGLISH = frozenset(words("the is and it this i to of for with my very was are not good great but in on has"))
_OTHER_LANGUAGES = frozenset(
    words("""el la los las es muy con para que una un del pero por bien buena bueno buen excelente de y en lo se muito
    com não uma é ótimo ótima bom boa bateria batería cámara camara pantalla teléfono telefono celular und ist sehr
    nicht très est avec molto che hai nahi bahut""")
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
        if "?" in text[-3:] and ("!" not in text[-3:] or tokens[0] in _QUESTION_OPENERS):
            return False
        if any(label for label, _ in _NOT_A_VERDICT.find(tokens)) or _is_spec_list(text, tokens):
            return False
        # "Better than my old phone" judges this one; "my old phone was better" does not.
        rival = next(iter(self.rivals(tokens, own_words)), None)
        return (
            rival is None
            or not _COMPARISONS.isdisjoint(tokens[max(0, rival - 5) : rival])
            and not _leads(tokens, rival)
        )

    def rivals(self, tokens: list[str], own_words: frozenset[str]) -> list[int]:
        """Where other products are mentioned."""
        own_brands = {self._brand_of[word] for word in own_words if word in self._brand_of}
        found = []
        for position, token in enumerate(tokens):
            brand = self._brand_of.get(token)
            model = _looks_like_model(token) and token not in own_words
            if not (brand or model or token in self._nouns):
                continue
            before, after = tokens[max(0, position - 2) : position], tokens[position + 1 : position + 4]
            earlier = not _ANOTHER.isdisjoint(before) and not {"year", "years", "yr", "month", "any", "no"} & set(
                before
            )
            foreign = bool(own_words) and (
                model and bool(before) and before[-1] in ("my", "the") or bool(brand) and brand not in own_brands
            )
            outgrown = not own_words and (brand or model) and "my" in before and not _PAST.isdisjoint(after)
            if earlier or foreign or outgrown:
                found.append(position)
        return found


def _leads(tokens: list[str], rival: int) -> bool:
    """Whether a preposition only sets the scene, as in "with my old phone I charged twice a day"."""
    return rival <= 4 and tokens[0] in ("with", "for", "as")


def _looks_like_model(token: str) -> bool:
    return len(token) <= 4 and token[0].isalpha() and token[1:2].isdigit()


def _is_spec_list(text: str, tokens: list[str]) -> bool:
    amounts = len(_UNIT_AMOUNT.findall(text))
    return (
        amounts >= 3
        or amounts >= 1
        and len(tokens) <= 6 * amounts
        and not any(token in vader_lexicon() for token in tokens)
    )


def is_english(tokens: list[str]) -> bool:
    foreign = sum(token in _OTHER_LANGUAGES or not token.isascii() for token in tokens)
    return foreign == 0 or foreign < sum(token in _ENGLISH for token in tokens)
