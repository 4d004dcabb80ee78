"""What `GET /metrics` reports, besides the process's own memory and CPU time."""

from prometheus_client import Counter, Histogram

TURN_SECONDS = Histogram(
    "vouch_turn_seconds",
    "Time from a message to its Answer, waiting included",
    ["channel"],
    buckets=(0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
FAILURES = Counter("vouch_failures", "Failures, each of which also has a log line", ["stage"])
REFUSALS = Counter("vouch_refusals", "Requests turned away", ["reason"])
