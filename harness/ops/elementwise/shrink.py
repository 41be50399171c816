"""The shrinking activations, which are zero or flat near the origin, and the gated linear unit."""

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY, invalid_but
from harness.ops.definition import Arrays, Shape, Shapes, Tensor, operator, require
from harness.ops.elementwise.activation import clip
from harness.ops.elementwise.smooth_activation import sigmoid
from harness.ops.numerics.allowances import rounding_error
from harness.ops.numerics.axes import axes_of
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import undefined_at
from harness.ops.pointwise import as_element, decided, select, with_derivatives
from harness.protocol.calls import Call
from harness.protocol.dtypes import rounded


def _kept_just_beyond(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """Where lambd rounds up in x's dtype, a kernel that holds it more precisely finds that element beyond it."""
    x, lambd = values_of(call, "x").astype(np.float64), call.attrs["lambd"]
    is_beyond = (abs(x) == rounded(np.array(lambd), call.dtype)) & (abs(x) > lambd)
    return {"y": np.where(is_beyond & (got["y"] == x), x, want["y"])}


@operator(elementwise=True, exact=True, nearest=_kept_just_beyond)
def hardshrink(x: Tensor, *, lambd: float = 0.5) -> Tensor:
    size, limit = abs(getval(x)), as_element(lambd)
    return select(size <= limit, 0, undefined_at(size == limit, x))


def _softshrink_shape(call: Shapes) -> Shape:
    require(call.lambd >= 0, "lambd", "lambd must not be negative")
    return call.x


@operator(
    elementwise=True,
    shape=_softshrink_shape,
    alternatives=[invalid_but("negative_lambd", "The formula needs no check of lambd.", lambda call: True)],
)
def softshrink(x: Tensor, *, lambd: float = 0.5) -> Tensor:
    # A kernel that holds lambd more precisely than x finds the element nearest to it just beyond the kink.
    at_kink = decided(abs(getval(x)) == as_element(lambd))
    return x - clip(x, min=-lambd, max=lambd) + rounding_error(np.where(at_kink, 2 * getval(x), 0))


def _x_less_tanh(x: np.ndarray) -> np.ndarray:
    """Near zero from Lambert's continued fraction, tanh(x) = x / (1 + rest)."""
    small = np.clip(x, -1, 1)
    rest = np.zeros_like(x)
    for odd in range(23, 1, -2):
        rest = small * small / (odd + rest)
    return np.where(abs(x) < 1, small * rest / (1 + rest), x - np.tanh(x))


_tanhshrink = with_derivatives(_x_less_tanh, lambda x: np.tanh(x) ** 2, lambda x: 2 * np.tanh(x) / np.cosh(x) ** 2)


@operator(elementwise=True)
def tanhshrink(x: Tensor) -> Tensor:
    return _tanhshrink(x)


def _glu_shape(call: Shapes) -> Shape:
    (axis,) = axes_of(call.axis, len(call.x))
    require(call.x[axis] % 2 == 0, "x", f"the axis has length {call.x[axis]}, which cannot be halved")
    return (*call.x[:axis], call.x[axis] // 2, *call.x[axis + 1 :])


@operator(shape=_glu_shape, alternatives=[REFUSES_EMPTY])
def glu(x: Tensor, *, axis: int = -1) -> Tensor:
    singular = np.logical_or(*np.split(~np.isfinite(getval(x)), 2, axis))
    linear, gate = anp.split(x, 2, axis)
    return undefined_at(singular, linear * sigmoid(gate))
