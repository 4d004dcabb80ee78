"""User-user collaborative filtering: adjusted cosine on sparse ratings, shrunk over a bias baseline."""

import numpy as np
import pandas as pd
from scipy import sparse

USER_SHRINKAGE = 6
PRODUCT_SHRINKAGE = 15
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
        stars = ratings["stars"].to_numpy()
        # How often someone withholds the fifth star predicts better than their mean, which one bad buy drags down.
        self._user_bias, self._product_bias = biases(0.6 * stars + 0.55 * (stars > 4.5), user, product, product_count)
        residuals = stars - self._expected(self._user_bias[user], self._product_bias[product])
        shape = (len(self._users), product_count)
        self._residuals = sparse.csr_matrix((residuals, (user, product)), shape)
        self._rated = sparse.csr_matrix((np.ones(len(user)), (user, product)), shape)
        self._lengths = np.sqrt(np.bincount(user, residuals**2))

    def __contains__(self, user: str) -> bool:
        return user in self._users

    def predict(self, user: str | None, liked: list[int]) -> np.ndarray:
        """Stars for every product, for a known user, for someone who gave five to the `liked` ones, or both."""
        own_bias = self._user_bias[self._users.get_loc(user)] if user in self._users else np.zeros(1)
        baseline = self._expected(own_bias, self._product_bias)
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

    def _expected(self, user_bias: np.ndarray, product_bias: np.ndarray) -> np.ndarray:
        """Someone who gives everything five stars leaves a product little room to matter."""
        return self._mean + user_bias + product_bias * (1 - user_bias.clip(-0.5, 0.8))


def biases(values: np.ndarray, user: np.ndarray, product: np.ndarray, products: int) -> tuple[np.ndarray, np.ndarray]:
    """Each user's and each product's shrunk offset from the mean."""
    offsets, user_bias = values - values.mean(), np.zeros(user.max() + 1)
    for _ in range(8):
        product_bias = _shrunk(offsets - user_bias[user], product, products, PRODUCT_SHRINKAGE)
        user_bias = _shrunk(offsets - product_bias[product], user, len(user_bias), USER_SHRINKAGE)
    return user_bias, product_bias


def _shrunk(values: np.ndarray, group: np.ndarray, count: int, shrinkage: float) -> np.ndarray:
    return np.bincount(group, values, count) / (np.bincount(group, minlength=count) + shrinkage)
