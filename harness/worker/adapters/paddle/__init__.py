"""PaddlePaddle 2 and 3."""

from __future__ import annotations

import re
from typing import Any, Callable, Iterator

import numpy as np
import paddle

from harness.worker import storage
from harness.worker.adapter import Adapter, Native
from harness.worker.wire import Call, Tensor


class Paddle(Adapter):
    name = "paddle"
    version = paddle.__version__
    layouts = ("contiguous", "strided", "channels_last")
    missing_kernel = (
        r"The kernel with key .* is not registered",
        r"The kernel `\w+` is not registered",
        r"doesn't have any grad op",
    )

    def start(self) -> None:
        paddle.disable_signal_handler()  # it would turn a crash into a slow stack dump
        paddle.set_device("cpu")

    def tensor(self, tensor: Tensor, requires_grad: bool = False) -> Native:
        values, dtype = tensor.values, tensor.dtype
        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = paddle.sparse.sparse_csr_tensor(offsets, columns, _dense(entries, dtype), values.shape)
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            native = paddle.sparse.sparse_coo_tensor(indices, _dense(entries, dtype), values.shape)
        elif tensor.layout == "strided":
            native = _dense(storage.interleaved(values), dtype)[..., ::2]
        elif tensor.layout == "channels_last":
            native = _dense(values.transpose(storage.channels_last_axes(values.ndim)), dtype)
            native = native.transpose(storage.channels_first_axes(values.ndim))
        else:
            native = _dense(values, dtype)
        native.stop_gradient = not requires_grad
        return native

    def read(self, native: Native) -> Tensor:
        dtype = str(native.dtype).split(".")[-1]
        if not native.is_sparse():
            return Tensor(_values(native, dtype), dtype)
        entries = _values(native.values(), dtype)
        values = np.zeros(native.shape, entries.dtype)
        if entries.size:
            np.add.at(values, _positions(native), entries)
        return Tensor(values, dtype, "coo")

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        results = function(**inputs)
        yield results
        assert call.upstream
        sources = [inputs[name] for name in call.wrt]
        gradients = self._gradients([(results[0], call.upstream)], sources, call, again=True)
        yield gradients
        yield self._gradients(list(zip(gradients, call.directions.values())), sources, call, again=False)

    def _gradients(self, seeded: list[tuple[Native, Tensor]], sources: list[Native], call: Call, again: bool) -> Any:
        seeded = [(output, seed) for output, seed in seeded if output is not None and not output.stop_gradient]
        if not seeded:
            return [None] * len(sources)
        outputs = [output for output, _ in seeded]
        seeds = [self._seed(output, seed) for output, seed in seeded]
        if call.directions:
            return paddle.grad(outputs, sources, seeds, create_graph=again, allow_unused=True)
        paddle.autograd.backward(outputs, seeds)  # as training does; paddle.grad dies of any sparse tensor
        return [source.grad for source in sources]

    def _seed(self, output: Native, seed: Tensor) -> Native:
        """The gradient of a sparse tensor has that tensor's pattern."""
        if not output.is_sparse():
            return self.tensor(seed)
        entries = _dense(seed.values[_positions(output)], seed.dtype)
        if output.is_sparse_csr():
            return paddle.sparse.sparse_csr_tensor(output.crows(), output.cols(), entries, output.shape)
        return paddle.sparse.sparse_coo_tensor(output.indices(), entries, output.shape)

    def describe(self, error: BaseException) -> str:
        return re.sub(r"\s*\(at \S+:\d+\)", "", super().describe(error))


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


adapter = Paddle()
bind = adapter.bind
