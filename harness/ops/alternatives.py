"""The alternatives that several families of operators share."""

from collections.abc import Callable
from dataclasses import replace

from harness.ops.definition import Alternative
from harness.ops.numerics.calls import has_empty_input
from harness.protocol.calls import Call

REFUSES_EMPTY = Alternative(
    "refuses_empty", "A framework may turn down a tensor without elements.", raises=True, when=has_empty_input
)
REFUSES_EMPTY_STATISTICS = replace(REFUSES_EMPTY, why="An input without elements has no statistics to take.")
EMPTY_RESULT = Alternative(
    "empty_result",
    "Where there is nothing to compute, an empty result says so as well as an exception does.",
    accepts=lambda call, y: not y.size,
)


def invalid_but(name: str, why: str, when: Callable[[Call], bool]) -> Alternative:
    """Input that torch's rules forbid, though it has a plain meaning that other frameworks implement."""
    return Alternative(name, why, accepts=True, when=lambda call: call.shape is None and when(call))
