"""PyTorch."""

from __future__ import annotations

import contextlib
import importlib
import inspect
from typing import Any, Sequence

import torch

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.worker.adapter import NOT_IN_NUMPY, Adapter, Native
from harness.worker.adapters.torch.passes import TorchPasses
from harness.worker.layouts import ALL_LAYOUTS, laid_out


class Torch(Adapter):
    name = "torch"
    version = torch.__version__
    storages = ("dense", "coo", "csr", "row_sparse")
    layouts = ALL_LAYOUTS
    survives_backward_errors = True
    compiles_bytecode = True
    passes = TorchPasses

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            self.require_cuda_build(torch.cuda.is_available())
            torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = "tf32" in self.options

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values = tensor.values

        def placed(array: Any) -> Native:
            native = torch.from_numpy(array.copy())
            return native.cuda() if "cuda" in self.options else native

        def dense(array: Any) -> Native:
            return placed(array).to(getattr(torch, tensor.dtype)) if tensor.dtype in NOT_IN_NUMPY else placed(array)

        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            native = torch.sparse_csr_tensor(placed(offsets), placed(columns), dense(entries), values.shape)
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            native = torch.sparse_coo_tensor(placed(indices), dense(entries), values.shape).coalesce()
        else:
            native = laid_out(
                tensor, dense, lambda view, axes: view.permute(axes), lambda view, shape: view.expand(shape)
            )
        return native.requires_grad_() if requires_grad else native

    def read(self, native: Native) -> TensorData:
        dtype, sparse = str(native.dtype).split(".")[-1], native.layout != torch.strided
        if dtype in NOT_IN_NUMPY:
            native = native.detach().float()
        values = native.detach().to_dense() if sparse else native
        if self.is_before("2.13"):  # a gradient known to be zero has no memory, and numpy() would show garbage
            values = values.detach().clone()
        return TensorData(values.numpy(force=True), dtype, "coo" if sparse else "dense")

    def written_into(self, callee: str, arguments: str, target: str) -> str:
        (first, _, others), (module, _, name) = arguments.partition(", "), callee.rpartition(".")
        if first == target and module == "F" and "inplace" in _parameters(getattr(torch.nn.functional, name, None)):
            return f"{callee}({arguments}, inplace=True)"
        if first == target and hasattr(torch.Tensor, name + "_"):
            return f"{target}.{name}_({others})"
        return f"{callee}({arguments}, out={target})"

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            torch.cuda.synchronize()

    def describe(self, error: BaseException) -> str:
        return super().describe(error).split(" This could be because the operator")[0]


def _parameters(function: Any) -> Sequence[str]:
    return function.__code__.co_varnames if inspect.isfunction(function) else ()


with contextlib.suppress(ImportError):  # the first gradient imports it, and would again after every crash
    importlib.import_module("torch.fx.experimental.symbolic_shapes")

adapter = Torch()
bind = adapter.bind
