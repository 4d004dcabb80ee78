"""What the trained NLU components depend on besides the YAML. Rasa's cache would miss a change to it."""

import hashlib
from pathlib import Path

from actions.shop import current_shop
from recommender import phrases
from recommender.opinions import topics


def fingerprint() -> str:
    shop = current_shop()
    digest = hashlib.sha256(f"{shop.encoder.fingerprint}{shop.category.json()}".encode())
    for path in [*sorted(Path(__file__).parent.glob("*.py")), Path(phrases.__file__), Path(topics.__file__)]:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
