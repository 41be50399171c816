"""Conversions between dtypes, and tensors that are made from a few numbers."""

import math
from typing import Any, Literal

import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import (
    ANY_DTYPE,
    Alternative,
    Arrays,
    Convention,
    Index,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.moving.parts import filler, refuses_overflowing
from harness.ops.numerics.calls import values_of
from harness.ops.sums import total
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, INTEGERS, rounded

NumberType = Literal["float16", "bfloat16", "float32", "float64", "uint8", "int8", "int16", "int32", "int64"]


def _rounded_once(x: np.ndarray, dtype: str) -> np.ndarray:
    """The libraries' own conversions to the half types go through a wider type, and so round twice."""
    wide = x.astype(np.longdouble)
    with np.errstate(all="ignore"):
        single = wide.astype(np.float32)
        if dtype in ("float16", "bfloat16"):  # rounding to an odd last bit keeps the side of a later tie
            is_even = (single != wide) & np.isfinite(single) & (single.view(np.uint32) % 2 == 0)
            wide = np.where(is_even, np.nextafter(single, np.where(wide > single, np.inf, -np.inf), dtype="f"), single)
    return rounded(wide, dtype)


@primitive
def _to_float(x: Tensor, dtype: str) -> Tensor:
    return _rounded_once(np.asarray(x), dtype).astype(x.dtype if x.dtype.kind == "f" else np.float64)


defvjp(_to_float, lambda _, x, dtype: lambda g: g)


def _fits(x: np.ndarray, dtype: str) -> np.ndarray:
    whole = np.trunc(x.astype(np.longdouble))
    return np.asarray((whole >= np.iinfo(dtype).min) & (whole <= np.iinfo(dtype).max))


def _nearest_conversion(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """A fraction beyond an integer type may become anything, and a half type may be reached through float32."""
    x, dtype = values_of(call, "x"), call.attrs["dtype"]
    if dtype in INTEGERS and x.dtype.kind == "f":
        return {"y": np.where(_fits(x, dtype), want["y"], got["y"])}
    if dtype in ("float16", "bfloat16"):
        twice = rounded(rounded(x, "float32"), dtype)
        return {"y": np.where((got["y"] == twice) & (twice != want["y"]), twice, want["y"])}
    return {}


@operator(
    elementwise=True,
    kinds=ANY_DTYPE,
    exact=True,
    signed_zero=True,
    dtypes=lambda call: (call.dtype,),
    nearest=_nearest_conversion,
)
def cast(x: Tensor, *, dtype: Literal[NumberType, "bool"]) -> Tensor:
    """Fractions are cut off, and a whole number wraps around in a narrower integer type."""
    if dtype in FLOATS:
        return _to_float(x, dtype)
    values = getval(x)
    return values != 0 if dtype == "bool" else rounded(np.where(_fits(values, "int64"), values, 0), dtype).astype(int)


def _full_of_whole_numbers(x: np.ndarray, *, fill_value: float) -> np.ndarray:
    return np.ma.resize(filler(fill_value).astype(x.dtype), x.shape)


@operator(
    elementwise=True,
    kinds=ANY_DTYPE,
    exact=True,
    signed_zero=True,
    differentiable=False,
    on_integers=_full_of_whole_numbers,
    alternatives=[refuses_overflowing("fill_value")],
)
def full_like(x: Tensor, *, fill_value: int | float) -> Tensor:
    return np.full(x.shape, filler(fill_value), x.dtype)


def _range_shape(call: Shapes) -> Shape:
    for name in ("start", "end", "step"):
        number = getattr(call, name)
        require(math.isfinite(number), name, f"{name} must be finite")
        require(call.dtype in FLOATS or number % 1 == 0, name, f"{name} is a fraction, which needs a floating dtype")
    require(call.step, "step", "step must not be 0")
    span = call.end - call.start
    require(span * call.step >= 0, "step", "step leads away from end")
    return (math.ceil(span / call.step) if call.dtype in FLOATS else int(-(-span // call.step)),)


@operator(shape=_range_shape, dtypes=lambda call: (call.dtype,), differentiable=False, alternatives=[EMPTY_RESULT])
def arange(*, end: int | float, start: int | float = 0, step: int | float = 1, dtype: NumberType = "int64") -> Tensor:
    counts = np.arange(*_range_shape(Shapes(start=start, end=end, step=step, dtype=dtype)))
    if dtype in INTEGERS:
        return int(start) + int(step) * counts
    terms = np.broadcast_arrays(np.longdouble(start), np.longdouble(step) * counts)
    return total(np.stack(terms), (0,))[0]


def _one_hot_shape(call: Shapes) -> Shape:
    require(call.num_classes > 0, "num_classes", "num_classes must be positive")
    return (*call.x, call.num_classes)


def _verify_classes(x: np.ndarray, num_classes: int, **_: Any) -> None:
    outside = x[(x < 0) | (x >= num_classes)]
    require(not outside.size, "x", f"the classes {outside[:3].tolist()} are not among the {num_classes}")


def _guards_classes(call: Call, y: np.ndarray) -> bool:
    x, classes = values_of(call, "x"), call.attrs["num_classes"]
    readings = (x, np.where(x < 0, x + classes, x))
    return classes > 0 and any(np.array_equal(y, one_hot(reading, num_classes=classes)) for reading in readings)


@operator(
    shape=_one_hot_shape,
    verify=_verify_classes,
    dtypes=("int64",),
    exact=True,
    conventions=[Convention("ones_as_floats", "The result is float32. The binding converts it to integers.")],
    alternatives=[
        REFUSES_EMPTY,
        EMPTY_RESULT,
        Alternative(
            "guards_indices",
            "A class out of range may be answered with zeros, and a negative one may count from the end.",
            accepts=_guards_classes,
        ),
        Alternative(
            "counts_classes",
            "A num_classes of -1 may stand for one more than the largest class.",
            accepts=True,
            when=lambda call: call.attrs["num_classes"] == -1,
        ),
    ],
)
def one_hot(x: Index, *, num_classes: int) -> Tensor:
    return (x[..., None] == np.arange(num_classes)).astype(np.int64)
