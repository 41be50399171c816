"""Run an operator's reference on one call: exactly, or as a noisy sample in working precision."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from harness.judge.derivatives import evaluate, evaluate_tangents
from harness.judge.due import due_of
from harness.ops.application import Application
from harness.ops.definition import Arrays
from harness.ops.numerics.evaluation import CURRENT, Evaluation
from harness.ops.numerics.noise import Noise
from harness.protocol.calls import Call
from harness.protocol.checks import Y, grad, grad2
from harness.protocol.dtypes import DTYPES, FLOATS, INTEGERS, limits, rounded

_LONG_DOUBLE_UP_TO = 100_000  # elements; beyond that its speed would show
_STACKED_UP_TO = 4096  # elements; beyond that NumPy's cost per call no longer matters

Convert = Callable[[np.ndarray, type], np.ndarray]


class Evaluator:
    def __init__(self, application: Application, call: Call) -> None:
        op = application.op
        self.application, self.op, self.call = application, op, call
        given = {name: tensor for name, tensor in call.inputs.items() if tensor}
        self.inputs = {name: tensor.values for name, tensor in given.items()}
        self.upstreams = {name: tensor.values for name, tensor in call.upstreams.items()}
        self.directions = {name: tensor.values for name, tensor in call.directions.items()}
        self.tangents = {name: tensor.values for name, tensor in call.tangents.items()}
        self.wrt = (*call.wrt, *(name for name, other in call.twins.items() if other in call.wrt))
        for seeds in filter(None, (self.directions, self.tangents)):
            seeds |= {name: seeds[other] for name, other in call.twins.items() if other in call.wrt}
        self.stack: tuple[int, ...] = ()  # the leading axis of the arrays above, if they are of several calls

        self.due = due_of(op, call)
        self.dtype = op.promoted_dtype({name: tensor.dtype for name, tensor in given.items()}, call.dtype)
        for name in op.data:
            if name in given and given[name].dtype not in FLOATS:
                self.inputs[name] = in_common_type(given[name].values, self.dtype)
        size = sum([values.size for values in self.inputs.values()])
        self.precision: type = (
            np.longdouble if self.due[Y].precision == "float64" and size <= _LONG_DOUBLE_UP_TO else np.float64
        )
        broadcasts = op.elementwise and any(values.shape != call.shape for values in self.inputs.values())
        self.stackable = self.dtype in FLOATS and (
            (op.stacks or op.elementwise)
            and not (application.rewrites or broadcasts or call.twins or call.tangents)
            and size <= _STACKED_UP_TO
        )

    def exact(self, from_the_right: bool = False, upstream: Convert | None = None) -> tuple[Arrays, Evaluation]:
        circumstances = partial(Evaluation, self.dtype, stack=self.stack, from_the_right=from_the_right)
        return self._evaluate(self.precision, circumstances, _cast, upstream or _cast)

    def samples(self, numbers: range, exact: Evaluation, precision: str) -> list[Arrays]:
        """Several at once along a leading axis, where the reference allows it."""
        if self.stack or not self.stackable:
            return [self._sample(slice(number, number + 1), exact, precision, ()) for number in numbers]
        together = self._sample(slice(numbers.start, numbers.stop), exact, precision, (len(numbers),))
        return [{name: values[index] for name, values in together.items()} for index in range(len(numbers))]

    def _sample(self, numbers: slice, exact: Evaluation, precision: str, leading: tuple[int, ...]) -> Arrays:
        working = DTYPES[precision].working
        reach, sum_roundoff = 2 * limits(precision).roundoff, float(np.finfo(working).eps) / 2

        def circumstances() -> Evaluation:
            stack = self.stack or leading
            return Evaluation(self.dtype, Noise(numbers, stack), sum_roundoff, stack, replay=iter(exact.decisions))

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
        return self._evaluate(working, circumstances, inputs, jittered)[0]

    def _evaluate(
        self, precision: type, circumstances: Callable[[], Evaluation], inputs: Convert, seeds: Convert
    ) -> tuple[Arrays, Evaluation]:
        """Where an intermediate overflows or underflows, start again in a wider type: that is a fault we look for."""
        while True:
            out_of_range: Any = "ignore" if precision is np.longdouble else "raise"
            evaluation = circumstances()
            token = CURRENT.set(evaluation)
            try:
                with np.errstate(all="ignore", over=out_of_range, under=out_of_range):
                    arguments = self.call.attrs.copy()
                    arguments.update({name: inputs(values, precision) for name, values in self.inputs.items()})
                    upstreams = {name: seeds(values, precision) for name, values in self.upstreams.items()}
                    directions = {name: seeds(values, precision) for name, values in self.directions.items()}
                    arrays = evaluate(self.application, arguments, self.wrt, upstreams, directions)
                    if self.tangents:
                        tangents = {name: seeds(values, precision) for name, values in self.tangents.items()}
                        arrays |= evaluate_tangents(
                            self.application, arguments, (*upstreams,), tangents, bool(directions)
                        )
                    return _with_twins_merged(arrays, self.call.twins), evaluation
            except FloatingPointError:
                if self.stack:  # one call must not widen the others
                    raise
                precision = np.float64 if precision is np.float32 else np.longdouble
            finally:
                CURRENT.reset(token)


def _with_twins_merged(arrays: Arrays, twins: dict[str, str]) -> Arrays:
    """A tensor that is given twice is evaluated as two, so that the bound allows for their gradients to cancel."""
    for name, other in twins.items():
        for check_of in (grad, grad2):
            if check_of(name) in arrays:
                arrays[check_of(other)] = np.asarray(arrays[check_of(other)] + arrays.pop(check_of(name)))
    return arrays


def in_common_type(values: np.ndarray, dtype: str) -> np.ndarray:
    """Integers or bool as a reference gets them, where the data meet in this dtype."""
    return rounded(values, "int64" if dtype in INTEGERS else dtype)


def _cast(values: np.ndarray, dtype: type) -> np.ndarray:
    return values.astype(dtype, copy=False) if values.dtype.kind == "f" else values
