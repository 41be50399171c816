"""Apache MXNet, through its `nd` API."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Sequence

import mxnet as mx
import numpy as np

from harness.protocol import storage
from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Native, Unsupported
from harness.worker.adapters.mxnet.passes import MXNetPasses
from harness.worker.conditions import has_dtype, has_sparse_input

_SINCE_1_6 = ("bool",) if hasattr(mx, "np") else ()
BFLOAT16 = np.dtype([("bfloat16", np.uint16)])  # as MXNet spells it, since 1.7
_name_of = lru_cache(maxsize=None)(str)  # NumPy spells a dtype's name anew each time


class MXNet(Adapter):
    name = "mxnet"
    version = mx.__version__
    dtypes = ("float16", "bfloat16", "float32", "float64", "uint8", "int8", "int32", "int64", *_SINCE_1_6)
    storages = ("dense", "csr", "row_sparse")
    has_scalars = False
    passes = MXNetPasses

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            mx.gpu(0).__enter__()  # the default for every new array
            self.require_cuda_build(not self.device_is_lost())

    def reset(self) -> None:
        mx.autograd.set_recording(False)  # a backward pass that raises may leave these on
        mx.autograd.set_training(False)
        if not self.is_before("1.5"):
            mx.set_np_shape(False)

    def prepare(self, call: Call) -> None:
        if self.is_before("1.7") and has_dtype("bfloat16")(call):
            raise Unsupported("mxnet has no bfloat16 before 1.7")
        if has_dtype("bfloat16")(call) and has_sparse_input(call):
            raise Unsupported("the mxnet adapter builds bfloat16 in dense storage only")
        shapes = [*(call.shapes or {}).values(), *(tensor.values.shape for tensor in call.inputs.values() if tensor)]
        if any(0 in shape for shape in shapes):
            if self.is_before("1.5"):
                raise Unsupported("mxnet has no empty tensors before 1.5")
            mx.set_np_shape(True)  # without which a length of 0 means unknown

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values, dtype = tensor.values, tensor.dtype
        if dtype == "bfloat16":  # as bits, since amp_cast loses the sign of a zero on some processors
            bits = (values.reshape(values.shape or 1).view(np.uint32) >> 16).astype(np.uint16)
            native = (
                mx.nd.array(bits.view(BFLOAT16), dtype=BFLOAT16)
                if bits.size
                else mx.nd.empty(bits.shape, dtype=BFLOAT16)
            )
        elif tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = mx.nd.sparse.csr_matrix((entries, columns, offsets), shape=values.shape, dtype=dtype)
        elif tensor.storage == "row_sparse":
            (rows,), entries = storage.coo_parts(values, "row_sparse")
            native = mx.nd.sparse.row_sparse_array((entries, rows), shape=values.shape, dtype=dtype)
        elif values.size:
            native = mx.nd.array(values.reshape(values.shape or 1), dtype=dtype)
        else:
            native = mx.nd.empty(values.shape, dtype=dtype)
        if requires_grad and self.is_before("1.3"):  # whose dense kernels abort on writing a sparse gradient
            mx.autograd.mark_variables([native], [mx.nd.zeros(native.shape, dtype=dtype)])
        elif requires_grad:
            native.attach_grad()
        return native

    def read(self, native: Native) -> TensorData:
        values = native.asnumpy()
        if values.dtype == BFLOAT16:
            return TensorData((values.view(np.uint16).astype(np.uint32) << 16).view(np.float32), "bfloat16")
        is_sparse = isinstance(native, mx.nd.sparse.BaseSparseNDArray)
        return TensorData(values, _name_of(values.dtype), native.stype if is_sparse else "dense")

    def written_into(self, callee: str, arguments: str, target: str) -> str | None:
        """Every kernel that `mx.nd` generates takes `out`. Those written in Python, such as `add`, do not."""
        kernel = getattr(mx.nd.op, callee[len("mx.nd.") :], None) if callee.startswith("mx.nd.") else None
        return f"{callee}({arguments}, out={target})" if kernel else None

    def wait(self, natives: Sequence[Native]) -> None:
        mx.nd.waitall()

    def describe(self, error: BaseException) -> str:
        text = super().describe(error).split("Stack trace")[0]
        text = re.sub(r'Traceback \(most recent call last\):\n(\s+(File "|\[bt\]).*\n)*(MXNetError: )?', "", text)
        return re.sub(r"\[\d\d:\d\d:\d\d\] \S+:\d+: ", "", text).strip()


adapter = MXNet()
bind = adapter.bind
