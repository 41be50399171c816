from __future__ import annotations

import math

import mxnet as mx

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind

adapter.lacks("celu", "hardswish", "log_sigmoid", "mish")


@bind("relu", "mxnet.ndarray.Activation")
def relu(x: Native) -> Native:
    return mx.nd.Activation(x, act_type="relu")


@bind("relu6", "mxnet.ndarray.clip")
def relu6(x: Native) -> Native:
    return mx.nd.clip(x, 0, 6)


@bind("leaky_relu", "mxnet.ndarray.LeakyReLU")
def leaky_relu(x: Native, negative_slope: float) -> Native:
    return mx.nd.LeakyReLU(x, act_type="leaky", slope=negative_slope)


@bind("elu", "mxnet.ndarray.LeakyReLU")
def elu(x: Native, alpha: float) -> Native:
    return mx.nd.LeakyReLU(x, act_type="elu", slope=alpha)


@bind("selu", "mxnet.ndarray.LeakyReLU")
def selu(x: Native) -> Native:
    return mx.nd.LeakyReLU(x, act_type="selu")


@bind("hardsigmoid", "mxnet.ndarray.hard_sigmoid")
def hardsigmoid(x: Native) -> Native:
    return mx.nd.hard_sigmoid(x, alpha=1 / 6, beta=0.5)


@bind("hardtanh", "mxnet.ndarray.clip")
def hardtanh(x: Native, min_val: float, max_val: float) -> Native:
    return mx.nd.clip(x, min_val, max_val)


@bind("clip", "mxnet.ndarray.clip")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return mx.nd.clip(x, -math.inf if min is None else min, math.inf if max is None else max)


@bind("sigmoid", "mxnet.ndarray.Activation")
def sigmoid(x: Native) -> Native:
    return mx.nd.Activation(x, act_type="sigmoid")


@bind("softplus", "mxnet.ndarray.Activation")
def softplus(x: Native, beta: float) -> Native:
    if beta != 1:
        raise Unsupported("softrelu has no beta")
    return mx.nd.Activation(x, act_type="softrelu")


@bind("tanh", "mxnet.ndarray.Activation")
def tanh(x: Native) -> Native:
    return mx.nd.Activation(x, act_type="tanh")


@bind("softsign", "mxnet.ndarray.Activation")
def softsign(x: Native) -> Native:
    return mx.nd.Activation(x, act_type="softsign")


@bind("silu", "mxnet.gluon.nn.Swish")
def silu(x: Native) -> Native:
    return mx.gluon.nn.Swish()(x)


@bind("gelu", "mxnet.ndarray.LeakyReLU")
def gelu(x: Native, approximate: str) -> Native:
    if approximate != "none":
        raise Unsupported("MXNet's gelu has no tanh approximation")
    return mx.nd.LeakyReLU(x, act_type="gelu")
