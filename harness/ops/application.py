"""The one way to apply an operator's reference."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from harness.ops.definition import Arrays, Operator, Outputs, Rewrite
from harness.ops.numerics.evaluation import CURRENT, Evaluation, current
from harness.ops.sums import spread
from harness.protocol.calls import Call, Shape
from harness.protocol.dtypes import FLOATS


@dataclass(frozen=True, slots=True)
class Application:
    """An operator under some conventions or alternatives. It needs no case, so one's outputs can feed the next."""

    op: Operator
    rewrites: tuple[Rewrite, ...] = ()

    def __call__(self, **arguments: Any) -> Outputs:
        """From the inputs and every attribute, the outputs by name."""
        apply: Callable[..., Outputs] = self._plain
        for rewrite in self.rewrites:
            apply = partial(rewrite, apply)
        return apply(**self.op.absent_inputs | arguments)

    def output_shapes(self, dtype: str, **arguments: Any) -> dict[str, Shape]:
        """For an operator whose shapes depend on values. `dtype` is that in which the data meet."""
        token = CURRENT.set(Evaluation(dtype))
        try:
            with np.errstate(all="ignore"):
                return {name: np.shape(values) for name, values in self(**arguments).items()}
        finally:
            CURRENT.reset(token)

    def nearest(self, call: Call, got: Arrays, want: Arrays) -> Arrays:
        """Where mathematics leaves a choice, as at ties: the valid answers nearest to `got` that are not `want`."""
        chosen = (
            self.op.nearest(call, got, want)
            if self.op.nearest and "y" in got and not self._is_on_integers(call)
            else {}
        )
        return {check: valid for check, valid in chosen.items() if valid.tobytes() != want[check].tobytes()}

    def _is_on_integers(self, call: Call) -> bool:
        """Whether another function stands in for the reference, whose choices it does not have."""
        dtypes = {name: tensor.dtype for name, tensor in call.inputs.items() if tensor}
        return bool(self.op.on_integers) and self.op.promoted_dtype(dtypes, call.dtype) not in FLOATS

    def _plain(self, **arguments: Any) -> Outputs:
        op = self.op
        if op.elementwise and len(op.inputs) > 1:
            given = {name: arguments[name] for name in op.inputs if arguments[name] is not None}
            if len(shapes := {values.shape for values in given.values()}) > 1:
                shape = np.broadcast_shapes(*shapes)
                arguments.update({name: spread(values, shape) for name, values in given.items()})
        function = op.on_integers if op.on_integers and current().dtype not in FLOATS else op.reference
        result = function(**arguments)
        outputs = result if isinstance(result, dict) else {"y": result}
        if outputs.keys() != (declared := op.variants.union(op.returns(arguments))):
            names = ", ".join(sorted(declared))
            raise TypeError(f"the reference of {op.name} returns {', '.join(outputs)}, but it declares {names}")
        return outputs
