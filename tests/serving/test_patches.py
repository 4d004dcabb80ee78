"""Each patch: first that Rasa still needs it, read from Rasa's own unpatched source, then that it works."""

import ast
import runpy
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.runtime import patches

pytestmark = pytest.mark.usefixtures("assistant")


def source(module):
    return Path(find_spec(module).origin).read_text()


def test_tensorflow_is_imported_for_three_classes_only():
    imports = [node for node in ast.parse(source("rasa.utils.train_utils")).body if isinstance(node, ast.ImportFrom)]
    names = {node.module: tuple(alias.name for alias in node.names) for node in imports}
    assert patches.TENSORFLOW_IMPORTERS.items() <= names.items()


def test_a_turn_loads_neither_tensorflow_nor_torch_but_neural_training_still_can():
    script = """
import sys
from bot.runtime import load_assistant
assert load_assistant().ask("good camera").products
assert not {"tensorflow", "torch"} & sys.modules.keys()
from rasa.utils.train_utils import create_common_callbacks
(callback,) = create_common_callbacks(epochs=1)
from rasa.utils.tensorflow.callback import RasaTrainingLogger
assert isinstance(callback, RasaTrainingLogger)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr


def test_the_training_graph_is_not_loaded(assistant):
    assert 'GraphSchema.from_dict(serialized["train_schema"])' in source("rasa.engine.storage.storage")
    assert "train_schema" not in source("rasa.core.processor") + source("rasa.engine.loader")
    assert assistant.agent.processor.model_metadata.train_schema.nodes == {}


def test_event_types_are_looked_up_once():
    from rasa.shared.core.events import Event, SlotSet

    assert "for cls in rasa.shared.utils.common.all_subclasses(Event)" in source("rasa.shared.core.events")
    assert Event.resolve_by_type("slot") is SlotSet
    misses = Event.resolve_by_type.cache_info().misses
    assert Event.resolve_by_type("slot") is SlotSet
    assert Event.resolve_by_type.cache_info().misses == misses


def test_the_empty_domain_is_made_once(assistant, monkeypatch):
    from rasa.shared.core.domain import Domain

    assert "return self.as_dict() == Domain.empty().as_dict()" in source("rasa.shared.core.domain")
    empty = Domain.empty()
    monkeypatch.delattr(Domain, "empty")
    assert empty.is_empty()
    assert not assistant.agent.domain.is_empty()


def test_only_likely_rules_are_tried(assistant):
    assert "possible_keys = set(lookup.keys())" in source("rasa.core.policies.rule_policy")
    assert assistant.ask("good camera").products
    nodes = assistant.agent.processor.graph_runner._instantiated_nodes.values()
    (policy,) = (node._component for node in nodes if hasattr(node._component, "shortlists"))
    assert 0 < max(map(len, policy.shortlists.values())) < len(policy.lookup["rules"]) / 4


@pytest.mark.parametrize("module", patches.MODULES_THAT_COPY_TO_LOG)
def test_copies_serve_debug_logs_only(module):
    def uses(tree):
        return {node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id == "copy"}

    tree = ast.parse(source(module))
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    in_logs = {use for call in calls if ast.unparse(call.func) == "structlogger.debug" for use in uses(call)}
    assert uses(tree) == in_logs != set()
    assert sys.modules[module].copy.deepcopy(tree) is tree


def test_the_planned_graph_gives_what_dask_gives(assistant):
    from rasa.core.channels import UserMessage
    from rasa.engine.runner.dask import DaskGraphRunner
    from rasa.shared.core.trackers import DialogueStateTracker

    processor = assistant.agent.processor
    runner, target = processor.graph_runner, processor.model_metadata.nlu_target
    inputs = {"__message__": [UserMessage("no Apple, under 300")], "__tracker__": DialogueStateTracker("anna", [])}
    assert type(runner) is not DaskGraphRunner
    ours, theirs = (
        run(runner, inputs, [target])[target][0].as_dict(only_output_properties=True)
        for run in (type(runner).run, DaskGraphRunner.run)
    )
    assert ours == theirs
    assert ours["intent"]["name"]


def test_replies_of_an_action_server_are_still_validated():
    from jsonschema import ValidationError
    from rasa.core.actions.action import RemoteAction

    assert "validate(result, self.action_response_format_spec())" in source("rasa.core.actions.action")
    action = RemoteAction("action_remote", SimpleNamespace(url="http://127.0.0.1/webhook"))
    assert action._validate_action_result({"events": [{"event": "slot", "name": "a", "value": 1}], "responses": []})
    with pytest.raises(ValidationError):
        action._validate_action_result({"events": [{"event": "slot"}], "responses": []})


def test_the_store_is_not_wrapped_in_one_that_hides_errors(assistant):
    assert "return FailSafeTrackerStore(tracker_store)" in source("rasa.core.agent")
    assert type(assistant.agent.processor.tracker_store).__name__ == "ConversationStore"


def test_a_response_takes_any_slot_value():
    from rasa.core.nlg import interpolator

    original = runpy.run_path(interpolator.__file__)["interpolate_text"]
    assert original("It is {size}.", {"size": "size 10[cm]"}) == "It is {size}."
    assert interpolator.interpolate("It is {size}.", {"size": "size 10[cm]"}) == "It is size 10[cm]."
    for response in ("{{literal}}", "{a} and {b}", "{unknown}", "none"):
        assert interpolator.interpolate(response, {"a": 1, "b": None}) == original(response, {"a": 1, "b": None})
