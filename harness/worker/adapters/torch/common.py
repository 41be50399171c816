"""What the bindings share: the names that a row may use, and the words of the dispatcher."""

import torch
import torch.nn.functional as F

from harness.worker.adapters.torch import adapter
from harness.worker.conditions import has_dtype, has_sparse_input, takes_gradient, takes_tangents, writes_into
from harness.worker.table import Table
from harness.worker.windows import per_axis

table = Table(adapter, {"torch": torch, "F": F, "per_axis": per_axis}, {"F": "torch.nn.functional"})

_DTYPES = {
    "float16": "Half",
    "bfloat16": "BFloat16",
    "float32": "Float",
    "float64": "Double",
    "uint8": "Byte",
    "int8": "Char",
    "int16": "Short",
    "int32": "Int",
    "int64": "Long",
    "bool": "Bool",
}

adapter.unregistered = {
    **{f"not implemented for '{name}'": has_dtype(dtype) for dtype, name in _DTYPES.items()},
    r"Could not run '[\w:.]+' with arguments from the 'Sparse\w+' backend": has_sparse_input,
    r"Could not run '[\w:.]+' with arguments from the 'CUDA' backend": lambda call: "cuda" in adapter.options,
    r"does not support bool input": has_dtype("bool"),
    r"unsupported tensor layout: Sparse|[Ss]parse \w+ tensors do not have": has_sparse_input,
    r"derivative for [\w:]+ is not implemented": takes_gradient,
    r"forward AD with \S+ that does not support it": takes_tangents,
    r"unexpected keyword argument 'out'|invalid combination of arguments - got \(.*out=": writes_into,
    r"vmap: We do not (yet )?support|Batching rule not implemented": lambda call: "vmap" in adapter.options,
    r"does not currently support double backward": lambda call: bool(call.directions),
}
adapter.unknown_to_old_releases = [
    r"received an invalid combination of arguments",
    r"requires the '\w+' tensor to be strided|of a sparse tensor is made to be non-differentiable",
]
