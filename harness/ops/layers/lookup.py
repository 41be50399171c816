"""Operators that only copy elements: padding and embedding."""

import math
from collections.abc import Callable
from typing import Any, Literal

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import (
    ANY_DTYPE,
    Alternative,
    Convention,
    Index,
    Outputs,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.moving.parts import filler
from harness.ops.numerics.calls import has_empty_input, values_of
from harness.ops.pointwise import as_element, select
from harness.ops.sums import gather
from harness.protocol.calls import Call
from harness.worker.windows import axis_pairs


def _padded_shape(call: Shapes) -> Shape:
    require(len(call.pad) % 2 == 0, "pad", "pad takes pairs: before and after, starting from the last axis")
    require(len(call.pad) <= 2 * len(call.x), "pad", f"pad has more pairs than x has axes ({len(call.x)})")
    require(call.mode == "constant" or call.value == 0, "value", f"{call.mode} padding takes no value")
    shape = []
    for length, (before, after) in zip(call.x, axis_pairs(call.pad, len(call.x)), strict=True):
        kept, widest = length + min(before, 0) + min(after, 0), max(before, after)
        require(kept >= 0, "pad", f"pad crops {length - kept} elements from an axis of {length}")
        if call.mode != "constant" and widest > 0:
            limit = {"reflect": length - 1, "circular": kept}.get(call.mode, widest if length else 0)
            require(widest <= limit, "pad", f"{call.mode} padding of {widest} needs more elements than the axis has")
        shape.append(length + before + after)
    return tuple(shape)


def _sources(length: int, before: int, after: int, mode: str) -> np.ndarray:
    """The position that each output copies. Negative padding crops: a ring before it is wrapped, all else after."""
    positions = np.arange(-before, length + after)
    if mode == "reflect":
        return np.asarray(length - 1 - np.abs(length - 1 - np.abs(positions)))
    if mode == "circular":
        start = max(-before, 0)
        return start + (positions - start) % max(length - start + min(after, 0), 1)
    return np.clip(positions, 0, length - 1) if mode == "replicate" else positions


def _is_what_numpy_gives(call: Call, y: np.ndarray) -> bool:
    x = values_of(call, "x")
    mode: Any = {"replicate": "edge", "circular": "wrap"}.get(call.attrs["mode"], call.attrs["mode"])
    try:
        return np.array_equal(y, np.pad(x, axis_pairs(call.attrs["pad"], x.ndim), mode), equal_nan=True)
    except ValueError:
        return False


def _crops_and_copies(call: Call) -> bool:
    return call.attrs["mode"] != "constant" and min(call.attrs["pad"], default=0) < 0


def _crops_whole_axis(call: Call) -> bool:
    shape = values_of(call, "x").shape
    pairs = zip(shape, axis_pairs(call.attrs["pad"], len(shape)), strict=True)
    return any(length + min(before, 0) + min(after, 0) <= 0 for length, (before, after) in pairs)


def _partly_padded_count(call: Shapes) -> int:
    """One axis may have grown before another is cropped."""
    padded = _padded_shape(call)
    return max(math.prod(padded[:axis] + call.x[axis:]) for axis in range(len(padded) + 1))


@operator(
    shape=_padded_shape,
    intermediate=_partly_padded_count,
    kinds=ANY_DTYPE,
    exact=True,
    alternatives=[
        REFUSES_EMPTY,
        EMPTY_RESULT,
        Alternative(
            "refuses_cropping_all",
            "An axis that is cropped away leaves nothing to copy.",
            raises=True,
            when=lambda call: call.shape is not None and _crops_and_copies(call) and _crops_whole_axis(call),
        ),
        Alternative(
            "pads_empty_with_zeros",
            "With nothing to copy, the padding may be zeros.",
            accepts=lambda call, y: has_empty_input(call) and not y.any(),
        ),
        Alternative(
            "pads_as_numpy",
            "Reflecting and wrapping may repeat as often as the padding needs, and an unused value may be ignored.",
            accepts=_is_what_numpy_gives,
        ),
    ],
)
def pad(
    x: Tensor,
    *,
    pad: tuple[int, ...],
    mode: Literal["constant", "reflect", "replicate", "circular"] = "constant",
    value: float = 0.0,
) -> Tensor:
    element = as_element(value) if x.dtype.kind == "f" else np.asarray(filler(value), x.dtype)
    for axis, (before, after) in enumerate(axis_pairs(pad, x.ndim)):
        if before or after:
            length = x.shape[axis]
            positions = _sources(length, before, after, mode)
            inside = (positions >= 0) & (positions < length)
            x = anp.swapaxes(x, axis, -1)
            if not length:
                x = anp.concatenate([x, np.zeros((*x.shape[:-1], 1), x.dtype)], axis=-1)
            x = anp.swapaxes(select(inside, gather(x, np.where(inside, positions, 0)), element), axis, -1)
    return x


def _embedded_shape(call: Shapes) -> Shape:
    require(len(call.weight) == 2, "weight", f"weight must have rank 2 (rows, features), not {len(call.weight)}")
    rows, padding_idx = call.weight[0], call.padding_idx
    require(padding_idx is None or -rows <= padding_idx < rows, "padding_idx", f"weight has only {rows} rows")
    return (*call.indices, call.weight[1])


def _verify_indices(indices: np.ndarray, weight: np.ndarray, **_: Any) -> None:
    outside = indices[(indices < 0) | (indices >= len(weight))]
    require(not outside.size, "indices", f"the indices {outside[:3].tolist()} are outside weight's {len(weight)} rows")


def _is_padding(indices: np.ndarray, rows: int, padding_idx: int | None) -> np.ndarray:
    return np.zeros(indices.shape, bool) if padding_idx is None else np.asarray(indices == padding_idx % rows)


def _with_zeros_for_padding(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    padding = _is_padding(arguments["indices"], len(arguments["weight"]), arguments["padding_idx"])
    return {"y": select(padding[..., None], 0, reference(**arguments)["y"])}


def _stays_in_bounds(call: Call, y: np.ndarray) -> bool:
    indices, weight = values_of(call, "indices"), values_of(call, "weight")
    if weight.ndim != 2 or y.shape != (*indices.shape, weight.shape[1]):
        return False
    outside = (indices < 0) | (indices >= len(weight))
    rows, wanted = y[outside], indices[outside]
    fills: list[Any] = [0, np.nan, *(weight.take(wanted, 0, mode=mode) for mode in ("clip", "wrap") if len(weight))]
    matches = [np.isclose(rows, fill, 0, 0, equal_nan=True).all(-1) for fill in fills]
    return bool(outside.any() and np.any(matches, axis=0).all())


@primitive
def _with_gradient_scaled(rows: Tensor, shares: np.ndarray) -> Tensor:
    return rows


defvjp(_with_gradient_scaled, lambda _, rows, shares: lambda g: select(shares != 0, g, 0) * shares)


@operator(
    shape=_embedded_shape,
    verify=_verify_indices,
    kinds=ANY_DTYPE,
    exact=True,
    conventions=[
        Convention(
            "padding_gives_zeros",
            "padding_idx gives a row of zeros, whatever weight holds there.",
            rewrite=_with_zeros_for_padding,
            when=lambda call: call.attrs["padding_idx"] is not None,
        )
    ],
    alternatives=[
        REFUSES_EMPTY,
        EMPTY_RESULT,
        Alternative(
            "guards_indices",
            "An index out of range may be clipped, wrapped, or answered with zeros or NaN.",
            accepts=_stays_in_bounds,
        ),
    ],
)
def embedding(
    indices: Index, weight: Tensor, *, padding_idx: int | None = None, scale_grad_by_freq: bool = False
) -> Tensor:
    shares = (~_is_padding(indices, len(weight), padding_idx)).astype(weight.dtype)
    if scale_grad_by_freq:
        shares = shares / np.bincount(indices.ravel())[indices].astype(weight.dtype)
    return anp.moveaxis(_with_gradient_scaled(gather(anp.transpose(weight), indices), shares), 0, -1)
