import os
from pathlib import Path

import pytest
from hypothesis import settings

from recommender.category import Category
from recommender.encoder import Encoder

os.environ.pop("VOUCH_INDEX", None)
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def encoder():
    return Encoder.from_pretrained()


@pytest.fixture(scope="session")
def phones():
    return Category.load("phones")


@pytest.fixture(scope="session")
def sample_index():
    from recommender.sample import resolve_index

    return resolve_index(None)


@pytest.fixture(scope="session")
def shop(sample_index):
    from recommender import Recommender

    return Recommender.open(sample_index)


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("VOUCH_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        pytest.skip("needs the public review data; set VOUCH_DATA to its folder")
    return folder
