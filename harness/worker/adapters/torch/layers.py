"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import torch.nn.functional as F

from harness.worker.adapter import Native
from harness.worker.adapters.torch import bind
from harness.worker.adapters.torch.common import table
from harness.worker.windows import per_axis

table(storages=["dense", "coo", "csr"], matmul="torch.matmul(a, b)", linear="F.linear(x, weight, bias)")


@bind("attention", "torch.nn.functional.scaled_dot_product_attention", storages=["dense"])
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    later: dict[str, Any] = {}  # keywords that old releases do not know, even with their defaults
    if scale is not None:
        later["scale"] = scale
    if enable_gqa:
        later["enable_gqa"] = True
    return F.scaled_dot_product_attention(q, k, v, mask, is_causal=is_causal, **later)


@bind("interpolate", "torch.nn.functional.interpolate", storages=["dense"])
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    size = size and per_axis(size, x.ndim - 2)
    scale_factor = scale_factor and per_axis(scale_factor, x.ndim - 2)
    return F.interpolate(x, size, scale_factor, mode, align_corners or None, recompute_scale_factor, antialias)


table(
    storages=["dense"],
    missing=[r"Padding size \d+ is not supported for \d+D input", r"padding with non-constant padding are"],
    pad="F.pad(x, pad, mode, value)",
)
table(
    storages=["dense"],
    embedding="F.embedding(indices, weight, padding_idx, scale_grad_by_freq=scale_grad_by_freq)",
)
