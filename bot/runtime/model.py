"""The trained Rasa model, kept in the user's cache under a key made of all that training reads."""

import hashlib
import os
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.metadata import version
from pathlib import Path

import click
from filelock import FileLock

from recommender.errors import VouchError
from recommender.locations import cache_folder

TRAIN = "import sys, rasa; sys.exit(rasa.train(*sys.argv[1:3], sys.argv[3:], fixed_model_name='model').code)"


class ModelError(VouchError):
    """The Rasa model cannot be trained or loaded."""


def trained_model(project: Path) -> Path:
    from bot.nlu.fingerprint import fingerprint

    project = project.resolve()
    data = project / "data"
    examples = sorted(path for path in data.rglob("*.y*ml") if data / "categories" not in path.parents)
    sources = [project / "domain.yml", project / "config.yml", *examples]
    identity = [fingerprint(), version("rasa"), version("scikit-learn"), *(path.read_bytes() for path in sources)]
    model = cache_folder("models") / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:16]}.tar.gz"
    with FileLock(f"{model}.lock"):
        if not model.exists():
            click.echo("Training the Rasa model. This happens once.", err=True)
            _train(sources, model)
    return model


def _train(sources: list[Path], model: Path) -> None:
    """In a process and folder of its own: training loads TensorFlow, prints a lot and litters its working directory."""
    with tempfile.TemporaryDirectory(dir=model.parent) as scratch, _exiting_on_sigterm():
        training = subprocess.run(
            [sys.executable, "-W", "ignore", "-c", TRAIN, *map(str, sources)],
            cwd=scratch,
            env={**os.environ, "RASA_MAX_CACHE_SIZE": "0", "RASA_CACHE_DIRECTORY": scratch},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            check=False,
        )
        if training.returncode:
            log = model.parent / "training.log"
            log.write_bytes(training.stdout)
            raise ModelError(f"Rasa could not train on {sources[0].parent}. Its output is in {log}.")
        Path(scratch, "models", "model.tar.gz").replace(model)


@contextmanager
def _exiting_on_sigterm() -> Iterator[None]:
    """An exception makes `subprocess.run` stop its child; dying of the signal would leave it running."""
    with ExitStack() as cleanup:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
            cleanup.callback(signal.signal, signal.SIGTERM, before)
        yield
