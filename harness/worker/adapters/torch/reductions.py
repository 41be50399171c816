"""Reductions and softmax."""

from __future__ import annotations

import torch

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table
from harness.worker.arguments import Axis


@bind(
    "sum",
    "torch.sum",
    missing=[r"expand is unsupported for Sparse", r"on CSR tensors with keepdim=False is unsupported"],
)
def sum_(x: Native, axis: Axis, keepdims: bool) -> Native:
    return torch.sum(x) if axis is None and not keepdims else torch.sum(x, axis, keepdims)


table(
    storages=["dense"],
    mean="torch.mean(x, axis, keepdims)",
    argmax="torch.argmax(x, axis, keepdims)",
    argmin="torch.argmin(x, axis, keepdims)",
    norm="torch.linalg.vector_norm(x, ord, axis, keepdims)",
)


@bind("prod", "torch.prod", storages=["dense"])
def prod(x: Native, axis: Axis, keepdims: bool) -> Native:
    if isinstance(axis, tuple):
        raise Unsupported("torch.prod takes one axis or all")
    if axis is None:
        return torch.prod(x).reshape([1] * x.dim() if keepdims else [])
    return torch.prod(x, axis, keepdims)


@bind("max", "torch.amax", storages=["dense"])
def max_(x: Native, axis: Axis, keepdims: bool) -> Native:
    return torch.amax(x, tuple(range(x.dim())) if axis is None else axis, keepdims)


@bind("min", "torch.amin", storages=["dense"])
def min_(x: Native, axis: Axis, keepdims: bool) -> Native:
    return torch.amin(x, tuple(range(x.dim())) if axis is None else axis, keepdims)


def _whole_as_int(correction: float) -> float:
    """torch 1 refuses a float, even a whole one."""
    return int(correction) if correction % 1 == 0 and abs(correction) < 2**63 else correction


@bind("var", "torch.var", storages=["dense"], conventions=["divides_by_zero"])
def var(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    return torch.var(x, axis, correction=_whole_as_int(correction), keepdim=keepdims)


@bind("std", "torch.std", storages=["dense"], conventions=["divides_by_zero"])
def std(x: Native, axis: Axis, keepdims: bool, correction: float) -> Native:
    return torch.std(x, axis, correction=_whole_as_int(correction), keepdim=keepdims)


@bind("logsumexp", "torch.logsumexp", storages=["dense"])
def logsumexp(x: Native, axis: Axis, keepdims: bool) -> Native:
    return torch.logsumexp(x, tuple(range(x.dim())) if axis is None else axis, keepdims)


@bind("cumsum", "torch.cumsum", storages=["dense"])
def cumsum(x: Native, axis: int | None) -> Native:
    return torch.cumsum(x.flatten(), 0) if axis is None else torch.cumsum(x, axis)


@bind("cumprod", "torch.cumprod", storages=["dense"])
def cumprod(x: Native, axis: int | None) -> Native:
    return torch.cumprod(x.flatten(), 0) if axis is None else torch.cumprod(x, axis)


table(storages=["dense"], softmax="F.softmax(x, axis)", log_softmax="F.log_softmax(x, axis)")
table(
    storages=["coo"],
    conventions=["stored_entries_only"],
    softmax="torch.sparse.softmax(x, axis)",
    log_softmax="torch.sparse.log_softmax(x, axis)",
)
