"""How bindings spell a sliding window's attributes."""

from __future__ import annotations

from typing import Any, Sequence

from harness.worker.bindings import Unsupported
from harness.worker.conditions import Condition, of_rank


def per_axis(value: Any, rank: int) -> list[Any]:
    """An attribute that is written once for all spatial axes, or once for each."""
    values = list(value) if isinstance(value, (tuple, list)) else [value]
    return values * rank if len(values) == 1 else values


def axis_pairs(pad: Sequence[int], rank: int) -> list[list[int]]:
    """[before, after] for every axis, from torch's flat list, which starts at the last axis."""
    pairs = [list(pad[start : start + 2]) for start in range(0, len(pad), 2)]
    return [[0, 0]] * (rank - len(pairs)) + pairs[::-1]


def data_format(spatial: str, channels_last: bool) -> str:
    return "N" + spatial + "C" if channels_last else "NC" + spatial


def returns_indices(rank: int) -> Condition:
    """For a max pool of an x of that rank, where the indices come from another kernel."""
    return lambda call: bool(call.attrs["return_indices"]) and of_rank(rank)(call)


def to_one_element(rank: int) -> Condition:
    """For a global pool, which is an adaptive one with an output_size of 1."""
    return lambda call: per_axis(call.attrs["output_size"], rank - 2) == [1] * (rank - 2) and of_rank(rank)(call)


def output_size(lengths: Sequence[int], size: Any, scale_factor: Any, recomputed: bool) -> list[int]:
    """For a kernel that resizes to a size, and takes its scale from that."""
    if (size is None) == (scale_factor is None) or (recomputed and scale_factor is None):
        raise Unsupported("the kernel takes a size and nothing else")
    if size is not None:
        return per_axis(size, len(lengths))
    scaled = [length * factor for length, factor in zip(lengths, per_axis(scale_factor, len(lengths)))]
    if not recomputed and any(size % 1 for size in scaled):
        raise Unsupported("the kernel takes no scale_factor that leaves a fraction of a pixel")
    return [int(size) for size in scaled]
