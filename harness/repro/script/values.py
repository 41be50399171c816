"""The values of a binding while it is folded: Python's own where they are known, and these where they are not."""

import ast
import copy
from collections import ChainMap
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

from harness.common.errors import OpconformError

Definition = ast.FunctionDef | ast.Lambda


class Unknown(Exception):
    """The next step depends on something that only running the script can tell."""


class Code:
    """An expression that is left for the script to evaluate. Whatever needs its value raises `Unknown`."""

    def __init__(self, node: ast.expr | str, facts: dict[str, Any] | None = None) -> None:
        self.node = ast.parse(node, mode="eval").body if isinstance(node, str) else node
        self.facts = facts or {}  # attributes whose values are known, such as a tensor's shape

    @property
    def is_name(self) -> bool:
        """Whether it can be written twice without being computed twice."""
        node = self.node
        while isinstance(node, ast.Attribute):
            node = node.value
        return isinstance(node, ast.Name)

    def _unknown(self, *_: object) -> NoReturn:
        raise Unknown

    __bool__ = __eq__ = __ne__ = __hash__ = __repr__ = __format__ = _unknown  # type: ignore[assignment]


@dataclass(eq=False)
class Function:
    node: Any  # a Definition, or a class
    scope: Any  # a mapping of the names around it
    defaults: dict[str, Any]
    is_local: bool = False  # defined during the call, so that it may refer to the script's variables
    whole: bool = False  # a class, or a decorated function: it can be copied, but not folded


@dataclass(eq=False)
class Partial:
    function: Any
    arguments: tuple[Any, ...]
    keywords: dict[str, Any]


@dataclass(eq=False)
class Imported:
    alias: str
    module: str
    attributes: list[str]


@dataclass(eq=False)
class Members:
    """An object that the script does not have, known by those of its attributes that the binding uses."""

    values: dict[str, Any] = field(default_factory=dict)
    name: str = "the adapter"


class Reader:
    """Reads the descriptions of `harness.worker.source`."""

    def __init__(self, transcript: dict[str, Any], replaced: dict[str, Any]) -> None:
        """`replaced` are the methods of the adapter for which the script has its own."""
        self._transcript, self._replaced = transcript, replaced
        self._owners: dict[int, Members] = {}
        self._functions: dict[int, Function] = {}

    def read(self, description: tuple[Any, ...]) -> Any:
        match description:
            case "plain", value:
                return value
            case (("tuple" | "list" | "set" | "frozenset") as kind, items):
                return {"tuple": tuple, "list": list}.get(kind, set)(map(self.read, items))
            case "dict", items:
                return {self.read(key): self.read(item) for key, item in items}
            case "array", values, dtype, is_scalar:
                return np.array(values, dtype)[()] if is_scalar else np.array(values, dtype)
            case "partial", *parts:
                return Partial(*map(self.read, parts))
            case "function", key:
                return self._function(key)
            case "members", key:
                return self._members(key)
            case "imported", alias, module, attributes:
                return Imported(alias, module, attributes)
            case ("refusal",):
                return NotImplementedError
            case "record", name, fields, defaults:
                given = ", ".join(f"{one}={one}" for one in fields)
                node: Any = ast.parse(f"def {name}({', '.join(fields)}): return types.SimpleNamespace({given})").body[0]
                return Function(node, {"types": Imported("types", "types", [])}, self.read(defaults))
            case "method", function, owner:
                return self._method(self.read(function), self.read(owner))
        return Members(name=f"an object of the type {description[1]}")

    def _members(self, key: int) -> Members:
        if key not in self._owners:
            owner = self._owners[key] = Members()
            owner.values.update({name: self.read(one) for name, one in self._transcript["members"][key].items()})
            owner.values.update(self._replaced)
        return self._owners[key]

    def _method(self, function: Function, owner: Members) -> Function:
        """As a function that finds its owner among the names around it."""
        node = copy.deepcopy(function.node)
        return Function(node, ChainMap({node.args.args.pop(0).arg: owner}, function.scope), function.defaults)

    def _function(self, key: int) -> Function:
        if key not in self._functions:
            described = self._transcript["functions"][key]
            function = self._functions[key] = Function(_definition(described), {}, {}, whole=described["whole"])
            function.scope.update({name: self.read(value) for name, value in described["scope"].items()})
            function.defaults.update({name: self.read(value) for name, value in described["defaults"].items()})
        return self._functions[key]


def _definition(described: dict[str, Any]) -> ast.AST:
    def is_at(node: Any, line: int) -> bool:
        """A class is known by the line of one of its methods."""
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        return first <= line <= (node.end_lineno or 0) if isinstance(node, ast.ClassDef) else first == line

    def strangeness(node: ast.AST) -> int:
        """Tells apart the lambdas on one line."""
        names = {getattr(part, key, None) for part in ast.walk(node) for key in ("id", "attr", "arg")}
        return len(names.symmetric_difference(described["mentions"]))

    found = [
        node
        for node in ast.walk(_parsed(described["file"], Path(described["file"]).stat().st_mtime_ns))
        if isinstance(node, Definition | ast.ClassDef)
        and getattr(node, "name", "<lambda>") == described["name"]
        and is_at(node, described["line"])
    ]
    if not found:
        raise OpconformError(f"{described['file']}:{described['line']} no longer defines {described['name']}")
    return min(found, key=strangeness)


@cache
def _parsed(file: str, modified: int) -> ast.Module:
    return ast.parse(Path(file).read_bytes())
