from __future__ import annotations

import mxnet as mx

from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import bind


@bind("softmax", "mxnet.ndarray.softmax")
def softmax(x: Native, axis: int) -> Native:
    return mx.nd.softmax(x, axis=axis)


@bind("log_softmax", "mxnet.ndarray.log_softmax")
def log_softmax(x: Native, axis: int) -> Native:
    return mx.nd.log_softmax(x, axis=axis)
