"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import numpy as np

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.common import table
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.arguments import PLAIN_LOOKUP, of_rank_4
from harness.worker.conditions import has_heads_in_batches
from harness.worker.windows import axis_pairs, output_size, per_axis

table(matmul="run_node('MatMul', a, b)")


@bind("linear", "Gemm")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    y = run_node("Gemm", x.reshape(np.prod(x.shape[:-1], dtype=int), x.shape[-1]), weight, bias, transB=1)
    return y.reshape(*x.shape[:-1], y.shape[1])


@bind(
    "attention",
    "Attention",
    when=has_heads_in_batches,
    missing=[r"inconsistent q_sequence_length \(between attn_mask and Q\)"],  # no mask broadcasts along the queries
    refusals={"refuses_scale": r"scale must be greater than 0"},
)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    inputs = [x.reshape(of_rank_4(x.shape)) for x in (q, k, v)]
    y = run_node("Attention", *inputs, mask, opset=23, is_causal=int(is_causal), scale=scale)
    return y.reshape(y.shape[-q.ndim :])


@bind("interpolate", "Resize")
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if mode == "area":
        raise Unsupported("Resize has no area mode")
    scales = sizes = None
    if scale_factor is not None and size is None and not recompute_scale_factor and not align_corners:
        scales = np.array([1, 1, *per_axis(scale_factor, x.ndim - 2)], np.float32)
    else:  # its aligned corners are those of the scaled length, not of the whole pixels in it
        recomputed = recompute_scale_factor or (align_corners and size is None)
        sizes = np.array([*x.shape[:2], *output_size(x.shape[2:], size, scale_factor, recomputed)], np.int64)
    coordinates = "align_corners" if align_corners else "asymmetric" if mode == "nearest" else "half_pixel"
    return run_node(
        "Resize",
        x,
        None,
        scales,
        sizes,
        mode="nearest" if "nearest" in mode else "cubic" if mode == "bicubic" else "linear",
        coordinate_transformation_mode=coordinates,
        nearest_mode="floor" if mode == "nearest" else "round_prefer_ceil",
        cubic_coeff_a=-0.5 if antialias else -0.75,
        exclude_outside=int(antialias),
        antialias=int(antialias),
    )


@bind("pad", "Pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    pads = np.array(axis_pairs(pad, x.ndim), np.int64).T.ravel()
    mode = {"replicate": "edge", "circular": "wrap"}.get(mode, mode)
    return run_node("Pad", x, pads, np.array(value, x.dtype), mode=mode)


table(only_in_backward=PLAIN_LOOKUP, embedding="run_node('Gather', weight, indices)")
