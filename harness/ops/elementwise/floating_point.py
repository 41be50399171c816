"""Functions of a number's sign, exponent and neighbours, as C defines them. All are exact."""

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, NUMBERS, Arrays, Index, Tensor, operator
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at, with_partials
from harness.ops.pointwise import as_element, below, select, with_derivatives
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits

Array = np.ndarray

_BEYOND_ANY_RANGE = 4096  # as an exponent of two, yet within the range of long double


def _zeros(a: Array, b: Array) -> Array:
    return np.zeros_like(a)


def _whole_quotient(a: Array, b: Array) -> Array:
    return np.copysign(np.floor_divide(abs(a), abs(b)), a / b)


def _truncated_remainder(a: Array, b: Array) -> Array:
    return np.ma.masked_where(b == 0, np.fmod(a, np.where(b == -1, 1, b)))


_fmod = with_partials(np.fmod, (lambda a, b: np.ones_like(a), lambda a, b: -_whole_quotient(a, b)), [_zeros] * 3)


@operator(elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=_truncated_remainder)
def fmod(a: Tensor, b: Tensor) -> Tensor:
    y, divisor, eps = _fmod(a, b), abs(getval(b)), limits(current().dtype).eps
    # It jumps at each multiple of b, and a rounding below one the next piece's slope is as good.
    rounds_up = (divisor - abs(getval(y)) <= eps * abs(getval(a))) & (eps * abs(getval(a)) < divisor)
    return undefined_at(((getval(y) == 0) & (getval(a) != 0)) | rounds_up, y)


def _either_sign_from_a_nan(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A NaN's own sign does not survive the casts that make a tensor of the narrower types."""
    flipped = np.isnan(values_of(call, "b")) & (got["y"] == -want["y"])
    return {"y": np.where(flipped, got["y"], want["y"])}


@operator(elementwise=True, exact=True, signed_zero=True, nearest=_either_sign_from_a_nan)
def copysign(a: Tensor, b: Tensor) -> Tensor:
    size = select(below(a, 0), -a, a) + 0.0  # the sum turns -0 into +0
    return select(np.signbit(getval(b)), -size, size)


@operator(elementwise=True, exact=True, signed_zero=True, differentiable=False)
def nextafter(a: Tensor, b: Tensor) -> Tensor:
    kind, size = limits(current().dtype), abs(a)
    inward = np.where(a > 0, b < a, b > a) & (a != 0)
    fraction, exponent = np.frexp(np.clip(size, kind.tiny, kind.max))
    # Below a power of two the numbers are twice as dense, down to the subnormal ones.
    step = np.ldexp(np.full_like(a, kind.eps), exponent - 1 - (inward & (fraction == 0.5) & (size > kind.tiny)))
    moved = np.where(inward, np.minimum(size - step, kind.max), size + step)
    return np.select([np.isnan(a) | np.isnan(b), a == b], [np.nan, b], np.copysign(moved, np.where(a == 0, b, a)))


_ldexp = with_derivatives(np.ldexp, lambda a, b: np.ldexp(np.ones_like(a), b), _zeros)


@operator(elementwise=True, exact=True, signed_zero=True)
def ldexp(a: Tensor, b: Index) -> Tensor:
    return _ldexp(a, np.clip(b, -_BEYOND_ANY_RANGE, _BEYOND_ANY_RANGE))


_heaviside = with_partials(
    np.heaviside,
    (lambda a, b: np.where(a == 0, np.nan, np.zeros_like(a)), lambda a, b: (a == 0).astype(a.dtype)),
    [lambda a, b: np.where(a == 0, np.nan, np.zeros_like(a))] * 3,
)


@operator(elementwise=True, exact=True, kinds=ANY_DTYPE, on_integers=lambda a, b: np.where(a == 0, b, a > 0))
def heaviside(a: Tensor, b: Tensor) -> Tensor:
    return _heaviside(a, b)


@operator(elementwise=True, exact=True, kinds=ANY_DTYPE, on_integers=lambda x, **_: x)
def nan_to_num(x: Tensor, *, nan: float = 0.0, posinf: float | None = None, neginf: float | None = None) -> Tensor:
    values, largest = getval(x), limits(current().dtype).max
    x = select(values == np.inf, largest if posinf is None else as_element(posinf), x)
    x = select(values == -np.inf, -largest if neginf is None else as_element(neginf), x)
    return select(np.isnan(values), as_element(nan), x)
