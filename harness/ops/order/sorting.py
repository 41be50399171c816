"""Sort along an axis, or select by rank."""

from collections.abc import Callable
from functools import partial
from typing import Any

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import (
    ANY_DTYPE,
    NUMBERS,
    Alternative,
    Output,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, axes_of, shape_along_axis, shape_of_reduction
from harness.ops.order.ranks import INDEX_TRAITS, VALUES_ONLY, among_ties, nan_is_least, order_of, picked


def _ranked(nan_is_least: bool, x: Tensor, axis: int, descending: bool, ranks: slice = slice(None)) -> Outputs:
    rows = anp.swapaxes(x, axis, -1)
    order = order_of(rows, descending, nan_is_least)[..., ranks]
    return {"y": anp.swapaxes(picked(rows, order), axis, -1), "indices": np.swapaxes(order, axis, -1)}


def _with_indices(
    shape: Callable[[Shapes], Shape], reference: Callable[..., Outputs], *more: Alternative
) -> dict[str, Any]:
    return {
        "shape": shape,
        "exact": True,
        "further_outputs": [Output("indices", shape, **INDEX_TRAITS)],
        "nearest": among_ties,
        "conventions": [VALUES_ONLY],
        "alternatives": [SCALAR_AS_VECTOR, REFUSES_EMPTY, nan_is_least(reference), *more],
    }


def _sort(nan_is_least: bool, x: Tensor, axis: int, descending: bool, stable: bool) -> Outputs:
    return _ranked(nan_is_least, x, axis, descending)


@operator(kinds=ANY_DTYPE, **_with_indices(shape_along_axis, _sort))
def sort(x: Tensor, *, axis: int = -1, descending: bool = False, stable: bool = False) -> Outputs:
    return _sort(False, x, axis, descending, stable)


def _argsort(nan_is_least: bool, x: Tensor, axis: int, descending: bool, stable: bool) -> Outputs:
    return {"y": _ranked(nan_is_least, x, axis, descending)["indices"]}


@operator(
    kinds=ANY_DTYPE,
    shape=shape_along_axis,
    nearest=partial(among_ties, indices="y"),
    alternatives=[SCALAR_AS_VECTOR, REFUSES_EMPTY, nan_is_least(_argsort)],
    **INDEX_TRAITS,
)
def argsort(x: Tensor, *, axis: int = -1, descending: bool = False, stable: bool = False) -> Outputs:
    return _argsort(False, x, axis, descending, stable)


def _axis_with_rank(call: Shapes, least: int) -> int:
    (axis,) = axes_of(call.axis, len(call.x))
    require(least <= call.k <= call.x[axis], "k", f"k must be between {least} and the axis's length, {call.x[axis]}")
    return axis


def _topk_shape(call: Shapes) -> Shape:
    axis = _axis_with_rank(call, 0)
    return (*call.x[:axis], call.k, *call.x[axis + 1 :])


def _topk(nan_is_least: bool, x: Tensor, k: int, axis: int, largest: bool) -> Outputs:
    return _ranked(nan_is_least, x, axis, largest, slice(k))


_REFUSES_NONE = Alternative(
    "refuses_k_of_zero", "There is nothing to select.", raises=True, when=lambda call: call.attrs["k"] == 0
)


@operator(kinds=NUMBERS, **_with_indices(_topk_shape, _topk, _REFUSES_NONE))
def topk(x: Tensor, *, k: int, axis: int = -1, largest: bool = True) -> Outputs:
    """Always sorted."""
    return _topk(False, x, k, axis, largest)


def _kthvalue_shape(call: Shapes) -> Shape:
    _axis_with_rank(call, 1)
    return shape_of_reduction(call)


def _kthvalue(nan_is_least: bool, x: Tensor, k: int, axis: int, keepdims: bool) -> Outputs:
    outputs = _ranked(nan_is_least, x, axis, False, slice(k - 1, k))
    return outputs if keepdims else {name: anp.squeeze(values, axis) for name, values in outputs.items()}


@operator(kinds=NUMBERS, **_with_indices(_kthvalue_shape, _kthvalue))
def kthvalue(x: Tensor, *, k: int, axis: int = -1, keepdims: bool = False) -> Outputs:
    """The k-th smallest, counted from 1."""
    return _kthvalue(False, x, k, axis, keepdims)
