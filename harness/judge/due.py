"""The tensors that a call must give, and what is demanded of each."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from harness.ops.definition import Operator
from harness.protocol.calls import Call
from harness.protocol.checks import Check, grad, grad2, jvp, jvp2, output
from harness.protocol.dtypes import FLOATS, coarsest

Pairs = tuple[tuple[str, Any], ...]


class Due(NamedTuple):
    dtypes: tuple[str, ...]  # those that the result may have
    precision: str  # the floating-point type whose rounding sets the bound
    exact: bool = False
    signed_zero: bool = False

    @property
    def is_whole(self) -> bool:
        return self.dtypes[0] not in FLOATS


def due_of(op: Operator, call: Call, widened: tuple[str, ...] = ()) -> Mapping[Check, Due]:
    """In the order of the rows. The kernel takes the `widened` inputs as float32, and returns what is theirs so."""
    inputs = tuple([(name, tensor.dtype) for name, tensor in call.inputs.items() if tensor])
    attrs = tuple(call.attrs.items()) if op.depends_on_attrs else ()
    return _due(op, call.dtype, inputs, attrs, call.wrt, bool(call.directions), bool(call.tangents), widened)


@lru_cache(maxsize=4096)
def _due(
    op: Operator,
    dtype: str,
    inputs: Pairs,
    attributes: Pairs,
    wrt: tuple[str, ...],
    twice: bool,
    forward_mode: bool,
    widened: tuple[str, ...],
) -> Mapping[Check, Due]:
    dtypes, attrs = dict(inputs), dict(attributes)
    promoted = op.promoted_dtype(dtypes, dtype)
    sources = (promoted, *op.upstream_dtypes(promoted, attrs).values())

    def like(name: str) -> Due:
        """A gradient or a statistic is no more precise than the results that it is made from."""
        return Due(("float32" if name in widened else dtypes[name],), coarsest((*sources, dtypes[name])))

    due = {}
    for declared in op.outputs_for(attrs):
        valid = declared.valid_dtypes(promoted, attrs)
        if valid[0] in FLOATS:
            due[output(declared.name)] = Due(valid, valid[0], declared.exact, bool(declared.signed_zero))
        else:
            due[output(declared.name)] = Due(valid, promoted if promoted in FLOATS else "float64", exact=True)
    due |= {grad(name): like(name) for name in wrt}
    due |= {grad2(name): like(name) for name in wrt if twice}
    for name in op.upstream_dtypes(promoted, attrs) if forward_mode else ():
        tangent = Due(due[output(name)].dtypes, coarsest((promoted, due[output(name)].precision)))
        due |= {jvp(name): tangent, jvp2(name): tangent} if twice else {jvp(name): tangent}
    return due | {output(name): like(name) for name in op.state}
