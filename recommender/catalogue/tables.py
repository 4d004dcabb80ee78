"""A shop's products, listings and reviews, cleaned and joined."""

import hashlib
from dataclasses import dataclass

import pandas as pd

# Stands where a review's text held an e-mail address, an IP address or its author's name.
REDACTED = "[removed]"


@dataclass(frozen=True)
class Catalogue:
    """Three tables with a plain 0..n index. Unknown values are None, NaN or NaT."""

    products: pd.DataFrame
    """id, name, brand, in_category (False for, say, a tablet in a phone shop). Some may have no reviews."""
    listings: pd.DataFrame
    """id, product_id, title, price, in_stock, url, image, and `spec_<key>` for each of the category's specs.

    For later updates it also keeps brand, sku, parent, parent_sku, parent_title, group (the owner's override) and
    listed (whether it is from a product file).
    """
    reviews: pd.DataFrame
    """product_id, listing_id, title ("" if none), text, stars (1 to 5), user (hashed), date, helpful, review_id.

    A text stands once for each product, unless it is a few words that several owners wrote.
    """


def hash_user(user_id: str) -> str:
    """The form in which `reviews.user` holds a shop's user id."""
    return hashlib.blake2b(user_id.strip().casefold().encode(), digest_size=8, person=b"vouch-user").hexdigest()
