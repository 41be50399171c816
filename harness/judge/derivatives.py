"""Evaluate a reference with its gradients and Hessian-vector products."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from autograd import make_vjp
from autograd.builtins import tuple as traced_tuple
from autograd.tracer import getval

from harness.ops.definition import Arrays, Outputs

warnings.filterwarnings("ignore", "Output seems independent of input")  # a zero gradient is an answer like any other


def evaluate(
    reference: Callable[..., Outputs],
    arguments: dict[str, Any],
    wrt: tuple[str, ...],
    upstream: np.ndarray | None,
    directions: Arrays,
) -> Arrays:
    """The reference's outputs, with `grad:NAME` for each of `wrt` and, given directions, `grad2:NAME`."""
    if upstream is None:
        return {name: np.asarray(value) for name, value in reference(**arguments).items()}
    outputs: Outputs = {}

    def forward(sources: Any) -> Any:
        outputs.update(reference(**{**arguments, **dict(zip(wrt, sources, strict=True))}))
        return outputs["y"]

    def gradients(sources: Any) -> Any:
        pullback, y = make_vjp(forward)(sources)
        # A NaN has no derivative. Sending one back from it marks every gradient that it would have a part in.
        undefined = np.isnan(getval(y))
        return pullback(np.where(undefined, np.nan, upstream) if undefined.any() else upstream)

    sources = tuple(arguments[name] for name in wrt)
    if directions:
        pullback, first = make_vjp(lambda sources: traced_tuple(gradients(sources)))(sources)
        second = pullback(tuple(directions[name] for name in wrt))
    else:
        first, second = gradients(sources), ()
    outputs.update(zip([f"grad:{name}" for name in wrt], first, strict=True))
    outputs.update(zip([f"grad2:{name}" for name in wrt], second, strict=False))
    return {name: np.asarray(getval(value)) for name, value in outputs.items()}
