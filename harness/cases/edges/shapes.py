"""Lengths and ranks at which kernels change their path, and axes of length zero and one."""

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
from harness.protocol.dtypes import HALF_TYPES

_AROUND_VECTOR_WIDTHS = (2, 9, 15, 16, 33)
_AROUND_TILES = (63, 64, 65, 127, 128, 129, 257)
_WHOLE_AND_PART_TILES = (128, 257)
_MILLIONS = 2_000_000
_HIGH_RANK = 5  # kernels that are instantiated for each rank often stop at 4
# Past what a sum in the dtype itself can count to, or hold.
_LONG = {"bfloat16": 600, "float16": 70_000, "float32": 20_000_000}


def _axis_lengths(base: Case) -> list[int]:
    return list(dict.fromkeys(length for name in base.model.inputs for length in base.inputs[name].shape))


@family()
def lengths(base: Case) -> Variants:
    order, data = up_to_order(base, 1), base.inputs[operands(base)[0]]
    if base.op.elementwise:
        for length in (1, *_AROUND_VECTOR_WIDTHS[:-1], *_WHOLE_AND_PART_TILES):
            yield str(length), vectors(base, {}, length) | order
        return
    for old in _axis_lengths(base):
        is_last = (old,) == data.shape[-1:]
        for new in (*_AROUND_VECTOR_WIDTHS, *_AROUND_TILES) if is_last else (17, *_WHOLE_AND_PART_TILES):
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
    if base.dtype in HALF_TYPES and base.wrt and last in (base.shape or ()):  # backward adds along the axis too
        shape = tuple(length if old == last else 1 for old in base.shape or ())
        upstream = {"shape": shape, "random": "uniform", "low": 0.75, "high": 1.5}
        yield f"{length}-positive-upstream", edits | slow | {"upstream": upstream}


@family(costly=True, kinds=("float",))
def millions(base: Case) -> Variants:
    """Equal terms round the same way at every step of a sum, so the errors never cancel."""
    name = operands(base)[0]
    shape = base.inputs[name].shape
    if "axis" not in base.op.attrs or not shape:
        return
    edits = resized(base, {shape[-1]: _MILLIONS}) | {"order": 0}
    for label, axis, lengths in ("inner", 1, (1, _MILLIONS)), ("outer", 0, (_MILLIONS, 2)):
        yield label, edits | {f"inputs.{name}": {"shape": lengths, "values": 0.1}, "attrs.axis": axis}


@family()
def ranks(base: Case) -> Variants:
    """More axes, before and after those of the data and of the inputs that have its rank."""
    rank, axis = len(base.inputs[operands(base)[0]].shape), base.attrs.get("axis")
    if base.op.elementwise or not 0 < rank < _HIGH_RANK:
        return
    more = (2, 3, 2, 2)[: _HIGH_RANK - rank]
    alike = {name: spec.shape for name, spec in base.inputs.items() if len(spec.shape) == rank}
    for label, before, after in ("leading", more, ()), ("trailing", (), more):
        edits = reshaped(base, {name: (*before, *shape, *after) for name, shape in alike.items()})
        if isinstance(axis, int):
            edits["attrs.axis"] = axis % rank + len(before)
        yield f"{_HIGH_RANK}-{label}", edits | up_to_order(base, 1)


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
