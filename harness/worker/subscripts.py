"""Subscripts and lists of tensors, as the references and bindings of indexing and moving data build them."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np

from harness.worker.bindings import Unsupported

INDEX_NAMES = ("index", "index1", "index2", "index3")


def given(*tensors: Any) -> list[Any]:
    return [tensor for tensor in tensors if tensor is not None]


def listed(numbers: int | Sequence[int]) -> list[int]:
    return [numbers] if isinstance(numbers, int) else list(numbers)


def axes_or_all(axis: int | Sequence[int] | None, rank: int) -> list[int]:
    return list(range(rank)) if axis is None else listed(axis)


def from_the_start(axes: Sequence[int], rank: int) -> list[int]:
    """For a kernel without negative axes. An invalid one stays as it is."""
    return [axis + rank if -rank <= axis < 0 else axis for axis in axes]


def position(axis: int, rank: int) -> int:
    """For a kernel that is not told an axis by its number."""
    if not -rank <= axis < rank:
        raise Unsupported("a subscript cannot name an invalid axis")
    return axis % rank


def along(axis: int, rank: int, item: Any) -> tuple[Any, ...]:
    """The subscript that applies `item` to one axis."""
    return (slice(None),) * position(axis, rank) + (item,)


def indexed_axes(axis: int | Sequence[int], count: int) -> list[int]:
    """Those that several indices apply to: each one's own, or consecutive ones from the first's."""
    return list(range(axis, axis + count)) if isinstance(axis, int) else list(axis)


def subscript(rank: int, axis: int | Sequence[int], *indices: Any) -> tuple[Any, ...]:
    """With the indices that are given at their axes."""
    present = given(*indices)
    items = {position(one, rank): index for one, index in zip(indexed_axes(axis, len(present)), present)}
    if len(items) != len(present):
        raise Unsupported("a subscript has one index per axis")
    return tuple(items.get(one, slice(None)) for one in range(max(items) + 1))


def coordinates(index: Any, axis: int) -> list[Any]:
    """Along every axis, where each element of a scatter goes: `index` along one, and its own place along the others."""
    grids = list(np.indices(tuple(index.shape)))
    grids[position(axis, len(grids))] = index
    return grids


def lined_up_for_tiling(shape: Sequence[int], reps: Sequence[int]) -> tuple[list[int], list[int]]:
    """Both, with leading ones to the same length."""
    return [1] * (len(reps) - len(shape)) + list(shape), [1] * (len(shape) - len(reps)) + list(reps)


def without_minus_ones(shape: Sequence[int], old: Sequence[int]) -> list[int]:
    """The target of a broadcast, with the lengths that a -1 keeps."""
    added = len(shape) - len(old)
    return [old[at - added] if length == -1 and at >= added else length for at, length in enumerate(shape)]


HELPERS = {
    helper.__name__: helper
    for helper in (given, listed, axes_or_all, from_the_start, along, subscript, coordinates, without_minus_ones)
}  # for the rows of a table
