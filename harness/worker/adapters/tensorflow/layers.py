"""Products, attention, resizing and lookup."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.arguments import PLAIN_LOOKUP, of_rank_4
from harness.worker.conditions import has_heads_in_batches
from harness.worker.windows import axis_pairs, output_size


def _has_vector(call: Call) -> bool:
    return any(tensor and tensor.values.ndim == 1 for tensor in call.inputs.values())


def _is_one_sparse_matrix(call: Call) -> bool:
    kinds = sorted((tensor.storage, tensor.values.ndim) for tensor in call.inputs.values() if tensor)
    return kinds == [("coo", 2), ("dense", 2)]


table(matmul="tf.linalg.matmul(a, b)")


@bind("matmul", "tf.linalg.matvec", when=_has_vector)
def matvec(a: Native, b: Native) -> Native:
    if len(b.shape) != 1:
        return tf.linalg.matvec(b, a, transpose_a=True)
    return tf.linalg.matvec(a[None], b)[0]


table(storages=["dense", "coo"], when=_is_one_sparse_matrix, matmul="tf.sparse.sparse_dense_matmul(a, b)")


@bind("linear", "tf.compat.v1.nn.xw_plus_b")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    rows = x[None] if len(x.shape) == 1 else x
    if bias is None:
        y = tf.linalg.matmul(rows, weight, transpose_b=True)
    else:
        y = tf.compat.v1.nn.xw_plus_b(rows, tf.transpose(weight), bias)
    return y[0] if len(x.shape) == 1 else y


@bind("attention", "tf.keras.ops.dot_product_attention", when=has_heads_in_batches)
def attention(
    q: Native, k: Native, v: Native, mask: Native, is_causal: bool, scale: float | None, enable_gqa: bool
) -> Native:
    shape = [*q.shape[:-1], v.shape[-1]]
    q, k, v = (tf.transpose(tf.reshape(x, of_rank_4(x.shape)), [0, 2, 1, 3]) for x in (q, k, v))
    bias, mask = (None, mask) if mask is None or mask.dtype == tf.bool else (mask, None)
    y = tf.keras.ops.dot_product_attention(q, k, v, bias, mask, scale, is_causal)
    return tf.reshape(tf.transpose(y, [0, 2, 1, 3]), shape)


def _size(x: Native, size: Any, scale_factor: Any, mode: str, recomputed: bool) -> list[int]:
    if len(x.shape) != 4 or mode in ("linear", "trilinear", "area"):
        raise Unsupported("TensorFlow resizes images only, and its area weighs parts of pixels")
    if x.dtype != tf.float32 and "nearest" not in mode:
        raise Unsupported(f"{mode} resizing gives float32 only")
    return output_size(x.shape[1:3], size, scale_factor, recomputed)


@bind("interpolate", "tf.image.resize", only_channels_last=True, conventions=["keys_cubic"])
def interpolate(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    size = _size(x, size, scale_factor, mode, recompute_scale_factor)
    return tf.image.resize(x, size, mode.replace("-exact", ""), antialias=antialias)


@bind(
    "interpolate",
    "tf.compat.v1.image.resize",
    only_channels_last=True,
    when=lambda call: call.attrs["align_corners"] or call.attrs["mode"] == "nearest",
)
def interpolate_from_corners(
    x: Native,
    size: Any,
    scale_factor: Any,
    mode: str,
    align_corners: bool,
    recompute_scale_factor: bool,
    antialias: bool,
) -> Native:
    if antialias or mode == "nearest-exact":
        raise Unsupported("the resize that starts from the corners has neither antialias nor nearest-exact")
    size = _size(x, size, scale_factor, mode, recompute_scale_factor)
    return tf.compat.v1.image.resize(x, size, mode, align_corners)


@bind("pad", "tf.pad")
def pad(x: Native, pad: Any, mode: str, value: float) -> Native:
    if mode in ("replicate", "circular") or min(pad, default=0) < 0:
        raise Unsupported("pad neither replicates, wraps nor crops")
    return tf.pad(x, tf.reshape(tf.constant(axis_pairs(pad, len(x.shape)), tf.int32), [-1, 2]), mode, value)


table(only_in_backward=PLAIN_LOOKUP, embedding="tf.nn.embedding_lookup(weight, indices)")
