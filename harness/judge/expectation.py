"""The reference's values for one call, and the error that rounding may put on each element.

docs/verdicts.md derives the bound. It only grows with each sample, so samples are taken on demand.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any

import numpy as np

from harness.dtypes import FLOATS, FloatType
from harness.judge.derivatives import evaluate
from harness.ops.definition import Arrays, Operator, Outputs, Rewrite
from harness.ops.evaluation import CURRENT, Evaluation
from harness.ops.sums import spread
from harness.worker.wire import Call, Tensor

SAMPLES = 8
UNITS = {"float16": 8, "bfloat16": 8, "float32": 16, "float64": 16}  # K, by dtype; see benchmarks/calibrate.py
_LONG_DOUBLE_UP_TO = 100_000  # elements; beyond that its speed would show

Convert = Callable[[np.ndarray, type], np.ndarray]


class Expectation:
    def __init__(self, op: Operator, call: Call, rewrites: Sequence[Rewrite] = ()) -> None:
        self.op, self.call = op, call
        self._reference: Callable[..., Outputs] = self._plain_reference
        for rewrite in rewrites:
            self._reference = partial(rewrite, self._reference)
        tensors = [tensor for tensor in call.inputs.values() if tensor]
        dtypes = {call.dtype, *(tensor.dtype for tensor in tensors if tensor.dtype in FLOATS)}
        self.dtype = max(dtypes, key=lambda name: FLOATS[name].eps)  # the coarsest sets the bound
        self.type: FloatType = FLOATS[self.dtype]
        small = sum(tensor.values.size for tensor in tensors) <= _LONG_DOUBLE_UP_TO
        self._precision: type = np.longdouble if self.dtype == "float64" and small else np.float64

        exact, self._exact = self._evaluate(self._precision, lambda: Evaluation(call.dtype))
        self.undefined: Arrays = self._undefined_gradients(exact)
        self.values = _in_float64(exact)
        self.samples = 0
        self._deviation: Arrays = {}  # the 2-norm of the samples' distances
        self._bounds: Arrays = {}

    def bound(self, output: str) -> np.ndarray:
        """The error allowed on each element, by the samples so far."""
        if output not in self._bounds:
            size = np.abs(self.values[output])
            if self.op.exact and output == "y":
                bound = np.where(size < self.type.tiny, self.type.tiny, 0.0)
            else:
                unit = self.type.roundoff * size + self._deviation.get(output, 0.0) * SAMPLES**-0.5 + self.type.tiny
                bound = np.where(np.isfinite(size), UNITS[self.dtype] * unit, 0.0)
            self._bounds[output] = bound
        return self._bounds[output]

    def refine(self) -> bool:
        """Take the next sample. False if all have been taken."""
        if self.samples == SAMPLES:
            return False
        self.samples += 1
        for output, sample in self._sample().items():
            distance = np.abs(sample - self.values[output]).astype(np.float64, copy=False)
            distance = np.where(np.isfinite(distance), distance, 0.0)
            self._deviation[output] = np.hypot(self._deviation[output], distance) if self.samples > 1 else distance
        self._bounds.clear()
        return True

    @cached_property
    def kinks(self) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """For each gradient of a call that sits on a kink, the middle and half-width of its valid values."""
        if not self._exact.at_kink or not self.call.upstream:
            return {}

        def one_sided(right: bool, upstream: Convert) -> Arrays:
            evaluation = partial(Evaluation, self.call.dtype, from_the_right=right)
            return _in_float64(self._evaluate(self._precision, evaluation, upstream=upstream)[0])

        right = one_sided(True, _cast)
        # With no upstream value negative, the jumps at several kinks cannot cancel in a sum.
        low, high = (one_sided(side, lambda values, dtype: np.abs(values.astype(dtype))) for side in (False, True))
        ranges = {}
        for name in self.call.wrt:
            first, second = f"grad:{name}", f"grad2:{name}"
            jump = np.abs(high[first] - low[first])
            ranges[first] = ((self.values[first] + right[first]) / 2, jump / 2)
            if second in right:
                smooth = (jump == 0) & (right[second] == self.values[second])
                ranges[second] = (self.values[second], np.where(smooth, 0.0, np.inf))
        return ranges

    def _plain_reference(self, **arguments: Any) -> Outputs:
        if self.op.elementwise and len(self.op.inputs) > 1:
            assert self.call.shape is not None
            arguments.update({name: spread(arguments[name], self.call.shape) for name in self._given})
        result = self.op.reference(**arguments)
        return result if isinstance(result, dict) else {"y": result}

    @cached_property
    def _given(self) -> dict[str, Tensor]:
        return {name: tensor for name, tensor in self.call.inputs.items() if tensor}

    def _sample(self) -> Arrays:
        noise = np.random.Generator(np.random.SFC64(self.samples))
        reach = 2 * self.type.roundoff

        def jittered(values: np.ndarray, dtype: type) -> np.ndarray:
            shift = noise.random(values.shape, np.float32).astype(dtype, copy=False) * (2 * reach) - reach
            values = values.astype(dtype, copy=False)
            return np.where(np.isfinite(values), values + values * shift, values)

        def evaluation() -> Evaluation:
            sum_roundoff = float(np.finfo(self.type.working).eps) / 2
            return Evaluation(self.call.dtype, noise, sum_roundoff, replay=iter(self._exact.decisions))

        inputs = jittered if self.op.jitter and not self.op.exact else _cast
        return self._evaluate(self.type.working, evaluation, inputs, jittered)[0]

    def _evaluate(
        self,
        precision: type,
        circumstances: Callable[[], Evaluation],
        inputs: Convert | None = None,
        upstream: Convert | None = None,
    ) -> tuple[Arrays, Evaluation]:
        """Where an intermediate overflows or underflows, start again in a wider type: that is the fault we look for."""
        call, inputs, upstream = self.call, inputs or _cast, upstream or _cast
        while True:
            out_of_range: Any = "ignore" if precision is np.longdouble else "raise"
            evaluation = circumstances()
            token = CURRENT.set(evaluation)
            try:
                with np.errstate(all="ignore", over=out_of_range, under=out_of_range):
                    arguments = dict.fromkeys(call.inputs) | call.attrs
                    for name, tensor in self._given.items():
                        arguments[name] = inputs(tensor.values, precision) if tensor.dtype in FLOATS else tensor.values
                    seed = call.upstream and upstream(call.upstream.values, precision)
                    directions = {name: upstream(tensor.values, precision) for name, tensor in call.directions.items()}
                    return evaluate(self._reference, arguments, call.wrt, seed, directions), evaluation
            except FloatingPointError:
                precision = np.float64 if precision is np.float32 else np.longdouble
            finally:
                CURRENT.reset(token)

    def _undefined_gradients(self, exact: Arrays) -> Arrays:
        """Masks of the gradient elements at a pole, a NaN or an infinity, where nothing is demanded."""
        masks: Arrays = {}
        if not self.call.upstream:
            return masks
        singular = None
        if self.op.elementwise:
            singular = np.isnan(exact["y"])
            for tensor in self._given.values():
                singular = singular | ~np.isfinite(tensor.values)
        for name in self.call.wrt:
            values = self._given[name].values
            mask = ~np.isfinite(values) if singular is None else _any_into(singular, values.shape)
            for check in (f"grad:{name}", f"grad2:{name}"):
                if check in exact:
                    mask = mask | ~np.isfinite(exact[check])
                    if mask.any():
                        masks[check] = mask
        return masks


def _cast(values: np.ndarray, dtype: type) -> np.ndarray:
    return values.astype(dtype)


def _in_float64(arrays: Arrays) -> Arrays:
    return {name: values.astype(np.float64, copy=False) for name, values in arrays.items()}


def _any_into(mask: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    padded = (1,) * (mask.ndim - len(shape)) + shape
    axes = tuple(axis for axis, length in enumerate(padded) if length != mask.shape[axis])
    return np.asarray(mask.any(axis=axes)).reshape(shape)
