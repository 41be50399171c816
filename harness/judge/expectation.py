"""The reference's values for one call, and the error that rounding may put on each element.

docs/verdicts.md derives the bound. It only grows with each sample, so samples are taken on demand.
"""

import copy
import dataclasses
import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, Self

import numpy as np

from harness.judge.due import Due
from harness.judge.evaluator import Evaluator
from harness.judge.scale import PIECE
from harness.judge.tangents import tangent_ranges
from harness.ops.definition import Arrays
from harness.ops.numerics.noise import SAMPLES
from harness.protocol.checks import Check, grad, grad2, jvp, jvp2, output
from harness.protocol.dtypes import limits

UNITS = {"float16": 8, "bfloat16": 8, "float32": 16, "float64": 16}  # K, by dtype; see benchmarks/calibrate.py
_CAP = 1e150  # on a distance that is squared; far beyond the range of float32
_FEW = 2**13  # elements, of which a healthy one exceeds its bound in one tensor of a thousand
_FIRST_SAMPLES = 2  # enough for most healthy results


def bound_of(size: np.ndarray, deviation: np.ndarray | None, dtype: str, exact: bool) -> np.ndarray:
    """For values of this magnitude, and the 2-norm of their samples' distances, if any were taken."""
    kind = limits(dtype)
    if exact:
        return np.where(size < kind.tiny, kind.tiny, 0.0)
    unit = kind.roundoff * size
    if deviation is not None:
        unit += deviation * SAMPLES**-0.5
    unit += kind.tiny
    unit *= UNITS[dtype]
    return np.asarray(unit) if size.max(initial=0) < np.inf else np.where(np.isfinite(size), unit, 0.0)


class Expectation:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator, self.call = evaluator, evaluator.call
        self.due = _with_variants(evaluator)
        exact, self._exact = evaluator.exact()
        self.undefined = self._undefined_gradients(exact)
        if evaluator.op.on_integers:
            self.undefined |= {
                check: np.ma.getmaskarray(values) for check, values in exact.items() if np.ma.is_masked(values)
            }
        self.values = _in_float64(exact)
        self.samples = 0
        self.deviation: Arrays = {}  # the 2-norm of the samples' distances
        self._bounds: Arrays = {}

    def bound(self, check: Check) -> np.ndarray:
        """The error allowed on each element, by the samples so far."""
        if check not in self._bounds:
            self._bounds[check] = self._bound(check, self.values[check], self.deviation.get(check))
        return self._bounds[check]

    def bound_at(self, check: Check, where: Any) -> np.ndarray:
        """The same for some elements, by their flat positions."""
        deviation = self.deviation[check].ravel()[where] if self.samples else None
        return self._bound(check, self.values[check].ravel()[where], deviation)

    def _bound(self, check: Check, values: np.ndarray, deviation: np.ndarray | None) -> np.ndarray:
        return bound_of(np.abs(values), deviation, self.due[check].precision, self.due[check].exact)

    def refine(self) -> bool:
        """Take more samples. False if all have been taken."""
        if self.is_final:
            return False
        stop = (SAMPLES if self.samples else _FIRST_SAMPLES) if self.evaluator.stackable else self.samples + 1
        if not self.deviation:
            self.deviation = {check: np.zeros(want.shape) for check, want in self.values.items()}
        for precision in {due.precision for due in self.due.values()}:
            for sample in self.evaluator.samples(range(self.samples, stop), self._exact, precision):
                for check, values in sample.items():
                    if self.due[check].precision == precision:
                        weight = _weight(values.size // math.prod(self.evaluator.stack))
                        _add_distance(self.deviation[check], values, self.values[check], weight, precision)
        self.samples = stop
        self._bounds = {}
        return True

    def sampled_errors(self, check: Check) -> Iterator[np.ndarray]:
        """Each sample's signed error. They are not kept, so this takes them again."""
        for number in range(SAMPLES):
            (sample,) = self.evaluator.samples(range(number, number + 1), self._exact, self.due[check].precision)
            yield sample[check] - self.values[check]

    @property
    def is_final(self) -> bool:
        return self.samples == SAMPLES

    @cached_property
    def kinks(self) -> dict[Check, tuple[np.ndarray, np.ndarray]]:
        """For each derivative of a call that sits on a kink, the middle and half-width of its valid values."""
        if self.call.tangents and (self._exact.at_kink or self.evaluator.op.nearest):
            return self._gradient_ranges() | tangent_ranges(self.evaluator)
        return self._gradient_ranges()

    def _gradient_ranges(self) -> dict[Check, tuple[np.ndarray, np.ndarray]]:
        if not self._exact.at_kink or not self.call.upstreams:
            return {}

        def magnitude(values: np.ndarray, dtype: type) -> np.ndarray:
            return np.abs(values.astype(dtype))

        right = _in_float64(self.evaluator.exact(True)[0])
        # With no upstream value negative, the jumps at several kinks cannot cancel in a sum.
        low, high = (_in_float64(self.evaluator.exact(side, magnitude)[0]) for side in (False, True))
        ranges = {}
        for name in self.call.wrt:
            first, second = grad(name), grad2(name)
            jump = np.abs(high[first] - low[first])
            ranges[first] = ((self.values[first] + right[first]) / 2, jump / 2)
            if second in right:
                smooth = (jump == 0) & (right[second] == self.values[second])
                ranges[second] = (self.values[second], np.where(smooth, 0.0, np.inf))
        return ranges

    def member(self, index: int, evaluator: Evaluator) -> Self:
        """Of a stack of calls, what one of them would have got alone."""
        one = copy.copy(self)
        one.evaluator, one.call, one._bounds = evaluator, evaluator.call, {}
        one.values = {check: values[index, ...] for check, values in self.values.items()}
        one.deviation = {check: values[index, ...] for check, values in self.deviation.items()}
        one.undefined = {check: mask[index, ...] for check, mask in self.undefined.items() if mask[index].any()}
        if self._exact.decisions:
            one._exact = dataclasses.replace(
                self._exact, decisions=[_at(index, made) for made in self._exact.decisions]
            )
        return one

    def _undefined_gradients(self, exact: Arrays) -> Arrays:
        """Masks of the gradient elements at a pole, a NaN or an infinity, where nothing is demanded."""
        masks: Arrays = {}
        inputs, singular = self.evaluator.inputs, None
        if self.evaluator.op.elementwise and self.call.wrt:
            singular = np.isnan(exact["y"])
            for values in inputs.values():
                singular = singular | ~np.isfinite(values)
        for name in self.call.wrt:
            mask = ~np.isfinite(inputs[name]) if singular is None else _any_into(singular, inputs[name].shape)
            for check in (grad(name), grad2(name)):
                if check in exact:
                    mask = mask | ~np.isfinite(exact[check])
                    if mask.any():
                        masks[check] = mask
        for name in self.call.upstreams if self.call.tangents else ():
            mask = ~np.isfinite(exact[name]) if singular is None else singular | ~np.isfinite(exact[name])
            for check in (jvp(name), jvp2(name)):
                if check in exact and (mask := mask | ~np.isfinite(exact[check])).any():
                    masks[check] = mask
        return masks


def _with_variants(evaluator: Evaluator) -> Mapping[Check, Due]:
    """An output that a convention puts in another's place is held as that one is."""
    due = evaluator.due
    for convention in evaluator.op.conventions:
        if convention.outputs:
            due = {**due, **{output(variant): due[output(name)] for name, variant in convention.outputs.items()}}
    return due


def _at(index: int, decision: Any) -> Any:
    return tuple(_at(index, part) for part in decision) if isinstance(decision, tuple) else decision[index, ...]


def _weight(elements: int) -> float:
    """Among more elements, some have samples that all fall close by chance: as many as the tail of Student's t says."""
    return max(1.0, (elements / _FEW) ** (1 / SAMPLES))


def _add_distance(deviation: np.ndarray, sample: np.ndarray, want: np.ndarray, weight: float, dtype: str) -> None:
    """In place, and for a large tensor piece by piece."""
    pieces: Any = [(deviation, sample, want)]
    if want.size > PIECE:
        flat = deviation.reshape(-1), sample.reshape(-1), want.reshape(-1)
        pieces = ([array[start : start + PIECE] for array in flat] for start in range(0, want.size, PIECE))
    for so_far, sampled, wanted in pieces:
        distance = np.asarray(sampled - wanted, np.float64)
        np.abs(distance, out=distance)
        if weight > 1:
            distance *= weight
        if not distance.max(initial=0) < _CAP:
            distance = np.where(np.isfinite(distance), distance, 0.0)
            distance = distance if dtype == "float64" else np.minimum(distance, _CAP, out=distance)
        if dtype == "float64":  # whose squares may leave the range
            np.hypot(so_far, distance, out=so_far)
        else:  # several times faster
            distance *= distance
            distance += so_far * so_far
            np.sqrt(distance, out=so_far)


def _in_float64(arrays: Arrays) -> Arrays:
    """Or in long double, for whole numbers that float64 does not hold."""
    return {
        name: np.asarray(values, np.longdouble if _is_beyond_float64(values) else np.float64, "C")
        for name, values in arrays.items()
    }


def _is_beyond_float64(values: np.ndarray) -> bool:
    return (
        values.dtype.kind == "i"
        and not -(2**53) < np.asarray(values).min(initial=0) <= np.asarray(values).max(initial=0) < 2**53
    )


def _any_into(mask: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    padded = (1,) * (mask.ndim - len(shape)) + shape
    axes = tuple(axis for axis, length in enumerate(padded) if length != mask.shape[axis])
    return np.asarray(mask.any(axis=axes)).reshape(shape) if axes else mask.reshape(shape)
