"""Rows and columns from a call's probes."""

from harness.rows import Row
from harness.worker.wire import Call, Reply


def observation_rows(call: Call, reply: Reply, rows: dict[str, Row]) -> dict[str, Row]:
    return {}
