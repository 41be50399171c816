"""The four operations, and division with a remainder."""

from collections.abc import Callable

import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, NUMBERS, Arrays, Convention, Outputs, Tensor, operator
from harness.ops.moving.parts import filler
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at, with_partials
from harness.ops.pointwise import select
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits, rounded

_QUOTIENT_ROUNDINGS = 4  # (a - remainder) / b takes several


def _whole_sum(a: np.ndarray, b: np.ndarray, *, alpha: float) -> np.ndarray:
    return a + filler(alpha).astype(a.dtype) * b


def _whole_difference(a: np.ndarray, b: np.ndarray, *, alpha: float) -> np.ndarray:
    return a - filler(alpha).astype(a.dtype) * b


@operator(elementwise=True, signed_zero=True, kinds=ANY_DTYPE, on_integers=_whole_sum)
def add(a: Tensor, b: Tensor, *, alpha: float = 1.0) -> Tensor:
    return a + alpha * b


@operator(elementwise=True, signed_zero=True, kinds=NUMBERS, on_integers=_whole_difference)
def subtract(a: Tensor, b: Tensor, *, alpha: float = 1.0) -> Tensor:
    return a - alpha * b


def _with_absent_zeros(reference: Callable[..., Outputs], a: Tensor, b: Tensor) -> Outputs:
    y = reference(a=a, b=b)["y"]
    absent = (getval(a) == 0) | (getval(b) == 0)
    return {"y": select(absent & np.isnan(getval(y)), 0, y)}


_ABSENT_STAY_ZERO = Convention(
    "absent_entries_stay_zero",
    "An entry that the sparse operand does not store gives zero, whatever the dense one holds there.",
    rewrite=_with_absent_zeros,
)


@operator(
    elementwise=True, signed_zero=True, conventions=[_ABSENT_STAY_ZERO], kinds=ANY_DTYPE, on_integers=lambda a, b: a * b
)
def multiply(a: Tensor, b: Tensor) -> Tensor:
    return a * b


_divide = with_partials(
    np.divide,
    (lambda a, b: 1 / b, lambda a, b: -a / b / b),
    (lambda a, b: np.zeros_like(a), lambda a, b: -1 / b / b, lambda a, b: 2 * a / b / b / b),
)


@operator(
    elementwise=True,
    signed_zero=True,
    conventions=[_ABSENT_STAY_ZERO],
    kinds=NUMBERS,
    on_integers=lambda a, b: np.divide(a, b, dtype=np.longdouble),
    dtypes=lambda call: () if call.promoted in FLOATS else ("float32", "float64"),  # the standard leaves it open
)
def divide(a: Tensor, b: Tensor) -> Tensor:
    return _divide(a, b)


def _whole_quotient(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The floor of the exact quotient, with the Array API standard's results for infinities."""
    return np.where(np.isinf(a) | np.isinf(b), a / b, np.floor_divide(a, b))


def _flat(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.where(b == 0, np.nan, np.zeros_like(a))


_floor_divide = with_partials(_whole_quotient, [_flat] * 2, [_flat] * 3)


def _floor_of_rounded_quotient(a: np.ndarray, b: np.ndarray, dtype: str) -> np.ndarray:
    """A subnormal quotient counts as flushed."""
    quotient = rounded(np.asarray(a / b), dtype).astype(a.dtype)
    return np.floor(np.where(abs(quotient) < limits(dtype).tiny, 0, quotient))


def _nearest_quotient(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """The standard lets a library floor the rounded quotient, or follow Python, whose infinities differ."""
    a, b = (tensor.values.astype(np.float64) for tensor in call.inputs.values() if tensor)
    y, exact, kind = got["y"], want["y"], limits(call.dtype)
    python = np.floor_divide(a, b)
    reach = _QUOTIENT_ROUNDINGS * kind.roundoff * np.abs(exact)
    valid = (y == _floor_of_rounded_quotient(a, b, call.dtype)) | (y == python) | (np.isnan(y) & np.isnan(python))
    valid |= np.isfinite(exact) & (y == np.floor(y)) & (np.abs(y - exact) <= reach)
    stored = rounded(exact, call.dtype).astype(np.float64)
    return {"y": np.where(valid & (y != stored), y, stored)}


def _of_whole_numbers(division: np.ufunc) -> Callable[..., np.ndarray]:
    return lambda a, b: np.ma.masked_where(b == 0, division(a, b))


@operator(
    elementwise=True,
    exact=True,
    signed_zero=True,
    nearest=_nearest_quotient,
    kinds=NUMBERS,
    on_integers=_of_whole_numbers(np.floor_divide),
)
def floor_divide(a: Tensor, b: Tensor) -> Tensor:
    return _floor_divide(a, b)


_remainder = with_partials(
    np.remainder,
    (lambda a, b: np.ones_like(a), lambda a, b: -np.floor_divide(a, b)),
    [_flat] * 3,
)


@operator(elementwise=True, jitter=False, signed_zero=True, kinds=NUMBERS, on_integers=_of_whole_numbers(np.remainder))
def remainder(a: Tensor, b: Tensor) -> Tensor:
    dividend, divisor, dtype = getval(a), getval(b), current().dtype
    y, whole = _remainder(a, b), np.floor_divide(dividend, divisor)
    # It jumps at each multiple of b, and a rounding below one the next piece's slope is as good.
    rounds_up = (_floor_of_rounded_quotient(dividend, divisor, dtype) > whole) & (abs(whole) < 1 / limits(dtype).eps)
    return undefined_at((getval(y) == 0) | rounds_up, y)
