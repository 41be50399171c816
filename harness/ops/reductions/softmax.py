"""Softmax and its logarithm."""

from collections.abc import Callable
from functools import partial
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.definition import Arrays, Convention, Outputs, Tensor, operator
from harness.ops.numerics.allowances import is_coarse_exponent, kept_where, rounding_error
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, axes_in, shape_along_axis
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.pointwise import select
from harness.ops.sums import spread, total
from harness.protocol.calls import Call


def _over_stored_entries(reference: Callable[..., Outputs], x: Tensor, axis: int) -> Outputs:
    stored = getval(x) != 0
    absent = np.where(stored.any(axis, keepdims=True), -np.inf, 0).astype(x.dtype)
    return {"y": select(stored, reference(x=select(stored, x, absent), axis=axis)["y"], 0)}


def _nearest_limit(never: float, certain: float, call: Call, got: Arrays, want: Arrays) -> Arrays:
    """Subtracting an infinite largest element makes its row NaN. The limits, where they exist, are as valid."""
    x, axis = values_of(call, "x"), call.attrs["axis"]
    if not (infinite := x == np.inf).any():
        return {}
    count = np.where(np.isnan(x).any(axis, keepdims=True), 0, infinite.sum(axis, keepdims=True))
    valid = np.where(infinite, (count == 1) & (got["y"] == certain), (count > 0) & (got["y"] == never))
    return {"y": np.where(valid, got["y"], want["y"])}


_TRAITS: dict[str, Any] = {
    "shape": shape_along_axis,
    "stacks": True,
    "alternatives": [SCALAR_AS_VECTOR],
    "conventions": [
        Convention(
            "stored_entries_only",
            "The entries that a sparse input does not store take no part, and stay absent.",
            rewrite=_over_stored_entries,
        )
    ],
}


def with_large_ties_kept(x: Tensor, axis: int) -> Tensor:
    """A row that is masked with one large number is still uniform, and the bound's samples must leave it so."""
    values = getval(x)
    leading = values == values.max(axis, keepdims=True)
    return kept_where(leading & (leading.sum(axis, keepdims=True) > 1) & is_coarse_exponent(values), x)


def shifted_by_largest(x: Tensor, axis: int) -> tuple[Tensor, Tensor, Tensor]:
    """The largest element along a non-empty, non-negative axis; x less that; and log(sum(exp(that difference)))."""
    values = getval(x)
    if current().noise:
        # Kernels add the largest term, which is one, to the others: the bound allows for that sum's rounding.
        largest = values.max(axis, keepdims=True)
        shifted = x - largest
        return largest, shifted, anp.log(total(anp.exp(shifted), (axis,)))
    # The true values leave it out, so that neither they nor their derivatives cancel where it dominates.
    along = np.arange(x.shape[axis]).reshape((-1,) + (1,) * (x.ndim - 1 - axis))
    leads = along == values.argmax(axis, keepdims=True)
    largest = total(select(leads, x, 0), (axis,))
    shifted = select(leads & np.isfinite(values), 0, x - spread(largest, x.shape))
    others = select(leads, shifted, anp.exp(shifted))
    return largest, shifted, anp.log1p(total(others, (axis,)))


@operator(nearest=partial(_nearest_limit, 0, 1), **_TRAITS)
def softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    if not x.size:
        return x
    _, shifted, log_total = shifted_by_largest(x, *axes_in(x, axis))
    whole = anp.exp(log_total)
    # Backward passes start from the stored y, whose sum is one only to the dtype's precision.
    return anp.exp(shifted) / spread(whole + rounding_error(getval(whole)), x.shape)


@operator(nearest=partial(_nearest_limit, -np.inf, 0), **_TRAITS)
def log_softmax(x: Tensor, *, axis: int = -1) -> Tensor:
    if not x.size:
        return x
    (axis,) = axes_in(x, axis)
    _, shifted, log_total = shifted_by_largest(with_large_ties_kept(x, axis), axis)
    return shifted - spread(log_total, x.shape)
