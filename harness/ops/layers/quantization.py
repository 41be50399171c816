"""Affine quantisation: x = scale * (q - zero_point). With an `axis`, each slice along it has its own pair."""

from typing import Annotated, Any, Literal

import numpy as np

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import Arrays, Constant, Index, Role, Shape, Shapes, Tensor, operator, require
from harness.ops.numerics.axes import axes_of
from harness.ops.numerics.calls import values_of
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits

Quantized = Annotated[Any, Role.INDEX, "int8", "uint8"]


def _shape(call: Shapes) -> Shape:
    shape = () if call.axis is None else (call.x[axes_of(call.axis, len(call.x))[0]],)
    for name in ("scale", "zero_point"):
        require(getattr(call, name) == shape, name, f"{name} needs the shape {list(shape)}")
    return tuple(call.x)


def _along(values: np.ndarray, x: np.ndarray, axis: int | None) -> np.ndarray:
    return values if axis is None else values.reshape(-1, *(1,) * (x.ndim - 1 - axis % x.ndim))


def _verify(scale: Constant, zero_point: Index, dtype: str, **_: Any) -> None:
    require((scale > 0).all(), "scale", "scale must be positive")
    fits = (zero_point >= np.iinfo(dtype).min) & (zero_point <= np.iinfo(dtype).max)
    require(fits.all(), "zero_point", f"zero_point must lie in the range of {dtype}")


def _levels(steps: np.ndarray, zero_point: Index, axis: int | None, dtype: str) -> np.ndarray:
    levels = np.rint(np.nan_to_num(steps)) + _along(zero_point, steps, axis)
    return np.asarray(np.clip(levels, np.iinfo(dtype).min, np.iinfo(dtype).max), np.int64)


def _either_level(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A quotient near a half may be rounded across it, unless the scale is a power of two. NaN has no level."""
    x, axis = values_of(call, "x").astype(np.float64), call.attrs["axis"]
    scale = _along(values_of(call, "scale"), x, axis)
    slack = 3 * limits(call.dtype).roundoff * (np.frexp(scale)[0] != 0.5)
    ends = [
        _levels(x / scale * (1 + side * slack), values_of(call, "zero_point"), axis, call.attrs["dtype"])
        for side in (-1, 1)
    ]
    return {"y": np.where(np.isnan(x), got["y"], np.clip(got["y"], np.minimum(*ends), np.maximum(*ends)))}


@operator(
    shape=_shape, dtypes=lambda call: (call.dtype,), verify=_verify, nearest=_either_level, alternatives=[REFUSES_EMPTY]
)
def quantize(
    x: Tensor, scale: Constant, zero_point: Index, *, axis: int | None = None, dtype: Literal["int8", "uint8"] = "int8"
) -> Tensor:
    """Halves go to the even step, and the ends of the range take all that lies beyond."""
    return _levels(x / _along(scale, x, axis), zero_point, axis, dtype)


@operator(shape=_shape, differentiable=False, alternatives=[REFUSES_EMPTY])
def dequantize(x: Quantized, scale: Tensor, zero_point: Index, *, axis: int | None = None) -> Tensor:
    steps = x.astype(np.int64) - _along(zero_point, x, axis)
    return np.asarray(steps, scale.dtype) * _along(scale, x, axis)
