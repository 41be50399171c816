"""Say what a call would run, without running it: the binding, all that it refers to, and the tensors that it gets.

A value is described as a tuple of built-in types that starts with its kind. `harness.repro.values` reads them.
"""

from __future__ import annotations

import functools
import inspect
import sys
import sysconfig
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Iterator

import numpy as np

from harness.protocol.calls import Call
from harness.worker import wire
from harness.worker.adapter import Adapter, Unsupported
from harness.worker.bindings import Binding
from harness.worker.native_call import NativeCall

_PLAIN = (type(None), bool, int, float, str, bytes)
_DEEPEST_MODULE = 3


def transcript(adapter: Adapter, binding: Binding, call: Call) -> dict[str, Any]:
    native, describer = NativeCall(adapter, binding, call), _Describer(binding)
    # A script knows its way around a bundled adapter, except for how that one sees what backward keeps.
    wanted = () if type(adapter).__module__.startswith("harness.worker.") else ("start", "tensor", "read", "passes")
    methods = {name: getattr(adapter, name) for name in wanted}
    return {
        "call": wire.pack_call(native.call),
        "transposed": native.transposed,
        "version": str(adapter.version),
        "has_scalars": adapter.has_scalars,
        "adapter": type(adapter).__module__,
        "binding": describer.describe(binding.function),
        "methods": {name: describer.describe(method) for name, method in methods.items()},
        "members": describer.members(),
        "functions": describer.functions,
    }


class _Describer:
    def __init__(self, binding: Binding) -> None:
        self.functions: dict[int, dict[str, Any]] = {}  # by id, so that they may refer to each other
        self._api = binding.api
        self._modules: dict[str, ModuleType] = {}  # by the names that the functions so far call them
        self._names: set[str] = set()  # every global and attribute that they mention
        self._owners: dict[int, Any] = {}

    def describe(self, value: Any, name: str = "") -> tuple[Any, ...]:
        if type(value) in _PLAIN:
            return ("plain", value)
        if type(value) in (tuple, list, set, frozenset):
            return (type(value).__name__, [self.describe(item) for item in value])
        if type(value) is dict:
            return ("dict", [(self.describe(key), self.describe(item)) for key, item in value.items()])
        if isinstance(value, functools.partial):
            return ("partial", *map(self.describe, (value.func, value.args, value.keywords)))
        if _is_our_function(value):
            return self._definition(value, value)
        if isinstance(value, MethodType) and isinstance(value.__self__, Adapter):
            return ("method", self.describe(value.__func__), self.describe(value.__self__))
        own_module = isinstance(value, ModuleType) and value.__name__.startswith("harness")
        if own_module or isinstance(value, (Adapter, Binding)):
            self._owners[id(value)] = value
            return ("members", id(value))
        if isinstance(value, (np.ndarray, np.generic)) and value.dtype.kind in "biuf":
            return ("array", value.tolist(), value.dtype.name, isinstance(value, np.generic))
        if value is Unsupported:
            return ("refusal",)
        if isinstance(value, type) and issubclass(value, tuple) and hasattr(value, "_field_defaults"):
            return ("record", value.__name__, value._fields, self.describe(dict(value._field_defaults)))  # type: ignore[attr-defined]
        if isinstance(value, ModuleType):
            return self._imported(value, name)
        if isinstance(value, type):
            methods = [getattr(member, "__func__", member) for member in vars(value).values()]
            if any(map(_is_our_function, methods)):
                return self._definition(value, *filter(_is_our_function, methods))
        elif _is_our_function(getattr(value, "__wrapped__", None)):
            is_cached = hasattr(value, "cache_info")  # which changes no result
            return self.describe(value.__wrapped__) if is_cached else self._definition(value, value.__wrapped__)
        return self._imported(value, name)

    def _definition(self, value: Any, *functions: FunctionType) -> tuple[Any, ...]:
        """A function; or a class, or what a decorator made of a function, which a script can only copy whole."""
        if id(value) not in self.functions:
            code, outer = functions[0].__code__, functions[0].__globals__
            entry = self.functions[id(value)] = {"file": code.co_filename, "line": code.co_firstlineno}
            names = {name for function in functions for name in _mentioned(function.__code__)}
            modules = {name: module for name, module in outer.items() if isinstance(module, ModuleType)}
            self._names |= names
            self._modules.update(modules)
            scope = {name: outer[name] for name in names.intersection(outer)}
            scope.update(modules if value is not functions[0] else {})  # for its bases and decorators
            scope.update(zip(code.co_freevars, (cell.cell_contents for cell in functions[0].__closure__ or ())))
            parameters = inspect.signature(functions[0], follow_wrapped=False).parameters.values()
            entry.update(
                name=value.__name__ if isinstance(value, type) else code.co_name,
                whole=value is not functions[0],
                mentions=sorted({*names, *code.co_freevars, *code.co_varnames}),
                scope={name: self.describe(item, name) for name, item in scope.items()},
                defaults={one.name: self.describe(one.default) for one in parameters if one.default is not one.empty},
            )
        return ("function", id(value))

    def members(self) -> dict[int, dict[str, Any]]:
        """Of each object that a script cannot import, what the code may ask of it. A method may ask for more."""
        found: dict[int, dict[str, Any]] = {}
        while True:
            missing = [
                (owner, name)
                for key, owner in self._owners.items()
                for name in sorted(self._names.intersection(dir(owner)) - {*found.setdefault(key, {}), "bindings"})
                if not name.startswith("__")
            ]
            if not missing:
                return found
            for owner, name in missing:
                found[id(owner)][name] = self.describe(getattr(owner, name))

    def _imported(self, value: Any, name: str) -> tuple[Any, ...]:
        """("imported", the name that a script gives a module, the module's own, the attributes that lead on)."""
        if isinstance(value, ModuleType) and name and "._" not in value.__name__:
            return ("imported", name, value.__name__, [])
        module, own = getattr(value, "__module__", None) or "", getattr(value, "__name__", "")
        if module.startswith("harness"):
            return ("opaque", own or type(value).__name__)
        paths = sorted(self._paths(value), key=lambda path: (not self._api.endswith(".".join(path[1:])), len(path)))
        for alias, *attributes in paths:
            return ("imported", alias, self._modules[alias].__name__, attributes)
        if getattr(sys.modules.get(module), own, None) is value:
            module = module.lstrip("_") if module.lstrip("_") in sys.modules else module
            return ("imported", module.replace(".", "_"), module, [own])
        return ("opaque", type(value).__name__)

    def _paths(self, value: Any) -> Iterator[tuple[str, ...]]:
        """The public ways to a value from the modules at hand, under its own name if there are any such."""
        level: list[tuple[tuple[str, ...], Any]] = [((alias,), module) for alias, module in self._modules.items()]
        seen = {id(module) for _, module in level}
        yield from (path for path, module in level if module is value)
        for _ in range(_DEEPEST_MODULE):
            inside = [
                ((*path, key), member)
                for path, module in level
                for key, member in list(vars(module).items())
                if not key.startswith("_") and not module.__name__.startswith("harness")
            ]
            found = [path for path, member in inside if member is value]
            if found:
                yield from [path for path in found if path[-1] == getattr(value, "__name__", "")] or found
                return
            level = [(path, one) for path, one in inside if issubclass(type(one), ModuleType) and id(one) not in seen]
            seen.update(id(module) for _, module in level)


def _mentioned(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _mentioned(constant)


def _is_our_function(value: Any) -> bool:
    """Whether it is an adapter's or a plug-in's, and so not at hand where the script runs."""
    if not isinstance(value, FunctionType):
        return False
    file = value.__code__.co_filename
    installed = [sysconfig.get_path("stdlib"), *filter(None, sys.path)]
    for folder in installed:
        if file.startswith(folder + "/"):
            package = file[len(folder) + 1 :].split("/")[0]
            if package.rpartition(".py")[0] in sys.modules or package in sys.modules:
                return package == "harness"
    return not file.startswith("<")
