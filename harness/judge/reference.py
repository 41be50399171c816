"""The reference for one call under some conventions, which every target shares."""

from functools import cached_property

import numpy as np

from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.special import EqualInputs
from harness.ops.application import Application
from harness.protocol.calls import Call
from harness.protocol.checks import Check, CheckKind
from harness.protocol.dtypes import FLOATS, limits


class Reference:
    def __init__(self, application: Application, call: Call) -> None:
        self.op, self.call = application.op, call
        self.evaluator = Evaluator(application, call)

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
                subnormal = (np.abs(tensor.values) < limits(tensor.dtype).tiny) & (tensor.values != 0)
                if subnormal.any():
                    inputs[name] = tensor._replace(values=np.where(subnormal, tensor.values * 0, tensor.values))
        if all(inputs[name] is tensor for name, tensor in self.call.inputs.items()):
            return None
        return Expectation(Evaluator(self.evaluator.application, self.call._replace(inputs=inputs)))

    @cached_property
    def equal_inputs(self) -> dict[Check, EqualInputs]:
        """For the element-wise gradients that are undefined somewhere."""
        return {
            check: EqualInputs(self.call, check.name, undefined, self.evaluator.due[check].precision)
            for check, undefined in self.expectation.undefined.items()
            if self.op.elementwise and check.kind is CheckKind.GRAD
        }

    def take_all_samples(self) -> None:
        for expectation in filter(None, (self.expectation, self.flushed)):
            while expectation.refine():
                pass
