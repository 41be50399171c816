"""Which input pixels make each output pixel along one resized axis, and with what weights."""

import math
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from harness.ops.numerics.evaluation import current
from harness.ops.numerics.taps import Taps
from harness.protocol.dtypes import limits


class Resize(NamedTuple):
    length: int
    size: int
    step: Fraction  # between two outputs, in input pixels


class Filter(NamedTuple):
    cubic: bool
    align_corners: bool
    antialias: bool
    truncated: bool  # drops the taps outside the image, where otherwise the edge pixel stands in for them

    @property
    def radius(self) -> int:
        return 2 if self.cubic else 1

    def at(self, distance: np.ndarray) -> np.ndarray:
        if not self.cubic:
            return np.maximum(1 - distance, 0)
        a = -0.5 if self.truncated else -0.75  # Keys's choice, as in Pillow, and OpenCV's
        near = (distance - 1) * (((a + 2) * distance - 1) * distance - 1)
        return np.where(distance < 1, near, np.where(distance < 2, a * (distance - 1) * (distance - 2) ** 2, 0))


def nearest_taps(resize: Resize, centred: bool) -> Taps:
    """In whole numbers, since a rounded coordinate can fall on the wrong side of a pixel's edge."""
    halves = 2 * np.arange(resize.size, dtype=np.int64 if resize.step.numerator < 2**32 else object) + centred
    positions = (halves * resize.step.numerator // (2 * resize.step.denominator)).astype(np.int64)
    return Taps(positions[:, None], np.ones((resize.size, 1)))


def rounded_nearest_taps(resize: Resize, centred: bool, dividing: bool) -> Taps:
    """As a kernel finds them that multiplies by the step, or divides by its inverse, in float32."""
    index = np.arange(resize.size, dtype=np.float32)[:, None] + centred / 2
    coordinates = index / float(1 / resize.step) if dividing else index * float(resize.step)
    return Taps(coordinates.astype(np.int64), np.ones((resize.size, 1)))


def _footprint(resize: Resize, kernel: Filter) -> tuple[np.ndarray, np.ndarray, Any]:
    """The outputs' coordinates, the positions around each with one to spare, and how far antialiasing stretches."""
    half, step = 0 if kernel.align_corners else 0.5, resize.step
    centres = (np.arange(resize.size, dtype=np.longdouble)[:, None] + half) * step.numerator / step.denominator - half
    stretch: Any = max(np.longdouble(step.numerator) / step.denominator, 1) if kernel.antialias else 1
    reach = math.ceil(stretch * kernel.radius)
    return centres, np.floor(centres).astype(np.int64) + np.arange(-reach, reach + 2), stretch


def filter_taps(resize: Resize, kernel: Filter) -> Taps:
    centres, positions, stretch = _footprint(resize, kernel)
    pixels = np.clip(positions, 0, resize.length - 1)

    def weights_at(centres: np.ndarray) -> np.ndarray:
        weights = kernel.at(np.abs(positions - centres) / stretch)
        weights = weights * (positions == pixels) if kernel.truncated else weights
        return np.asarray(weights / weights.sum(1, keepdims=True))

    evaluation = current()
    if evaluation.noise:  # a kernel rounds its coordinates, up or down, and then their fractions to the data's type
        rounding = 4 * evaluation.sum_roundoff * (np.abs(centres) + 1) + limits(evaluation.dtype).roundoff
        up, down = evaluation.noise.random((2, *centres.shape)) * rounding
        weights = (weights_at(centres + up) + weights_at(centres - down)) / 2
        if kernel.cubic:  # the polynomial's terms reach 6, and cancel
            weights += (weights != 0) * 2 * evaluation.sum_roundoff * evaluation.noise.standard_normal(weights.shape)
    else:
        weights = weights_at(centres)
    merged = np.zeros_like(weights)  # one tap per pixel: an infinite one must not meet weights of both signs
    np.add.at(merged, (np.arange(resize.size)[:, None], pixels - pixels[:, :1]), weights)
    return Taps(pixels[:, :1] + np.arange(pixels.shape[1]), merged)


def taps_read(resize: Resize, kernel: Filter) -> Taps:
    """Marks the pixels that a kernel may read, those of weight zero included."""
    centres, positions, stretch = _footprint(resize, kernel)
    return Taps(positions, np.abs(positions - np.maximum(centres, 0)) < stretch * kernel.radius + 0.001)
