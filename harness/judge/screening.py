"""The fast path for the usual result: finite, and well inside its bound.

It makes the very rows that `elements.grade` would, for all of a reply's small tensors in one pass, and for a large
tensor piece by piece. Whatever it does not clear takes the general path.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import numpy as np

from harness.judge.elements import COMFORTABLE, PIECE, index_text
from harness.judge.expectation import Expectation
from harness.rows import Row


class Screen:
    """For tensors of these expected values and bounds, none of them empty."""

    def __init__(self, wants: Sequence[np.ndarray], bounds: Sequence[np.ndarray], tolerable: float) -> None:
        self._shapes = [want.shape for want in wants]
        self._sizes, self._starts, self._positions = _segments(tuple(want.size for want in wants))
        self._want = np.concatenate(wants, axis=None)
        self._size = np.abs(self._want)
        self._limit = np.minimum(COMFORTABLE * np.concatenate(bounds, axis=None), tolerable)

    def rows(self, gots: Sequence[np.ndarray]) -> list[Row | None]:
        got, starts = np.concatenate(gots, axis=None, dtype=np.float64), self._starts
        error = np.abs(got - self._want)
        cleared = np.logical_and.reduceat(error <= self._limit, starts).tolist()
        largest = np.maximum.reduceat(error, starts)
        relative = np.fmax(np.fmax.reduceat(error / self._size, starts), 0.0)
        worst = np.minimum.reduceat(np.where(error < largest.repeat(self._sizes), PIECE, self._positions), starts)
        at = worst + starts
        columns = largest.tolist(), relative.tolist(), worst.tolist(), got[at].tolist(), self._want[at].tolist()
        return [
            Row(max_abs_error=absolute, max_rel_error=ratio, index=index_text(index, shape), got=value, want=want)
            if clear
            else None
            for clear, shape, absolute, ratio, index, value, want in zip(cleared, self._shapes, *columns, strict=True)
        ]


@lru_cache(maxsize=256)
def _segments(sizes: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts = np.array([0, *accumulate(sizes[:-1])])
    return np.array(sizes), starts, np.arange(sum(sizes)) - starts.repeat(sizes)


def screen_large(got: np.ndarray, expectation: Expectation, output: str, tolerable: float) -> Row | None:
    """Takes the samples that it needs."""
    shape, got, want = got.shape, got.ravel(), expectation.values[output].ravel()
    worst, largest, relative = 0, 0.0, 0.0
    for start in range(0, got.size, PIECE):
        piece = slice(start, start + PIECE)
        error = np.abs(got[piece] - want[piece])
        position = int(error.argmax())
        if not error[position] <= tolerable:
            return None
        while (error > COMFORTABLE * expectation.bound_at(output, piece)).any():
            if not expectation.refine():
                return None
        if error[position] > largest:
            worst, largest = start + position, float(error[position])
        relative = float(np.fmax.reduce(error / np.abs(want[piece]), initial=relative))
    where, value, wanted = index_text(worst, shape), float(got[worst]), float(want[worst])
    return Row(max_abs_error=largest, max_rel_error=relative, index=where, got=value, want=wanted)
