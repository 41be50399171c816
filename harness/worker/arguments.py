"""Operators' arguments, as the bindings of several frameworks need them."""

from __future__ import annotations

from typing import Any, Sequence

from harness.worker.bindings import Unsupported

Axis = Any  # a number, several, or None for all


def axes_last(shape: Sequence[int], axis: Axis) -> tuple[list[int], list[int], list[int]]:
    """The order that moves these axes to the end, the order that undoes it, and their lengths."""
    every = list(range(len(shape)))
    axes = [axis] if isinstance(axis, int) else axis
    moved = [one for one in every if one in axes or one - len(shape) in axes]
    if len(moved) != len(axes):
        raise Unsupported("the kernel works on the last axes, so it is never shown an invalid axis")
    order = [one for one in every if one not in moved] + moved
    return order, [order.index(one) for one in every], [shape[one] for one in moved]


def rms_eps(eps: float | None, dtype: object) -> float:
    """By default the machine epsilon of float64 for that dtype, and of float32 for the others."""
    return (2.0**-52 if "float64" in str(dtype) else 2.0**-23) if eps is None else eps


def of_rank_4(shape: Sequence[int]) -> list[int]:
    """With one batch, and one head, where attention's input has no such axis."""
    return [1] * (4 - len(shape)) + list(shape)


PLAIN_LOOKUP = {"padding_idx": None, "scale_grad_by_freq": False}
