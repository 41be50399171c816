from __future__ import annotations

from paddle import fluid

from harness.worker.adapter import Native
from harness.worker.adapters.paddle_fluid import bind


@bind("relu", "paddle.fluid.layers.relu")
def relu(x: Native) -> Native:
    return fluid.layers.relu(x)


@bind("elu", "paddle.fluid.layers.elu")
def elu(x: Native, alpha: float) -> Native:
    return fluid.layers.elu(x, float(alpha))


@bind("batch_norm", "paddle.fluid.dygraph.BatchNorm", float32_inputs=["gamma", "beta", "running_mean", "running_var"])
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
    weight = fluid.layers.ones(running_mean.shape, running_mean.dtype) if fix_gamma or gamma is None else gamma
    bias = fluid.layers.zeros(running_mean.shape, running_mean.dtype) if beta is None else beta
    # Backward wants gradients for both or for neither, so a stand-in follows the other.
    if weight is not gamma:
        weight.stop_gradient = bias.stop_gradient
    if bias is not beta:
        bias.stop_gradient = weight.stop_gradient
    attrs = {
        "momentum": float(momentum),
        "epsilon": float(eps),
        "is_test": False,  # which would forbid backward
        "use_global_stats": not training,
        "data_layout": "NHWC" if channels_last else "NCHW",
    }
    # The layer's own call. The layer itself only takes parameters that it made.
    statistics = running_mean, running_var
    y = fluid.core.ops.batch_norm(x, weight, bias, *statistics, *statistics, *sum(attrs.items(), ()))[0]
    return y, running_mean, running_var
