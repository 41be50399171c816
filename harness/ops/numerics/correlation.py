"""Cross-correlation and its two transposes, each of which is the others' gradient.

The sums run tap by tap over slices of the data. Padding is never materialised, so no zero meets an infinite weight.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from autograd.extend import defvjp, primitive

from harness.ops.definition import Shape, Tensor
from harness.ops.numerics.windows import Slide
from harness.ops.sums import summed


class Geometry(NamedTuple):
    """Relates x (batch, channels, space) and a weight (filters, channels per group, kernel) to y."""

    slides: list[Slide]
    counts: Shape  # y's spatial shape
    groups: int

    @property
    def kernel(self) -> Shape:
        return tuple(slide.kernel for slide in self.slides)

    def overlaps(self) -> Iterator[tuple[tuple[Any, ...], ...]]:
        """For each tap that meets the input, its index into the weight, and the parts of x and y that it joins."""
        for along in itertools.product(*map(_overlaps, self.slides, self.counts)):
            yield tuple((..., *parts) for parts in zip(*along, strict=True))

    def grouped(self, values: np.ndarray, axis: int) -> np.ndarray:
        shape = values.shape
        return values.reshape((*shape[:axis], self.groups, shape[axis] // self.groups, *shape[axis + 1 :]))


def _overlaps(slide: Slide, count: int) -> Iterator[tuple[int, slice, slice]]:
    for tap in range(slide.kernel):
        offset = tap * slide.dilation - slide.before
        first, end = max(0, -(offset // slide.stride)), min(count, -((offset - slide.length) // slide.stride))
        if first < end:
            positions = slice(offset + first * slide.stride, offset + (end - 1) * slide.stride + 1, slide.stride)
            yield tap, positions, slice(first, end)


def _flat(data: np.ndarray) -> np.ndarray:
    """(batch, groups, channels, sites)"""
    return data.reshape((*data.shape[:3], math.prod(data.shape[3:])))


@primitive
def correlate(x: Tensor, weight: Tensor, geometry: Geometry) -> Tensor:
    def add(x: np.ndarray, weight: np.ndarray) -> np.ndarray:
        y = np.zeros((len(x), len(weight), *geometry.counts), x.dtype)
        source, filters, target = geometry.grouped(x, 1), geometry.grouped(weight, 0), geometry.grouped(y, 1)
        for tap, of_x, of_y in geometry.overlaps():
            target[of_y] += (filters[tap].copy() @ _flat(source[of_x])).reshape(target[of_y].shape)
        return y

    return summed(add, math.prod(weight.shape[1:]), x, weight)


@primitive
def back_to_data(y: Tensor, weight: Tensor, geometry: Geometry) -> Tensor:
    def add(y: np.ndarray, weight: np.ndarray) -> np.ndarray:
        lengths = (slide.length for slide in geometry.slides)
        x = np.zeros((len(y), weight.shape[1] * geometry.groups, *lengths), y.dtype)
        source, filters, target = geometry.grouped(y, 1), geometry.grouped(weight, 0), geometry.grouped(x, 1)
        for tap, of_x, of_y in geometry.overlaps():
            target[of_x] += (filters[tap].copy().swapaxes(1, 2) @ _flat(source[of_y])).reshape(target[of_x].shape)
        return x

    return summed(add, len(weight) // geometry.groups * math.prod(geometry.kernel), y, weight)


@primitive
def back_to_weight(x: Tensor, y: Tensor, geometry: Geometry) -> Tensor:
    def add(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        weight = np.zeros((y.shape[1], x.shape[1] // geometry.groups, *geometry.kernel), x.dtype)
        data, outputs, filters = geometry.grouped(x, 1), geometry.grouped(y, 1), geometry.grouped(weight, 0)
        for tap, of_x, of_y in geometry.overlaps():
            filters[tap] = (_flat(outputs[of_y]) @ _flat(data[of_x]).swapaxes(2, 3)).sum(0)
        return weight

    return summed(add, len(y) * math.prod(geometry.counts), x, y)


defvjp(
    correlate,
    lambda _, x, weight, geometry: lambda g: back_to_data(g, weight, geometry),
    lambda _, x, weight, geometry: lambda g: back_to_weight(x, g, geometry),
)
defvjp(
    back_to_data,
    lambda _, y, weight, geometry: lambda g: correlate(g, weight, geometry),
    lambda _, y, weight, geometry: lambda g: back_to_weight(g, y, geometry),
)
defvjp(
    back_to_weight,
    lambda _, x, y, geometry: lambda g: back_to_data(y, g, geometry),
    lambda _, x, y, geometry: lambda g: correlate(x, g, geometry),
)
