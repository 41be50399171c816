"""Put elements in order, and say which answers are as good where some of them tie."""

from collections.abc import Callable, Iterator
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Alternative, Arrays, Convention, Outputs, Tensor
from harness.ops.numerics.axes import in_rows
from harness.ops.numerics.calls import values_of
from harness.ops.sums import gather
from harness.protocol.calls import Call
from harness.protocol.checks import jvp
from harness.protocol.dtypes import INDICES, limits

Array = np.ndarray

INDEX_TRAITS: dict[str, Any] = {"dtypes": INDICES[::-1], "exact": True}
VALUES_ONLY = Convention("values_only", "The function returns the values without their indices.", omits=("indices",))
_CLOSE_ENOUGH = 4  # roundings of the upstream values that tied elements share


def order_of(rows: Tensor, descending: bool = False, nan_is_least: bool = False) -> Array:
    """The stable order along the last axis. NaN is the greatest, and the two zeros tie."""
    values = getval(rows)[..., :: -1 if descending else 1]
    order = np.lexsort((values, ~np.isnan(values))) if nan_is_least else np.argsort(values, kind="stable")
    return values.shape[-1] - 1 - order[..., ::-1] if descending else order


def picked(rows: Tensor, indices: Array) -> Tensor:
    """`np.take_along_axis` for the last axis."""
    if rows.dtype.kind != "f":
        return np.take_along_axis(rows, indices, -1)
    starts = np.arange(rows.size).reshape(rows.shape)[..., :1]
    return gather(anp.reshape(rows, (rows.size,)), starts + indices) if rows.size else rows[..., : indices.shape[-1]]


def nan_is_least(reference: Callable[..., Outputs]) -> Alternative:
    """`reference` takes the operator's arguments, and `nan_is_least` before them."""
    return Alternative(
        "nan_is_least",
        "No standard orders NaN, so it may come before the numbers as well as after them.",
        rewrite=lambda _, **arguments: reference(True, **arguments),
        when=lambda call: bool(np.isnan(values_of(call, "x")).any()),
    )


def same(a: Array, b: Array) -> Array:
    return np.asarray((a == b) | (np.isnan(a) & np.isnan(b)))


def point_to_equals(rows: Array, got: Array, want: Array) -> Array:
    """Where an index is in range, and points to an element that equals the one at the reference's index."""
    in_range = (got >= 0) & (got < rows.shape[1])
    ours, theirs = (np.take_along_axis(rows, np.where(in_range, one, 0).astype(int), 1) for one in (want, got))
    return np.asarray(in_range & same(ours, theirs))


def _rows_of(result: Array, x: Array, axis: int | None) -> Array:
    """A result as a matrix, with a row for each of x's."""
    return np.asarray(in_rows(result, axis) if axis is not None and result.ndim == x.ndim else result.reshape(-1, 1))


def _nearest_indices(x: Array, axis: int | None, got: Array, want: Array) -> Array:
    """A row of indices is valid if they differ from each other, and point to the right values."""
    places, valid = _rows_of(np.arange(want.size).reshape(want.shape), x, axis), want.copy()
    theirs, ours = got.ravel()[places], want.ravel()[places]
    is_right = point_to_equals(in_rows(x, axis), theirs, ours).all(1) & np.diff(np.sort(theirs)).all(1)
    valid.flat[places[is_right]] = theirs[is_right]
    return valid


def _tied_groups(x: Array, axis: int | None, suspect: Array) -> Iterator[Array]:
    """The flat positions of each set of equal elements in a row that has a suspect among them."""
    positions = in_rows(np.arange(x.size).reshape(x.shape), axis)
    positions = np.take_along_axis(positions, np.argsort(x.ravel()[positions]), 1)
    values = x.ravel()[positions]
    starts = np.flatnonzero(np.c_[np.ones(len(values), bool), values[:, 1:] != values[:, :-1]])
    stops, positions = np.r_[starts[1:], x.size], positions.ravel()
    chosen = (stops - starts > 1) & np.logical_or.reduceat(suspect[positions], starts)
    return (positions[start:stop] for start, stop in zip(starts[chosen], stops[chosen], strict=True))


def _nearest_mixture(got: Array, want: Array) -> Array:
    """The projection of `got` on the convex hull of the permutations of `want`."""
    from scipy.optimize import isotonic_regression

    order, nearest = np.argsort(got), got.copy()
    nearest[order] -= isotonic_regression(got[order] - np.sort(want)).x
    return nearest


def _nearest_gradient(call: Call, got: Array, want: Array, roundings: float) -> Array:
    """Tied elements may take each other's ranks, so any mixture of those gradients is a subgradient."""
    theirs, valid = got.ravel(), want.ravel().copy()
    for group in _tied_groups(values_of(call, "x"), call.attrs["axis"], theirs != valid):
        if np.isfinite(theirs[group] - valid[group]).all():
            nearest = _nearest_mixture(theirs[group], valid[group])
            slack = roundings * limits(call.dtype).roundoff * abs(valid[group]).max()
            valid[group] = np.where(abs(nearest - theirs[group]) <= slack, theirs[group], nearest)
    return valid.reshape(want.shape)


def _nearest_tangents(call: Call, got: Array, want: Array, y: Array) -> Array:
    """A result that is made of a tied element may follow any of those that tie with it."""
    x, axis = values_of(call, "x"), call.attrs["axis"]
    rows, tangents = in_rows(x, axis), in_rows(call.tangents["x"].values, axis)
    results, valid = _rows_of(np.arange(y.size).reshape(y.shape), x, axis), want.copy()
    for row, slopes, places in zip(rows, tangents, results, strict=True):
        for at in places[got.flat[places] != want.flat[places]]:
            below, above = row[row <= y.flat[at]].max(initial=-np.inf), row[row >= y.flat[at]].min(initial=np.inf)
            sources = slopes[(row == below) | (row == above)]
            if len(sources) > len({below, above}) and not np.isnan(got.flat[at]):
                valid.flat[at] = np.clip(got.flat[at], sources.min(), sources.max())
    return valid


def among_ties(call: Call, got: Arrays, want: Arrays, indices: str = "indices", roundings: float = 0) -> Arrays:
    """The `nearest` of an operator that selects by rank along an axis. `indices` names that output."""
    x, valid = values_of(call, "x"), {}
    if x.size and indices in got and want[indices].size and not call.attrs.get("stable"):
        valid[indices] = _nearest_indices(x, call.attrs["axis"], got[indices], want[indices])
    if x.size and "grad:x" in got:
        valid["grad:x"] = _nearest_gradient(call, got["grad:x"], want["grad:x"], _CLOSE_ENOUGH + roundings)
    if x.size and jvp("y") in got:
        valid[jvp("y")] = _nearest_tangents(call, got[jvp("y")], want[jvp("y")], want["y"])
    return valid
