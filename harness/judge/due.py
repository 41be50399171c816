"""The tensors that a call must give, and what is demanded of each."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from harness.ops.definition import Operator
from harness.protocol.calls import Call
from harness.protocol.checks import Check, grad, grad2, output
from harness.protocol.dtypes import FLOATS, coarsest


class Due(NamedTuple):
    dtypes: tuple[str, ...]  # those that the result may have
    precision: str  # the floating-point type whose rounding sets the bound
    exact: bool = False
    signed_zero: bool = False


def due_of(op: Operator, call: Call, widened: tuple[str, ...] = ()) -> Mapping[Check, Due]:
    """In the order of the rows. The kernel takes the `widened` inputs as float32, and returns what is theirs so."""
    inputs = tuple([(name, tensor.dtype) for name, tensor in call.inputs.items() if tensor])
    return _due(op, inputs, call.wrt, bool(call.directions), widened)


@lru_cache(maxsize=4096)
def _due(
    op: Operator, inputs: tuple[tuple[str, str], ...], wrt: tuple[str, ...], twice: bool, widened: tuple[str, ...]
) -> Mapping[Check, Due]:
    dtypes = dict(inputs)
    promoted = op.promoted_dtype(dtypes)

    def like(name: str) -> Due:
        """A gradient or a statistic is no more precise than the result that it is made from."""
        return Due(("float32" if name in widened else dtypes[name],), coarsest((promoted, dtypes[name])))

    due = {}
    for declared in op.outputs:
        valid = declared.dtypes or (promoted,)
        precision = valid[0] if valid[0] in FLOATS else promoted
        due[output(declared.name)] = Due(valid, precision, declared.exact, bool(declared.signed_zero))
    due |= {grad(name): like(name) for name in wrt}
    due |= {grad2(name): like(name) for name in wrt if twice}
    return due | {output(name): like(name) for name in op.state}
