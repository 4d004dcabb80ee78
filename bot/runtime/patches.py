"""Every change that we make to Rasa 3.6.21 itself. Each has a test that fails if Rasa stops needing it."""

import importlib
import json
import re
import sys
from collections.abc import Callable
from functools import cache
from types import ModuleType, SimpleNamespace
from typing import Any

TENSORFLOW_IMPORTERS = {
    "rasa.utils.tensorflow.callback": ("RasaTrainingLogger", "RasaModelCheckpoint"),
    "rasa.utils.tensorflow.data_generator": ("RasaBatchDataGenerator",),
}
MODULES_THAT_COPY_TO_LOG = ("rasa.core.processor", "rasa.core.policies.rule_policy")


@cache
def apply() -> None:
    _defer_tensorflow()
    _leave_the_training_graph_unloaded()
    _look_up_event_types_once()
    _skip_copies_for_debug_logs()
    _make_the_empty_domain_once()
    _plan_the_graph_once()
    _shortlist_rules()
    _validate_only_remote_actions()
    _let_store_errors_through()
    _interpolate_any_value()


def _defer_tensorflow() -> None:
    """Rasa's core imports TensorFlow for three classes that only neural training uses: most of its start and memory.

    `train_utils` is given stand-ins that import the real class when called, so DIET and TED still work.
    """

    def deferred(module: str, name: str) -> Callable[..., Any]:
        return lambda *args, **kwargs: getattr(importlib.import_module(module), name)(*args, **kwargs)

    missing = [module for module in TENSORFLOW_IMPORTERS if module not in sys.modules]
    for module in missing:
        sys.modules[module] = ModuleType(module)
        vars(sys.modules[module]).update({name: deferred(module, name) for name in TENSORFLOW_IMPORTERS[module]})
    try:
        importlib.import_module("rasa.utils.train_utils")
    finally:
        for module in missing:
            del sys.modules[module]


def _leave_the_training_graph_unloaded() -> None:
    """Loading a model imports the classes that trained it, and one of those imports TensorFlow."""
    from rasa.engine.storage.storage import ModelMetadata

    from_dict = ModelMetadata.from_dict
    ModelMetadata.from_dict = staticmethod(lambda fields: from_dict(fields | {"train_schema": {"nodes": {}}}))


def _look_up_event_types_once() -> None:
    """For each stored event that it reads, Rasa walks the whole tree of event classes."""
    from rasa.shared.core.events import Event

    Event.resolve_by_type = staticmethod(cache(Event.resolve_by_type))


def _skip_copies_for_debug_logs() -> None:
    """Every event is deep-copied for a debug log line, even when that log is off."""
    for module in MODULES_THAT_COPY_TO_LOG:
        vars(importlib.import_module(module))["copy"] = SimpleNamespace(deepcopy=lambda value: value)


def _make_the_empty_domain_once() -> None:
    """For each message, Rasa builds an empty domain to see whether ours is one."""
    from rasa.shared.core.domain import Domain

    empty = Domain.empty().as_dict()
    Domain.is_empty = lambda domain: domain.as_dict() == empty


def _plan_the_graph_once() -> None:
    """The runner prunes its graph and has dask schedule it anew for each message and each predicted action."""
    from graphlib import TopologicalSorter

    from rasa.core import processor
    from rasa.engine.runner.dask import DaskGraphRunner

    class PlannedRunner(DaskGraphRunner):
        def __init__(self, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._plan = cache(self._nodes_in_order)

        def _nodes_in_order(self, *targets: str) -> list[tuple[str, list[str]]]:
            nodes = self._graph_schema.minimal_graph_schema(list(targets)).nodes
            parents = {name: list(node.needs.values()) for name, node in nodes.items()}
            return [(name, parents[name]) for name in TopologicalSorter(parents).static_order() if name in nodes]

        def run(self, inputs: dict[str, Any], targets: list[str]) -> dict[str, Any]:
            outputs = {name: (name, value) for name, value in inputs.items()}
            for name, parents in self._plan(*targets):
                outputs[name] = self._instantiated_nodes[name](*(outputs[parent] for parent in parents))
            return dict(outputs[target] for target in targets)

    processor.DaskGraphRunner = PlannedRunner


def _shortlist_rules() -> None:
    """Each prediction tries every rule, though the last intent and action leave only a few."""
    from rasa.core.policies.rule_policy import RulePolicy

    try_every_rule = RulePolicy._get_possible_keys

    def cues(state: dict[str, Any]) -> tuple[str | None, str | None]:
        return state.get("user", {}).get("intent"), state.get("prev_action", {}).get("action_name")

    def try_likely_rules(policy: Any, rules: dict[str, str], states: list[dict[str, Any]]) -> set[str]:
        if not states:
            return try_every_rule(policy, rules, states)
        shortlists, seen = vars(policy).setdefault("shortlists", {}), cues(states[-1])
        if (id(rules), seen) not in shortlists:
            shortlists[id(rules), seen] = {
                rule: action
                for rule, action in rules.items()
                if all(cue in (None, met) for cue, met in zip(cues(json.loads(rule)[-1]), seen, strict=True))
            }
        return try_every_rule(policy, shortlists[id(rules), seen], states)

    RulePolicy._get_possible_keys = try_likely_rules


def _validate_only_remote_actions() -> None:
    """Each action's reply is checked against a JSON schema, which is itself checked first, every time.

    The SDK's executor has already checked the replies of actions that run in this process.
    """
    from jsonschema import Draft7Validator
    from rasa.core.actions.action import RemoteAction

    validator = Draft7Validator(RemoteAction.action_response_format_spec())

    def validate(action: Any, result: dict[str, Any]) -> bool:
        if action.action_endpoint.url:
            validator.validate(result)
        return True

    RemoteAction._validate_action_result = validate


def _let_store_errors_through() -> None:
    """The agent takes a failed read for "no history" and a failed write for a saved turn, so it loses conversations."""
    from rasa.core import agent

    agent.FailSafeTrackerStore = lambda store: store


def _interpolate_any_value() -> None:
    """A slot value that holds `0[`, as in "size 10[cm]", makes a response go out with its placeholders unfilled."""
    from rasa.core.nlg import interpolator

    def interpolate_text(response: str, values: dict[str, Any]) -> str:
        def fill(match: re.Match[str]) -> str:
            name = match["name"]
            return match[0][0] if name is None else str(values.get(name, match[0]))

        return re.sub(r"{{|}}|{(?P<name>[^\n{}]+)}", fill, response)

    interpolator.interpolate_text = interpolate_text
