"""PyTorch."""

from __future__ import annotations

import contextlib
import importlib
from typing import Any, Callable, Iterator, Sequence

import torch

from harness.protocol import storage
from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native
from harness.worker.adapters.torch.compiling import compiled


class Torch(Adapter):
    name = "torch"
    version = torch.__version__
    storages = ("dense", "coo", "csr", "row_sparse")
    layouts = ("contiguous", "strided", "channels_last")
    survives_backward_errors = True
    place = "cpu"

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            self.require_cuda_build(torch.cuda.is_available())
            torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = "tf32" in self.options
            self.place = "cuda"

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values, dtype = tensor.values, getattr(torch, tensor.dtype)

        def dense(array: Any) -> Native:
            return torch.from_numpy(array.copy()).to(self.place, dtype)

        def index(array: Any) -> Native:
            return torch.tensor(array, device=self.place)

        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = torch.sparse_csr_tensor(index(offsets), index(columns), dense(entries), values.shape)
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            native = torch.sparse_coo_tensor(index(indices), dense(entries), values.shape).coalesce()
        elif tensor.layout == "strided":
            native = dense(storage.interleaved(values))[..., ::2]
        elif tensor.layout == "channels_last":
            native = dense(values.transpose(storage.channels_last_axes(values.ndim)))
            native = native.permute(storage.channels_first_axes(values.ndim))
        else:
            native = dense(values)
        return native.requires_grad_() if requires_grad else native

    def read(self, native: Native) -> TensorData:
        dtype, sparse = str(native.dtype)[len("torch.") :], native.layout != torch.strided
        if dtype == "bfloat16":
            native = native.detach().float()
        values = native.detach().to_dense() if sparse else native
        return TensorData(values.numpy(force=True), dtype, "coo" if sparse else "dense")

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        results = compiled(function, inputs) if "compile" in self.options else function(**inputs)
        yield results
        assert call.upstream
        sources = [inputs[name] for name in call.wrt]
        gradients = self._gradients([(results[0], call.upstream)], sources, again=bool(call.directions))
        yield gradients
        yield self._gradients(list(zip(gradients, call.directions.values())), sources, again=False)

    def wait(self, natives: Sequence[Native]) -> None:
        if self.place == "cuda":
            torch.cuda.synchronize()

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        packed = []

        def pack(native: Native) -> Native:
            packed.append(native.detach())
            return packed[-1]

        with torch.autograd.graph.saved_tensors_hooks(pack, lambda native: native):
            next(self.passes(function, inputs, call))
        buffers = {}
        for native in sorted(packed, key=torch.numel):  # of the views of one buffer, the largest counts
            if native.layout == torch.strided:
                shape = [length if stride else 1 for length, stride in zip(native.shape, native.stride())]
                buffers[native.data_ptr()] = shape, native.element_size()
            else:
                buffers[id(native)] = native.shape, native.element_size()
        return list(buffers.values())

    def _gradients(self, seeded: list[tuple[Native, TensorData]], sources: list[Native], again: bool) -> Any:
        seeded = [(output, seed) for output, seed in seeded if output is not None and output.requires_grad]
        if not seeded:
            return [None] * len(sources)
        outputs = [output for output, _ in seeded]
        seeds = [self._seed(output, seed) for output, seed in seeded]
        return torch.autograd.grad(outputs, sources, seeds, create_graph=again, allow_unused=True)

    def _seed(self, output: Native, seed: TensorData) -> Native:
        """The gradient of a sparse tensor has that tensor's pattern."""
        dense = self.tensor(seed)
        if output.layout == torch.strided:
            return dense
        return dense.sparse_mask(output.detach().coalesce() if output.is_sparse else output.detach())

    def describe(self, error: BaseException) -> str:
        return super().describe(error).split(" This could be because the operator")[0]


with contextlib.suppress(ImportError):  # the first gradient imports it, and would again after every crash
    importlib.import_module("torch.fx.experimental.symbolic_shapes")

adapter = Torch()
bind = adapter.bind
