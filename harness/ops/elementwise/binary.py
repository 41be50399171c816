"""Transcendental functions of two arguments."""

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import NUMBERS, Tensor, operator
from harness.ops.numerics.allowances import is_coarse_exponent, kept_where, rounding_error
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import differentiable_in_range, with_partials
from harness.ops.sums import total
from harness.protocol.dtypes import limits


def _lowered_power(factor: np.ndarray, a: np.ndarray, b: np.ndarray, by: int) -> np.ndarray:
    """factor * a ** (b - by), where a factor of zero means that the term is absent, even at a pole."""
    exponent = np.where(b % 1 == 0, b - by, total(np.stack([b, np.full_like(b, -by)], -1), (b.ndim,))[..., 0])
    return factor * np.power(a, np.where(factor == 0, 0, exponent))


def _power_times_log(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    power = np.power(a, b)
    if current().noise:  # a kernel may flush a subnormal power, which the logarithm would have made normal again
        power = np.where(abs(power) < limits(current().dtype).tiny, 0, power)
    return power * np.log(np.where((a == 0) & (b > 0), 1, a))


_power = with_partials(
    np.power,
    (lambda a, b: _lowered_power(b, a, b, 1), _power_times_log),
    (
        lambda a, b: _lowered_power(b * (b - 1), a, b, 2),
        lambda a, b: np.power(a, b - 1) + b * _power_times_log(a, b - 1),
        lambda a, b: _power_times_log(a, b) * np.log(np.where(a == 0, 1, a)),
    ),
)


def _whole_power(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """No standard defines a negative exponent."""
    return np.ma.masked_where(b < 0, np.power(a, np.maximum(b, 0)))


@operator("pow", elementwise=True, signed_zero=True, kinds=NUMBERS, on_integers=_whole_power)
def power(a: Tensor, b: Tensor) -> Tensor:
    # A negative base has whole exponents only, and the powers of one do not grow.
    base, exponent = kept_where(abs(getval(a)) == 1, a), kept_where(getval(b) % 1 == 0, b)
    return differentiable_in_range(_power(base, exponent))


def _over_radius(numerator: np.ndarray, a: np.ndarray, b: np.ndarray, times: int) -> np.ndarray:
    return numerator / np.hypot(a, b) ** times


_atan2 = with_partials(
    np.arctan2,
    (lambda a, b: _over_radius(b, a, b, 2), lambda a, b: _over_radius(-a, a, b, 2)),
    (
        lambda a, b: _over_radius(-2 * a * b, a, b, 4),
        lambda a, b: _over_radius((a - b) * (a + b), a, b, 4),
        lambda a, b: _over_radius(2 * a * b, a, b, 4),
    ),
)


@operator(elementwise=True, signed_zero=True)
def atan2(a: Tensor, b: Tensor) -> Tensor:
    return _atan2(a, b)


def _curvature(along: np.ndarray, across: np.ndarray) -> np.ndarray:
    """By the chain rule this is 1 / r - along**2 / r**3, and the bound allows for the rounding of that sum."""
    return _over_radius(across * across, along, across, 3) + rounding_error(2 / np.hypot(along, across))


_hypot = with_partials(
    np.hypot,
    (lambda a, b: _over_radius(a, a, b, 1), lambda a, b: _over_radius(b, a, b, 1)),
    (
        _curvature,
        lambda a, b: _over_radius(-a * b, a, b, 3),
        lambda a, b: _curvature(b, a),
    ),
)


@operator(elementwise=True, signed_zero=True)
def hypot(a: Tensor, b: Tensor) -> Tensor:
    return differentiable_in_range(_hypot(a, b))


def _share(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """exp(a) / (exp(a) + exp(b))."""
    return 1 / (1 + np.exp(b - a))


def _both_shares(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return _share(a, b) * _share(b, a)


_logaddexp = with_partials(
    np.logaddexp,
    (_share, lambda a, b: _share(b, a)),
    (_both_shares, lambda a, b: -_both_shares(a, b), _both_shares),
)


@operator(elementwise=True)
def logaddexp(a: Tensor, b: Tensor) -> Tensor:
    tied = (getval(a) == getval(b)) & is_coarse_exponent(getval(a))
    return _logaddexp(kept_where(tied, a), kept_where(tied, b))
