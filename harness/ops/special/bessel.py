"""The modified Bessel functions of the first kind. At an infinite input the value is the limit."""

import numpy as np

from harness.ops.definition import Tensor, operator
from harness.ops.numerics.partials import differentiable_in_range
from harness.ops.pointwise import special, with_derivatives

_BEYOND_ANY_RANGE = 1000  # both overflow float64 from 714 on


def _bessel(order: int, x: np.ndarray) -> np.ndarray:
    """From the scaled function, since SciPy's own overflows with exp(x), before its value does."""
    x = np.clip(x, -_BEYOND_ANY_RANGE, _BEYOND_ANY_RANGE)
    scaled = special(f"i{order}e", x) if order < 2 else special("ive", x, order)
    return scaled * np.exp(abs(x))


def _i1_slope(x: np.ndarray) -> np.ndarray:
    return (_bessel(0, x) + _bessel(2, x)) / 2


_i0 = with_derivatives(lambda x: _bessel(0, x), lambda x: _bessel(1, x), _i1_slope)
_i1 = with_derivatives(lambda x: _bessel(1, x), _i1_slope, lambda x: (3 * _bessel(1, x) + _bessel(3, x)) / 4)


@operator(elementwise=True)
def i0(x: Tensor) -> Tensor:
    return differentiable_in_range(_i0(x))


@operator(elementwise=True)
def i1(x: Tensor) -> Tensor:
    return differentiable_in_range(_i1(x))
