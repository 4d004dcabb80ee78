"""A stand-in shop page, to try the widget on before embedding it."""

from importlib.resources import files
from weakref import WeakKeyDictionary

from jinja2 import Template

from recommender import Recommender

PRODUCTS_SHOWN = 12
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'unsafe-inline'; img-src * data:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

_pages: WeakKeyDictionary[Recommender, str] = WeakKeyDictionary()


def demo_page(shop: Recommender) -> str:
    if shop not in _pages:
        products = shop.products()
        on_sale = sorted((product for product in products if product.price), key=lambda product: -product.reviews)
        template = Template((files("bot") / "widget" / "demo.html").read_text("utf-8"), autoescape=True)
        _pages[shop] = template.render(
            shop=shop,
            products=on_sale[:PRODUCTS_SHOWN],
            product_count=len(products),
            review_count=sum(product.reviews for product in products),
        )
    return _pages[shop]
