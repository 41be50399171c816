"""What forward mode may give where the function has no derivative."""

import copy

import numpy as np

from harness.judge.evaluator import Evaluator
from harness.protocol.checks import Check, jvp, jvp2
from harness.protocol.dtypes import limits

_NUDGE = 2**7  # roundoffs of the reference: enough to break a tie, and far below any bound


def tangent_ranges(evaluator: Evaluator) -> dict[Check, tuple[np.ndarray, np.ndarray]]:
    """The middle and half-width of the valid values. At a kink or a tie they lie between the two one-sided ones."""
    behind, ahead = (_nudged(evaluator, side).exact()[0] for side in (-1, 1))
    ranges = {}
    for name in evaluator.call.upstreams:
        low, high = behind[jvp(name)], ahead[jvp(name)]
        jumps = _differ(low, high, evaluator.due[jvp(name)].precision)
        ranges[jvp(name)] = (
            np.asarray((low + high) / 2, float),
            np.where(jumps, np.abs(high - low) / 2, 0).astype(float),
        )
        if (second := jvp2(name)) in ahead:
            jumps |= _differ(behind[second], ahead[second], evaluator.due[second].precision)
            ranges[second] = np.asarray(ahead[second], float), np.where(jumps, np.inf, 0.0)
    return {check: valid for check, valid in ranges.items() if valid[1].any()}


def _differ(one: np.ndarray, other: np.ndarray, dtype: str) -> np.ndarray:
    return np.asarray(np.abs(one - other) > limits(dtype).eps ** 0.5 * np.fmax(np.abs(one), np.abs(other)))


def _nudged(evaluator: Evaluator, side: int) -> Evaluator:
    nudged, finest = copy.copy(evaluator), np.finfo(evaluator.precision)
    nudged.inputs = evaluator.inputs.copy()
    for name, tangent in evaluator.tangents.items():
        values: np.ndarray = evaluator.inputs[name].astype(evaluator.precision)
        step = _NUDGE * finest.eps * np.fmax(np.abs(values), limits("float32").tiny)
        nudged.inputs[name] = np.where(np.isfinite(values), values + side * step * tangent, values)
    return nudged
