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
    layer = fluid.dygraph.BatchNorm(
        running_mean.shape[0],
        momentum=float(momentum),
        epsilon=float(eps),
        data_layout="NHWC" if channels_last else "NCHW",
        use_global_stats=not training,  # eval() would forbid backward
    )
    # Under the keys of its state_dict. Assigning them would demand parameters that the layer made.
    vars(layer).update(weight=weight, bias=bias, _mean=running_mean, _variance=running_var)
    y = layer(x)
    return y, running_mean, running_var
