"""No telemetry, no library noise, and no shopper's words or secrets in the log."""

import logging
import os
import sys
import traceback
import warnings
from collections.abc import MutableMapping
from typing import Any

from bot import metrics
from recommender.errors import VouchError

QUIET_ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TOKENIZERS_PARALLELISM": "false",
}


def describe(error: BaseException) -> str:
    """An error's type and where it arose. Its message is left out, as it may quote a shopper or hold a token."""
    frames = traceback.extract_tb(error.__traceback__)[-3:]
    places = "".join(f" < {frame.filename}:{frame.lineno}" for frame in reversed(frames))
    cause = f", caused by {describe(error.__cause__)}" if error.__cause__ else ""
    return f"{type(error).__name__}{places}{cause}"


def log_failure(stage: str, what: str) -> None:
    """Counts a failure and logs it in one line, with the error being handled if there is one."""
    metrics.FAILURES.labels(stage).inc()
    error = sys.exc_info()[1]
    logging.getLogger("bot").error("%s%s", what, f": {describe(error)}" if error else "")


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Other libraries put URLs, tokens and payloads in their messages, so only ours are printed.
        ours = record.name.partition(".")[0] in ("bot", "actions", "recommender")
        message = record.getMessage() if ours else f"reported at {record.pathname}:{record.lineno}"
        error = record.exc_info[1] if record.exc_info else None
        detail = f": {describe(error)}" if error else ""
        return f"{self.formatTime(record)} {record.levelname} {record.name}: {message}{detail}"


def quieten() -> None:
    """Call before importing Rasa. The log goes to standard error."""
    import structlog

    os.environ.update(QUIET_ENVIRONMENT)
    warnings.simplefilter("ignore")
    # Some libraries reset the filters as they load; a captured warning still ends in this silenced logger.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter())
    # Sanic logs an error that stops the start, which the command goes on to explain in one line.
    handler.addFilter(lambda record: not (record.exc_info and isinstance(record.exc_info[1], VouchError)))
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
    logging.getLogger("bot").setLevel(logging.INFO)
    structlog.configure(
        processors=[_event_name_only],
        wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR),
        logger_factory=structlog.stdlib.LoggerFactory(),
        cache_logger_on_first_use=True,
    )


def _event_name_only(_logger: object, _level: str, fields: MutableMapping[str, Any]) -> str:
    return str(fields["event"])
