import uuid
from functools import partial

import pytest

from benchmarks.promises import Promises
from bot.runtime import load_assistant


@pytest.fixture(scope="session")
def assistant(sample_index):
    return load_assistant()


@pytest.fixture(scope="session")
def promises(shop):
    return Promises(shop)


@pytest.fixture
def say(assistant):
    """Speaks in a conversation of the test's own."""
    return partial(assistant.ask, sender=uuid.uuid4().hex)
