"""The same call another way: with a Python number, one tensor twice, in place, into a buffer, or in forward mode."""

from math import inf, nan

from harness.cases.case import Case
from harness.cases.edges.family import FULL_PRECISION, Edits, Variants, family, operands, reshaped, resized, vectors
from harness.protocol.dtypes import FLOATS

# Kernels have paths of their own for these, such as a square root for the power 0.5.
_FRACTIONS, _WHOLE_NUMBERS = (0.5, -0.5, 2.0, -1.0, 0.0), (2, -1, 0)
_BESIDE_A_NUMBER = (1.7, -2.3, 0.0, -0.0, inf, -inf, nan, 0.4)
_FORWARD_ONLY: Edits = {"order": None, "grad": None, "upstream": None, "directions": None, "forward_mode": None}


@family()
def scalars(base: Case) -> Variants:
    names = operands(base)
    if not base.op.elementwise or len(names) < 2:
        return
    is_float, first, last = base.dtype in FLOATS, names[0], names[-1]
    tensors = vectors(base, {first: _BESIDE_A_NUMBER} if is_float else {}) | {"grad": None}
    for number in _FRACTIONS if is_float else _WHOLE_NUMBERS:
        yield f"{last}={number:g}", tensors | {f"inputs.{last}": {"scalar": number}}
    yield f"{first}=2", {f"inputs.{first}": {"scalar": 2}, "grad": None, "upstream": None}


def _twice(base: Case) -> Edits:
    """The first two operands as one tensor. Unless they broadcast, every axis gets one length."""
    first, second, *_ = operands(base)
    lengths = {length: 4 for spec in base.inputs.values() for length in spec.shape}
    edits = {} if base.inputs[first].shape == base.inputs[second].shape else resized(base, lengths)
    return edits | {f"inputs.{second}": {"same_as": first}, "grad": None, "directions": None}


@family()
def aliasing(base: Case) -> Variants:
    if len(names := operands(base)) > 1:
        yield f"{names[1]}={names[0]}", _twice(base)


@family()
def in_place(base: Case) -> Variants:
    names = operands(base)
    yield "new", {"into": "new"} | _FORWARD_ONLY
    yield names[0], {"into": names[0]} | _FORWARD_ONLY
    if base.op.elementwise:
        strided = reshaped(base, dict.fromkeys(base.inputs, (4, 9))) | {f"inputs.{names[0]}.layout": "strided"}
        yield f"{names[0]}-strided", strided | {"into": names[0]} | _FORWARD_ONLY
    if len(names) > 1:
        yield names[1], {"into": names[1]} | _FORWARD_ONLY
        yield f"{names[0]}-twice", _twice(base) | {"into": names[0]} | _FORWARD_ONLY


@family()
def forward_mode(base: Case) -> Variants:
    if base.wrt and not base.model.forward_mode:
        yield "jvp", {"forward_mode": True, "order": 2 if base.dtype in FULL_PRECISION else 1}
