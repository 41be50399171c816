"""The largest or smallest element so far, and where it is. A NaN stays to the end."""

from functools import partial
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import ANY_DTYPE, Arrays, Output, Outputs, Tensor, operator
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, in_rows, shape_along_axis
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.partials import undefined_at
from harness.ops.numerics.ties import nearest_split
from harness.ops.order.ranks import INDEX_TRAITS, VALUES_ONLY, picked, point_to_equals, same
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits

Array = np.ndarray


def _running(extreme: np.ufunc, x: Tensor, axis: int) -> Outputs:
    rows = anp.swapaxes(x, axis, -1)
    values = getval(rows)
    so_far = extreme.accumulate(values, -1)
    indices = np.maximum.accumulate(np.where(same(values, so_far), np.arange(values.shape[-1]), 0), -1)
    y = picked(undefined_at(np.isnan(so_far), rows), indices)
    return {"y": anp.swapaxes(y, axis, -1), "indices": np.swapaxes(indices, axis, -1)}


def _candidates(ranked: Array, places: Array) -> Array:
    """For each result, the places of the elements so far that tie for it, filled up with -1."""
    so_far = np.maximum.accumulate(ranked, 1)
    leads = (ranked == so_far).ravel()
    last = leads.cumsum() - 1
    is_new = np.c_[np.ones(len(ranked), bool), so_far[:, 1:] > so_far[:, :-1]].ravel()
    first = np.maximum.accumulate(np.where(is_new, last, 0))
    members = first[:, None] + np.arange((last - first).max() + 1)
    valid = (members <= last[:, None]) & ~np.isnan(so_far).reshape(-1, 1)
    return np.where(valid, np.append(places.ravel()[leads], -1)[np.where(valid, members, -1)], -1)


def _among_ties(sign: int, call: Call, got: Arrays, want: Arrays) -> Arrays:
    x, axis, valid = values_of(call, "x"), call.attrs["axis"], {}
    if not x.size:
        return {}
    places = in_rows(np.arange(x.size).reshape(x.shape), axis)
    if "indices" in got:
        theirs, ours = (one["indices"].ravel()[places] for one in (got, want))
        is_right = np.zeros(x.size, bool)
        is_right[places] = point_to_equals(x.ravel()[places], theirs, ours) & (theirs <= np.arange(x.shape[axis]))
        valid["indices"] = np.where(is_right.reshape(x.shape), got["indices"], want["indices"])
    if call.upstream and "grad:x" in got:
        candidates = _candidates(sign * x.ravel()[places], places)
        if candidates.shape[1] > 1:
            upstream, roundoff = call.upstream.values.ravel()[places], limits(call.dtype).roundoff
            valid["grad:x"] = nearest_split(got["grad:x"], sign * x, candidates, upstream, roundoff)
    return valid


_TRAITS: dict[str, Any] = {
    "shape": shape_along_axis,
    "kinds": ANY_DTYPE,
    "exact": True,
    "further_outputs": [Output("indices", shape_along_axis, **INDEX_TRAITS)],
    "conventions": [VALUES_ONLY],
    "alternatives": [SCALAR_AS_VECTOR],
}


@operator(nearest=partial(_among_ties, 1), **_TRAITS)
def cummax(x: Tensor, *, axis: int = -1) -> Outputs:
    return _running(np.maximum, x, axis)


@operator(nearest=partial(_among_ties, -1), **_TRAITS)
def cummin(x: Tensor, *, axis: int = -1) -> Outputs:
    return _running(np.minimum, x, axis)
