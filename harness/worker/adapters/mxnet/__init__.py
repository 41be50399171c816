"""Apache MXNet, through its `nd` API."""

from __future__ import annotations

import re
from ctypes import c_size_t, c_void_p
from functools import lru_cache
from typing import Any, Callable, Iterator, Sequence

import mxnet as mx
import numpy as np

from harness.protocol import storage
from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native, Unsupported
from harness.worker.adapters.mxnet.saved_tensors import gradient_inputs
from harness.worker.bindings import Binding

_name_of = lru_cache(maxsize=None)(str)  # NumPy spells a dtype's name anew each time


class MXNet(Adapter):
    name = "mxnet"
    version = mx.__version__
    dtypes = ("float16", "float32", "float64", "int32", "int64", *["bool"] * hasattr(mx, "np"))  # both came in 1.6
    storages = ("dense", "csr", "row_sparse")
    has_scalars = False

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            mx.gpu(0).__enter__()  # the default for every new array
            self.require_cuda_build(not self.device_is_lost())

    def binding_for(self, call: Call) -> Binding:
        binding, x = super().binding_for(call), call.inputs.get("x")
        # It would read a second length from stale memory, and raise or die according to the calls before.
        if binding.api.endswith("LeakyReLU") and x and x.values.ndim < 2 and self.is_before("1.3"):
            raise Unsupported("mxnet has no LeakyReLU below rank 2 before 1.3")
        mx.autograd.set_recording(False)  # a backward pass that raises may leave these on
        mx.autograd.set_training(False)
        shapes = [call.shape or (), *(tensor.values.shape for tensor in call.inputs.values() if tensor)]
        empty = any(0 in shape for shape in shapes)
        if not self.is_before("1.5"):
            mx.set_np_shape(empty)  # without which a length of 0 means unknown
        elif empty:
            raise Unsupported("mxnet has no empty tensors before 1.5")
        return binding

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values, dtype = tensor.values, tensor.dtype
        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = mx.nd.sparse.csr_matrix((entries, columns, offsets), shape=values.shape, dtype=dtype)
        elif tensor.storage == "row_sparse":
            (rows,), entries = storage.coo_parts(values, "row_sparse")
            native = mx.nd.sparse.row_sparse_array((entries, rows), shape=values.shape, dtype=dtype)
        else:  # what mx.nd.array does, less its slow indexing and checks
            native = mx.nd.empty(values.shape or 1, dtype=dtype)
            if values.size:
                source = np.ascontiguousarray(values, dtype)
                _copy(mx.base._LIB.MXNDArraySyncCopyFromCPU, native, source)
        if requires_grad and self.is_before("1.3"):  # whose dense kernels abort on writing a sparse gradient
            mx.autograd.mark_variables([native], [mx.nd.zeros(native.shape, dtype=dtype)])
        elif requires_grad:
            native.attach_grad()
        return native

    def read(self, native: Native) -> TensorData:
        if not isinstance(native, mx.nd.sparse.BaseSparseNDArray):
            values = np.empty(native.shape, native.dtype)
            _copy(mx.base._LIB.MXNDArraySyncCopyToCPU, native, values)
            return TensorData(values, _name_of(values.dtype))
        values = native.asnumpy()
        return TensorData(values, _name_of(values.dtype), native.stype)

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        training = call.attrs.get("training", True)
        with mx.autograd.record(train_mode=training):
            results = function(**inputs)
        yield results
        assert call.upstream
        sources = [inputs[name] for name in call.wrt]
        upstream = self.tensor(call.upstream)
        if not call.directions:
            results[0].backward(upstream, train_mode=training)
            yield [source.grad for source in sources]
            return
        with mx.autograd.record(train_mode=training):
            gradients = mx.autograd.grad([results[0]], sources, [upstream], create_graph=True, train_mode=training)
        yield gradients
        seeds = [self.tensor(seed) for seed in call.directions.values()]
        try:
            mx.autograd.backward(gradients, seeds, train_mode=training)
        except mx.MXNetError as error:
            if "no inputs in computation graph that require gradients" not in str(error):
                raise
            yield [None] * len(sources)  # the gradient is a constant
        else:
            yield [source.grad for source in sources]

    def wait(self, natives: Sequence[Native]) -> None:
        mx.nd.waitall()

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        return gradient_inputs(next(self.passes(function, inputs, call))[0], next(iter(inputs.values())))

    def describe(self, error: BaseException) -> str:
        text = super().describe(error).split("Stack trace")[0]
        text = re.sub(r'Traceback \(most recent call last\):\n(\s+(File "|\[bt\]).*\n)*(MXNetError: )?', "", text)
        return re.sub(r"\[\d\d:\d\d:\d\d\] \S+:\d+: ", "", text).strip()


def _copy(direction: Any, native: Native, values: np.ndarray) -> None:
    mx.base.check_call(direction(native.handle, c_void_p(values.ctypes.data), c_size_t(values.size)))


adapter = MXNet()
bind = adapter.bind
