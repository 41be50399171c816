"""Which native function stands for an operator, and what its exceptions mean."""

from __future__ import annotations

import inspect
import os
import re
from functools import lru_cache
from typing import Any, Callable, Mapping, NamedTuple, Sequence, TypeVar

from harness.protocol.calls import Call, Reply
from harness.worker import blame
from harness.worker.conditions import Condition, has_number

Function = TypeVar("Function", bound=Callable[..., Any])

DEFAULT_RELEASE_VARIABLE = "OPCONFORM_DEFAULT_RELEASE"  # the release that the bindings were written for
_OPTIONS_OFF = {"return_indices": False, "threshold": None}  # few kernels have these, so a binding need not name them


class Unsupported(Exception):
    """The framework has no such operator, attribute, dtype or storage. The message says which."""

    failure = "declined"  # as `Reply` names it


class NotInstalled(Unsupported):
    """The binding needs an optional package that the interpreter does not have, which is no lack of the framework's."""

    failure = "not_installed"


class Binding(NamedTuple):
    """A function that calls one native kernel, and its traits."""

    function: Callable[..., Any]
    """Takes the operator's inputs and attributes by name, and returns its outputs, then its state."""
    api: str
    channels_last: str
    """When its first input and y are transposed to that order: "never", "asked" by the case, or "always"."""
    storages: frozenset[str]
    when: Condition | None = None
    """The calls that it is for. Of the bindings that fit a call, the last registered is used."""
    only: Mapping[str, Any] = {}
    """The attributes that the kernel lacks, each with the one value that it stands for."""
    only_in_backward: Mapping[str, Any] = {}
    """The same for attributes that change the gradient alone, so that the forward pass runs with any valid value."""
    conventions: tuple[str, ...] = ()
    """The operator's conventions that the kernel follows."""
    float32_inputs: tuple[str, ...] = ()
    """Those that the kernel wants as float32 beside half-precision data."""
    missing: Sequence[str] = ()
    """Patterns of the framework's words for a part of this kernel that is not implemented."""
    refusals: Mapping[str, str] = {}
    """The operator's alternatives that the kernel takes by raising, each with a pattern of its words."""

    def require(self, values: Mapping[str, Any], call: Call) -> None:
        for name, value in values.items():
            if call.attrs[name] != value:
                raise Unsupported(f"{self.api} has no {name} other than {value}")

    def without_unnamed_options(self, call: Call) -> Call:
        """Raises `Unsupported` if the call turns on an option for which the function has no parameter."""
        if _OPTIONS_OFF.keys().isdisjoint(call.attrs):
            return call
        parameters, attrs = inspect.signature(self.function).parameters, dict(call.attrs)
        if not any(one.kind is one.VAR_KEYWORD for one in parameters.values()):
            for name in (_OPTIONS_OFF.keys() & attrs.keys()) - parameters.keys():
                if attrs.pop(name) != _OPTIONS_OFF[name]:
                    raise Unsupported(f"{self.api} has no {name}")
        return call._replace(attrs=attrs)


class Bindings:
    """The half of an adapter that knows the operators."""

    name: str
    version: str
    storages: tuple[str, ...] = ("dense",)  # those that a binding takes unless it names its own

    def __init__(self) -> None:
        self.bindings: dict[str, list[Binding]] = {}
        self.lacking: dict[str, str] = {}
        # Patterns of the dispatcher's words for an empty slot in its registry, and the calls they can be true of.
        self.unregistered: dict[str, Condition] = {}
        # The same for a name or value that only later releases know.
        self.unknown_to_old_releases: list[str] = []

    def bind(
        self,
        op: str,
        api: str,
        *,
        storages: Sequence[str] | None = None,
        only_channels_last: bool = False,
        **traits: Any,
    ) -> Callable[[Function], Function]:
        """Register a function. `traits` are the other fields of `Binding`.

        One with a `channels_last` parameter is told there whether the case asks for that order. With
        `only_channels_last` it always gets that order.
        """
        traits = {name: tuple(value) if isinstance(value, list) else value for name, value in traits.items()}

        def register(function: Function) -> Function:
            asks = "channels_last" in inspect.signature(function).parameters
            layout = "always" if only_channels_last else "asked" if asks else "never"
            binding = Binding(function, api, layout, frozenset(storages or self.storages), **traits)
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
                binding.require(binding.only, call)
                if call.shapes is None:  # the fault may lie in one of these, which the kernel never sees
                    binding.require(binding.only_in_backward, call)
                return binding
        sparse = " and ".join(sorted(storages - {"dense"}))
        raise Unsupported(f"{self.name} has no {call.op} for " + (f"{sparse} storage" if sparse else _arguments(call)))

    def is_before(self, release: str) -> bool:
        return _numbers(self.version) < _numbers(release)

    def classify(self, binding: Binding, call: Call, error: Exception, reply: Reply) -> None:
        """Say in `reply`, which already has the error's stage and message, what kind of failure it is."""
        if self._is_newer_than_release(binding, error):
            reply.failure = "lacking"
        elif not blame.is_ours(error, binding.function):
            self._classify_by_message(binding, call, reply)
        elif call.shapes is None:
            reply.failure = "declined"
            reply.message = f"the binding cannot hand this invalid input to {binding.api}: {reply.message}"
        elif has_number(call):
            reply.failure, reply.message = "declined", f"the binding of {binding.api} needs tensors: {reply.message}"
        else:
            reply.failure, reply.message = "harness", blame.whole_traceback(error)

    def _related(self, binding: Binding, call: Call) -> list[Binding]:
        """A plug-in's binding often wraps the kernel of the one that it replaces."""
        return [binding] if blame.is_bundled(binding.function) else self.bindings[call.op]

    def refusals_of(self, binding: Binding, call: Call) -> dict[str, str]:
        return {name: words for one in self._related(binding, call)[::-1] for name, words in one.refusals.items()}

    def _classify_by_message(self, binding: Binding, call: Call, reply: Reply) -> None:
        related = self._related(binding, call)
        missing = [pattern for one in related for pattern in one.missing]
        missing += [pattern for pattern, can_be_true in self.unregistered.items() if can_be_true(call)]
        if any(re.search(pattern, reply.message) for pattern in missing):
            reply.failure = "lacking"
            return
        refusals = [name for one in related for name, words in one.refusals.items() if re.search(words, reply.message)]
        reply.failure, reply.refusal = "raised", refusals[0] if refusals else ""

    def _is_newer_than_release(self, binding: Binding, error: Exception) -> bool:
        """Whether the binding asked an old release for a function or an argument that came later."""
        if not self.is_before(os.environ.get(DEFAULT_RELEASE_VARIABLE, "")):
            return False
        named = any(re.search(pattern, str(error)) for pattern in self.unknown_to_old_releases)
        return named or blame.is_unknown_name(error, binding.function)

    def description(self) -> dict[str, Any]:
        """`replaced` lists the bindings of plug-ins that go before a bundled one."""
        listed = {op: bindings[::-1] for op, bindings in self.bindings.items()}
        return {
            "bindings": {op: [_described(binding) for binding in bindings] for op, bindings in listed.items()},
            "lacking": self.lacking,
            "replaced": [
                {"op": op, "api": binding.api, **blame.origin(binding.function)}
                for op, bindings in listed.items()
                for binding in bindings
                if blame.is_bundled(bindings[0].function) and not blame.is_bundled(binding.function)
            ],
        }


def _described(binding: Binding) -> dict[str, Any]:
    return {"api": binding.api, "conventions": list(binding.conventions), "refusals": dict(binding.refusals)}


@lru_cache(maxsize=None)
def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _arguments(call: Call) -> str:
    shapes = [f"{name} of shape {list(tensor.values.shape)}" for name, tensor in call.inputs.items() if tensor]
    return ", ".join([*shapes, *(f"{name}={value}" for name, value in call.attrs.items())])
