"""PaddlePaddle 2 and 3. Under the same name, `paddle_fluid` takes over for Paddle 1."""

from __future__ import annotations

import inspect
import re
from importlib import import_module
from typing import Sequence

import numpy as np
import paddle

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.worker.adapter import NOT_IN_NUMPY, Adapter, Native, Unsupported
from harness.worker.adapters.paddle.passes import PaddlePasses, positions
from harness.worker.layouts import ALL_LAYOUTS, laid_out

_NO_KERNEL = r"(?s).*The kernel with key \(.*?(\w+)\) of kernel `(\w+)` is not registered.*"


class Paddle(Adapter):
    name = "paddle"
    version = paddle.__version__
    layouts = ALL_LAYOUTS
    passes = PaddlePasses

    def start(self) -> None:
        if "cuda" not in self.options:
            paddle.set_device("cpu")
            return
        self.claim_gpu()
        self.require_cuda_build(paddle.is_compiled_with_cuda() and paddle.device.cuda.device_count() > 0)
        paddle.set_device("gpu:0")
        paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})  # to the CPU, for want of a GPU kernel
        paddle.framework.core.set_cublas_switch("tf32" in self.options)
        paddle.framework.core.set_cudnn_switch("tf32" in self.options)

    def reset(self) -> None:
        paddle.set_grad_enabled(True)  # a backward pass that raises leaves it off

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values, dtype = tensor.values, tensor.dtype
        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = paddle.sparse.sparse_csr_tensor(offsets, columns, _dense(entries, dtype), values.shape)
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            if entries.size:
                native = paddle.sparse.sparse_coo_tensor(indices, _dense(entries, dtype), values.shape)
            else:  # which that constructor refuses
                native = _dense(values, dtype).to_sparse_coo(len(indices))
        else:
            native = laid_out(tensor, lambda array: _dense(array, dtype), paddle.transpose, _expanded)
        if requires_grad:
            native.stop_gradient = False
        return native

    def read(self, native: Native) -> TensorData:
        dtype = str(native.dtype).split(".")[-1]
        if not native.is_sparse():
            return TensorData(_values(native, dtype), dtype)
        entries = _values(native.values(), dtype)
        values = np.zeros(native.shape, entries.dtype)
        if entries.size:
            np.add.at(values, positions(native), entries)
        return TensorData(values, dtype, "coo")

    def written_into(self, callee: str, arguments: str, target: str) -> str | None:
        module, _, name = callee.rpartition(".")
        home = {"paddle": paddle, "F": paddle.nn.functional}.get(module)
        if arguments.partition(", ")[0] == target and hasattr(home, name + "_"):
            return f"{callee}_({arguments})"
        function = getattr(home, name, None)
        takes_out = inspect.isfunction(function) and "out" in inspect.signature(function).parameters
        return f"{callee}({arguments}, out={target})" if takes_out or inspect.isbuiltin(function) else None

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            paddle.device.synchronize()

    def describe(self, error: BaseException) -> str:
        text = re.sub(r"\s*\(at \S+:\d+\)", "", super().describe(error))
        return re.sub(_NO_KERNEL, r"there is no \1 kernel for \2", text)


def _dense(values: np.ndarray, dtype: str) -> Native:
    native = paddle.to_tensor(np.array(values, order="C"))
    return native.astype(dtype) if dtype in NOT_IN_NUMPY else native


def _expanded(native: Native, shape: Sequence[int]) -> Native:
    """`expand` would copy."""
    if not hasattr(paddle, "as_strided"):
        raise Unsupported("paddle has no views before 2.6")
    strides = [stride if length > 1 else 0 for length, stride in zip(native.shape, native.strides)]
    return paddle.as_strided(native, shape, strides)


def _values(native: Native, dtype: str) -> np.ndarray:
    return (native.astype("float32") if dtype in NOT_IN_NUMPY else native).numpy()


if hasattr(paddle, "to_tensor"):  # the version does not tell, since a build from source calls itself 0.0.0
    paddle.disable_signal_handler()  # it would turn a crash into a slow stack dump
    adapter: Adapter = Paddle()
else:
    __path__ = []  # so that none of this package's bindings is loaded
    import_module("harness.worker.adapters.paddle_fluid.bindings")
    import_module("harness.worker.adapters.paddle_fluid.errors")
    adapter = import_module("harness.worker.adapters.paddle_fluid").adapter
bind = adapter.bind
