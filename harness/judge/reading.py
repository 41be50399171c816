"""One reading of the operator for one call: the reference under some conventions, which every target shares."""

from collections.abc import Mapping
from functools import cached_property, lru_cache

import numpy as np

from harness.dtypes import FLOATS, INDICES
from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.special import EqualInputs
from harness.ops.definition import Operator, Rewrite
from harness.worker.wire import Call


class Reading:
    def __init__(self, op: Operator, call: Call, rewrites: tuple[Rewrite, ...]) -> None:
        self.op, self.call, self._rewrites = op, call, rewrites
        self.evaluator = Evaluator(op, call, rewrites)

    @cached_property
    def expectation(self) -> Expectation:
        with np.errstate(all="ignore"):
            return Expectation(self.evaluator)

    @cached_property
    def flushed(self) -> Expectation | None:
        """What a kernel that reads subnormal inputs as zero should return, if there are any."""
        inputs = dict(self.call.inputs)
        for name, tensor in self.call.inputs.items():
            if tensor and tensor.dtype in FLOATS:
                subnormal = (np.abs(tensor.values) < FLOATS[tensor.dtype].tiny) & (tensor.values != 0)
                if subnormal.any():
                    inputs[name] = tensor._replace(values=np.where(subnormal, tensor.values * 0, tensor.values))
        if all(inputs[name] is tensor for name, tensor in self.call.inputs.items()):
            return None
        return Expectation(Evaluator(self.op, self.call._replace(inputs=inputs), self._rewrites))

    @cached_property
    def equal_inputs(self) -> dict[str, EqualInputs]:
        """By check, for the element-wise gradients that are undefined somewhere."""
        undefined, dtype = self.expectation.undefined, self.expectation.dtype
        names = [name for name in self.call.wrt if f"grad:{name}" in undefined] if self.op.elementwise else []
        return {f"grad:{name}": EqualInputs(self.call, name, undefined[f"grad:{name}"], dtype) for name in names}

    def valid_dtypes(self, widened: tuple[str, ...]) -> Mapping[str, tuple[str, ...]]:
        """By check, for a kernel that takes these inputs as float32."""
        return _valid_dtypes(self.op, self.evaluator.dtypes, widened)

    def take_all_samples(self) -> None:
        for expectation in filter(None, (self.expectation, self.flushed)):
            while expectation.refine():
                pass


@lru_cache(maxsize=1024)
def _valid_dtypes(
    op: Operator, inputs: tuple[tuple[str, str], ...], widened: tuple[str, ...]
) -> Mapping[str, tuple[str, ...]]:
    valid = {"y": INDICES if op.returns_index else (op.result_dtype(dict(inputs)),)}
    for name, dtype in inputs:
        valid |= dict.fromkeys((name, f"grad:{name}", f"grad2:{name}"), ("float32" if name in widened else dtype,))
    return valid
