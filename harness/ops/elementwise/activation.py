"""Activations made of pieces: the rectifiers, the exponential units, the hard functions and clip."""

import math
from collections.abc import Callable

import numpy as np
from autograd.tracer import getval

from harness.ops.conventions import FLOAT32_ATTRIBUTES
from harness.ops.definition import (
    NUMBERS,
    Alternative,
    Arrays,
    Convention,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.moving.parts import filler
from harness.ops.numerics.evaluation import current
from harness.ops.pointwise import above, as_element, below, select, with_derivatives
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits, rounded

_expm1 = with_derivatives(np.expm1, np.exp, np.exp)

# As text, so that long double gets all of their digits.
_SELU_ALPHA = "1.6732632423543772848170429916717"
_SELU_SCALE = "1.0507009873554804934193349852946"


@operator(elementwise=True, exact=True, kinds=NUMBERS)
def relu(x: Tensor) -> Tensor:
    return select(below(x, 0), 0, x)


@operator(elementwise=True, exact=True)
def relu6(x: Tensor) -> Tensor:
    return clip(x, min=0, max=6)


@operator(elementwise=True)
def leaky_relu(x: Tensor, *, negative_slope: float = 0.01) -> Tensor:
    return select(below(x, 0), negative_slope * x, x)


@operator(elementwise=True)
def elu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    positive = above(x, 0)
    return select(positive, x, alpha * _expm1(select(positive, 0, x)))


@operator(elementwise=True)
def selu(x: Tensor) -> Tensor:
    number = getval(x).dtype.type
    return number(_SELU_SCALE) * elu(x, alpha=number(_SELU_ALPHA))


def _celu_shape(call: Shapes) -> Shape:
    require(call.alpha != 0, "alpha", "celu divides by alpha, which must not be 0")
    return call.x


@operator(
    elementwise=True,
    shape=_celu_shape,
    conventions=[FLOAT32_ATTRIBUTES],
    alternatives=[Alternative("divides_by_zero", "Dividing by an alpha of 0 need not raise.", accepts=True)],
)
def celu(x: Tensor, *, alpha: float = 1.0) -> Tensor:
    positive = above(x, 0)
    return select(positive, x, alpha * _expm1(select(positive, 0, x) / alpha))


def _saturates(x: Tensor) -> np.ndarray:
    """x > 3. Kernels test x + 3 against 6, which rounds the two numbers just below 3 onto the kink."""
    values = getval(x)
    return above(np.where((values < 3) & (values >= 3 - 4 * limits(current().dtype).eps), 3, values), 3)


@operator(elementwise=True)
def hardsigmoid(x: Tensor) -> Tensor:
    return (select(_saturates(x), 3, clip(x, min=-3)) + 3) / 6


@operator(elementwise=True)
def hardswish(x: Tensor) -> Tensor:
    low, high = below(x, -3), _saturates(x)
    middle = select(low | high, 0, x)
    return select(high, x, middle * (middle + 3) / 6)


def _hardtanh_shape(call: Shapes) -> Shape:
    require(not call.min_val > call.max_val, "min_val", f"min_val {call.min_val} is above max_val {call.max_val}")
    return call.x


@operator(
    elementwise=True,
    exact=True,
    shape=_hardtanh_shape,
    alternatives=[Alternative("clips_anyway", "Clipping to bounds in the wrong order need not raise.", accepts=True)],
)
def hardtanh(x: Tensor, *, min_val: float = -1.0, max_val: float = 1.0) -> Tensor:
    return clip(x, min=min_val, max=max_val)


def _crossed(call: Call) -> bool:
    low, high = call.attrs["min"], call.attrs["max"]
    return low is not None and high is not None and low > high


def _with_finite_bounds(reference: Callable[..., Outputs], x: Tensor, min: float | None, max: float | None) -> Outputs:
    largest = limits(current().dtype).max
    return reference(x=x, min=-largest if min is None else min, max=largest if max is None else max)


def _nearer_bound(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """The Array API standard leaves the result open where min is above max."""
    if not _crossed(call) or "y" not in got:
        return {}
    low = rounded(np.array(call.attrs["min"], float), call.dtype)
    return {"y": np.where((got["y"] == low) & ~np.isnan(want["y"]), low, rounded(want["y"], call.dtype))}


def _clipped_whole(x: np.ndarray, *, min: float | None, max: float | None) -> np.ndarray:
    """The standard leaves open what a bound does that is no value of the type, or that crosses the other."""
    for bound, limit in ((min, np.ma.maximum), (max, np.ma.minimum)):
        x = x if bound is None else limit(x, filler(bound).astype(x.dtype))
    return np.ma.masked_array(x, True) if min is not None and max is not None and min > max else x


@operator(
    elementwise=True,
    exact=True,
    kinds=NUMBERS,
    on_integers=_clipped_whole,
    nearest=_nearer_bound,
    conventions=[
        Convention(
            "finite_default_bounds",
            "A bound that is left out is the dtype's largest finite number, so an infinity is clipped to it.",
            _with_finite_bounds,
            when=lambda call: None in call.attrs.values() and call.dtype in FLOATS,
        )
    ],
    alternatives=[
        Alternative("refuses_crossed_bounds", "No value lies between such bounds.", raises=True, when=_crossed),
        Alternative(
            "needs_a_bound",
            "With neither bound there is nothing to do.",
            raises=True,
            when=lambda call: call.attrs["min"] is None and call.attrs["max"] is None,
        ),
    ],
)
def clip(x: Tensor, *, min: float | None = None, max: float | None = None) -> Tensor:
    for bound, beyond in ((min, below), (max, above)):
        if bound is not None:
            bound = as_element(bound)
            x = x * bound if math.isnan(bound) else select(beyond(x, bound), bound, x)
    return x
