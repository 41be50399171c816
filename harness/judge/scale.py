"""The sizes that errors are measured against. None is fixed, so that a verdict is free of a tensor's units."""

import math
from typing import NamedTuple

import numpy as np

from harness.ops.definition import Operator
from harness.protocol.calls import Call
from harness.protocol.checks import Check, CheckKind

PIECE = 2**15  # elements that stay in the processor's cache
_ABOVE_MEDIAN = 32  # real gradients have a root mean square of up to 20 times their median
_SQUARABLE = 1e140


class Scale(NamedTuple):
    seed: float = 1.0  # the size that a derivative is proportional to; 1 for an output
    unit: float = 0.0  # of a function of one variable, whose tails are small beside it whatever else the tensor holds


def seed_size(call: Call, check: Check) -> float:
    if not check.is_derivative:
        return 1.0
    if not check.is_gradient:
        size = max(_mean_size(tangent.values) for tangent in call.tangents.values())
        return size * size if check.kind is CheckKind.JVP2 else size
    size = max(_mean_size(upstream.values) for upstream in call.upstreams.values())
    if check.kind is CheckKind.GRAD2:
        size *= max(_mean_size(direction.values) for direction in call.directions.values())
    return size


def _mean_size(values: np.ndarray) -> float:
    size = float(np.add.reduce(np.abs(values), None, np.float64)) / max(values.size, 1)
    return size if math.isfinite(size) else typical(values)


def scale_of(op: Operator, call: Call, check: Check) -> Scale:
    seed, x = seed_size(call, check), next(iter(call.inputs.values()), None)
    if len(call.inputs) > 1 or not (x and op.elementwise):
        return Scale(seed)
    return Scale(seed, seed if check.is_derivative else min(1.0, typical(x.values)))


def typical(values: np.ndarray) -> float:
    """The root mean square of the finite elements, unless a few huge ones would speak for the rest."""
    sizes = np.abs(values[np.isfinite(values)].astype(np.float64))
    present = sizes[sizes > 0]
    if not present.size:
        return 0.0
    middle = (present.size - 1) // 2
    median = float(np.partition(present, middle)[middle])
    peak = float(present.max())
    return min(peak * (norm(sizes / peak) / math.sqrt(sizes.size)), _ABOVE_MEDIAN * median)


def norm(values: np.ndarray) -> float:
    """The 2-norm, summed piece by piece as the fast paths do."""
    return float(np.hypot.reduce(norms(values.ravel(), np.arange(0, values.size, PIECE)))) if values.size else 0.0


def norms(values: np.ndarray, starts: np.ndarray) -> np.ndarray:
    """The 2-norm of each stretch, from one start to the next."""
    found = np.sqrt(np.add.reduceat(values * values, starts))
    unsafe = (found > _SQUARABLE) | (found < 1 / _SQUARABLE)
    if unsafe.any() and (peaks := np.maximum.reduceat(np.abs(values), starts))[unsafe].any():
        shares = values / np.where(np.isfinite(peaks) & (peaks > 0), peaks, 1).repeat(
            np.diff(starts, append=values.size)
        )
        found = np.where(unsafe, peaks * np.sqrt(np.add.reduceat(shares * shares, starts)), found)
    return np.asarray(found)
