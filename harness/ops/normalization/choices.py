"""The alternatives that batch_norm shares with the other normalisations."""

from harness.ops.alternatives import REFUSES_EMPTY_STATISTICS
from harness.ops.definition import Alternative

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
OF_NORMALISATIONS = (REFUSES_EMPTY_STATISTICS, REFUSES_ZERO_EPS, TAKES_NEGATIVE_EPS)
