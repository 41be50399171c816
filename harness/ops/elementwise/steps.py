"""Step functions: sign and the roundings. Their derivatives are zero, and do not exist at a jump."""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.ops.definition import NUMBERS, Arrays, Convention, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.pointwise import with_derivatives
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits, rounded

Array = np.ndarray

_MOST_DECIMALS = 308  # 10 to this power is still a float64


def _steps(value: Callable[..., Array], jumps: Callable[..., Array]) -> Callable[..., Any]:
    def slope(x: Array, *attrs: int) -> Array:
        return np.where(jumps(x, *attrs), np.nan, np.zeros_like(x))

    return with_derivatives(value, slope, slope)


def _is_whole(x: Array) -> Array:
    return x == np.rint(x)


def _shifted(x: Array, decimals: int) -> Array:
    scale = x.dtype.type(10) ** abs(decimals)
    return x * scale if decimals >= 0 else x / scale


def _is_tie(x: Array, decimals: int = 0) -> Array:
    return np.abs(np.modf(_shifted(x, decimals))[0]) == 0.5


def _ties_away(x: Array) -> Array:
    return np.where(_is_tie(x), x + np.copysign(0.5, x), np.rint(x))


def _rounding(to_whole: Callable[[Array], Array]) -> Callable[..., Any]:
    return _steps(lambda x, decimals: _shifted(to_whole(_shifted(x, decimals)), -decimals), _is_tie)


_sign = _steps(np.sign, lambda x: x == 0)
_floor = _steps(np.floor, _is_whole)
_ceil = _steps(np.ceil, _is_whole)
_trunc = _steps(np.trunc, lambda x: _is_whole(x) & (x != 0))
_round = _rounding(np.rint)
_round_away = _rounding(_ties_away)


@operator(elementwise=True, exact=True, kinds=NUMBERS)
def sign(x: Tensor) -> Tensor:
    return _sign(x)


@operator(elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: x)
def floor(x: Tensor) -> Tensor:
    return _floor(x)


@operator(elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: x)
def ceil(x: Tensor) -> Tensor:
    return _ceil(x)


@operator(elementwise=True, exact=True, signed_zero=True, kinds=NUMBERS, on_integers=lambda x: x)
def trunc(x: Tensor) -> Tensor:
    return _trunc(x)


def _round_shape(call: Shapes) -> Shape:
    require(abs(call.decimals) <= _MOST_DECIMALS, "decimals", f"decimals must be within ±{_MOST_DECIMALS}")
    return call.x


def _nearest_decimal(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """Scaling by a power of ten rounds, twice: a near tie may go either way, and the last bits may differ."""
    decimals, x = call.attrs["decimals"], call.inputs["x"]
    if not decimals or "y" not in got:
        return {}
    assert x
    slack, valid = 2 * limits(x.dtype).eps, rounded(want["y"], x.dtype).astype(np.float64)
    for nudge in (1 - slack, 1 + slack):
        candidate = _round(x.values.astype(np.longdouble) * nudge, decimals)
        valid = np.where(np.isclose(got["y"], candidate, rtol=slack, atol=0), got["y"], valid)
    return {"y": valid}


def _rounded_whole(x: Array, *, decimals: int) -> Array:
    """In Python's integers, which keep every digit."""
    return np.array([(round(n, decimals) + 2**63) % 2**64 - 2**63 for n in x.ravel().tolist()], int).reshape(x.shape)


def _away_from_zero(reference: Callable[..., Outputs], x: Tensor, decimals: int) -> Outputs:
    return {"y": _round_away(x, decimals)} if x.dtype.kind == "f" else reference(x=x, decimals=decimals)


@operator(
    "round",
    elementwise=True,
    exact=True,
    signed_zero=True,
    shape=_round_shape,
    kinds=NUMBERS,
    on_integers=_rounded_whole,
    nearest=_nearest_decimal,
    conventions=[Convention("ties_away", "A tie rounds away from zero, not to the even number.", _away_from_zero)],
)
def round_to_even(x: Tensor, *, decimals: int = 0) -> Tensor:
    return _round(x, decimals)
