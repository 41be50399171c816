from __future__ import annotations

from harness.worker.adapter import Native
from harness.worker.adapters.caffe2 import bind


@bind("relu", "caffe2.Relu")
def relu(x: Native) -> Native:
    return x.Net().Relu(x, "y")


@bind("elu", "caffe2.Elu")
def elu(x: Native, alpha: float) -> Native:
    return x.Net().Elu(x, "y", alpha=float(alpha))
