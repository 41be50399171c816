"""Compounds of exp, log and sin that have a kernel of their own, since their formulas fail at some points."""

import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import invalid_but
from harness.ops.definition import Convention, Shape, Shapes, Tensor, operator, require
from harness.ops.elementwise.unary import define_unary
from harness.ops.numerics.allowances import rounding_error
from harness.ops.numerics.partials import with_partials
from harness.ops.pointwise import above, as_element, below, like, select, with_derivatives

Array = np.ndarray

define_unary("exp2", np.exp2, lambda x: np.exp2(x) * np.log(like(x, 2)), lambda x: np.exp2(x) * np.log(like(x, 2)) ** 2)

_logit = with_derivatives(
    lambda x: np.where(abs(x - 0.5) < 0.25, 2 * np.arctanh(2 * x - 1), np.log(x / (1 - x))),
    lambda x: 1 / (x * (1 - x)),
    lambda x: (2 * x - 1) / (x * (1 - x)) ** 2,
)


def _logit_shape(call: Shapes) -> Shape:
    require(call.eps is None or 0 <= call.eps <= 0.5, "eps", "eps must be between 0 and 0.5")
    return call.x


@operator(
    elementwise=True,
    shape=_logit_shape,
    alternatives=[invalid_but("any_eps", "Clipping to such bounds need not raise.", lambda call: True)],
)
def logit(x: Tensor, *, eps: float | None = None) -> Tensor:
    if eps is None:
        return _logit(x)
    # A kernel holds both bounds in x's dtype, whose rounding of 1 - eps is a large part of a small eps.
    low, high = below(x, as_element(eps)), above(x, as_element(1 - eps))
    margins = np.full(x.shape, like(x, eps))
    margins = margins + rounding_error(np.where(high, 1, margins))
    at_bounds = np.where(high, -1, 1).astype(getval(x).dtype) * _logit(margins)
    return select(low | high, at_bounds, _logit(select(low | high, 0.5, x)))


_xlogy = with_partials(
    lambda a, b: np.where((a == 0) & ~np.isnan(b), 0, a * np.log(b)),
    (lambda a, b: np.log(b), lambda a, b: a / b),
    (lambda a, b: 0 * np.log(b), lambda a, b: 1 / b, lambda a, b: -a / b / b),
)


_ZERO_BEATS_NAN = Convention(
    "zero_beats_nan",
    "Where a is 0 the result is 0, even if b is NaN.",
    rewrite=lambda reference, a, b: reference(a=a, b=select((getval(a) == 0) & np.isnan(getval(b)), 1, b)),
)


@operator(elementwise=True, conventions=[_ZERO_BEATS_NAN])
def xlogy(a: Tensor, b: Tensor) -> Tensor:
    return _xlogy(a, b)


_SINC_SERIES = np.zeros(24, np.longdouble)  # of sin(t) / t, the highest power first
_SINC_SERIES[::-2] = np.cumprod([np.longdouble(1), *(-1 / np.longdouble(n * (n + 1)) for n in range(2, 24, 2))])


def _sinc(x: Array, order: int) -> Array:
    """That derivative of sin(t) / t at t = pi * x, by x."""
    pi, whole = np.arccos(like(x, -1)), np.rint(x)
    t, sign = pi * x, np.where(whole % 2, -1, 1).astype(x.dtype)
    angle = pi * (x - whole) + rounding_error(t)  # which a kernel's product with pi has
    value = sign * np.sin(angle) / t
    slope = (sign * np.cos(angle) - value) / t
    series = np.polyval(np.polyder(_SINC_SERIES, order).astype(x.dtype), np.clip(t, -1, 1))
    far = np.where(np.isinf(x), 0, (value, slope, -value - 2 * slope / t)[order])
    return pi**order * np.where(abs(t) < 1, series, far)


define_unary("sinc", lambda x: _sinc(x, 0), lambda x: _sinc(x, 1), lambda x: _sinc(x, 2), signed_zero=False)
