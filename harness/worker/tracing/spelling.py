"""How a script spells a value that the traced code hands to the framework."""

from __future__ import annotations

import ast
import builtins
import contextlib
import functools
import inspect
import itertools
import math
import sys
import textwrap
from types import ModuleType
from typing import Any, Callable

import numpy as np

from harness.worker.passes import copied_whole
from harness.worker.tracing.instrumenting import Untraceable, is_own

_BRACKETS = {list: "[{}]", tuple: "({})", set: "{{{}}}", frozenset: "frozenset([{}])"}


class Spelling:
    """Of what needs no step of its own to make: constants, containers, and what is imported or defined."""

    def __init__(self, write: Callable[..., int], api: str) -> None:
        self._write, self._api = write, api
        self._defined: set[str] = set()
        self.namespaces: dict[int, dict[str, Any]] = {}  # of the code that has run, whose modules are at hand

    def text(self, value: Any, inner: Callable[[Any], str]) -> str:
        """`inner` spells the items of a container. Text only ever becomes a string constant."""
        if isinstance(value, np.generic):
            return f"np.{value.dtype.name}({inner(value.item())})"
        if isinstance(value, np.dtype):
            return f"np.dtype({value.descr if value.names else value.name!r})"
        if isinstance(value, float) and not math.isfinite(value):
            return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
        if value is None or value is ... or type(value) in (bool, int, float, complex, str, bytes, range):
            return "..." if value is ... else repr(value)
        if isinstance(value, slice):
            return f"slice({inner(value.start)}, {inner(value.stop)}, {inner(value.step)})"
        if isinstance(value, dict):
            return "{" + ", ".join(f"{inner(key)}: {inner(item)}" for key, item in value.items()) + "}"
        for kind, brackets in _BRACKETS.items():
            if isinstance(value, kind):
                return brackets.format("".join(f"{inner(item)}, " for item in value))  # type: ignore[attr-defined]
        if is_own_definition(value):
            return self.copied(value, inner)
        return self._imported(value, inner)

    def module(self, name: str, module: ModuleType) -> str:
        if name not in self._defined:
            self._defined.add(name)
            self._write("import", module.__name__, name)
        return name

    def copied(self, definition: Any, inner: Callable[[Any], str]) -> str:
        """Its source, and all that this mentions."""
        plain = inspect.unwrap(definition)
        name: str = plain.__name__
        if name not in self._defined:
            self._defined.add(name)
            try:
                source = textwrap.dedent(inspect.getsource(plain))
            except OSError:
                raise Untraceable(f"{name}, which has no source") from None
            around = _namespace(plain)
            around = around if isinstance(plain, type) else {**around, **inspect.getclosurevars(plain).nonlocals}
            mentioned = {node.id for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)}
            for other in sorted(mentioned.intersection(around) - {copied_whole.__name__}):
                with contextlib.suppress(Untraceable):  # such as `bind`, or an annotation
                    self._define(other, around[other], inner)
            self._write("global", source, name)
        return name

    def _define(self, name: str, value: Any, inner: Callable[[Any], str]) -> None:
        def item(value: Any) -> str:
            return inner(value) if isinstance(value, np.ndarray) else self.text(value, item)

        if isinstance(value, ModuleType) and not is_own(vars(value)):
            self.module(name, value)
        elif name not in self._defined and item(value) != name:
            self._defined.add(name)
            self._write("global", f"{name} = {item(value)}", name)

    def _imported(self, value: Any, inner: Callable[[Any], str]) -> str:
        """By the binding's own name for it, else by the shortest way from a module at hand."""
        name, owner = getattr(value, "__name__", ""), getattr(value, "__self__", None)
        if getattr(builtins, name, None) is value:
            return name
        if owner is not None and not isinstance(owner, ModuleType):
            return f"{inner(owner)}.{name}"
        spaces = [{"np": np}, *self.namespaces.values()]
        modules = [one for space in spaces for one in space.items() if isinstance(one[1], ModuleType)]
        modules = [(alias, module) for alias, module in modules if not is_own(vars(module))]
        ways = [
            (alias, module, self._api[len(prefix) :])
            for alias, module in modules
            for prefix in (module.__name__ + ".", alias + ".")
            if self._api.startswith(prefix)
        ]
        near = (
            (alias, module, path + name)
            for depth in range(3)
            for alias, module in modules
            for path in _paths(module, depth)
        )
        home = (getattr(value, "__module__", None) or "").lstrip("_")
        own = [(home.replace(".", "_"), sys.modules[home], name)] if home in sys.modules else []
        for alias, module, path in itertools.chain(ways, near, own):
            with contextlib.suppress(Exception):  # a lazy module may raise anything
                if functools.reduce(getattr, path.split("."), module) is value:
                    return f"{self.module(alias, module)}.{path}"
        raise Untraceable(name or f"an object of the type {type(value).__name__}")


@functools.lru_cache(maxsize=None)
def _paths(module: ModuleType, depth: int) -> list[str]:
    """The public ways to its own submodules that lie so deep, each with a dot at its end."""
    if not depth:
        return [""]
    package = module.__name__.partition(".")[0]
    return [
        f"{name}.{path}"
        for name, member in sorted(vars(module).items(), key=lambda item: len(item[0]))
        if issubclass(type(member), ModuleType) and not name.startswith("_") and member.__name__.startswith(package)
        for path in _paths(member, depth - 1)
    ]


def is_own_definition(value: Any) -> bool:
    """A class or function of an adapter's or a plug-in's, or what a decorator made of one."""
    plain = inspect.unwrap(value) if callable(value) and not inspect.ismethod(value) else None
    return (inspect.isfunction(plain) or inspect.isclass(plain)) and is_own(_namespace(plain))


def _namespace(definition: Any) -> dict[str, Any]:
    return getattr(definition, "__globals__", None) or getattr(sys.modules.get(definition.__module__), "__dict__", {})
