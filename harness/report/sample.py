"""A bounded sample of one trial's tensors, as JSON. html/scripts/sample.js reads it."""

import base64
import json
import math
from collections.abc import Container
from typing import Any, NamedTuple

import numpy as np

from harness.engine.lane import Trial
from harness.judge.elements import Comparison, compare
from harness.rows import FAILING
from harness.worker.wire import Tensor

ELEMENTS = 48
PLOTTED_ELEMENTS = 160  # of an element-wise operator
MAP_ROWS, MAP_COLUMNS = 24, 48
# A cell of an error map is the number of these that its worst error, over its bound, exceeds.
MAP_LEVELS = np.array([0, 0.1, 1, 100, 1e4])
_THREE_DIGITS = np.uint64(0xFFFFFC0000000000)  # of a float64. Zeros in place of the others compress well.


class _Marks(NamedTuple):
    outside: np.ndarray  # a flat mask of the elements that fail
    worst: int


class Sample:
    """Targets often agree to the bit, so arrays are stored once, in `arrays`, and named by their place there."""

    def __init__(self, trial: Trial, only: Container[str] | None = None) -> None:
        self._trial = trial
        self._arrays: dict[tuple[str, bytes], int] = {}
        call = trial.referee.call
        self._inputs = {name: tensor for name, tensor in call.inputs.items() if tensor}
        given = self._inputs | ({"upstream": call.upstream} if call.upstream else {})
        given |= {f"direction:{name}": tensor for name, tensor in call.directions.items()}
        with np.errstate(all="ignore"):
            by_check = self._comparisons()
            kept = [name for name in by_check if only is None or name in only or name.startswith("unchanged")]
            checks = {name: self._check(name, by_check[name]) for name in kept}
        inputs = {name: self._input(tensor) for name, tensor in given.items()}
        arrays = [kind + base64.b64encode(data).decode() for kind, data in self._arrays]
        self.size = sum(map(len, arrays))
        self.data = {"inputs": inputs, "checks": checks, "arrays": arrays}

    def _comparisons(self) -> dict[str, dict[str, Comparison]]:
        """By check and target."""
        found: dict[str, dict[str, Comparison]] = {}
        for label, ruling in self._trial.rulings.items():
            for check, comparison in ruling.comparisons.items():
                found.setdefault(check, {})[label] = comparison
        for label, reply in self._trial.replies.items():
            for name, now in reply.modified.items():
                got, want = now.values.astype(np.float64), self._inputs[name].values.astype(np.float64)
                if got.shape == want.shape:
                    comparison = compare(got, want, np.zeros(want.shape), now.dtype, None)
                    found.setdefault(f"unchanged:{name}", {})[label] = comparison
        return found

    def _input(self, tensor: Tensor) -> dict[str, Any]:
        kind = {"shape": tensor.values.shape, "dtype": tensor.dtype, "storage": tensor.storage, "layout": tensor.layout}
        return kind | {"values": self._store(tensor.values.flat[:ELEMENTS])}

    def _check(self, check: str, comparisons: dict[str, Comparison]) -> dict[str, Any]:
        shape = next(iter(comparisons.values())).got.shape
        plotted = self._trial.case.op.elementwise and shape == self._trial.case.shape and "unchanged" not in check
        marks = {label: self._marks(label, check, comparison) for label, comparison in comparisons.items()}
        at = _positions(list(marks.values()), PLOTTED_ELEMENTS if plotted else ELEMENTS)
        targets = {}
        for label, comparison in comparisons.items():
            bound = np.broadcast_to(comparison.bound, shape).flat[at].astype(np.float64)
            targets[label] = {
                "got": self._store(comparison.got.flat[at]),
                "want": self._store(comparison.want.flat[at]),
                "bound": self._store((bound.view(np.uint64) & _THREE_DIGITS).view(np.float64)),
                "outside": np.flatnonzero(marks[label].outside[at]).tolist(),
                "worst": marks[label].worst,
            }
            if comparison.got.size > (len(at) if plotted else ELEMENTS // 2):
                targets[label]["map"] = _error_map(comparison.ratio, marks[label].outside)
        operands = {
            name: [tensor.dtype, self._store(np.broadcast_to(tensor.values, shape).flat[at])]
            for name, tensor in self._operands(check, shape, plotted).items()
        }
        return {"shape": shape, "at": at.tolist(), "plotted": plotted, "operands": operands, "targets": targets}

    def _operands(self, check: str, shape: tuple[int, ...], elementwise: bool) -> dict[str, Tensor]:
        """The inputs that go beside a result's elements: all that they come from, or the one that they stand for."""
        if elementwise:
            upstream = self._trial.referee.call.upstream
            return self._inputs | ({"upstream": upstream} if upstream and check != "y" else {})
        name = next(iter(self._inputs)) if check == "y" else check.removeprefix("grad:")
        return {name: self._inputs[name]} if name in self._inputs and self._inputs[name].values.shape == shape else {}

    def _marks(self, label: str, check: str, comparison: Comparison) -> _Marks:
        """A row may fail for what no bound shows, such as a zero's sign: its worst element always counts."""
        outside = np.ravel(comparison.ratio > 1)
        row = self._trial.rulings[label].rows.get(check)
        if not row or not row.index:
            return _Marks(outside, int(outside.argmax()) if outside.size else 0)
        worst = int(np.ravel_multi_index(json.loads(row.index), comparison.got.shape)) if comparison.got.ndim else 0
        outside[worst] |= row.verdict in FAILING
        return _Marks(outside, worst)

    def _store(self, values: np.ndarray) -> int:
        with np.errstate(all="ignore"):
            wide, narrow = values.astype("<f8").tobytes(), values.astype("<f4")
            key = ("f", narrow.tobytes()) if narrow.astype("<f8").tobytes() == wide else ("d", wide)
        return self._arrays.setdefault(key, len(self._arrays))


def _positions(marks: list[_Marks], most: int) -> np.ndarray:
    """Every element if they are few. Else each target's worst, some more that fail, and an even spread."""
    size = len(marks[0].outside)
    if size <= most:
        return np.arange(size)
    chosen = {worst for _, worst in marks}
    for outside, _ in marks:
        chosen.update(_spread(np.flatnonzero(outside), most // 2 // len(marks)))
    chosen.update(np.linspace(0, size - 1, max(most - len(chosen), 0)).astype(int).tolist())
    return np.array(sorted(chosen))


def _spread(positions: np.ndarray, count: int) -> list[int]:
    return positions[np.linspace(0, len(positions) - 1, min(count, len(positions))).astype(int)].tolist()


def _error_map(ratio: np.ndarray, outside: np.ndarray) -> dict[str, Any]:
    """The first axis runs down (from rank 4, the first two) and the others across. A cell is the worst of its block."""
    levels = np.searchsorted(MAP_LEVELS, np.nan_to_num(np.ravel(ratio))).astype(np.uint8)
    levels[outside] = np.maximum(levels[outside], 3)
    width = min(levels.size, MAP_COLUMNS) if ratio.ndim == 1 else math.prod(ratio.shape[1 + (ratio.ndim > 3) :])
    grid = np.pad(levels, (0, -levels.size % width)).reshape(-1, width)
    steps = [math.ceil(length / most) for length, most in zip(grid.shape, (MAP_ROWS, MAP_COLUMNS), strict=True)]
    for axis, step in enumerate(steps):
        grid = np.maximum.reduceat(grid, np.arange(0, grid.shape[axis], step), axis)
    return {"width": width, "steps": steps, "cells": (grid + ord("0")).astype(np.uint8).tobytes().decode()}
