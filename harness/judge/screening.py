"""The fast path for the usual result: finite, and well inside its bound.

It makes the very rows that `elements.grade` would, for all of a reply's small tensors in one pass, and for a large
tensor piece by piece. Whatever it does not clear takes the general path.
"""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from harness.judge.elements import COMFORTABLE, PIECE, index_text
from harness.judge.expectation import Expectation
from harness.rows import Row


class Screen:
    """For tensors of these expected values and bounds, none of them empty."""

    def __init__(self, wants: Sequence[np.ndarray], bounds: Sequence[np.ndarray], tolerable: float) -> None:
        ends = [0, *accumulate([want.size for want in wants])]
        self._segments = [(want.shape, ends[number], ends[number + 1]) for number, want in enumerate(wants)]
        self._starts = np.array(ends[:-1])
        self._want = np.concatenate(wants, axis=None)
        self._size = np.abs(self._want)
        self._limit = np.minimum(COMFORTABLE * np.concatenate(bounds, axis=None), tolerable)

    def rows(self, gots: Sequence[np.ndarray]) -> list[Row | None]:
        got, starts = np.concatenate(gots, axis=None, dtype=np.float64), self._starts
        error = np.abs(got - self._want)
        cleared = np.logical_and.reduceat(error <= self._limit, starts).tolist()
        relative = np.fmax.reduceat(error / self._size, starts).tolist()
        rows: list[Row | None] = []
        for clear, (shape, start, stop), ratio in zip(cleared, self._segments, relative, strict=True):
            row = None
            if clear:
                worst = int(error[start:stop].argmax())
                at, row = start + worst, Row()
                row.max_abs_error, row.max_rel_error = error.item(at), ratio if ratio > 0 else 0.0
                row.index, row.got, row.want = index_text(worst, shape), got.item(at), self._want.item(at)
            rows.append(row)
        return rows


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
