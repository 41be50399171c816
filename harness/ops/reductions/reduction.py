"""Sums over axes, and the statistics and norms that are made of them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Arrays, Convention, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.allowances import with_noisy_gradient
from harness.ops.numerics.axes import (
    REFUSES_EMPTY_AXIS,
    SCALAR_AS_VECTOR,
    Axis,
    count_of,
    reduce_rows,
    reduces_nothing,
    shape_of_reduction,
)
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import differentiable_in_range, undefined_at
from harness.ops.numerics.standardize import moments
from harness.ops.numerics.ties import largest
from harness.ops.pointwise import below, like, select, with_derivatives
from harness.ops.reductions.extrema import nearest_extreme_split
from harness.ops.reductions.softmax import shifted_by_largest, with_large_ties_kept
from harness.ops.reductions.whole_numbers import accumulating
from harness.ops.sums import average, total
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits

_ALONG_ROWS = (1,)


@operator("sum", shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR], **accumulating(np.sum))
def sum_(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return reduce_rows(lambda rows: total(rows, _ALONG_ROWS), x, axis, keepdims)


_EMPTY_MEAN_IS_ZERO = Convention(
    "empty_mean_is_zero",
    "The mean of no elements is left undefined, and comes out as their sum.",
    rewrite=lambda _, **arguments: {"y": sum_(**arguments)},
    when=reduces_nothing,
)


@operator(
    shape=shape_of_reduction, conventions=[_EMPTY_MEAN_IS_ZERO], alternatives=[SCALAR_AS_VECTOR, REFUSES_EMPTY_AXIS]
)
def mean(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return reduce_rows(lambda rows: average(rows, _ALONG_ROWS), x, axis, keepdims)


def _dividing_by_zero(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    spread_out = reference(**arguments | {"correction": 0})["y"]
    return {"y": spread_out * np.inf}


def _has_no_freedom(call: Call) -> bool:
    return call.shape is not None and bool(
        count_of(values_of(call, "x").shape, call.attrs["axis"]) <= call.attrs["correction"]
    )


_DIVIDES_BY_ZERO = Convention(
    "divides_by_zero",
    "The divisor is max(0, n - correction), where the Array API standard has NaN for no degree of freedom.",
    rewrite=_dividing_by_zero,
    when=_has_no_freedom,
)
_OF_SPREADS: dict[str, Any] = {
    "shape": shape_of_reduction,
    "conventions": [_DIVIDES_BY_ZERO],
    "alternatives": [SCALAR_AS_VECTOR, REFUSES_EMPTY_AXIS],
}


@operator(**_OF_SPREADS)
def var(x: Tensor, *, axis: Axis = None, keepdims: bool = False, correction: float = 0) -> Tensor:
    count = count_of(x.shape, axis)
    factor = count / (count - correction) if count > correction else np.nan
    return reduce_rows(lambda rows: moments(rows, _ALONG_ROWS)[1] * factor, x, axis, keepdims)


_power = with_derivatives(np.power, lambda x, p: p * x ** (p - 1), lambda x, p: p * (p - 1) * x ** (p - 2))


@operator(**_OF_SPREADS)
def std(x: Tensor, *, axis: Axis = None, keepdims: bool = False, correction: float = 0) -> Tensor:
    return _power(var(x, axis=axis, keepdims=keepdims, correction=correction), 0.5)


def _norms(order: float, rows: Tensor) -> Tensor:
    values = np.abs(getval(rows))
    if order == 0:
        return total((values != 0).astype(values.dtype), _ALONG_ROWS)
    dominant = values.max(1, keepdims=True, initial=0) if order > 0 else values.min(1, keepdims=True, initial=np.inf)
    if not values.size:
        return dominant
    sizes = rows if order == 2 else select(below(rows, 0), -rows, rows)
    if order == 1:
        return total(sizes, _ALONG_ROWS)
    regular = np.isfinite(dominant) & (dominant > 0)
    sizes = undefined_at(~regular, sizes)
    if np.isinf(order):
        return largest(sizes) if order > 0 else -largest(-sizes)
    scale = np.where(regular, dominant, 1)  # a high power would leave even long double's range
    return scale * _power(total(_power(sizes / scale, order), _ALONG_ROWS), 1 / like(rows, order))


def _norm_shape(call: Shapes) -> Shape:
    require(not np.isnan(call.ord), "ord", "ord must be a number")
    return shape_of_reduction(call)


def _nearest_norm_split(call: Call, got: Arrays, want: Arrays) -> Arrays:
    if not np.isinf(call.attrs["ord"]) or "grad:x" not in got or not values_of(call, "x").size:
        return {}
    x = values_of(call, "x")
    sign = np.where(x < 0, -1, 1)
    return {"grad:x": sign * nearest_extreme_split(call, sign * got["grad:x"], np.sign(call.attrs["ord"]) * abs(x))}


_NORM_REFUSES_EMPTY = replace(
    REFUSES_EMPTY_AXIS,
    when=lambda call: not 0 <= call.attrs["ord"] < np.inf and reduces_nothing(call),
)


@operator(shape=_norm_shape, nearest=_nearest_norm_split, alternatives=[SCALAR_AS_VECTOR, _NORM_REFUSES_EMPTY])
def norm(x: Tensor, *, ord: float = 2, axis: Axis = None, keepdims: bool = False) -> Tensor:
    """The vector norm, over several axes too."""
    y = reduce_rows(partial(_norms, ord), x, axis, keepdims)
    return y if ord in (0, 1) else differentiable_in_range(y)  # the other orders' gradients divide by y


def _log_total_exp(rows: Tensor) -> Tensor:
    top = getval(rows).max(1, keepdims=True, initial=-np.inf)
    if not rows.size:
        return top
    finite = np.isfinite(top)
    rows = select(finite, undefined_at(~finite, with_large_ties_kept(rows, 1)), 0)
    shift, _, log_total = shifted_by_largest(rows, 1)
    # Backward passes start from the stored y, whose rounding the jitter of x accounts for only up to the largest x.
    y = with_noisy_gradient(shift + log_total, limits(current().dtype).roundoff * getval(log_total))
    return select(finite, y, top)


@operator(shape=shape_of_reduction, alternatives=[SCALAR_AS_VECTOR, REFUSES_EMPTY_AXIS])
def logsumexp(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return reduce_rows(_log_total_exp, x, axis, keepdims)
