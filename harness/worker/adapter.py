"""What an adapter provides: conversions, differentiation, and a binding per operator."""

from __future__ import annotations

import inspect
import os
import re
import traceback
from functools import lru_cache
from typing import Any, Callable, Iterator, NamedTuple, Sequence, Tuple, TypeVar

import numpy as np

from harness.protocol.calls import Call, TensorData
from harness.protocol.dtypes import DTYPES
from harness.worker import cuda

Native = Any  # a framework's own tensor
Kept = Tuple[Sequence[int], int]  # a tensor's shape, and the bytes of one element
Function = TypeVar("Function", bound=Callable[..., Any])

DEFAULT_RELEASE_VARIABLE = "OPCONFORM_DEFAULT_RELEASE"  # the release that the bindings were written for

_UNKNOWN_NAME = (
    r"(?<!NoneType. object )has no attribute|No module named|cannot import name"
    r"|unexpected keyword|positional arguments? but"
)
_RELAYS = ("__getattr__", "error_handler", "op_dispatch_handler", "wrapper")  # they look a name up, or pass a call on


class Unsupported(Exception):
    """The framework has no such operator, attribute, dtype or storage. The message says which."""


class Binding(NamedTuple):
    """A few lines that call one native kernel. See `Adapter.bind`."""

    function: Callable[..., Any]
    api: str
    storages: frozenset[str]
    conventions: tuple[str, ...]
    float32_inputs: tuple[str, ...]
    channels_last: str  # "never", "asked" or "always": when the data is handed over transposed
    when: Callable[[Call], bool] | None


class Adapter:
    """Subclass this once per framework, and make one instance called `adapter` in the adapter's module."""

    name: str
    version: str
    device = "cpu"
    dtypes: tuple[str, ...] = tuple(DTYPES)
    storages: tuple[str, ...] = ("dense",)  # those that a binding takes unless it names its own
    layouts: tuple[str, ...] = ("contiguous",)  # those that `tensor` can build
    has_scalars = True  # False where a tensor has at least one axis
    survives_backward_errors = False  # they leave Paddle with gradients off, and MXNet with a kernel stuck in its queue
    missing_kernel: tuple[str, ...] = ()  # patterns of the framework's own words for a kernel that it lacks
    missing_in_old_releases: tuple[str, ...] = ()  # the same for a name or value that only later releases know

    def __init__(self) -> None:
        self.bindings: dict[str, list[Binding]] = {}
        self.lacking: dict[str, str] = {}
        self.options: tuple[str, ...] = ()

    def start(self) -> None:
        """Get ready for calls under `self.options`. Runs after the fork, so threads and devices belong here."""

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

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        """Yield `function(**inputs)`, then the gradients of its first result, then the Hessian-vector products.

        The last two are sequences in the order of `call.wrt`; None stands for zeros. The caller stops when it has
        what it needs.
        """
        raise NotImplementedError

    def wait(self, natives: Sequence[Native]) -> None:
        """Return when these tensors, of which some may be None, are computed."""

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        """Call the function, and list the tensors that the framework keeps for backward, each buffer once."""
        raise Unsupported(f"the {self.name} adapter cannot see what backward keeps")

    def bind(
        self,
        op: str,
        api: str,
        *,
        storages: Sequence[str] | None = None,
        conventions: Sequence[str] = (),
        float32_inputs: Sequence[str] = (),
        only_channels_last: bool = False,
        when: Callable[[Call], bool] | None = None,
    ) -> Callable[[Function], Function]:
        """Register a function that takes the operator's inputs and attributes by name, and returns y, then its state.

        A function with a `channels_last` parameter gets its first input transposed to that order when the case asks
        for it (always, with `only_channels_last`), and returns y likewise. `conventions` names the operator's
        conventions that the kernel follows. `float32_inputs` are those that its signature wants as float32 beside
        half-precision data. Of the bindings that fit a call's storages and `when`, the last registered is used.
        """

        def register(function: Function) -> Function:
            asks = "channels_last" in inspect.signature(function).parameters
            layout = "always" if only_channels_last else "asked" if asks else "never"
            taken = frozenset(storages or self.storages)
            binding = Binding(function, api, taken, tuple(conventions), tuple(float32_inputs), layout, when)
            self.bindings.setdefault(op, []).insert(0, binding)
            return function

        return register

    def lacks(self, *ops: str, why: str = "") -> None:
        """Declare operators that the framework has no kernel or function for."""
        for op in ops:
            self.lacking[op] = why or f"{self.name} has no {op}"

    def binding_for(self, call: Call) -> Binding:
        if call.op not in self.bindings:
            raise Unsupported(self.lacking.get(call.op, f"the {self.name} adapter has no binding for {call.op}"))
        storages = {tensor.storage for tensor in call.inputs.values() if tensor}
        for binding in self.bindings[call.op]:
            if storages <= binding.storages and (binding.when is None or binding.when(call)):
                return binding
        sparse = " and ".join(sorted(storages - {"dense"}))
        raise Unsupported(f"{self.name} has no {call.op} for " + (f"{sparse} storage" if sparse else _arguments(call)))

    def is_missing_kernel(self, message: str) -> bool:
        return any(re.search(pattern, message) for pattern in self.missing_kernel)

    def is_before(self, release: str) -> bool:
        return _numbers(self.version) < _numbers(release)

    def is_newer_than_release(self, error: BaseException) -> bool:
        """Whether the binding asked an old release for a function or an argument that came later."""
        if not self.is_before(os.environ.get(DEFAULT_RELEASE_VARIABLE, "")):
            return False
        if any(re.search(pattern, str(error)) for pattern in self.missing_in_old_releases):
            return True
        # The same error from deeper down would be the framework tripping over itself.
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__) if frame.f_code.co_name not in _RELAYS]
        files = {_file_of(binding.function) for bindings in self.bindings.values() for binding in bindings}
        file = frames[-1].f_code.co_filename
        in_binding = file in files or file.startswith(os.path.dirname(__file__))
        return in_binding and bool(re.search(_UNKNOWN_NAME, str(error)))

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


def _file_of(function: Callable[..., Any]) -> str:
    return inspect.getfile(getattr(function, "func", function))  # a binding may be a `partial`


@lru_cache(maxsize=None)
def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _arguments(call: Call) -> str:
    shapes = [f"{name} of shape {list(tensor.values.shape)}" for name, tensor in call.inputs.items() if tensor]
    return ", ".join([*shapes, *(f"{name}={value}" for name, value in call.attrs.items())])
