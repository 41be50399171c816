"""PaddlePaddle 2 and 3. Under the same name, `paddle_fluid` takes over for Paddle 1."""

from __future__ import annotations

import re
from importlib import import_module
from typing import Any, Callable, Iterator, Sequence

import numpy as np
import paddle

from harness.protocol import storage
from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native

_NO_KERNEL = r"(?s).*The kernel with key \(.*?(\w+)\) of kernel `(\w+)` is not registered.*"


class Paddle(Adapter):
    name = "paddle"
    version = paddle.__version__
    layouts = ("contiguous", "strided", "channels_last")

    def start(self) -> None:
        paddle.disable_signal_handler()  # it would turn a crash into a slow stack dump
        if "cuda" not in self.options:
            paddle.set_device("cpu")
            return
        self.claim_gpu()
        self.require_cuda_build(paddle.is_compiled_with_cuda() and paddle.device.cuda.device_count() > 0)
        paddle.set_device("gpu:0")
        paddle.set_flags({"FLAGS_enable_api_kernel_fallback": False})  # to the CPU, for want of a GPU kernel
        paddle.framework.core.set_cublas_switch("tf32" in self.options)
        paddle.framework.core.set_cudnn_switch("tf32" in self.options)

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
        elif tensor.layout == "strided":
            native = _dense(storage.interleaved(values), dtype)[..., ::2]
        elif tensor.layout == "channels_last":
            native = _dense(values.transpose(storage.channels_last_axes(values.ndim)), dtype)
            native = native.transpose(storage.channels_first_axes(values.ndim))
        else:
            native = _dense(values, dtype)
        native.stop_gradient = not requires_grad
        return native

    def read(self, native: Native) -> TensorData:
        dtype = str(native.dtype).split(".")[-1]
        if not native.is_sparse():
            return TensorData(_values(native, dtype), dtype)
        entries = _values(native.values(), dtype)
        values = np.zeros(native.shape, entries.dtype)
        if entries.size:
            np.add.at(values, _positions(native), entries)
        return TensorData(values, dtype, "coo")

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        paddle.set_grad_enabled(True)  # a backward pass that raises leaves it off
        results = function(**inputs)
        yield results
        assert call.upstream
        sources = [inputs[name] for name in call.wrt]
        seeded = [(results[0], call.upstream)]
        yield self._gradients(seeded, sources, call, again=False)
        gradients = self._gradients(seeded, sources, call, again=True)  # which fails for want of a second derivative
        yield self._gradients(list(zip(gradients, call.directions.values())), sources, call, again=False)

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            paddle.device.synchronize()

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        packed = []

        def pack(native: Native) -> Native:
            packed.append(native)
            return native

        with paddle.autograd.saved_tensors_hooks(pack, lambda native: native):
            function(**inputs)
        buffers = {}
        for native in packed:
            if native._is_initialized():
                buffers[native.data_ptr()] = native.shape, native.element_size()
        return list(buffers.values())

    def _gradients(
        self, seeded: list[tuple[Native, TensorData]], sources: list[Native], call: Call, again: bool
    ) -> Any:
        seeded = [(output, seed) for output, seed in seeded if output is not None and not output.stop_gradient]
        if not seeded:
            return [None] * len(sources)
        outputs = [output for output, _ in seeded]
        seeds = [self._seed(output, seed) for output, seed in seeded]
        if call.directions:
            return paddle.grad(outputs, sources, seeds, retain_graph=True, create_graph=again, allow_unused=True)
        paddle.autograd.backward(outputs, seeds)  # as training does; paddle.grad dies of any sparse tensor
        return [source.grad for source in sources]

    def _seed(self, output: Native, seed: TensorData) -> Native:
        """The gradient of a sparse tensor has that tensor's pattern."""
        if not output.is_sparse():
            return self.tensor(seed)
        entries = _dense(seed.values[_positions(output)], seed.dtype)
        if output.is_sparse_csr():
            return paddle.sparse.sparse_csr_tensor(output.crows(), output.cols(), entries, output.shape)
        if not output.nnz():
            return _dense(np.zeros_like(seed.values), seed.dtype).to_sparse_coo(output.indices().shape[0])
        return paddle.sparse.sparse_coo_tensor(output.indices(), entries, output.shape)

    def describe(self, error: BaseException) -> str:
        text = re.sub(r"\s*\(at \S+:\d+\)", "", super().describe(error))
        return re.sub(_NO_KERNEL, r"there is no \1 kernel for \2", text)


def _dense(values: np.ndarray, dtype: str) -> Native:
    if dtype == "bfloat16":  # Paddle takes and gives its bits as uint16
        values = (values.copy().view(np.uint32) >> 16).astype(np.uint16)
    return paddle.to_tensor(np.array(values, order="C"))


def _values(native: Native, dtype: str) -> np.ndarray:
    values = native.numpy()
    return np.asarray(values.astype(np.uint32) << np.uint32(16)).view(np.float32) if dtype == "bfloat16" else values


def _positions(sparse: Native) -> tuple[np.ndarray, ...]:
    if sparse.is_sparse_coo():
        return tuple(sparse.indices().numpy())
    counts = np.diff(sparse.crows().numpy())
    return np.repeat(np.arange(len(counts)), counts), sparse.cols().numpy()


if hasattr(paddle, "to_tensor"):  # the version does not tell, since a build from source calls itself 0.0.0
    adapter: Adapter = Paddle()
else:
    __path__ = []  # so that none of this package's bindings is loaded
    import_module("harness.worker.adapters.paddle_fluid.bindings")
    import_module("harness.worker.adapters.paddle_fluid.errors")
    adapter = import_module("harness.worker.adapters.paddle_fluid").adapter
bind = adapter.bind
