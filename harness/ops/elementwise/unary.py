"""Elementary and special functions of one tensor, each as its value and its first two derivatives."""

import math
from collections.abc import Callable

import numpy as np

from harness.ops.definition import NUMBERS, Tensor, operator
from harness.ops.pointwise import below, decided, select, special, with_derivatives

Array = np.ndarray
Formula = Callable[[Array], Array]


def define_unary(name: str, value: Formula, slope: Formula, curvature: Formula, signed_zero: bool = True) -> None:
    function = with_derivatives(value, slope, curvature)

    @operator(name, elementwise=True, signed_zero=signed_zero)
    def reference(x: Tensor) -> Tensor:
        return function(x)


@operator("abs", elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: np.abs(x))
def absolute(x: Tensor) -> Tensor:
    return select(below(x, 0), -x, x) + 0.0  # the sum turns -0 into +0


@operator(elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: -x)
def negative(x: Tensor) -> Tensor:
    return -x


_square = with_derivatives(np.square, lambda x: 2 * x, lambda x: np.full_like(x, 2))


@operator(elementwise=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: x * x)
def square(x: Tensor) -> Tensor:
    return _square(x)


define_unary("reciprocal", lambda x: 1 / x, lambda x: -1 / (x * x), lambda x: 2 / (x * x * x))
define_unary("sqrt", np.sqrt, lambda x: 0.5 / np.sqrt(x), lambda x: -0.25 / (x * np.sqrt(x)))
define_unary(
    "rsqrt", lambda x: 1 / np.sqrt(x), lambda x: -0.5 / (x * np.sqrt(x)), lambda x: 0.75 / (x * x * np.sqrt(x))
)

define_unary("exp", np.exp, np.exp, np.exp)
define_unary("expm1", np.expm1, np.exp, np.exp)
define_unary("log", np.log, lambda x: 1 / x, lambda x: -1 / (x * x))
define_unary("log1p", np.log1p, lambda x: 1 / (1 + x), lambda x: -1 / (1 + x) ** 2)
define_unary("log2", np.log2, lambda x: 1 / (x * math.log(2)), lambda x: -1 / (x * x * math.log(2)))
define_unary("log10", np.log10, lambda x: 1 / (x * math.log(10)), lambda x: -1 / (x * x * math.log(10)))

define_unary("sin", np.sin, np.cos, lambda x: -np.sin(x))
define_unary("cos", np.cos, lambda x: -np.sin(x), lambda x: -np.cos(x))
define_unary("tan", np.tan, lambda x: np.cos(x) ** -2, lambda x: 2 * np.tan(x) / np.cos(x) ** 2)
define_unary("sinh", np.sinh, np.cosh, np.sinh)
define_unary("cosh", np.cosh, np.sinh, np.cosh)


def _gap(x: Array) -> Array:
    """1 - x**2, which does not cancel near 1 in this form."""
    return (1 - x) * (1 + x)


def _held_at_one(function: Formula) -> Formula:
    """The domain ends at 1 or -1 with an infinite slope, where jitter would allow an error of sqrt(eps)."""
    return lambda x: function(np.where(decided(np.abs(x) == 1), np.sign(x), x))


define_unary("asin", _held_at_one(np.arcsin), lambda x: _gap(x) ** -0.5, lambda x: x * _gap(x) ** -1.5)
define_unary("acos", _held_at_one(np.arccos), lambda x: -(_gap(x) ** -0.5), lambda x: -x * _gap(x) ** -1.5)
define_unary("atan", np.arctan, lambda x: 1 / (1 + x * x), lambda x: -2 * x / (1 + x * x) ** 2)
define_unary("asinh", np.arcsinh, lambda x: (1 + x * x) ** -0.5, lambda x: -x * (1 + x * x) ** -1.5)
define_unary("acosh", _held_at_one(np.arccosh), lambda x: (-_gap(x)) ** -0.5, lambda x: -x * (-_gap(x)) ** -1.5)
define_unary("atanh", np.arctanh, lambda x: 1 / _gap(x), lambda x: 2 * x / _gap(x) ** 2)


def _gauss(x: Array) -> Array:
    return 2 / math.sqrt(math.pi) * np.exp(-x * x)


def _log_gamma_near_zeros(x: Array) -> Array:
    """From 0.5 to 2.5, where SciPy's error is absolute: the Taylor series at 2, and one step down from it."""
    low, powers = x < 1.5, np.arange(30, 1, -1)
    z = np.clip(np.where(low, x - 1, x - 2), -0.5, 0.5)
    terms = (-1) ** powers * special("zetac", powers.astype(float)) / powers
    series = np.polyval(np.array([*terms, 1 - np.euler_gamma, 0], x.dtype), z)
    return np.where(low, series - np.log1p(z), series)


def _log_gamma(x: Array) -> Array:
    # SciPy overflows on subnormal input, and does not return C's +inf at -inf.
    finite = np.where(np.abs(x) < 1e-30, -np.log(np.abs(x)), special("gammaln", x))
    return np.select([np.isinf(x), np.abs(x - 1.5) < 1], [np.abs(x), _log_gamma_near_zeros(x)], finite)


def _angle(x: Array) -> Array:
    """pi * x, less whole half turns, for the reflection formulas. It is 0 at gamma's poles."""
    return math.pi * (x - np.rint(x))


def digamma(x: Array) -> Array:
    right = special("digamma", np.where(x > 0, x, 1 - x))
    return np.where(x > 0, right, right - math.pi / np.tan(_angle(x)))


def _trigamma(x: Array) -> Array:
    right = special("zeta", np.where(x > 0, x, 1 - x), 2)
    return np.where(x > 0, right, (math.pi / np.sin(_angle(x))) ** 2 - right)


# Neither IEEE 754 nor the Array API standard has these three, so the sign of their zeros is open.
define_unary("erf", lambda x: special("erf", x), _gauss, lambda x: -2 * x * _gauss(x), signed_zero=False)
define_unary("erfc", lambda x: special("erfc", x), lambda x: -_gauss(x), lambda x: 2 * x * _gauss(x), signed_zero=False)
define_unary("lgamma", _log_gamma, digamma, _trigamma, signed_zero=False)
