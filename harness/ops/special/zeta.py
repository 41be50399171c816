"""Hurwitz's zeta function, and the derivatives of the logarithm of gamma, which are its values at whole exponents."""

import autograd.numpy as anp
import numpy as np
from autograd import elementwise_grad
from autograd.tracer import getval

from harness.ops.alternatives import invalid_but
from harness.ops.definition import Arrays, Shape, Shapes, Tensor, operator, require
from harness.ops.elementwise.unary import digamma
from harness.ops.numerics.allowances import kept_where
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import with_partials
from harness.ops.pointwise import special, with_derivatives
from harness.protocol.calls import Call

Array = np.ndarray

_SUMMED_TERMS, _CORRECTIONS = 16, 10
_HIGHEST_ORDER = 170  # whose factorial is still a float64


def _euler_maclaurin(x: Tensor, q: Array) -> Tensor:
    """Zeta for a positive q, in a form that has derivatives by x, and the range of its arguments' type."""
    end, even = q + _SUMMED_TERMS, np.arange(2.0, 2 * _CORRECTIONS + 1, 2)
    bernoulli_ratios = 2 * special("zeta", even) / (2 * np.pi) ** even * (-1) ** np.arange(_CORRECTIONS)
    rest, rising = end / (x - 1) + 0.5, x / end
    for n, ratio in zip(even.tolist(), bernoulli_ratios.tolist(), strict=True):
        rest, rising = rest + ratio * rising, rising * (x + n - 1) * (x + n) / (end * end)
    return sum(anp.power(q + n, -x) for n in range(_SUMMED_TERMS)) + anp.power(end, -x) * rest


_by_exponent = elementwise_grad(_euler_maclaurin)
_by_exponent_twice = elementwise_grad(_by_exponent)


def _hurwitz(x: Array, q: Array) -> Array:
    """Where SciPy's float64 underflows, a factorial may still bring the value back."""
    y = special("zeta", q, np.asarray(x, np.float64))
    lost = (y < 1e-290) & (q > 1) & (x < 2 * _HIGHEST_ORDER)
    return np.where(lost, _euler_maclaurin(x, q), y) if lost.any() else y


def _zeta(x: Array, q: Array) -> Array:
    """For a negative q by reflection, since SciPy would add its terms one by one."""
    right = _hurwitz(x, np.where(q > 0, q, 1 - q))
    sign = np.where(x % 2, -1, 1).astype(q.dtype)
    reflected = _hurwitz(x, q - np.floor(q)) + sign * (_hurwitz(x, np.ceil(q) - q) - right)
    choices = (
        (np.isnan(x) | np.isnan(q) | (x < 1) | (q == -np.inf), np.nan),
        ((x == 1) | ((q <= 0) & (q % 1 == 0)), np.inf),
        ((q < 0) & (x % 1 != 0), np.nan),
        (q == np.inf, 0),
        (x == np.inf, q**-x),
        (q < 0, reflected),
    )
    conditions, values = zip(*choices, strict=True)
    return np.select(conditions, values, right).astype(q.dtype)


_zeta_of_both = with_partials(
    _zeta,
    (_by_exponent, lambda x, q: -x * _zeta(x + 1, q)),
    (
        _by_exponent_twice,
        lambda x, q: -_zeta(x + 1, q) - x * _by_exponent(x + 1, q),
        lambda x, q: x * (x + 1) * _zeta(x + 2, q),
    ),
)


def _open_where(is_open: Array, got: Arrays, want: Arrays) -> Arrays:
    """Without a limit, NaN and either infinity are as good as each other."""
    return {"y": np.where(is_open & ~np.isfinite(got["y"]), got["y"], want["y"])}


def _at_a_pole_in_q(call: Call, got: Arrays, want: Arrays) -> Arrays:
    x, q = values_of(call, "x"), values_of(call, "q")
    return _open_where((q <= 0) & (q == np.floor(q)) & (x > 1) & ((x % 2 != 0) | np.isinf(q)), got, want)


@operator(elementwise=True, nearest=_at_a_pole_in_q)
def zeta(x: Tensor, q: Tensor) -> Tensor:
    return _zeta_of_both(kept_where(getval(q) < 0, x), q)  # a negative base has whole exponents only


def _polygamma(x: Array, n: int) -> Array:
    if not n:
        return digamma(x)
    factorial = np.arange(1, n + 1, dtype=x.dtype).prod()
    return (-1) ** (n + 1) * factorial * _zeta(np.full_like(x, n + 1), x)


_psi = with_derivatives(_polygamma, lambda x, n: _polygamma(x, n + 1), lambda x, n: _polygamma(x, n + 2))


def _either_side_of_a_pole(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """At a pole of odd order the two limits differ. Only +0 has a side."""
    x = values_of(call, "x")
    is_odd_pole = np.signbit(x) & (x % 1 == 0) & (call.attrs.get("n", 0) % 2 == 0)
    return _open_where(is_odd_pole | (x == -np.inf), got, want)


@operator("digamma", elementwise=True, nearest=_either_side_of_a_pole)
def digamma_(x: Tensor) -> Tensor:
    return _psi(x, 0)


def _polygamma_shape(call: Shapes) -> Shape:
    require(0 <= call.n <= _HIGHEST_ORDER, "n", f"n must be between 0 and {_HIGHEST_ORDER}")
    return call.x


@operator(
    elementwise=True,
    shape=_polygamma_shape,
    nearest=_either_side_of_a_pole,
    alternatives=[invalid_but("any_order", "An order that is a tensor is not checked.", lambda call: True)],
)
def polygamma(x: Tensor, *, n: int) -> Tensor:
    return _psi(x, n)
