"""The calls that a framework may turn down, whatever the operator."""

from collections.abc import Iterator

import numpy as np

from harness.judge.evaluator import Evaluator
from harness.ops.application import Application
from harness.ops.definition import Alternative, Operator
from harness.protocol.calls import NUMBER, Call, TensorData
from harness.protocol.checks import Y
from harness.protocol.dtypes import FLOATS, INTEGERS

MIXED_DTYPES = Alternative("refuses_mixed_dtypes", "A framework need not promote one dtype to another.", raises=True)
NUMBERS = Alternative("refuses_numbers", "A function of tensors need not take a Python number.", raises=True)
OVERLAP = Alternative("refuses_overlap", "A kernel may refuse to write over an input that it still needs.", raises=True)
UNDEFINED = Alternative("refuses_undefined", "No whole number is right, as in a division by zero.", raises=True)
OVERFLOW = Alternative("refuses_overflow", "A result beyond an integer type's range need not wrap.", raises=True)


def refusals_of_any_operator(op: Operator, call: Call) -> Iterator[Alternative]:
    given = {name: tensor for name, tensor in call.inputs.items() if tensor}
    if len({tensor.dtype for name, tensor in given.items() if tensor.dtype in FLOATS or name in op.data}) > 1:
        yield MIXED_DTYPES
    if any(tensor.layout == NUMBER for tensor in given.values()):
        yield NUMBERS
    if call.into in given and not op.elementwise:
        yield OVERLAP
    if call.shapes is None or not op.on_integers:
        return
    evaluator = Evaluator(Application(op), call)
    if evaluator.dtype in INTEGERS:
        if np.ma.is_masked(evaluator.exact()[0][Y]):
            yield UNDEFINED
        elif "float" in op.kinds and (dtype := evaluator.due[Y].dtypes[0]) in INTEGERS:
            floats = {
                name: TensorData(given[name].values.astype(float), "float64") for name in given if name in op.data
            }
            y = Evaluator(Application(op), call._replace(inputs=call.inputs | floats)).exact()[0][Y]
            if ((y < np.iinfo(dtype).min) | (y > np.iinfo(dtype).max)).any():
                yield OVERFLOW
