"""A bounded sample of one case's tensors, as JSON. html/scripts/sample.js reads it."""

import base64
import json
import math
import statistics
from collections.abc import Callable, Container
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from harness.judge.elements import Comparison, compare
from harness.judge.rows import FAILING
from harness.judge.scale import PIECE
from harness.protocol.calls import TensorData
from harness.protocol.checks import UNCHANGED, Check, CheckKind, Y
from harness.runs.case_run import CaseRun

ELEMENTS = 48
PLOTTED_ELEMENTS = 160  # of an element-wise operator
MAP_ROWS, MAP_COLUMNS = 24, 48
# A cell of an error map is the number of these that its worst error, over its bound, exceeds.
MAP_LEVELS = (0, 0.1, 1, 100, 1e4)
_THREE_DIGITS = np.uint64(0xFFFFFC0000000000)  # of a float64. Zeros in place of the others compress well.


class _Result(NamedTuple):
    """One target's result for one check. A comparison is several times the tensor's size, so no large one is held."""

    shape: tuple[int, ...]
    compare: Callable[[], Comparison]
    fails: bool
    worst_index: str = ""

    @property
    def worst(self) -> int:
        return _flat_position(self.worst_index, self.shape)

    def outside(self, comparison: Comparison) -> np.ndarray:
        """A flat mask. A row may fail for what no bound shows, such as a zero's sign: its worst element counts too."""
        outside = np.ravel(comparison.ratio > 1)
        if self.fails and self.worst_index:
            outside[self.worst] = True
        return outside


@lru_cache(maxsize=4096)
def _flat_position(index: str, shape: tuple[int, ...]) -> int:
    return int(np.ravel_multi_index(along, shape)) if (along := json.loads(index or "[]")) else 0


class Sample:
    """Targets often agree to the bit, so arrays are stored once, in `arrays`, and named by their place there."""

    def __init__(self, case_run: CaseRun, only: Container[Check] | None = None) -> None:
        self._case_run = case_run
        self._arrays: dict[tuple[str, bytes], int] = {}
        call = case_run.checker.call
        self._inputs = {name: tensor for name, tensor in call.inputs.items() if tensor}
        given = self._inputs | ({"upstream": call.upstream} if call.upstream else {})
        given |= {f"direction:{name}": tensor for name, tensor in call.directions.items()}
        with np.errstate(all="ignore"):
            checks: dict[str, Any] = {
                check: self._check(check, results)
                for check, results in self._results().items()
                if only is None or check in only
            }
            for name, results in self._modifications().items():
                checks[f"{UNCHANGED}:{name}"] = self._check(UNCHANGED, results)
            inputs = {name: self._input(tensor) for name, tensor in given.items()}
        arrays = [kind + base64.b64encode(data).decode() for kind, data in self._arrays]
        self.size = sum(map(len, arrays))
        self.data = {"inputs": inputs, "checks": checks, "arrays": arrays}

    def _results(self) -> dict[Check, dict[str, _Result]]:
        """By check and target."""
        found: dict[Check, dict[str, _Result]] = {}
        for label, (rows, comparisons) in self._case_run.results.items():
            for check in comparisons:
                got, row = self._case_run.replies[label].outputs[check].values, rows[check]
                compared: Callable[[], Comparison] = partial(comparisons.__getitem__, check)
                compared = cache(compared) if got.size < PIECE else compared
                found.setdefault(check, {})[label] = _Result(got.shape, compared, row.verdict in FAILING, row.index)
        return found

    def _modifications(self) -> dict[str, dict[str, _Result]]:
        """By input and target."""
        found: dict[str, dict[str, _Result]] = {}
        for label, reply in self._case_run.replies.items():
            for name, now in reply.modified.items():
                if now.values.shape == self._case_run.checker.call.given[name].values.shape:
                    result = _Result(
                        now.values.shape, partial(_modification, now, self._case_run.checker.call.given[name]), True
                    )
                    found.setdefault(name, {})[label] = result
        return found

    def _input(self, tensor: TensorData) -> dict[str, Any]:
        kind = {"shape": tensor.values.shape, "dtype": tensor.dtype, "storage": tensor.storage, "layout": tensor.layout}
        return kind | {"values": self._store(tensor.values.flat[:ELEMENTS])}

    def _check(self, check: Check, results: dict[str, _Result]) -> dict[str, Any]:
        shape = statistics.mode(result.shape for result in results.values())  # an alternative may have another
        results = {label: result for label, result in results.items() if result.shape == shape}
        plotted = self._case_run.case.op.elementwise and shape == self._case_run.case.shape and check != UNCHANGED
        at = _positions(list(results.values()), PLOTTED_ELEMENTS if plotted else ELEMENTS)
        mapped = math.prod(shape) > (PLOTTED_ELEMENTS if plotted else ELEMENTS // 2)
        targets = {label: self._values(result, at, mapped) for label, result in results.items()}
        operands = {
            name: [tensor.dtype, self._store(np.broadcast_to(tensor.values, shape).flat[at])]
            for name, tensor in self._operands(check, shape, plotted).items()
        }
        return {"shape": shape, "at": at.tolist(), "plotted": plotted, "operands": operands, "targets": targets}

    def _operands(self, check: Check, shape: tuple[int, ...], elementwise: bool) -> dict[str, TensorData]:
        """The inputs that go beside a result's elements: all that they come from, or the one that they stand for."""
        if elementwise:
            upstream = self._case_run.checker.call.upstream
            return self._inputs | ({"upstream": upstream} if upstream and check.is_gradient else {})
        if check.kind not in (CheckKind.OUTPUT, CheckKind.GRAD):
            return {}
        name = next(iter(self._inputs), "") if check == Y else check.name
        return {name: self._inputs[name]} if name in self._inputs and self._inputs[name].values.shape == shape else {}

    def _values(self, result: _Result, at: np.ndarray, mapped: bool) -> dict[str, Any]:
        comparison = result.compare()
        outside = result.outside(comparison)
        bound = np.broadcast_to(comparison.bound, result.shape).flat[at].astype(np.float64)
        return {
            "got": self._store(comparison.got.flat[at]),
            "want": self._store(comparison.want.flat[at]),
            "bound": self._store((bound.view(np.uint64) & _THREE_DIGITS).view(np.float64)),
            "outside": np.flatnonzero(outside[at]).tolist(),
            "worst": result.worst,
            "map": _error_map(comparison.ratio, outside) if mapped else None,
        }

    def _store(self, values: np.ndarray) -> int:
        wide, narrow = values.astype("<f8").tobytes(), values.astype("<f4")
        key = ("f", narrow.tobytes()) if narrow.astype("<f8").tobytes() == wide else ("d", wide)
        return self._arrays.setdefault(key, len(self._arrays))


def _modification(now: TensorData, given: TensorData) -> Comparison:
    got, want = now.values.astype(np.float64), given.values.astype(np.float64)
    return compare(got, want, np.zeros(()), now.dtype, None)


def _positions(results: list[_Result], most: int) -> np.ndarray:
    """Every element if they are few. Else each target's worst, some more that fail, and an even spread."""
    size = math.prod(results[0].shape)
    if size <= most:
        return np.arange(size)
    chosen = {result.worst for result in results}
    for result in results:
        if result.fails:
            chosen.update(_spread(np.flatnonzero(result.outside(result.compare())), most // 2 // len(results)))
    chosen.update(_evenly(size, max(most - len(chosen), 0)))
    return np.array(sorted(chosen))


def _spread(positions: np.ndarray, count: int) -> list[int]:
    return positions[_evenly(len(positions), min(count, len(positions)))].tolist()


@lru_cache(maxsize=1024)
def _evenly(size: int, count: int) -> list[int]:
    return np.linspace(0, size - 1, count).astype(int).tolist()


def _error_map(ratio: np.ndarray, outside: np.ndarray) -> dict[str, Any]:
    """The first axis runs down (from rank 4, the first two) and the others across. A cell is the worst of its block."""
    levels = np.zeros(ratio.size, np.uint8)
    for level in MAP_LEVELS:
        levels += np.ravel(ratio > level)
    levels[outside] = np.maximum(levels[outside], 3)
    width = min(levels.size, MAP_COLUMNS) if ratio.ndim == 1 else math.prod(ratio.shape[1 + (ratio.ndim > 3) :])
    grid = np.concatenate([levels, np.zeros(-levels.size % width, np.uint8)]).reshape(-1, width)
    steps = [math.ceil(length / most) for length, most in zip(grid.shape, (MAP_ROWS, MAP_COLUMNS), strict=True)]
    for axis, step in enumerate(steps):
        if step > 1:
            grid = np.maximum.reduceat(grid, np.arange(0, grid.shape[axis], step), axis)
    return {"width": width, "steps": steps, "cells": (grid + ord("0")).astype(np.uint8).tobytes().decode()}
