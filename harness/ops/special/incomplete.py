"""The regularised incomplete gamma and beta functions. Their derivatives are made in long double."""

from collections.abc import Callable
from functools import partial

import numpy as np

from harness.ops.definition import Alternative, Arrays, Constant, Tensor, operator
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import Formula, with_partials
from harness.ops.pointwise import special, with_derivatives
from harness.protocol.calls import Call

Array = np.ndarray

_SERIES_TERMS = 22  # enough below 1
_STIRLING_FROM = 16
_STIRLING_SERIES = (1 / 156, -691 / 360360, 1 / 1188, -1 / 1680, 1 / 1260, -1 / 360, 1 / 12)
# The double exponential rule for an integral from 0 to infinity.
_STEP = 1 / 32
_STEPS = np.arange(-130, 64, dtype=np.longdouble) * _STEP
_NODES = np.exp(np.pi / 2 * np.sinh(_STEPS))
_WEIGHTS = _STEP * np.pi / 2 * np.cosh(_STEPS) * _NODES


def _in_long_double(formula: Callable[..., Array]) -> Callable[..., Array]:
    def widened(*arrays: Array) -> Array:
        with np.errstate(all="ignore"):
            result = formula(*[np.asarray(array, np.longdouble) for array in arrays])
        return result.astype(arrays[0].dtype)

    return widened


def _log_mass(a: Array, x: Array) -> Array:
    """log(x**a * exp(-x) / gamma(a)), with Stirling's series for gamma so that its large terms cancel exactly."""
    is_small = a < _STIRLING_FROM
    large = np.where(is_small, a + _STIRLING_FROM, a)
    shift = np.where(is_small, sum(np.log((a + n) / large) for n in range(_STIRLING_FROM)), 0)
    log_ratio = np.where(x > large / 2, np.log1p((x - large) / large), np.log(x / large))
    correction = np.polyval(_STIRLING_SERIES, large**-2) / large
    return a * log_ratio - (x - large) + shift + np.log(large / (2 * np.pi)) / 2 - correction


def _density(a: Array, x: Array) -> Array:
    return np.where(x == 0, x ** (a - 1), np.exp(_log_mass(a, x)) / x)


def _by_shape(order: int, a: Array, x: Array) -> Array:
    """That derivative by a, which SciPy lacks."""

    def factor(log_t: Array, shape: Array) -> Array:
        """What differentiating makes of t**shape / gamma(shape)."""
        score = log_t - special("digamma", shape)
        return score if order == 1 else score**2 - special("zeta", shape, 2)

    series, term = np.zeros_like(a), np.ones_like(a)
    for n in range(_SERIES_TERMS):
        term = term * (x if n else 1) / (a + n)
        series += term * factor(np.log(x), a + n + 1)

    # From 1 on, an integral over the smaller tail, in the logarithm of its variable.
    scale = np.where(x < a, -1, 1) / (abs(a - x) + np.sqrt(x))
    integral = np.zeros_like(a)
    for node, weight in zip(_NODES, _WEIGHTS, strict=True):
        way = scale * node
        integral -= scale * weight * np.exp(a * way - x * np.expm1(way)) * factor(np.log(x) + way, a)
    return np.where(x == 0, 0, np.exp(_log_mass(a, x)) * np.where(x < 1, series, integral))


def _incomplete_gamma(name: str, sign: int) -> Formula:
    def value(a: Array, x: Array) -> Array:
        return np.where(np.isnan(a) | np.isnan(x), np.nan, special(name, x, np.asarray(a, np.float64)))

    def signed(formula: Formula) -> Formula:
        return _in_long_double(lambda a, x: sign * formula(a, x))

    second = (
        partial(_by_shape, 2),
        lambda a, x: _density(a, x) * (np.log(x) - special("digamma", a)),
        lambda a, x: _density(a, x) * (a - 1 - x) / x,
    )
    return with_partials(value, [signed(partial(_by_shape, 1)), signed(_density)], [signed(one) for one in second])


_lower, _upper = _incomplete_gamma("gammainc", 1), _incomplete_gamma("gammaincc", -1)


def _nan_for_no_distribution(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """With a shape of zero or infinity the value is a limit, which a library may give or not."""
    shapes = np.broadcast_arrays(*[values_of(call, name) for name in call.inputs if name != "x"])
    is_limit = np.any([(shape == 0) | (shape == np.inf) for shape in shapes], axis=0)
    has_two_limits = np.isnan(want["y"]) & (values_of(call, "x") >= 0) & np.all([one >= 0 for one in shapes], axis=0)
    valid = np.isnan(got["y"]) | (has_two_limits & np.isin(got["y"], (0, 1)))
    return {"y": np.where(is_limit & valid, got["y"], want["y"])}


_REFUSES_NEGATIVE = Alternative(
    "refuses_negative",
    "A negative argument is outside the domain, which an exception says as well as NaN does.",
    raises=True,
    when=lambda call: any((values_of(call, name) < 0).any() for name in call.inputs),
)


@operator(elementwise=True, nearest=_nan_for_no_distribution, alternatives=[_REFUSES_NEGATIVE])
def gammainc(a: Tensor, x: Tensor) -> Tensor:
    return _lower(a, x)


@operator(elementwise=True, nearest=_nan_for_no_distribution, alternatives=[_REFUSES_NEGATIVE])
def gammaincc(a: Tensor, x: Tensor) -> Tensor:
    return _upper(a, x)


def _beta_density(x: Array, a: Array, b: Array) -> Array:
    both = a + b
    inside = np.exp(_log_mass(a, x * both) + _log_mass(b, (1 - x) * both) - _log_mass(both, both)) / (x * (1 - x))
    return np.select([x == 0, x == 1], [b * x ** (a - 1), a * (1 - x) ** (b - 1)], inside)


_betainc = with_derivatives(
    lambda x, a, b: special("betainc", x, np.asarray(a, np.float64), np.asarray(b, np.float64)),
    _in_long_double(_beta_density),
    _in_long_double(lambda x, a, b: _beta_density(x, a, b) * ((a - 1) / x - (b - 1) / (1 - x))),
)


@operator(elementwise=True, nearest=_nan_for_no_distribution, alternatives=[_REFUSES_NEGATIVE])
def betainc(a: Constant, b: Constant, x: Tensor) -> Tensor:
    """No framework differentiates it by a or b."""
    return _betainc(x, a, b)
