"""Runs the rasa_sdk actions in this process, so that there is no action server to start, reach or guard."""

from typing import Any

from rasa.core.actions.action import ActionExecutionRejection
from rasa.utils.endpoints import EndpointConfig
from rasa_sdk import interfaces
from rasa_sdk.executor import ActionExecutor

from actions.plain import as_json


class ActionFailed(BaseException):
    """Not an `Exception`, which Rasa would swallow before going on with half a turn."""


class LocalActions(EndpointConfig):
    def __init__(self, package: str = "actions") -> None:
        super().__init__()
        self.executor = ActionExecutor()
        self.executor.register_package(package)

    async def request(self, **options: Any) -> Any:
        call = options["json"]
        # As over HTTP, an action works on its own copy of the slots and returns plain JSON.
        call["tracker"]["slots"] = as_json(call["tracker"]["slots"])
        try:
            return as_json(await self.executor.run(call))
        except interfaces.ActionExecutionRejection as rejection:
            raise ActionExecutionRejection(rejection.action_name) from rejection
        except Exception as error:
            raise ActionFailed(call["next_action"]) from error
