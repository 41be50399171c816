"""Drafts with fewer elements and fewer axes.

Which axes of which inputs belong together is not declared anywhere: the operator's shape rule is asked.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.ops.definition import Shape
from harness.repro.shrink.draft import DIRECTION, UPSTREAM, Draft

Axes = dict[str, int]  # by input, one of its axes

_LONG = 1024  # nobody gains from the last few elements of an axis above this
_SHORT = 16  # an axis up to this long is tried at every length, and without each of its elements


def shorter(draft: Draft) -> Iterator[Draft]:
    """The boldest cuts come first, for every axis before the next bolder one."""
    groups = [(length, axes) for length in _lengths(draft) if length > 1 for axes in _groups(draft, length)]
    for cuts in itertools.zip_longest(*(_cuts(draft, length, axes) for length, axes in groups)):
        yield from filter(None, cuts)
    yield from _in_proportion(draft)
    yield from _still_square(draft)


def flatter(draft: Draft) -> Iterator[Draft]:
    """Drop an axis of length 1, or merge an axis into the next one, which keeps a kernel's vector lanes filled."""
    for length in sorted(_lengths(draft)):
        for axes in _groups(draft, length):
            if length != 1 and any(axis + 1 == len(draft.shapes[name]) for name, axis in axes.items()):
                continue
            shapes = draft.shapes | {name: _merged(draft.shapes[name], axis) for name, axis in axes.items()}
            if not all(shapes[name] for name in axes):
                continue  # a lone number takes other paths than a tensor, and is no simpler to read
            for attrs in _renumbered(draft.attrs, next(iter(axes.values()))):
                if _fits(draft, shapes, attrs):
                    values = {name: draft.tensors[name].values.reshape(shapes[name]) for name in axes}
                    yield replace(draft.with_values(values), attrs=attrs)


def _lengths(draft: Draft) -> list[int]:
    return sorted({length for shape in draft.shapes.values() for length in shape}, reverse=True)


def _groups(draft: Draft, length: int) -> list[Axes]:
    """Each way to take at most one axis of this length from each input, the largest first."""
    choices = [
        [(name, axis) for axis, found in enumerate(shape) if found == length] + [None]  # type: ignore[list-item]
        for name, shape in draft.shapes.items()
    ]
    groups = [dict(filter(None, chosen)) for chosen in itertools.product(*choices)]
    return sorted(filter(None, groups), key=len, reverse=True)


def _cuts(draft: Draft, length: int, axes: Axes) -> Iterator[Draft | None]:
    for kept in _windows(length):
        count = len(kept)
        shapes = draft.shapes
        shapes |= {name: (*shapes[name][:axis], count, *shapes[name][axis + 1 :]) for name, axis in axes.items()}
        # An attribute may repeat a length, as the groups of a depthwise convolution do.
        repeating = [name for name, value in draft.attrs.items() if type(value) is int and value == length]
        choices = [draft.attrs, *(draft.attrs | {name: count} for name in repeating)]
        attrs = next((one for one in choices if _fits(draft, shapes, one)), None)
        yield None if attrs is None else _cut(draft, axes, np.asarray(kept), shapes, attrs)


def _in_proportion(draft: Draft) -> Iterator[Draft]:
    """Two axes divided by their common factor, where one is a multiple of the other, as in grouped channels."""
    axes = [(name, axis, length) for name, shape in draft.shapes.items() for axis, length in enumerate(shape)]
    for pair in itertools.combinations(axes, 2):
        (name, _, length), (other, _, other_length) = pair
        factor = math.gcd(length, other_length)
        if name != other and factor > 1 and 0 < length != other_length > 0:
            cut = {name: np.take(draft.tensors[name].values, range(n // factor), axis) for name, axis, n in pair}
            if _fits(draft, draft.shapes | {name: values.shape for name, values in cut.items()}, draft.attrs):
                yield draft.with_values(cut)


def _still_square(draft: Draft) -> Iterator[Draft]:
    """Every axis of one length at once, where a tensor has several."""
    for length in _lengths(draft):
        if any(shape.count(length) > 1 for shape in draft.shapes.values()):
            for count in sorted({1, 2, length // 2} & set(range(1, length))):
                corners: dict[str, Any] = {
                    name: [slice(count if n == length else n) for n in shape] for name, shape in draft.shapes.items()
                }
                cut = {name: draft.tensors[name].values[(*corner, ...)] for name, corner in corners.items()}
                if _fits(draft, {name: values.shape for name, values in cut.items()}, draft.attrs):
                    yield draft.with_values(cut)


def _windows(length: int) -> Iterator[Any]:
    yield range(1)
    half = length // 2
    yield from (range(half), range(half, length))
    dropped = half // 2
    while dropped > (length // 8 if length > _LONG else 0):
        yield from (range(length - dropped), range(dropped, length))
        dropped //= 2
    if 2 < length <= _SHORT:
        yield from map(range, range(2, length))
        yield from ([*range(gap), *range(gap + 1, length)] for gap in range(length))


def _cut(draft: Draft, axes: Axes, kept: np.ndarray, shapes: dict[str, Shape], attrs: dict[str, Any]) -> Draft:
    """Directions follow their inputs, and the upstream gradient follows y."""
    axes = axes | {DIRECTION + name: axis for name, axis in axes.items() if DIRECTION + name in draft.tensors}
    if UPSTREAM in draft.tensors:
        old, new = draft.tensors[UPSTREAM].values.shape, draft.result_shape(shapes, attrs)
        changed = [axis for axis in range(len(old)) if len(old) == len(new) and old[axis] != new[axis]]
        if len(changed) == 1 and new[changed[0]] == len(kept) and old[changed[0]] > kept[-1]:
            axes[UPSTREAM] = changed[0]
    values = {name: np.take(draft.tensors[name].values, kept, axis) for name, axis in axes.items()}
    return replace(draft.with_values(values), attrs=attrs)


def _merged(shape: Shape, axis: int) -> Shape:
    return (*shape[:axis], *(shape[axis] * length for length in shape[axis + 1 : axis + 2]), *shape[axis + 2 :])


def _renumbered(attrs: dict[str, Any], gone: int) -> Iterator[dict[str, Any]]:
    """As they are, and with `axis` naming the same axes as before."""
    yield attrs
    axis = attrs.get("axis")
    if isinstance(axis, int) and axis not in (0, -1):
        yield attrs | {"axis": axis - 1 if axis > 0 else axis + 1}
    elif isinstance(axis, tuple | list):
        yield attrs | {"axis": tuple(dict.fromkeys(one - (one > gone) for one in axis))}


def _fits(draft: Draft, shapes: dict[str, Shape], attrs: dict[str, Any]) -> bool:
    return draft.origin.shape is None or not isinstance(draft.result_shape(shapes, attrs), str)
