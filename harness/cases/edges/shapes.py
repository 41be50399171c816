"""Lengths at which kernels change their path, and axes of length zero and one."""

from harness.cases.case import Case
from harness.cases.edges.family import (
    Edits,
    Variants,
    family,
    operands,
    reshaped,
    resized,
    up_to_order,
    vectors,
)

_AROUND_VECTOR_WIDTHS = (2, 9, 15, 16, 33)
# Past what a sum in the dtype itself can count to, or hold.
_LONG = {"bfloat16": 600, "float16": 70_000, "float32": 20_000_000}


def _axis_lengths(base: Case) -> list[int]:
    return list(dict.fromkeys(length for name in base.model.inputs for length in base.inputs[name].shape))


@family()
def lengths(base: Case) -> Variants:
    order, data = up_to_order(base, 1), base.inputs[operands(base)[0]]
    if base.op.elementwise:
        for length in (1, *_AROUND_VECTOR_WIDTHS[:-1]):
            yield str(length), vectors(base, {}, length) | order
        return
    for old in _axis_lengths(base):
        for new in _AROUND_VECTOR_WIDTHS if (old,) == data.shape[-1:] else (17,):
            if new != old:
                yield f"{old}-to-{new}", resized(base, {old: new}) | order


@family(about_values=True)
def long(base: Case) -> Variants:
    """One long axis of positive terms, and all others of length one."""
    name = operands(base)[0]
    if base.op.elementwise or base.dtype not in _LONG or not base.inputs[name].shape:
        return
    length, last = _LONG[base.dtype], base.inputs[name].shape[-1]
    edits: Edits = resized(base, dict.fromkeys(_axis_lengths(base), 1) | {last: length})
    shape = tuple(length if old == last else 1 for old in base.inputs[name].shape)
    edits[f"inputs.{name}"] = {"shape": shape, "random": "uniform", "low": 0.5, "high": 1}
    slow = {"tags": ["slow"], "order": 0} if length > 1_000_000 else up_to_order(base, 1)
    yield str(length), edits | slow


@family(keeps_invalid=True)
def degenerate(base: Case) -> Variants:
    order = up_to_order(base, 1)
    if base.op.elementwise:
        for label, shape in (("scalar", ()), ("0", (0,)), ("2x0x3", (2, 0, 3))):
            yield label, reshaped(base, dict.fromkeys(base.inputs, shape)) | order
        return
    for old in _axis_lengths(base):
        for new in {0, 1} - {old}:
            yield f"{old}-to-{new}", resized(base, {old: new}) | order
    yield "all-1", resized(base, dict.fromkeys(_axis_lengths(base), 1)) | order
