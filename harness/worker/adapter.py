"""What an adapter provides: conversions, differentiation, and a binding per operator."""

from __future__ import annotations

import inspect
import re
from typing import Any, Callable, Iterator, NamedTuple, Sequence, TypeVar

from harness.worker.wire import Call, Tensor

Native = Any  # a framework's own tensor
Function = TypeVar("Function", bound=Callable[..., Any])

HALF_TYPES = ("float16", "bfloat16")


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
    dtypes: tuple[str, ...] = ("float16", "bfloat16", "float32", "float64", "int32", "int64", "bool")
    storages: tuple[str, ...] = ("dense",)  # those that a binding takes unless it names its own
    layouts: tuple[str, ...] = ("contiguous",)  # those that `tensor` can build
    has_scalars = True  # False where a tensor has at least one axis
    missing_kernel: tuple[str, ...] = ()  # patterns of the framework's own words for a kernel that it lacks

    def __init__(self) -> None:
        self.bindings: dict[str, list[Binding]] = {}
        self.lacking: dict[str, str] = {}
        self.options: tuple[str, ...] = ()

    def start(self) -> None:
        """Get ready for calls under `self.options`. Runs after the fork, so threads and devices belong here."""

    def tensor(self, tensor: Tensor, requires_grad: bool = False) -> Native:
        """A native tensor that owns a copy of the values."""
        raise NotImplementedError

    def read(self, native: Native) -> Tensor:
        """The dense values of a native tensor, with its dtype and storage."""
        raise NotImplementedError

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        """Yield `function(**inputs)`, then the gradients of its first result, then the Hessian-vector products.

        The last two are sequences in the order of `call.wrt`; None stands for zeros. The caller stops when it has
        what it needs.
        """
        raise NotImplementedError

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
        raise Unsupported(f"{self.name} has no {call.op} for " + (f"{sparse} storage" if sparse else "these arguments"))

    def is_missing_kernel(self, message: str) -> bool:
        return any(re.search(pattern, message) for pattern in self.missing_kernel)

    def describe(self, error: BaseException) -> str:
        """An exception as a report shows it: the same text on every run, without stack traces or addresses."""
        return f"{type(error).__name__}: {error}".strip()
