"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import paddle.nn.functional as F

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.paddle import bind
from harness.worker.adapters.paddle.common import table
from harness.worker.conditions import has_matching_heads
from harness.worker.windows import axis_pairs, data_format, per_axis


def _starts_sparse(call: Call) -> bool:
    a = call.inputs["a"]
    return bool(a and a.storage != "dense")


table(matmul="paddle.matmul(a, b)", linear="F.linear(x, paddle.t(weight), bias)")
table(
    storages=["dense", "coo", "csr"],
    when=_starts_sparse,
    missing=[r"Not support CPU kernel of 'sparse.matmul'"],
    matmul="paddle.sparse.matmul(a, b)",
)


@bind(
    "attention",
    "paddle.nn.functional.scaled_dot_product_attention",
    when=has_matching_heads,
    conventions=["causal_replaces_mask"],
)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    added = list(range(4 - q.ndim))  # a batch, and a head
    q, k, v = ((x.unsqueeze(added) if added else x).transpose([0, 2, 1, 3]) for x in (q, k, v))
    y = F.scaled_dot_product_attention(q, k, v, mask, is_causal=is_causal, scale=scale, enable_gqa=enable_gqa)
    y = y.transpose([0, 2, 1, 3])
    return y.squeeze(added) if added else y


@bind(
    "interpolate",
    "paddle.nn.functional.interpolate",
    conventions=["copies_unchanged_axis"],
    missing=[r"'NEAREST' only support 4-D"],
)
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
    channels_last: bool,
) -> Native:
    if mode == "nearest-exact":
        raise Unsupported("interpolate has no nearest-exact mode")
    # Old releases lack these two.
    asked = {"recompute_scale_factor": recompute_scale_factor, "antialias": antialias}
    return F.interpolate(
        x,
        None if size is None else per_axis(size, x.ndim - 2),
        None if scale_factor is None else per_axis(scale_factor, x.ndim - 2),
        mode,
        align_corners,
        data_format=data_format("DHW"[5 - x.ndim :], channels_last),
        **{name: True for name in asked if asked[name]},
    )


@bind("pad", "paddle.nn.functional.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    pairs = axis_pairs(pad, x.ndim)
    if 3 <= x.ndim <= 5 and pairs[:2] == [[0, 0], [0, 0]]:  # the spatial axes, from the last
        widths = [width for pair in pairs[:1:-1] for width in pair]
        return F.pad(x, widths, mode, value, data_format(["L", "HW", "DHW"][x.ndim - 3], False))
    if mode != "constant":
        raise Unsupported(f"{mode} padding takes the spatial axes of ranks 3 to 5 only")
    return F.pad(x, [width for pair in pairs for width in pair], mode, value)  # all axes, from the first


@bind("embedding", "paddle.nn.functional.embedding", conventions=["padding_gives_zeros"])
def embedding(indices: Native, weight: Native, padding_idx: int | None, scale_grad_by_freq: bool) -> Native:
    if scale_grad_by_freq:  # old releases lack it
        return F.embedding(indices, weight, padding_idx, scale_grad_by_freq=True)
    return F.embedding(indices, weight, padding_idx)
