"""User-user collaborative filtering: adjusted cosine on sparse ratings, shrunk over a bias baseline."""

import numpy as np
import pandas as pd
from scipy import sparse

USER_SHRINKAGE = 4
PRODUCT_SHRINKAGE = 12
# A neighbour with this many products in common counts half.
OVERLAP_SHRINKAGE = 8
# Neighbours must add up to this much similarity to move a rating half way to theirs.
NEIGHBOUR_SHRINKAGE = 1.0


class PersonalRatings:
    def __init__(self, users: pd.Series, products: np.ndarray, stars: np.ndarray, product_count: int) -> None:
        """One entry of each argument for each rating; `products` are row numbers."""
        ratings = pd.DataFrame({"user": users.to_numpy(), "product": products, "stars": stars})
        ratings = ratings.groupby(["user", "product"], as_index=False)["stars"].mean()
        user, self._users = pd.factorize(ratings["user"])
        product, self._mean = ratings["product"].to_numpy(), ratings["stars"].mean()
        offsets = ratings["stars"].to_numpy() - self._mean
        self._user_bias = np.zeros(len(self._users))
        for _ in range(8):
            self._product_bias = _shrunk(offsets - self._user_bias[user], product, product_count, PRODUCT_SHRINKAGE)
            self._user_bias = _shrunk(offsets - self._product_bias[product], user, len(self._users), USER_SHRINKAGE)
        residuals = offsets - self._user_bias[user] - self._product_bias[product]
        shape = (len(self._users), product_count)
        self._residuals = sparse.csr_matrix((residuals, (user, product)), shape)
        self._rated = sparse.csr_matrix((np.ones(len(user)), (user, product)), shape)
        self._lengths = np.sqrt(np.bincount(user, residuals**2))

    def __contains__(self, user: str) -> bool:
        return user in self._users

    def baseline(self, user: str | None) -> np.ndarray:
        own_bias = self._user_bias[self._users.get_loc(user)] if user in self._users else 0
        return self._mean + self._product_bias + own_bias

    def predict(self, user: str | None, liked: list[int]) -> np.ndarray:
        """Stars for every product, for a known user, for someone who gave five to the `liked` ones, or both."""
        baseline = self.baseline(user)
        taste, rated = np.zeros(len(baseline)), np.zeros(len(baseline))
        others = np.ones(len(self._users))
        if user in self._users:
            row = self._users.get_loc(user)
            taste, rated, others[row] = self._residuals[row].toarray()[0], self._rated[row].toarray()[0], 0
        taste[liked], rated[liked] = np.maximum(5 - baseline[liked], 0.1), 1
        overlap = self._rated @ rated
        cosine = self._residuals @ taste / np.maximum(self._lengths * np.linalg.norm(taste), 1e-9)
        similarity = others * np.maximum(cosine, 0) * overlap / (overlap + OVERLAP_SHRINKAGE)
        shift = self._residuals.T @ similarity / (self._rated.T @ similarity + NEIGHBOUR_SHRINKAGE)
        return np.clip(baseline + shift, 1, 5)


def _shrunk(values: np.ndarray, group: np.ndarray, count: int, shrinkage: float) -> np.ndarray:
    return np.bincount(group, values, count) / (np.bincount(group, minlength=count) + shrinkage)
