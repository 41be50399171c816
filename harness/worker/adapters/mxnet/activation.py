from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import bind


@bind("relu", "mxnet.ndarray.Activation")
def relu(x: Native) -> Native:
    return mx.nd.Activation(x, act_type="relu")


@bind("elu", "mxnet.ndarray.LeakyReLU")
def elu(x: Native, alpha: float) -> Native:
    return mx.nd.LeakyReLU(x, act_type="elu", slope=alpha)
