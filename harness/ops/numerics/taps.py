"""Weighted sums along one axis at a time, of which averages over windows and interpolation are made."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import autograd.numpy as anp
import numpy as np

from harness.ops.definition import Shape, Tensor
from harness.ops.pointwise import select
from harness.ops.sums import gather, total


class Taps(NamedTuple):
    """Arrays of (outputs, taps). A position may lie outside the input if its weight is zero."""

    positions: np.ndarray
    weights: np.ndarray


def weighted_sums(x: Tensor, axis: int, taps: Taps) -> Tensor:
    """A tap of weight zero is no term of the sum, even if its element is infinite."""
    elements = gather(anp.swapaxes(x, axis, -1), np.clip(taps.positions, 0, x.shape[axis] - 1))
    terms = select(taps.weights != 0, elements, 0) * taps.weights.astype(x.dtype)
    return anp.swapaxes(anp.reshape(total(terms, (x.ndim,)), terms.shape[:-1]), axis, -1)


def window_sums(x: Tensor, windows: list[Taps]) -> Tensor:
    """Over the spatial axes, one after the other."""
    for axis, taps in enumerate(windows, x.ndim - len(windows)):
        x = weighted_sums(x, axis, taps)
    return x


def largest_gather(x: Shape, windows: Iterable[tuple[int, int]]) -> int:
    """The most elements that `window_sums` holds at once, for each spatial axis's number of outputs and of taps."""
    shape, most, windows = list(x), 0, list(windows)
    for axis, (outputs, taps) in enumerate(windows, len(x) - len(windows)):
        shape[axis] = outputs
        most = max(most, math.prod(shape) * taps, outputs * taps)
    return most


def window_sizes(windows: list[Taps]) -> np.ndarray:
    sizes = np.ones((), np.int64)
    for taps in windows:
        sizes = np.multiply.outer(sizes, np.count_nonzero(taps.weights, axis=1))
    return sizes


def adaptive_windows(x: Shape, sizes: Shape) -> list[Taps]:
    """Each output gets the elements that its share of the input touches."""
    windows = []
    for length, size in zip(x[-len(sizes) :], sizes, strict=True):
        edges = np.arange(size + 1)[:, None] * length
        starts, ends = edges[:-1] // size, -(-edges[1:] // size)
        positions = starts + np.arange((ends - starts).max())
        windows.append(Taps(positions, positions < ends))
    return windows


def adaptive_averages(x: Tensor, sizes: Shape) -> Tensor:
    windows = adaptive_windows(x.shape, sizes)
    return window_sums(x, windows) / window_sizes(windows).astype(x.dtype)
