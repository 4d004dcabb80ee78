"""Reads one message: finds its mentions, asks how each is meant, and gathers the changes."""

from collections.abc import Iterable
from dataclasses import replace

from recommender.category import Category
from recommender.encoder import Encoder
from recommender.understanding.brands import read_brands
from recommender.understanding.budget import could_be_price, names_only_floor, read_budget
from recommender.understanding.changes import Changes, unique
from recommender.understanding.extras import read_extras
from recommender.understanding.mentions import BRAND, BUDGET, MentionFinder
from recommender.understanding.message import NAMES, TOPICS, Message
from recommender.understanding.pieces import PieceScorer
from recommender.understanding.roles import RoleReader, Roles
from recommender.understanding.scope import drops_other_wants, starts_afresh
from recommender.understanding.services import read_services, service_names
from recommender.understanding.specs import as_amount, read_amounts, read_choices
from recommender.understanding.spelling import Speller
from recommender.understanding.tokens import tokenize
from recommender.understanding.training import fingerprint, load_models
from recommender.understanding.wants import read_wants

MOST_CHARACTERS = 4000
MOST_TOKENS = 500


class NeedsReader:
    """Safe to share between threads. The first one for a category fits its classifiers; later ones load them."""

    def __init__(self, category: Category, encoder: Encoder, brands: Iterable[str] = (), currency: str = "USD") -> None:
        """`brands` are the shop's own. `currency` is too, and decides which dollar "$" means."""
        self.fingerprint = fingerprint(category, encoder)
        self._category, self._currency = category, currency
        self._models = load_models(category, encoder, self.fingerprint)
        self._finder = MentionFinder(category, unique(brand for brand in brands if brand))
        self._speller = Speller(self._models.english, self._models.common, self._finder.terms)
        self._services = service_names(category)
        self._roles = RoleReader(self._models, encoder)
        self._scorer = PieceScorer(self._models.topics, encoder, category.noun)

    def read(self, text: str) -> Changes:
        tokens = [self._speller.mend(token) for token in tokenize(text[:MOST_CHARACTERS])[:MOST_TOKENS]]
        if not tokens:
            return Changes()
        message = Message(tokens, self._finder)
        names = self._roles.names(message, message.lists(NAMES))
        stances = self._roles.stances(message, message.lists(TOPICS))
        prices, amounts = self._numbers(message)

        lifted = [one.key for one, role in stances.items() if one.kind == "filter" and role == "dismiss"]
        floor_only = BUDGET in lifted and names_only_floor(message, stances)
        changes = Changes(
            any_price=BUDGET in lifted and not floor_only,
            any_min_price=floor_only,
            any_brand=BRAND in lifted,
            dropped_specs=unique(lifted, without=(BUDGET, BRAND)),
            afresh=starts_afresh(message),
        )
        changes = read_budget(changes, message, prices, self._currency)
        changes = read_brands(changes, message, names, self._category)
        changes = read_choices(read_amounts(changes, message, amounts, self._category), message, names)
        pieces = self._scorer.pieces(
            message,
            prices=[one for one, role in prices.items() if role != "none"],
            amounts=[one for one, role in amounts.items() if role not in ("none", "drop")],
        )
        changes, pieces = read_services(changes, message, names, pieces, self._services)
        changes = read_extras(changes, message, pieces, self._roles)
        changes = read_wants(changes, message, names | stances | amounts, pieces)
        return replace(changes, only_wants=bool(changes.wants) and drops_other_wants(message))

    def _numbers(self, message: Message) -> tuple[Roles, Roles]:
        prices, amounts = [], []
        for number in message.of_kind("number"):
            if number.figure and as_amount(message, number.figure, self._category):
                amounts.append(number)
            elif number.figure and could_be_price(message, number.figure):
                prices.append(number)
        return self._roles.prices(message, prices), self._roles.amounts(message, amounts)
