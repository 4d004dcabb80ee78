"""From an index folder to an assistant that is ready to answer."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from bot.runtime.logs import quieten
from bot.runtime.model import ModelError, trained_model
from bot.stores.settings import StoreSettings
from recommender.locations import project_root

if TYPE_CHECKING:
    from bot.runtime.assistant import Assistant


def load_assistant(
    index: Path | None = None, stores: StoreSettings | None = None, project: Path | None = None
) -> "Assistant":
    """Trains the Rasa model if it must. Conversations stay in memory unless `stores` says otherwise.

    A process serves one index, since actions and NLU components find it through VOUCH_INDEX.
    """
    quieten()
    # Turns run side by side. Splitting one turn's small sums among threads would only make them wait for each other.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    with _without_garbage_collection():
        from actions.shop import current_shop
        from bot.runtime import patches

        patches.apply()
        from rasa.core.agent import Agent

        from bot.runtime.assistant import Assistant
        from bot.runtime.local_actions import LocalActions

        stores = stores or StoreSettings()
        tracker_store, lock_store = stores.open()
        if index:
            os.environ["VOUCH_INDEX"] = str(index.absolute())
        current_shop()
        model = trained_model(project or project_root())
        agent = Agent(tracker_store=tracker_store, lock_store=lock_store, action_endpoint=LocalActions())
        try:
            agent.load_model(model)
        except Exception as error:
            cause = error.__cause__ or error
            raise ModelError(f"Cannot load the model {model} ({cause}). Delete it to have it trained again.") from error
    return Assistant(agent)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Starting makes a million long-lived objects. Scanning them slows the start and later stalls a turn."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
