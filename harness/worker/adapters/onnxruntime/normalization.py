"""Batch norm and its relatives."""

from __future__ import annotations

import numpy as np
from onnx import TensorProto

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node
from harness.worker.arguments import Axis, axes_last, rms_eps


@bind("batch_norm", "BatchNormalization", conventions=["float32_attributes"])
def batch_norm(
    x: Native,
    gamma: Native,
    beta: Native,
    running_mean: Native,
    running_var: Native,
    training: bool,
    eps: float,
    momentum: float,
    fix_gamma: bool,
) -> Native:
    scale = np.ones_like(running_mean) if fix_gamma or gamma is None else gamma
    inputs = x, scale, np.zeros_like(running_mean) if beta is None else beta, running_mean, running_var
    if training:
        return run_node("BatchNormalization", *inputs, outputs=3, epsilon=eps, momentum=momentum, training_mode=1)
    return run_node("BatchNormalization", *inputs, epsilon=eps), running_mean, running_var


def _affine(x: Native, gamma: Native, beta: Native, shape: list[int]) -> tuple[Native, Native]:
    return np.ones(shape, x.dtype) if gamma is None else gamma, np.zeros(shape, x.dtype) if beta is None else beta


def _stash_type(x: Native) -> int:
    """The type of the statistics, which is float32 unless it is given."""
    return int(TensorProto.DOUBLE if x.dtype == np.float64 else TensorProto.FLOAT)


@bind("layer_norm", "LayerNormalization", conventions=["float32_attributes"])
def layer_norm(x: Native, gamma: Native, beta: Native, axis: Axis, eps: float) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    parameters = [np.ones(lengths, x.dtype) if gamma is None else gamma, *([] if beta is None else [beta])]
    y = run_node("LayerNormalization", x.transpose(order), *parameters, axis=-len(lengths), epsilon=eps)
    return y.transpose(back)


@bind("rms_norm", "RMSNormalization", conventions=["float32_attributes"])
def rms_norm(x: Native, gamma: Native, axis: Axis, eps: float | None) -> Native:
    order, back, lengths = axes_last(x.shape, axis)
    inputs = x.transpose(order), np.ones(lengths, x.dtype) if gamma is None else gamma
    y = run_node(
        "RMSNormalization",
        *inputs,
        opset=23,
        axis=-len(lengths),
        epsilon=rms_eps(eps, x.dtype),
        stash_type=_stash_type(x),
    )
    return y.transpose(back)


@bind("group_norm", "GroupNormalization", conventions=["float32_attributes"])
def group_norm(x: Native, gamma: Native, beta: Native, num_groups: int, eps: float) -> Native:
    inputs = (x, *_affine(x, gamma, beta, x.shape[1:2]))
    return run_node("GroupNormalization", *inputs, num_groups=num_groups, epsilon=eps, stash_type=_stash_type(x))


@bind("instance_norm", "InstanceNormalization")
def instance_norm(x: Native, gamma: Native, beta: Native, eps: float) -> Native:
    return run_node("InstanceNormalization", x, *_affine(x, gamma, beta, x.shape[1:2]), epsilon=eps)


@bind("l2_normalize", "LpNormalization", conventions=["no_eps"])
def l2_normalize(x: Native, axis: Axis, eps: float) -> Native:
    if not isinstance(axis, int):
        raise Unsupported("onnxruntime normalises along one axis only")
    return run_node("LpNormalization", x, axis=axis, p=2)
