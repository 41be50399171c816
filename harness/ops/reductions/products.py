"""Products and cumulative operators. Products go pair by pair, so that no derivative divides by a factor."""

import math
from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Shape, Shapes, Tensor, operator
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, Axis, reduce_rows, shape_along_axis, shape_of_reduction
from harness.ops.numerics.partials import differentiable_in_range, undefined_at
from harness.ops.pointwise import select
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


@operator(shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR])
def prod(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return differentiable_in_range(reduce_rows(_product, x, axis, keepdims))


def _running_product(x: Tensor) -> Tensor:
    length = x.shape[-1]
    if length < 2:
        return x
    at_odd = _running_product(x[..., : length - 1 : 2] * x[..., 1::2])
    at_even = at_odd[..., : (length - 1) // 2] * x[..., 2::2]
    order = np.argsort(np.r_[0, 1:length:2, 2:length:2], kind="stable")
    return anp.concatenate([x[..., :1], at_odd, at_even], axis=-1)[..., order]


def _products_so_far(x: Tensor) -> Tensor:
    factors = getval(x)
    all_finite, any_zero = (
        np.logical_and.accumulate(np.isfinite(factors), -1),
        np.logical_or.accumulate(factors == 0, -1),
    )
    return _zero_after_overflow(_running_product(x), all_finite, any_zero)


def _cumulative_shape(call: Shapes) -> Shape:
    return (math.prod(call.x),) if call.axis is None else shape_along_axis(call)


def _cumulative(run: Callable[[Tensor], Tensor], x: Tensor, axis: int | None) -> Tensor:
    """Without an axis x is flattened, as in NumPy."""
    if axis is None:
        return run(anp.reshape(x, (x.size,)))
    return anp.swapaxes(run(anp.swapaxes(x, axis, -1)), axis, -1)


@operator(shape=_cumulative_shape, alternatives=[SCALAR_AS_VECTOR])
def cumsum(x: Tensor, *, axis: int | None = None) -> Tensor:
    return _cumulative(running_total, x, axis)


@operator(shape=_cumulative_shape, alternatives=[SCALAR_AS_VECTOR])
def cumprod(x: Tensor, *, axis: int | None = None) -> Tensor:
    return differentiable_in_range(_cumulative(_products_so_far, x, axis))
