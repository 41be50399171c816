from __future__ import annotations

from typing import Any

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import bind
from harness.worker.windows import axis_pairs


@bind("pad", "mxnet.ndarray.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    widths = [width for pair in axis_pairs(pad, x.ndim) for width in pair]
    if x.ndim not in (4, 5) or any(widths[:4]):
        raise Unsupported("pad takes the spatial axes of ranks 4 and 5 only")
    if mode == "circular" or min(widths) < 0:
        raise Unsupported("pad neither wraps nor crops")
    return mx.nd.pad(x, mode=mode.replace("replicate", "edge"), pad_width=widths, constant_value=value)


def _has_no_scalar(call: Call) -> bool:
    return all(tensor and tensor.values.ndim for tensor in call.inputs.values())


@bind("embedding", "mxnet.ndarray.Embedding", storages=["dense", "row_sparse"], when=_has_no_scalar)
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if padding_idx is not None or scale_grad_by_freq or weight.ndim != 2:
        raise Unsupported("Embedding takes a matrix, and neither padding_idx nor scale_grad_by_freq")
    rows, features = weight.shape
    if weight.stype == "row_sparse":  # old releases lack sparse_grad
        return mx.nd.Embedding(indices, weight, rows, features, weight.dtype, sparse_grad=True)
    return mx.nd.Embedding(indices, weight, rows, features, weight.dtype)
