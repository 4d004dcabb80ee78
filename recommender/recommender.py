"""The library's front: open an index and ask it."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import pandas as pd

from recommender.catalogue.tables import Catalogue, hash_user
from recommender.errors import FilterError, NotFoundError, UnusableIndexError
from recommender.evidence import Witness
from recommender.index import Index
from recommender.index.folder import manifest_stamp
from recommender.needs import Needs
from recommender.offers import NO_LISTING, Offers
from recommender.personal import PersonalRatings
from recommender.ranking import Fit, Weights
from recommender.results import Analysis, AspectScore, Evidence, Polarity, Product, Ranking
from recommender.search import Hits, PhraseSearch
from recommender.shortlists import Shortlists

logger = logging.getLogger(__name__)

NO_NEEDS = Needs()
_PRAISE: Sequence[Polarity] = ["positive"]
_BOTH_SIDES: Sequence[Polarity] = ["positive", "negative"]


class Recommender:
    """Read-only, and safe to share between threads."""

    def __init__(self, folder: Path, weights: Weights) -> None:
        self._folder, self._stamp = folder, manifest_stamp(folder)
        self._index = index = Index.open(folder)
        self.weights = weights
        self.category, self.encoder, self.review_scores = index.category, index.encoder, index.review_scores
        self.currency, self.exchange_rates = index.manifest.currency, index.manifest.exchange_rates
        self.is_sample = index.manifest.fictional
        self._offers = Offers(index)
        self.known_specs = self._offers.known_specs
        self._fit = Fit(index, self._offers.typical_price)
        self._search = PhraseSearch(index)
        self._new_witness = partial(Witness, index, Shortlists(index))
        self._products = self._plain_products()

    @classmethod
    def open(cls, folder: str | Path, weights: Weights | None = None) -> "Recommender":
        return cls(Path(folder).absolute(), weights or Weights.from_environment())

    def refreshed(self) -> "Recommender":
        """This recommender, or a new one if the folder has been rebuilt or updated since."""
        stamp = manifest_stamp(self._folder)
        if stamp != self._stamp:
            try:
                return Recommender(self._folder, self.weights)
            except UnusableIndexError as error:
                logger.warning("Still answering from the index as it was. %s", error)
                self._stamp = stamp
        return self

    @property
    def catalogue(self) -> Catalogue:
        return self._index.catalogue

    def products(self) -> list[Product]:
        """Every product, without quotes."""
        return list(self._products)

    def matching(self, needs: Needs) -> list[str]:
        """Ids of the products that pass the filters."""
        return [self._products[row].id for row in np.flatnonzero(self._offers.best(needs) != NO_LISTING)]

    def failed_filters(self, product_id: str, needs: Needs) -> list[str]:
        """Of "category", "stock", "price", "brand" and spec keys, those that keep a product out."""
        return self._offers.failed(needs, self._row(product_id))

    def recommend(
        self,
        needs: Needs = NO_NEEDS,
        count: int = 3,
        only: Collection[str] | None = None,
        exclude: Collection[str] = (),
        user: str | None = None,
    ) -> list[Product]:
        """The best products that pass the filters, leaving out those that the shopper liked or `user` reviewed."""
        listings = self._offers.best(needs)
        allowed = listings != NO_LISTING
        if only is not None:
            allowed &= self._marked(only)
        allowed &= ~self._marked([*exclude, *needs.liked])
        if user is not None:
            allowed[self._reviewed_by(user)] = False
        parts = self._ranking_parts(needs, self._hits(needs, allowed), user)
        rows = np.flatnonzero(allowed)
        best = rows[np.argsort(-parts[rows, -1], kind="stable")[:count]]
        # A search of the picks alone misses nothing, so their counts are whole.
        hits = self._hits(needs, np.bincount(best, minlength=len(allowed)) > 0)
        witness = self._new_witness()
        return [self._with_evidence(row, listings[row], parts[row], needs, hits, witness) for row in best]

    def describe(self, product_id: str, needs: Needs = NO_NEEDS) -> Product:
        """One product as `recommend` would give it, whether or not it passes the filters."""
        row = self._row(product_id)
        hits = self._hits(needs, self._marked([product_id]))
        parts = self._ranking_parts(needs, hits, None)[row]
        return self._with_evidence(row, self._offers.nearest(needs, row), parts, needs, hits, self._new_witness())

    def evidence(self, product_id: str, topic: str) -> Evidence:
        """What owners say on an aspect, given by its key, or on any phrase, with a quote from each side."""
        row, witness = self._row(product_id), self._new_witness()
        if topic in self.category.aspects:
            return witness.on_aspect(row, topic, _BOTH_SIDES)
        return witness.on_phrase(row, topic, self._search.find(topic, self._marked([product_id])), _BOTH_SIDES)

    def complaints(self, product_id: str) -> list[Evidence]:
        """The most frequent first."""
        row, witness = self._row(product_id), self._new_witness()
        return [witness.on_aspect(row, aspect, ["negative"]) for aspect in witness.weaknesses(row, only_real=False)]

    def analyze(self, text: str) -> Analysis:
        return self.analyze_many([text])[0]

    def analyze_many(self, texts: Sequence[str]) -> list[Analysis]:
        return self._index.opinions.analyze(texts)

    def disagreements(self, gap: float = 2) -> pd.DataFrame:
        """Reviews whose text reads at least `gap` stars away from their rating, the furthest first."""
        reviews = self.catalogue.reviews[["product_id", "text", "stars"]].join(self.review_scores["predicted_stars"])
        distance = (reviews["stars"] - reviews["predicted_stars"]).abs()
        return reviews.loc[distance[distance >= gap].sort_values(ascending=False, kind="stable").index]

    def _row(self, product_id: str) -> int:
        if product_id not in self._index.row_of:
            raise NotFoundError(f"No product has the id '{product_id}'. `vouch products` lists them.")
        return self._index.row_of[product_id]

    def _marked(self, product_ids: Collection[str]) -> np.ndarray:
        """Ids that an update has since removed are passed over."""
        marked = np.zeros(len(self._products), bool)
        marked[[self._index.row_of[each] for each in product_ids if each in self._index.row_of]] = True
        return marked

    def _reviewed_by(self, user: str) -> np.ndarray:
        if self._personal is None:
            raise NotFoundError("These reviews have no user ids, so there are no personal recommendations.")
        if hash_user(user) not in self._personal:
            raise NotFoundError(f"No review is by the user '{user}'.")
        return self._index.review_product[self._users == hash_user(user)]

    @cached_property
    def _users(self) -> pd.Categorical:
        return pd.Categorical(self._index.reviews["user"].to_pandas())

    @cached_property
    def _personal(self) -> PersonalRatings | None:
        index, signed = self._index, self._users.codes >= 0
        if not signed.any():
            return None
        stars = np.where(np.isnan(index.review_stars), self.review_scores["predicted_stars"], index.review_stars)
        return PersonalRatings(
            pd.Series(self._users[signed]), index.review_product[signed], stars[signed], len(self._products)
        )

    def _ranking_parts(self, needs: Needs, hits: list[Hits], user: str | None) -> np.ndarray:
        """A row for each product, with the fields of `Ranking`."""
        if unknown := set(needs.wants) - set(self.category.aspects):
            raise FilterError(f"'{min(unknown)}' is no aspect of {self.category.plural}. Give it among the extras.")
        rating, sentiment = self._index.scores.rating, self._index.scores.sentiment
        personal = (user is not None or needs.liked) and self._personal
        if personal:
            rating = personal.predict(user and hash_user(user), np.flatnonzero(self._marked(needs.liked)).tolist())
        weights = self.weights
        if personal and not (needs.wants or hits) and (weights.predicted_rating or weights.sentiment):
            weights = replace(weights, fit=0)
        fit = self._fit.of(needs.wants, hits)
        return np.column_stack([fit, rating, sentiment, weights.total(fit, rating, sentiment)])

    def _hits(self, needs: Needs, products: np.ndarray) -> list[Hits]:
        return [self._search.find(phrase, products) for phrase in needs.extras]

    def _with_evidence(
        self, row: int, listing: int, parts: np.ndarray, needs: Needs, hits: list[Hits], witness: Witness
    ) -> Product:
        aspects = needs.wants if needs.wants or needs.extras else witness.strengths(row, needs.dont_care)[:2]
        evidence = (
            *(witness.on_aspect(row, aspect, _PRAISE) for aspect in aspects),
            *(witness.on_phrase(row, *found, _PRAISE) for found in zip(needs.extras, hits, strict=True)),
        )
        weak = [aspect for aspect in witness.weaknesses(row, only_real=True) if aspect not in needs.dont_care]
        complaint = witness.on_aspect(row, weak[0], ["negative"]) if weak else None
        ranking = Ranking(*parts.round(3).tolist())
        return replace(
            self._products[row],
            price=self._offers.price(listing),
            offer=self._offers.offer(listing),
            predicted_rating=round(ranking.predicted_rating, 2),
            quotes=tuple(quote for each in (*evidence, complaint) if each for quote in each.quotes),
            evidence=evidence,
            complaint=complaint,
            ranking=ranking,
        )

    def _plain_products(self) -> list[Product]:
        index, scores, cheapest = self._index, self._index.scores, self._offers.in_stock()
        listing_ids = index.listings.groupby("product_id")["id"].agg(tuple).to_dict()
        aspects = zip(scores.share.round(3).tolist(), scores.positive.tolist(), scores.negative.tolist(), strict=True)
        return [
            Product(
                id=product.id,
                name=product.name,
                brand=product.brand if isinstance(product.brand, str) else None,
                price=self._offers.price(cheapest[row]),
                listings=listing_ids.get(product.id, ()),
                reviews=int(scores.reviews[row]),
                predicted_rating=round(float(scores.rating[row]), 2),
                aspects=dict(zip(self.category.aspects, map(AspectScore, *columns), strict=True)),
                offer=self._offers.offer(cheapest[row]),
            )
            for row, (product, columns) in enumerate(zip(index.products.itertuples(), aspects, strict=True))
        ]
