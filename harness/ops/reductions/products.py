"""Products and cumulative operators. Products go pair by pair, so that no derivative divides by a factor."""

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Tensor, operator
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, Axis, reduce_rows, shape_of_reduction
from harness.ops.numerics.partials import differentiable_in_range, undefined_at
from harness.ops.numerics.scans import cumulative, cumulative_shape, running
from harness.ops.pointwise import select
from harness.ops.reductions.whole_numbers import accumulating
from harness.ops.sums import running_total


def _zero_after_overflow(products: Tensor, all_finite: np.ndarray, any_zero: np.ndarray) -> Tensor:
    """Finite factors with a zero among them give zero, even if the others overflow the widest type first."""
    lost = np.isnan(getval(products)) & all_finite & any_zero
    return select(lost, 0, undefined_at(lost, products)) if lost.any() else products


def _product(rows: Tensor) -> Tensor:
    if not rows.shape[1]:
        return np.ones(len(rows), rows.dtype)
    factors = getval(rows)
    while half := rows.shape[1] // 2:
        rows = anp.concatenate([rows[:, :half] * rows[:, half : 2 * half], rows[:, 2 * half :]], axis=1)
    return _zero_after_overflow(rows, np.isfinite(factors).all(1, keepdims=True), (factors == 0).any(1, keepdims=True))


@operator(shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR], **accumulating(np.prod))
def prod(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return differentiable_in_range(reduce_rows(_product, x, axis, keepdims))


def _products_so_far(x: Tensor) -> Tensor:
    factors = getval(x)
    all_finite, any_zero = (
        np.logical_and.accumulate(np.isfinite(factors), -1),
        np.logical_or.accumulate(factors == 0, -1),
    )
    return _zero_after_overflow(running(lambda a, b: a * b, x), all_finite, any_zero)


@operator(shape=cumulative_shape, alternatives=[SCALAR_AS_VECTOR], **accumulating(np.cumsum))
def cumsum(x: Tensor, *, axis: int | None = None) -> Tensor:
    return cumulative(running_total, x, axis)


@operator(shape=cumulative_shape, alternatives=[SCALAR_AS_VECTOR], **accumulating(np.cumprod))
def cumprod(x: Tensor, *, axis: int | None = None) -> Tensor:
    return differentiable_in_range(cumulative(_products_so_far, x, axis))
