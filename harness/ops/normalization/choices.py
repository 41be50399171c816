"""The alternatives and the convention that batch_norm shares with the other normalisations."""

from collections.abc import Callable
from typing import Any

import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY_STATISTICS
from harness.ops.definition import Alternative, Convention, Outputs, Tensor
from harness.protocol.calls import Call


def folds_infinite_gamma(mean: Callable[..., np.ndarray]) -> Alternative:
    """`mean` gets the reference's arguments, x as plain values, and returns what is subtracted from each element."""

    def rewrite(reference: Callable[..., Outputs], x: Tensor, **arguments: Any) -> Outputs:
        outputs, values = reference(x=x, **arguments), getval(x)
        cancels = np.isinf(getval(outputs["y"])) & (values * mean(x=values, **arguments) >= 0)
        return {**outputs, "y": outputs["y"] + np.where(cancels, np.nan, 0).astype(values.dtype)}

    def has_infinite_gamma(call: Call) -> bool:
        gamma = call.inputs["gamma"]
        return bool(gamma and np.isinf(gamma.values).any())

    why = "A kernel may compute x * a - mean * a, which for an infinite gamma is NaN where both terms have one sign."
    return Alternative("folds_infinite_gamma", why, rewrite=rewrite, when=has_infinite_gamma)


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


def _with_rounded_attributes(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    held = {name: float(np.float32(arguments[name])) for name in ("eps", "momentum") if arguments.get(name)}
    return reference(**{**arguments, **held})


FLOAT32_ATTRIBUTES = Convention(
    "float32_attributes",
    "The model format stores eps and momentum in float32, so the runtime never sees their other digits.",
    rewrite=_with_rounded_attributes,
    when=lambda call: call.dtype == "float64",
)
