"""Distinct values, their counts, and the places of values in a sequence or a tensor."""

import math
from collections.abc import Callable
from typing import Annotated, Any

import numpy as np

from harness.ops.alternatives import REFUSES_EMPTY, invalid_but
from harness.ops.definition import (
    ANY_DTYPE,
    NUMBERS,
    Alternative,
    Arrays,
    Convention,
    Index,
    Output,
    Outputs,
    Role,
    Shape,
    Shapes,
    Tensor,
    Types,
    operator,
    require,
)
from harness.ops.numerics.axes import in_rows
from harness.ops.numerics.calls import values_of
from harness.ops.order.ranks import INDEX_TRAITS
from harness.ops.sums import scatter
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, INDICES, INTEGERS

Array = np.ndarray
# Not data, so that no edge family puts it out of order.
Boundaries = Annotated[Any, Role.CONSTANT, *INTEGERS]

_MOST_BINS = 2**28


def _distinct(
    x: Array, return_inverse: bool, return_counts: bool, is_sorted: bool = True, equal_nan: bool = False
) -> Outputs:
    y, first, inverse, counts = np.unique(x.ravel(), True, True, True, equal_nan=equal_nan)
    order = np.arange(len(y)) if is_sorted else np.argsort(first)
    outputs = {"y": y[order]}
    if return_inverse:
        outputs["inverse"] = np.argsort(order)[inverse].reshape(x.shape)
    if return_counts:
        outputs["counts"] = counts[order]
    return outputs


def _nans_in_any_order(call: Call, got: Arrays, want: Arrays) -> Arrays:
    missing = np.isnan(values_of(call, "x"))
    if "inverse" in got and np.array_equal(np.sort(got["inverse"][missing]), np.sort(want["inverse"][missing])):
        return {"inverse": np.where(missing, got["inverse"], want["inverse"])}
    return {}


def _all_distinct(call: Shapes) -> Shape:
    return (math.prod(call.x),)


@operator(
    shape=_all_distinct,
    shapes_from_values=True,
    kinds=ANY_DTYPE,
    exact=True,
    differentiable=False,
    further_outputs=[
        Output("inverse", lambda call: call.x, when=lambda call: call.return_inverse, **INDEX_TRAITS),
        Output("counts", _all_distinct, when=lambda call: call.return_counts, **INDEX_TRAITS),
    ],
    nearest=_nans_in_any_order,
    conventions=[
        Convention(
            "in_order_of_appearance",
            "The values are not sorted, but come as they first occur.",
            lambda _, **arguments: _distinct(is_sorted=False, **arguments),
        )
    ],
    alternatives=[
        Alternative(
            "nans_are_one_value",
            "As in NumPy's own unique, all NaNs together are one value.",
            rewrite=lambda _, **arguments: _distinct(equal_nan=True, **arguments),
            when=lambda call: np.isnan(values_of(call, "x")).sum() > 1,
        )
    ],
)
def unique(x: Tensor, *, return_inverse: bool = False, return_counts: bool = False) -> Outputs:
    """Of all elements, sorted. Each NaN is a value of its own, as the Array API standard says."""
    return _distinct(x, return_inverse, return_counts)


def _searchsorted_shape(call: Shapes) -> Shape:
    leading = call.sorted_sequence[:-1]
    require(call.sorted_sequence, "sorted_sequence", "sorted_sequence needs an axis")
    require(not leading or leading == call.x[:-1], "x", f"x needs the leading axes {list(leading)}, and one more")
    return tuple(call.x)


def _verify_order(sorted_sequence: Array, **_: Any) -> None:
    is_sorted = (sorted_sequence[..., :-1] <= sorted_sequence[..., 1:]).all() and not np.isnan(sorted_sequence).any()
    require(is_sorted, "sorted_sequence", "sorted_sequence must ascend along its last axis, and hold no NaN")


def _nan_at_either_end(call: Call, got: Arrays, want: Arrays) -> Arrays:
    return {"y": np.where(np.isnan(values_of(call, "x")) & (got["y"] == 0), 0, want["y"])}


@operator(
    shape=_searchsorted_shape,
    verify=_verify_order,
    kinds=NUMBERS,
    nearest=_nan_at_either_end,
    alternatives=[REFUSES_EMPTY],
    **INDEX_TRAITS,
)
def searchsorted(sorted_sequence: Boundaries, x: Tensor, *, right: bool = False) -> Tensor:
    search: Callable[..., Array] = np.vectorize(np.searchsorted, [np.int64], excluded={2}, signature="(n),(m)->(m)")
    rows = x if sorted_sequence.ndim > 1 else in_rows(x, None)
    return search(sorted_sequence, rows, "right" if right else "left").reshape(x.shape)


def _bincount_shape(call: Shapes) -> Shape:
    require(len(call.x) == 1, "x", "x must be a vector")
    require(call.weights in (None, call.x), "weights", f"weights needs the shape of x, {list(call.x)}")
    require(call.minlength >= 0, "minlength", "minlength must not be negative")
    return (call.minlength,)


def _verify_bins(x: Array, **_: Any) -> None:
    require(((x >= 0) & (x < _MOST_BINS)).all(), "x", f"x must be at least 0 and below {_MOST_BINS:,}")


def _bincount_dtypes(call: Types) -> tuple[str, ...]:
    """NumPy sums any weights in float64, and torch all but float32."""
    return (call.promoted, "float64") if call.promoted in FLOATS else INDICES[::-1]


@operator(
    shape=_bincount_shape,
    verify=_verify_bins,
    shapes_from_values=True,
    dtypes=_bincount_dtypes,
    dtype_without_data="int64",
    alternatives=[
        REFUSES_EMPTY,
        invalid_but("any_rank", "Counting needs no axis.", lambda call: values_of(call, "x").ndim != 1),
        invalid_but("any_minlength", "Any length is above a negative one.", lambda call: call.attrs["minlength"] < 0),
    ],
)
def bincount(x: Index, weights: Tensor = None, *, minlength: int = 0) -> Tensor:
    length = max(minlength, int(x.max(initial=-1)) + 1)
    return np.bincount(x, minlength=length) if weights is None else scatter(weights, x, length)


_REFUSES_SCALAR = Alternative(
    "refuses_scalar",
    "The Array API standard has no indices for a tensor without axes.",
    raises=True,
    when=lambda call: not values_of(call, "x").ndim,
)


@operator(
    shape=lambda call: (math.prod(call.x), len(call.x)),
    shapes_from_values=True,
    kinds=ANY_DTYPE,
    alternatives=[_REFUSES_SCALAR],
    **INDEX_TRAITS,
)
def nonzero(x: Tensor) -> Tensor:
    """A row of indices for each element that is not zero, in row-major order."""
    return np.argwhere(x)
