from __future__ import annotations

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.mxnet import adapter, bind

adapter.missing_kernel += (
    r"dot only supports float32/float64 for CPU",
    r"float16 fully connected layer is currently ?only supported by CuDNN",
    r"Operator not implemented: operator = _backward_FullyConnected",  # for sparse input
)


def _batch_axes(call: Call) -> list[tuple[int, ...]]:
    return [tensor.values.shape[:-2] for tensor in call.inputs.values() if tensor]


@bind("matmul", "mxnet.numpy.matmul", storages=["dense"])
def broadcasting_matmul(a: Native, b: Native) -> Native:
    if not hasattr(getattr(mx, "np", None), "matmul"):
        raise Unsupported("this release has no matmul that broadcasts")
    return mx.np.matmul(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()


@bind("matmul", "mxnet.ndarray.batch_dot", when=lambda call: len(set(_batch_axes(call))) == 1)
def batched_matmul(a: Native, b: Native) -> Native:
    return mx.nd.batch_dot(a, b)


@bind("matmul", "mxnet.ndarray.dot", when=lambda call: not _batch_axes(call)[1])
def matmul(a: Native, b: Native) -> Native:
    return mx.nd.dot(a, b)


@bind("linear", "mxnet.ndarray.FullyConnected")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    return mx.nd.FullyConnected(x, weight, bias, num_hidden=weight.shape[0], no_bias=bias is None, flatten=False)
