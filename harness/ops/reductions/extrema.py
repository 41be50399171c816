"""The largest and smallest elements along axes, and their positions."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import (
    ANY_DTYPE,
    Alternative,
    Arrays,
    Convention,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.numerics.axes import (
    SCALAR_AS_VECTOR,
    Axis,
    count_of,
    in_rows,
    reduce_rows,
    reduces_nothing,
    shape_of_reduction,
)
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import with_slope
from harness.ops.numerics.ties import largest, nearest_split
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, INDICES, limits


def _shape(call: Shapes) -> Shape:
    require(count_of(call.x, call.axis), "x", "an empty axis has no largest or smallest element")
    return shape_of_reduction(call)


def _on_any_dtype(function: Callable[..., Any]) -> dict[str, Any]:
    return {"kinds": ANY_DTYPE, "on_integers": lambda x, **attrs: function(x, **attrs)}


def nearest_extreme_split(call: Call, got: np.ndarray, ranked: np.ndarray) -> np.ndarray:
    """The valid gradient nearest to `got`, for a reduction that selects the largest of `ranked`."""
    assert call.upstream
    positions = in_rows(np.arange(ranked.size).reshape(ranked.shape), call.attrs["axis"])
    return nearest_split(got, ranked, positions, call.upstream.values, limits(call.dtype).roundoff)


def _nearest_gradient(sign: int, call: Call, got: Arrays, want: Arrays) -> Arrays:
    return (
        {"grad:x": nearest_extreme_split(call, got["grad:x"], sign * values_of(call, "x"))} if "grad:x" in got else {}
    )


def _whole_gradient_to_each_tie(reference: Callable[..., Outputs], x: Tensor, **attrs: Any) -> Outputs:
    y = reference(x=x, **attrs)["y"]
    ties = (in_rows(getval(x), attrs["axis"]) == np.reshape(getval(y), (-1, 1))).sum(1)
    return {"y": with_slope(y, ties.reshape(y.shape))}


_OF_VALUES: dict[str, Any] = {
    "shape": _shape,
    "exact": True,
    "conventions": [
        Convention(
            "whole_gradient_to_each_tie",
            "Each tied element gets the whole gradient, not a share of it.",
            rewrite=_whole_gradient_to_each_tie,
            when=lambda call: call.dtype in FLOATS,
        )
    ],
    "alternatives": [
        SCALAR_AS_VECTOR,
        Alternative(
            "reduces_empty_axis",
            "The Array API standard leaves the extreme of no elements to the implementation.",
            accepts=True,
            when=reduces_nothing,
        ),
        replace(REFUSES_EMPTY, why="A tensor without elements has no extreme, whichever of its axes is empty."),
    ],
}


@operator("max", nearest=partial(_nearest_gradient, 1), **_on_any_dtype(np.max), **_OF_VALUES)
def max_(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return reduce_rows(largest, x, axis, keepdims)


@operator("min", nearest=partial(_nearest_gradient, -1), **_on_any_dtype(np.min), **_OF_VALUES)
def min_(x: Tensor, *, axis: Axis = None, keepdims: bool = False) -> Tensor:
    return -reduce_rows(largest, -x, axis, keepdims)


def _nearest_index(sign: int, call: Call, got: Arrays, want: Arrays) -> Arrays:
    """No standard orders NaN: beside one, its own index is valid, and so is that of the extreme among the numbers."""
    rows, index = in_rows(sign * values_of(call, "x"), call.attrs["axis"]), got["y"].reshape(-1, 1)
    missing = np.isnan(rows)
    candidates = missing | (rows == np.fmax.reduce(rows, 1, keepdims=True))
    valid = missing.any(1) & (candidates & (np.arange(rows.shape[1]) == index)).any(1)
    return {"y": np.where(valid.reshape(got["y"].shape), got["y"], want["y"])}


_OF_INDICES: dict[str, Any] = {
    "shape": _shape,
    "exact": True,
    "dtypes": INDICES[::-1],
    "differentiable": False,
    "conventions": [
        Convention(
            "indices_as_floats",
            "Indices come in the dtype of the data, which rounds large ones. The binding converts them to integers.",
        )
    ],
    "alternatives": [SCALAR_AS_VECTOR],
}


@operator(nearest=partial(_nearest_index, 1), **_on_any_dtype(np.argmax), **_OF_INDICES)
def argmax(x: Tensor, *, axis: int | None = None, keepdims: bool = False) -> Tensor:
    """The first of tied elements, as the Array API standard demands."""
    return reduce_rows(lambda rows: rows.argmax(1), x, axis, keepdims)


@operator(nearest=partial(_nearest_index, -1), **_on_any_dtype(np.argmin), **_OF_INDICES)
def argmin(x: Tensor, *, axis: int | None = None, keepdims: bool = False) -> Tensor:
    return argmax(-x, axis=axis, keepdims=keepdims)
