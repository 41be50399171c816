"""What an adapter provides: conversions, differentiation, and a binding per operator."""

from __future__ import annotations

import os
from typing import Sequence

import numpy as np

from harness.protocol.calls import Call, TensorData
from harness.protocol.dtypes import DTYPES
from harness.worker import cuda
from harness.worker.bindings import Bindings
from harness.worker.bindings import Unsupported as Unsupported
from harness.worker.passes import Native as Native
from harness.worker.passes import Passes

# Their values travel in a wider type, so `tensor` and `read` convert.
NOT_IN_NUMPY = frozenset(name for name, dtype in DTYPES.items() if np.dtype(dtype.carrier).name != name)


class Adapter(Bindings):
    """Subclass this once per framework, and make one instance called `adapter` in the adapter's module."""

    passes: type[Passes] = Passes
    device = "cpu"
    dtypes: tuple[str, ...] = tuple(DTYPES)
    layouts: tuple[str, ...] = ("contiguous",)  # those that `tensor` can build
    takes_numbers = True  # a Python number in place of a tensor
    has_scalars = True  # False where a tensor has at least one axis
    survives_backward_errors = False  # they leave Paddle with gradients off, and MXNet with a kernel stuck in its queue
    compiles_bytecode = False  # as torch.compile does, which therefore cannot be given a function that is being traced

    def __init__(self) -> None:
        super().__init__()
        self.options: tuple[str, ...] = ()

    def start(self) -> None:
        """Get ready for calls under `self.options`. Runs after the fork, so threads and devices belong here."""

    def reset(self) -> None:
        """Undo what an earlier call may have left behind. A script has no need of it."""

    def prepare(self, call: Call) -> None:
        """Get ready for one call, before its tensors are made."""

    def claim_gpu(self) -> None:
        """Call this before the framework first uses CUDA. Raises `NoGpu`."""
        os.environ.pop("NVIDIA_TF32_OVERRIDE", None)
        if "tf32" not in self.options:
            os.environ["NVIDIA_TF32_OVERRIDE"] = "0"  # cuBLAS and cuDNN obey it over any framework's default
        self.device = cuda.gpu_name()

    def require_cuda_build(self, usable: bool) -> None:
        if not usable:
            raise cuda.NoGpu(
                f"{self.name} {self.version} cannot use the {self.device}: it is a CPU build, "
                "or one for a CUDA release that is not installed or that the driver is too old for"
            )

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        """A native tensor that owns a copy of the values."""
        raise NotImplementedError

    def read(self, native: Native) -> TensorData:
        """The dense values of a native tensor, with its dtype and storage."""
        raise NotImplementedError

    def written_into(self, callee: str, arguments: str, target: str) -> str | None:
        """A binding's call as one that leaves its result in the tensor `target`: in place, or else through `out=`."""
        return None

    def wait(self, natives: Sequence[Native]) -> None:
        """Return when these tensors, of which some may be None, are computed."""

    def device_is_lost(self) -> bool:
        """After a fault in a GPU kernel, every later operation of the process fails, even a copy."""
        if self.device == "cpu":
            return False
        try:
            self.read(self.tensor(TensorData(np.ones(1, np.float32), "float32")))
        except Exception:
            return True
        return False

    def describe(self, error: BaseException) -> str:
        """An exception as a report shows it: the same text on every run, without stack traces or addresses."""
        return f"{type(error).__name__}: {error}".strip()
