"""Softmax and its logarithm."""

from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.axes import SCALAR_AS_VECTOR, shape_along_axis
from harness.ops.definition import Tensor, operator
from harness.ops.evaluation import current
from harness.ops.pointwise import select
from harness.ops.sums import spread, total

ALTERNATIVES = (SCALAR_AS_VECTOR,)


def shifted_by_largest(x: Tensor, axis: int) -> tuple[Tensor, Tensor, Tensor]:
    """The largest element along a non-empty, non-negative axis; x less that; and log(sum(exp(that difference)))."""
    values = getval(x)
    if current().noise:
        # Kernels add the largest term, which is one, to the others: the bound allows for that sum's rounding.
        largest = values.max(axis, keepdims=True)
        shifted = x - largest
        return largest, shifted, anp.log(total(anp.exp(shifted), (axis,)))
    # The true values leave it out, so that neither they nor their derivatives cancel where it dominates.
    along = np.arange(x.shape[axis]).reshape((-1,) + (1,) * (x.ndim - 1 - axis))
    leads = along == values.argmax(axis, keepdims=True)
    largest = total(select(leads, x, 0), (axis,))
    shifted = select(leads & np.isfinite(values), 0, x - spread(largest, x.shape))
    others = select(leads, shifted, anp.exp(shifted))
    return largest, shifted, anp.log1p(total(others, (axis,)))


def _along(x: Tensor, axis: int, finish: Callable[[Tensor, Tensor], Tensor]) -> Tensor:
    if not x.size:
        return x
    _, shifted, log_total = shifted_by_largest(x, axis % x.ndim)
    return finish(shifted, log_total)


@operator(shape=shape_along_axis, alternatives=ALTERNATIVES)
def softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    return _along(x, axis, lambda shifted, log_total: anp.exp(shifted) * spread(anp.exp(-log_total), x.shape))


@operator(shape=shape_along_axis, alternatives=ALTERNATIVES)
def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    return _along(x, axis, lambda shifted, log_total: shifted - spread(log_total, x.shape))
