import os
import shutil
import threading
import uuid
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from benchmarks.load import running
from bot.runtime import load_assistant


@pytest.fixture(scope="session")
def assistant(sample_index):
    return load_assistant()


@pytest.fixture(scope="session")
def shop_site(tmp_path_factory):
    """A shop's own website, on another origin than the server. Tests write its pages into `folder`."""
    folder = tmp_path_factory.mktemp("site")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as site:
        site.folder, site.url = folder, f"http://127.0.0.1:{site.server_port}"
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site
        site.shutdown()


@pytest.fixture(scope="session")
def rig(tmp_path_factory, shop_site):
    """One server with every channel on, started in a folder that holds an `actions` package of someone else's."""
    folder = tmp_path_factory.mktemp("server")
    (folder / "actions").mkdir()
    (folder / "actions" / "__init__.py").write_text("raise SystemExit('imported from the working directory')")
    with running(folder, "--allow-origin", shop_site.url) as rig:
        yield rig
        assert rig.telegram.violations + rig.slack.violations == []


@pytest.fixture
def server(rig):
    return rig.server


@pytest.fixture
def sender():
    return uuid.uuid4().hex


@pytest.fixture(scope="session")
def program():
    """Finds an installed program. Without it a test is skipped, except in CI, where it fails."""

    def find(name, package, folders=()):
        path = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
        if not path:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name}, from Debian's package {package}")
        return path

    return find
