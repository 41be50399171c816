"""Indexing."""

from __future__ import annotations

from typing import Any

import torch

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table
from harness.worker.index_conditions import reads_as_in_numpy
from harness.worker.subscripts import subscript

table(
    storages=["dense"],
    gather="torch.gather(x, axis, index)",
    index_select="torch.index_select(x, axis, index)",
    index_add="torch.index_add(x, axis, index, source, alpha=alpha)",
    masked_fill="torch.masked_fill(x, mask, value)",
    masked_select="torch.masked_select(x, mask)",
    embedding_bag="F.embedding_bag(indices, weight, offsets, mode=mode, per_sample_weights=per_sample_weights, "
    "include_last_offset=include_last_offset, padding_idx=padding_idx)",
)
table(
    storages=["dense"],
    missing=[r"Function Scatter\w+ returned an invalid gradient"],  # documented: for src in the shape of index only
    scatter="torch.scatter(x, axis, index, src)",
    scatter_add="torch.scatter_add(x, axis, index, src)",
    scatter_reduce="torch.scatter_reduce(x, axis, index, src, reduce, include_self=include_self)",
)


@bind("index", "torch.Tensor.__getitem__", storages=["dense"], when=reads_as_in_numpy)
def subscripted(x: Native, index: Native, index1: Native, index2: Native, index3: Native, axis: Any) -> Native:
    return x[subscript(x.dim(), axis, index, index1, index2, index3)]


@bind("index_put", "torch.ops.aten.index_put", storages=["dense"])
def index_put(
    x: Native,
    index: Native,
    values: Native,
    index1: Native,
    index2: Native,
    index3: Native,
    axis: Any,
    accumulate: bool,
) -> Native:
    items = subscript(x.dim(), axis, index, index1, index2, index3)
    return torch.ops.aten.index_put(x, [None if isinstance(one, slice) else one for one in items], values, accumulate)
