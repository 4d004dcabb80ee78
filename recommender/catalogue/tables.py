"""A shop's products, listings and reviews, cleaned and joined."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class Catalogue:
    """Three tables with a plain 0..n index. Unknown values are None, NaN or NaT."""

    products: pd.DataFrame
    """id, name, brand, in_category (False for, say, a tablet in a phone shop)."""
    listings: pd.DataFrame
    """id, product_id, title, price, in_stock, url, image, and `spec_<key>` for each of the category's specs."""
    reviews: pd.DataFrame
    """product_id, listing_id, title ("" if none), text, stars (1 to 5), user (hashed), date, helpful.

    A text stands once for each product.
    """
