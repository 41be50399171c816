"""The error function's relatives, and the normal distribution."""

import math

import numpy as np

from harness.ops.elementwise.smooth_activation import normal_density
from harness.ops.elementwise.unary import Formula, define_unary
from harness.ops.numerics.allowances import rounding_error
from harness.ops.pointwise import special

Array = np.ndarray

_ROOT_PI, _ROOT_TWO = math.sqrt(math.pi), math.sqrt(2)
_FRACTION_DEPTH = 240  # enough from x = 1 on


def _define_inverse(name: str, factor: float, rate: float) -> None:
    """The inverse of a function whose slope is exp(-rate * y**2) / factor."""

    def stored(x: Array) -> Array:
        """Backward passes start from the stored y."""
        y = special(name, x)
        return y + rounding_error(y)

    def slope(x: Array) -> Array:
        return factor * np.exp(rate * stored(x) ** 2)

    define_unary(name, _from_scipy(name), slope, lambda x: 2 * rate * stored(x) * slope(x) ** 2, signed_zero=False)


def _from_scipy(name: str) -> Formula:
    return lambda x: special(name, x)


_define_inverse("erfinv", _ROOT_PI / 2, 1)
_define_inverse("ndtri", _ROOT_PI * _ROOT_TWO, 0.5)
define_unary("ndtr", _from_scipy("ndtr"), normal_density, lambda x: -x * normal_density(x), signed_zero=False)


def _tails(x: Array) -> tuple[Array, Array]:
    """r1 and r2 of Laplace's continued fraction: sqrt(pi) * erfcx(x) = 1 / (x + r1), and r1 = 1 / 2 / (x + r2)."""
    far, second = np.maximum(x, 1), np.zeros_like(x)
    for depth in range(_FRACTION_DEPTH, 1, -1):
        second = depth / 2 / (far + second)
    first = np.where(x < 1, 1 / (_ROOT_PI * special("erfcx", x)) - x, 0.5 / (far + second))
    return first, np.where(x < 1, 0.5 / first - x, second)


define_unary(
    "erfcx",
    _from_scipy("erfcx"),
    lambda x: -2 * special("erfcx", x) * _tails(x)[0],
    lambda x: 4 * special("erfcx", x) * np.multiply(*_tails(x)),
    signed_zero=False,
)


def _hazard(x: Array) -> Array:
    """The normal density over its distribution function."""
    left = _ROOT_TWO / _ROOT_PI / special("erfcx", -np.minimum(x, 0) / _ROOT_TWO)
    return np.where(x < 0, left, normal_density(x) / special("ndtr", x))


define_unary(
    "log_ndtr",
    _from_scipy("log_ndtr"),
    _hazard,
    lambda x: -_hazard(x) * _ROOT_TWO * _tails(-x / _ROOT_TWO)[0],
    signed_zero=False,
)
