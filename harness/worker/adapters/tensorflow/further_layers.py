"""Recurrent layers, quantisation, and the rarer norms and losses."""

from __future__ import annotations

from typing import Any

import tensorflow as tf

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.tensorflow import adapter, bind
from harness.worker.adapters.tensorflow.common import table
from harness.worker.adapters.tensorflow.losses import by_element, loss_settings
from harness.worker.conditions import of_rank

table(cdist=None, weight_norm=None, grid_sample=None)
adapter.lacks("smooth_l1_loss", why="Keras's Huber does not divide by delta: it is huber_loss")


@bind("cosine_similarity", "tf.keras.losses.CosineSimilarity", only={"eps": 1e-7})
def cosine_similarity(a: Native, b: Native, axis: int, eps: float) -> Native:
    return -tf.keras.losses.CosineSimilarity(axis, **loss_settings(a, "none"))(a, b)


@bind("binary_cross_entropy", "tf.keras.losses.BinaryCrossentropy")
def binary_cross_entropy(x: Native, target: Native, weight: Native, reduction: str) -> Native:
    loss = tf.keras.losses.BinaryCrossentropy(**loss_settings(x, reduction))
    return by_element(loss, x, target, None if weight is None else tf.broadcast_to(weight, x.shape))


@bind("local_response_norm", "tf.nn.local_response_normalization", only_channels_last=True, when=of_rank(4))
def local_response_norm(x: Native, size: int, alpha: float, beta: float, k: float) -> Native:
    if size % 2 == 0:
        raise Unsupported("the kernel takes a radius, and so no even size")
    return tf.nn.local_response_normalization(x, size // 2, k, alpha / size, beta)


@bind("ctc_loss", "tf.nn.ctc_loss", only={"reduction": "none", "zero_infinity": False})
def ctc_loss(x: Native, target: Native, input_lengths: Native, target_lengths: Native, blank: int, **_: Any) -> Native:
    return tf.nn.ctc_loss(target, x, target_lengths, input_lengths, blank_index=blank)


def _quantization(x: Native, scale: Native, zero_point: Native, axis: int | None, dtype: str) -> dict[str, Any]:
    if dtype != "int8":
        raise Unsupported(f"the uniform quantisers have no {dtype}")
    if axis is not None and -len(x.shape) <= axis < 0:  # to them, -1 means None
        axis += len(x.shape)
    return {
        "scales": scale,
        "zero_points": tf.cast(zero_point, tf.int32),
        "quantization_axis": -1 if axis is None else axis,
        "quantization_min_val": -128,
        "quantization_max_val": 127,
    }


_FLOAT32_ONLY = [r"cannot compute Uniform\w+ as input #1.* was expected to be a float tensor"]


@bind("quantize", "tf.raw_ops.UniformQuantize", missing=_FLOAT32_ONLY)
def quantize(x: Native, scale: Native, zero_point: Native, axis: int | None, dtype: str) -> Native:
    levels = tf.raw_ops.UniformQuantize(input=x, Tout=tf.qint8, **_quantization(x, scale, zero_point, axis, dtype))
    return tf.bitcast(levels, tf.int8)


@bind("dequantize", "tf.raw_ops.UniformDequantize", missing=_FLOAT32_ONLY)
def dequantize(x: Native, scale: Native, zero_point: Native, axis: int | None) -> Native:
    settings = _quantization(x, scale, zero_point, axis, x.dtype.name)
    return tf.raw_ops.UniformDequantize(input=tf.bitcast(x, tf.qint8), Tout=scale.dtype, **settings)


def _recurrent(kind: Any, x: Native, weights: list[Native], *states: Native) -> Native:
    sequences = tf.transpose(x, [1, 0, 2])
    layer = kind(
        weights[1].shape[0], return_sequences=True, return_state=True, dtype=x.dtype.name, recurrent_initializer="zeros"
    )
    layer.build(sequences.shape)
    others = [one.value for one in layer.non_trainable_variables]
    (y, *last), _ = layer.stateless_call(weights, others, sequences, initial_state=list(states))
    return [tf.transpose(y, [1, 0, 2]), *last]


@bind("lstm", "tf.keras.layers.LSTM")
def lstm(
    x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native, c0: Native
) -> Native:
    weights = [tf.transpose(weight_ih), tf.transpose(weight_hh), bias_ih + bias_hh]  # it has one bias
    return _recurrent(tf.keras.layers.LSTM, x, weights, h0, c0)


def _update_gate_first(stacked: Native) -> Native:
    reset, update, new = tf.split(stacked, 3)
    return tf.transpose(tf.concat([update, reset, new], 0))


@bind("gru", "tf.keras.layers.GRU")
def gru(x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native) -> Native:
    weights = [_update_gate_first(one) for one in (weight_ih, weight_hh, tf.stack([bias_ih, bias_hh], 1))]
    return _recurrent(tf.keras.layers.GRU, x, weights, h0)
