"""Sums, means and maxima over bags of an embedding's rows."""

from typing import Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Index, Shape, Shapes, Tensor, operator, require
from harness.ops.indexing.segments import REDUCTIONS
from harness.ops.moving.parts import flat, places
from harness.ops.numerics.partials import undefined_at
from harness.ops.sums import gather


def _bags_shape(call: Shapes) -> Shape:
    require(len(call.weight) == 2, "weight", f"weight must have rank 2 (rows, features), not {len(call.weight)}")
    rows, features = call.weight
    require(call.padding_idx is None or -rows <= call.padding_idx < rows, "padding_idx", f"weight has only {rows} rows")
    if call.per_sample_weights is not None:
        require(call.mode == "sum", "mode", "per_sample_weights need the mode sum")
        require(call.per_sample_weights == call.indices, "per_sample_weights", "they need the shape of indices")
    if call.offsets is None:
        require(len(call.indices) == 2, "indices", "without offsets, indices must be a matrix with a row for each bag")
        return (call.indices[0], features)
    require(len(call.indices) == len(call.offsets) == 1, "offsets", "indices and offsets must both be vectors")
    require(call.offsets[0] >= call.include_last_offset, "offsets", "offsets lacks the last offset")
    return (call.offsets[0] - call.include_last_offset, features)


def _verify(
    indices: np.ndarray, weight: np.ndarray, offsets: np.ndarray | None, include_last_offset: bool, **_: Any
) -> None:
    outside = indices[(indices < 0) | (indices >= len(weight))]
    require(not outside.size, "indices", f"the indices {outside[:3].tolist()} are outside weight's {len(weight)} rows")
    if offsets is not None and offsets.size:
        rising = not offsets[0] and (np.diff(offsets, append=len(indices)) >= 0).all()
        require(rising, "offsets", f"offsets must rise from 0 to at most {len(indices)}")
        require(not include_last_offset or offsets[-1] == len(indices), "offsets", "the last offset must end indices")


@operator(
    shape=_bags_shape,
    verify=_verify,
    intermediate=lambda call: int(np.prod(call.indices)) * call.weight[1],
    alternatives=[REFUSES_EMPTY, EMPTY_RESULT],
)
def embedding_bag(
    indices: Index,
    weight: Tensor,
    offsets: Index = None,
    per_sample_weights: Tensor = None,
    *,
    mode: Literal["sum", "mean", "max"] = "mean",
    include_last_offset: bool = False,
    padding_idx: int | None = None,
) -> Tensor:
    """An empty bag gives zeros. padding_idx is left out of its bag."""
    starts = np.arange(len(indices)) * indices.shape[1] if offsets is None else offsets
    count, (rows, features) = len(starts) - (offsets is not None and include_last_offset), weight.shape
    bags, indices = np.searchsorted(starts, np.arange(indices.size), "right") - 1, indices.ravel()
    kept = np.flatnonzero((bags >= 0) & (padding_idx is None or indices != padding_idx % rows))
    values = gather(flat(weight), places(weight)[indices[kept]].ravel())
    if per_sample_weights is not None:
        values = values * gather(flat(per_sample_weights), kept.repeat(features))
    targets = (bags[kept, None] * features + np.arange(features)).ravel()
    if mode == "max":
        values = _open_at_ties(values, targets, indices[kept].repeat(features), count * features)
    return anp.reshape(REDUCTIONS[mode.replace("max", "amax")](values, targets, count * features), (count, features))


def _open_at_ties(values: Tensor, targets: np.ndarray, rows: np.ndarray, length: int) -> Tensor:
    """Where different rows tie for a maximum, their gradients are left open."""
    tied = getval(values) == REDUCTIONS["amax"](getval(values), targets, length)[targets]
    first, last = (REDUCTIONS[end](rows[tied], targets[tied], length) for end in ("amin", "amax"))
    return undefined_at(tied & (first != last)[targets], values)
