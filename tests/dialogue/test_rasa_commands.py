"""The stock `rasa` commands, run on a copy of the project to which a developer has added an intent in YAML."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RASA = str(Path(sys.executable).with_name("rasa"))
PARKING = """
version: "3.1"
nlu:
  - intent: ask_parking
    examples: |
      - is there parking at the store?
      - where can I park my car
      - do you have a car park
rules:
  - rule: Tell about parking
    steps:
      - intent: ask_parking
      - action: utter_parking
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture(scope="module")
def project(tmp_path_factory, sample_index):
    folder = tmp_path_factory.mktemp("project")
    for name in ["config.yml", "data/nlu.yml", "data/rules.yml", "data/stories.yml", "tests/test_stories.yml"]:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    domain = (ROOT / "domain.yml").read_text().replace("intents:\n", "intents:\n  - ask_parking\n")
    responses = "responses:\n  utter_parking:\n    - text: Parking is free."
    (folder / "domain.yml").write_text(domain.replace("responses: {}", responses))
    (folder / "data" / "parking.yml").write_text(PARKING)
    return folder


def environment():
    return os.environ | {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}


def rasa(folder, *arguments, typed=None):
    done = subprocess.run(
        [RASA, *arguments], cwd=folder, env=environment(), input=typed, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def trained(project):
    rasa(project, "train")
    return project


@contextmanager
def action_server(folder, port):
    command = [RASA, "run", "actions", "--port", str(port)]
    with subprocess.Popen(command, cwd=folder, env=environment(), stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.3)
            yield
        finally:
            server.terminate()


def test_the_data_is_valid():
    rasa(ROOT, "data", "validate", "--fail-on-warnings")


def test_the_test_stories_pass(trained):
    rasa(trained, "test", "core", "--stories", "tests", "--e2e", "--fail-on-prediction-errors", "--no-plot")
    report = json.loads((trained / "results" / "story_report.json").read_text())["conversation_accuracy"]
    assert report["correct"] == report["total"] > 0


def test_rasa_shell_talks_to_the_action_server(trained):
    port = free_port()
    (trained / "endpoints.yml").write_text(f"action_endpoint:\n  url: http://127.0.0.1:{port}/webhook\n")
    typed = "good camera under 300\nis there anywhere to park?\nthe second one\n/stop\n"
    with action_server(trained, port):
        output = rasa(trained, "shell", "--interface", "127.0.0.1", "--port", str(free_port()), typed=typed)
    picks, after = output.split("Parking is free.")
    second = picks.split("2. ")[1].split(",")[0]
    assert "up to $300" in picks
    assert f"about the {second}" in after
