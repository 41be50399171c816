"""The same data another way: in another layout, sparse, broadcast, or differentiated otherwise."""

import numpy as np

from harness.cases.case import Case
from harness.cases.edges.family import FULL_PRECISION, Edits, Variants, family, operands, reshaped, up_to_order

_TENSOR = (2, 3, 4, 5)


def _as_tensors(base: Case, shape: tuple[int, ...]) -> Edits:
    """Element-wise operands take this shape; others keep theirs."""
    return (reshaped(base, dict.fromkeys(base.inputs, shape)) if base.op.elementwise else {}) | up_to_order(base, 1)


def _expanded(base: Case, name: str) -> Edits:
    """Random values repeat by themselves in this layout. Of written ones, the first slice is repeated."""
    spec = base.inputs[name]
    if spec.source is None or not spec.size:
        return {f"inputs.{name}.layout": "expanded"}
    shape = _TENSOR if base.op.elementwise else spec.shape
    first = np.resize(spec.tensor("").values, shape[1:])
    return {f"inputs.{name}": {"shape": shape, "values": first, "dtype": spec.model.dtype, "layout": "expanded"}}


@family()
def layouts(base: Case) -> Variants:
    names, tensors = operands(base), _as_tensors(base, _TENSOR)
    for name in names:
        yield f"{name}=strided", tensors | {f"inputs.{name}.layout": "strided"}
    if base.op.elementwise or len(base.inputs[names[0]].shape) > 2:
        yield f"{names[0]}=channels_last", tensors | {f"inputs.{names[0]}.layout": "channels_last"}
    for name in names:
        if base.op.elementwise or len(base.inputs[name].shape) > 1:
            yield f"{name}=transposed", tensors | {f"inputs.{name}.layout": "transposed"}
    yield f"{names[0]}=offset", tensors | {f"inputs.{names[0]}.layout": "offset"}
    yield f"{names[0]}=expanded", tensors | _expanded(base, names[0])
    if base.wrt and (shape := _TENSOR if base.op.elementwise else base.shape):
        upstream = {"shape": shape, "random": "uniform", "low": 0.5, "high": 1.5}
        yield "upstream=strided", tensors | {"upstream": upstream | {"layout": "strided"}}
        yield "upstream=expanded", tensors | {"upstream": {"values": 1.5, "layout": "expanded"}}  # as from a sum
    if base.op.elementwise and len(names) == 2:
        for label, shapes in {"outer": ((4, 1), (1, 5)), "row": ((4, 5), (5,)), "scalar": ((), (4, 5))}.items():
            edits = reshaped(base, dict.fromkeys(base.inputs, (4, 5)) | dict(zip(names, shapes, strict=True)))
            yield f"broadcast-{label}", edits | up_to_order(base, 2)


@family()
def sparse(base: Case) -> Variants:
    names, tensors = operands(base), _as_tensors(base, (4, 5))

    def stored(name: str, storage: str) -> Edits:
        return {f"inputs.{name}.storage": storage, f"inputs.{name}.density": 0.6}

    for storage in ("coo", "csr", "row_sparse"):
        yield f"{names[0]}={storage}", tensors | stored(names[0], storage)
        if base.op.elementwise and len(names) == 2:
            yield f"both={storage}", tensors | stored(names[0], storage) | stored(names[1], storage)
            column = reshaped(base, dict.fromkeys(base.inputs, (1, 5)) | {names[0]: (4, 1)}) | up_to_order(base, 1)
            yield f"{names[0]}={storage}-broadcast", column | stored(names[0], storage)


@family(about_values=True)
def derivatives(base: Case) -> Variants:
    if base.wrt and base.dtype in FULL_PRECISION and base.model.order < 2:
        yield "second", {"order": 2}
    if len(base.wrt) > 1 and base.dtype == "float32":
        for name in base.wrt:
            yield f"only-{name}", {"grad": [name], "order": 1}
