"""The baseline: the `rasa init` project with one custom action that does nothing."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

import yaml

from benchmarks.rig.server import PROGRAMS, Server, environment, free_port
from recommender.locations import cache_folder

QUIET = {"RASA_TELEMETRY_ENABLED": "false", "SANIC_HOST": "127.0.0.1"}
ACTION = """from rasa_sdk import Action


class Nothing(Action):
    def name(self):
        return "action_nothing"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="done")
        return []
"""


def trained_project() -> Path:
    project = cache_folder("benchmark-stock-rasa")
    if not any(project.glob("models/*.tar.gz")):
        template = Path(find_spec("rasa").origin).parent / "cli" / "initial_project"
        shutil.copytree(template, project, dirs_exist_ok=True)
        (project / "actions" / "actions.py").write_text(ACTION)
        domain = yaml.safe_load((project / "domain.yml").read_bytes())
        (project / "domain.yml").write_text(yaml.safe_dump(domain | {"actions": ["action_nothing"]}))
        rules = project / "data" / "rules.yml"
        rules.write_text(rules.read_text().replace("utter_iamabot", "action_nothing"))
        subprocess.run(
            [PROGRAMS / "rasa", "train"], cwd=project, env=environment(**QUIET), check=True, capture_output=True
        )
    return project


@contextmanager
def stock_servers() -> Iterator[list[Server]]:
    """Rasa's server, then its action server, started side by side."""
    project, port, action_port = trained_project(), free_port(), free_port()
    (project / "endpoints.yml").write_text(f"action_endpoint: {{url: 'http://127.0.0.1:{action_port}/webhook'}}")
    actions = Server([PROGRAMS / "rasa", "run", "actions", "--port", action_port], action_port, project, QUIET)
    rasa = Server([PROGRAMS / "rasa", "run", "--interface", "127.0.0.1", "--port", port], port, project, QUIET, "/")
    try:
        with actions, rasa:
            yield [rasa, actions]
    finally:
        rasa.kill()


def stock_turn(server: Server, sender: str, _message: str) -> None:
    replies = server.request("POST", "/webhooks/rest/webhook", {"sender": sender, "message": "are you a bot?"}).json()
    assert replies[0]["text"] == "done"
