"""Run an operator's reference on one call: exactly, or as a noisy sample in working precision."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Any

import numpy as np

from harness.dtypes import FLOATS, FloatType
from harness.judge.derivatives import evaluate
from harness.ops.definition import Arrays, Operator, Outputs, Rewrite
from harness.ops.evaluation import CURRENT, Evaluation
from harness.ops.noise import Noise
from harness.ops.sums import spread
from harness.worker.wire import Call

_LONG_DOUBLE_UP_TO = 100_000  # elements; beyond that its speed would show
_STACKED_UP_TO = 4096  # elements; beyond that NumPy's cost per call no longer matters

Convert = Callable[[np.ndarray, type], np.ndarray]


class Evaluator:
    def __init__(self, op: Operator, call: Call, rewrites: Sequence[Rewrite] = ()) -> None:
        self.op, self.call, self._rewrites = op, call, rewrites
        given = {name: tensor for name, tensor in call.inputs.items() if tensor}
        self.inputs = {name: tensor.values for name, tensor in given.items()}
        self.upstream = call.upstream.values if call.upstream else None
        self.directions = {name: tensor.values for name, tensor in call.directions.items()}
        self.stack: tuple[int, ...] = ()  # the leading axis of the arrays above, if they are of several calls

        self.dtypes = tuple([(name, tensor.dtype) for name, tensor in given.items()])
        self.dtype = _coarsest(call.dtype, self.dtypes)  # which sets the bound
        self.type: FloatType = FLOATS[self.dtype]
        size = sum([values.size for values in self.inputs.values()])
        self._precision: type = np.longdouble if self.dtype == "float64" and size <= _LONG_DOUBLE_UP_TO else np.float64
        self._broadcasts = op.elementwise and any(values.shape != call.shape for values in self.inputs.values())
        self.stackable = (op.stacks or op.elementwise) and not (rewrites or self._broadcasts) and size <= _STACKED_UP_TO

    def exact(self, from_the_right: bool = False, upstream: Convert | None = None) -> tuple[Arrays, Evaluation]:
        circumstances = partial(Evaluation, self.call.dtype, stack=self.stack, from_the_right=from_the_right)
        return self._evaluate(self._precision, circumstances, _cast, upstream or _cast)

    def samples(self, numbers: range, exact: Evaluation) -> list[Arrays]:
        """Several at once along a leading axis, where the reference allows it."""
        if self.stack or not self.stackable:
            return [self._sample(slice(number, number + 1), exact, ()) for number in numbers]
        together = self._sample(slice(numbers.start, numbers.stop), exact, (len(numbers),))
        return [{name: values[index] for name, values in together.items()} for index in range(len(numbers))]

    def _sample(self, numbers: slice, exact: Evaluation, leading: tuple[int, ...]) -> Arrays:
        reach, sum_roundoff = 2 * self.type.roundoff, float(np.finfo(self.type.working).eps) / 2

        def circumstances() -> Evaluation:
            stack = self.stack or leading
            return Evaluation(self.call.dtype, Noise(numbers, stack), sum_roundoff, stack, replay=iter(exact.decisions))

        def steady(values: np.ndarray, dtype: type) -> np.ndarray:
            values = _cast(values, dtype)
            return np.broadcast_to(values, leading + values.shape) if leading else values

        def jittered(values: np.ndarray, dtype: type) -> np.ndarray:
            values, noise = _cast(values, dtype), CURRENT.get().noise
            assert noise
            if values.dtype.kind != "f":
                return steady(values, dtype)
            shift = noise.uniform(-reach, reach, leading + values.shape)
            return np.asarray(values * (1 + shift.astype(dtype, copy=False)))

        inputs = jittered if self.op.jitter and not self.op.exact else steady
        return self._evaluate(self.type.working, circumstances, inputs, jittered)[0]

    def _evaluate(
        self, precision: type, circumstances: Callable[[], Evaluation], inputs: Convert, seeds: Convert
    ) -> tuple[Arrays, Evaluation]:
        """Where an intermediate overflows or underflows, start again in a wider type: that is a fault we look for."""
        reference: Callable[..., Outputs] = self._reference
        for rewrite in self._rewrites:
            reference = partial(rewrite, reference)
        while True:
            out_of_range: Any = "ignore" if precision is np.longdouble else "raise"
            evaluation = circumstances()
            token = CURRENT.set(evaluation)
            try:
                with np.errstate(all="ignore", over=out_of_range, under=out_of_range):
                    arguments = dict.fromkeys(self.call.inputs) | self.call.attrs
                    arguments.update({name: inputs(values, precision) for name, values in self.inputs.items()})
                    upstream = None if self.upstream is None else seeds(self.upstream, precision)
                    directions = {name: seeds(values, precision) for name, values in self.directions.items()}
                    return evaluate(reference, arguments, self.call.wrt, upstream, directions), evaluation
            except FloatingPointError:
                if self.stack:  # one call must not widen the others
                    raise
                precision = np.float64 if precision is np.float32 else np.longdouble
            finally:
                CURRENT.reset(token)

    def _reference(self, **arguments: Any) -> Outputs:
        if self._broadcasts:
            assert self.call.shape is not None
            arguments.update({name: spread(arguments[name], self.call.shape) for name in self.inputs})
        result = self.op.reference(**arguments)
        return result if isinstance(result, dict) else {"y": result}


@lru_cache(maxsize=1024)
def _coarsest(dtype: str, inputs: tuple[tuple[str, str], ...]) -> str:
    return max({dtype, *(dtype for _, dtype in inputs if dtype in FLOATS)}, key=lambda name: FLOATS[name].eps)


def _cast(values: np.ndarray, dtype: type) -> np.ndarray:
    return values.astype(dtype, copy=False) if values.dtype.kind == "f" else values
