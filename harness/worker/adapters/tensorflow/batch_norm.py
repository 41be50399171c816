from __future__ import annotations

import tensorflow as tf

from harness.worker.adapter import Native
from harness.worker.adapters.tensorflow import bind


@bind(
    "batch_norm",
    "tf.raw_ops.FusedBatchNormV3",
    conventions=["momentum_weights_new", "unbiased_running_var"],
    float32_inputs=["gamma", "beta", "running_mean", "running_var"],
)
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
    channels_last: bool,
) -> Native:
    shape = x.shape
    if len(shape) < 4:  # the kernel takes ranks 4 and 5
        x = tf.reshape(x, [shape[0], 1, *shape[1:]] if channels_last else [*shape, 1, 1][:4])
    y, mean, variance = tf.raw_ops.FusedBatchNormV3(
        x=x,
        scale=tf.ones_like(running_mean) if fix_gamma or gamma is None else gamma,
        offset=tf.zeros_like(running_mean) if beta is None else beta,
        mean=running_mean,
        variance=running_var,
        epsilon=eps,
        exponential_avg_factor=1 - momentum,
        data_format=("N{}C" if channels_last else "NC{}").format("DHW" if len(shape) == 5 else "HW"),
        is_training=training,
    )[:3]
    if not training:  # the kernel's statistics then have no meaning, and no caller stores them
        mean, variance = running_mean, running_var
    return tf.reshape(y, shape) if len(shape) < 4 else y, mean, variance
