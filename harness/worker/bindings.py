"""Which native function stands for an operator, and what its exceptions mean."""

from __future__ import annotations

import inspect
import os
import re
import traceback
from functools import lru_cache
from typing import Any, Callable, NamedTuple, Sequence, TypeVar

from harness.protocol.calls import Call, Reply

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


class Bindings:
    """The half of an adapter that knows the operators."""

    name: str
    version: str
    storages: tuple[str, ...] = ("dense",)  # those that a binding takes unless it names its own
    missing_kernel: tuple[str, ...] = ()  # patterns of the framework's own words for a kernel that it lacks
    missing_in_old_releases: tuple[str, ...] = ()  # the same for a name or value that only later releases know

    def __init__(self) -> None:
        self.bindings: dict[str, list[Binding]] = {}
        self.lacking: dict[str, str] = {}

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

    def classify(self, binding: Binding, call: Call, error: Exception, reply: Reply) -> None:
        """Say in `reply`, which already has the error's stage and message, what kind of failure it is."""
        lacking = any(re.search(pattern, reply.message) for pattern in self.missing_kernel)
        reply.failure = "lacking" if lacking or self.is_newer_than_release(error) else "raised"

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


def _file_of(function: Callable[..., Any]) -> str:
    return inspect.getfile(getattr(function, "func", function))  # a binding may be a `partial`


@lru_cache(maxsize=None)
def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _arguments(call: Call) -> str:
    shapes = [f"{name} of shape {list(tensor.values.shape)}" for name, tensor in call.inputs.items() if tensor]
    return ", ".join([*shapes, *(f"{name}={value}" for name, value in call.attrs.items())])
