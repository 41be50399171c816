"""Alternatives for input at the edge of what a normalisation or a loss is meant for."""

from harness.ops.definition import Alternative
from harness.worker.wire import Call


def has_empty_input(call: Call) -> bool:
    return any(tensor and not tensor.values.size for tensor in call.inputs.values())


REFUSES_EMPTY = Alternative(
    "refuses_empty",
    "An input without elements has no statistics to take.",
    raises=True,
    when=has_empty_input,
)
REFUSES_ZERO_EPS = Alternative(
    "refuses_zero_eps",
    "An eps of zero lets constant input divide by zero.",
    raises=True,
    when=lambda call: call.attrs["eps"] == 0,
)
TAKES_NEGATIVE_EPS = Alternative(
    "takes_negative_eps",
    "The formula can be evaluated with any eps, so a kernel need not check its sign.",
    accepts=True,
    when=lambda call: (call.attrs["eps"] or 0) < 0,
)
OF_NORMALISATIONS = (REFUSES_EMPTY, REFUSES_ZERO_EPS, TAKES_NEGATIVE_EPS)
