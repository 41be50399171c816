"""A script in the making: its imports, names and statements, and how a known value is written into it."""

import ast
import builtins
import copy
import itertools
import math
from collections.abc import Iterable
from typing import Any

import numpy as np

from harness.common.errors import OpconformError
from harness.repro.script.values import Code, Function, Imported, Members, Partial


class Listing:
    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self.imports: dict[str, str] = {"np": "import numpy as np"}  # by the name that each defines
        self.definitions: list[ast.stmt] = []  # copies of module-level functions and their data
        self.statements: list[ast.stmt] = []
        self._taken = {*reserved, *dir(builtins)}
        self._copies: dict[int, tuple[str, Any]] = {}  # keeping the value keeps its id from being reused

    def fresh(self, name: str) -> str:
        name = next(name for name in _numbered(name) if name not in self._taken and name not in self.imports)
        self._taken.add(name)
        return name

    def take(self) -> list[str]:
        """The statements so far, as lines."""
        lines = [line for statement in self.statements for line in ast.unparse(statement).split("\n")]
        self.statements.clear()
        return lines

    def text(self, lines: list[str]) -> str:
        """These lines, and all that they may call."""
        return "\n".join([*map(ast.unparse, self.definitions), *lines])

    def checkpoint(self) -> Any:
        return len(self.statements), len(self.definitions), set(self._taken), dict(self._copies)

    def roll_back(self, checkpoint: Any) -> None:
        statements, definitions, self._taken, self._copies = checkpoint
        del self.statements[statements:], self.definitions[definitions:]

    def assign(self, name: str, value: Any) -> Code:
        node, variable = self.written(value), ast.Name(self.fresh(name))
        self.statements.append(ast.Assign([variable], node, lineno=0))
        return Code(variable)

    def module(self, alias: str, module: str) -> str:
        """Import a module, and return the name that it goes by."""
        parent, _, last = module.rpartition(".")
        for name in _numbered(alias):
            plain = f"from {parent} import {last}" if parent else f"import {module}"
            statement = plain if name == last else f"import {module} as {name}"
            if name not in self._taken and self.imports.setdefault(name, statement) == statement:
                break
        return name

    def written(self, value: Any) -> ast.expr:
        """Text is only ever written as a string constant."""
        match value:
            case Code():
                return value.node
            case Imported():
                return Code(".".join([self.module(value.alias, value.module), *value.attributes])).node
            case np.ndarray() | np.generic():
                maker = "np.array" if isinstance(value, np.ndarray) else f"np.{value.dtype.name}"
                dtype = [value.dtype.name] * isinstance(value, np.ndarray)
                return self.call(Code(maker), [value.tolist(), *dtype], {})
            case float() if not math.isfinite(value):
                return Code("np.nan" if math.isnan(value) else "np.inf" if value > 0 else "-np.inf").node
            case int() | float() if math.copysign(1, value) < 0:
                return ast.UnaryOp(ast.USub(), ast.Constant(-value))
            case None | int() | float() | str() | bytes() | builtins.Ellipsis:
                return ast.Constant(value)
            case tuple() | list() | set():
                kind = ast.Tuple if isinstance(value, tuple) else ast.List if isinstance(value, list) else ast.Set
                return kind([self.written(item) for item in value])
            case dict():
                return ast.Dict([self.written(key) for key in value], [self.written(item) for item in value.values()])
            case slice():
                return self.call(slice, [value.start, value.stop, value.step], {})
            case Function():
                return self._copied(value)
            case Partial():
                partial = Imported("functools", "functools", ["partial"])
                return self.call(partial, [value.function, *value.arguments], value.keywords)
            case Members() if value.values:
                return self.call(Imported("types", "types", ["SimpleNamespace"]), [], value.values)
        name = getattr(value, "__name__", "")
        if getattr(builtins, name, None) is value:
            return ast.Name(name)
        if hasattr(value, "__self__"):
            return ast.Attribute(self.written(value.__self__), name)
        raise OpconformError(f"the binding uses {getattr(value, 'name', type(value))}, which a script cannot build")

    def call(self, function: Any, arguments: Iterable[Any], keywords: dict[str, Any]) -> ast.Call:
        named = [ast.keyword(name, self.written(value)) for name, value in keywords.items() if name.isidentifier()]
        if others := {name: value for name, value in keywords.items() if not name.isidentifier()}:
            named.append(ast.keyword(None, self.written(others)))
        return ast.Call(self.written(function), [self.written(argument) for argument in arguments], named)

    def _copied(self, function: Function) -> ast.expr:
        if id(function) in self._copies:
            return ast.Name(self._copies[id(function)][0])
        node = copy.deepcopy(function.node)
        for part in ast.walk(node):
            if isinstance(part, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(part):
                part.body = part.body[1:] or [ast.Pass()]
        if not isinstance(node, ast.Lambda):
            node.name, node.returns = self.fresh(node.name), None
            node.decorator_list *= function.whole  # the others only register it
            self._copies[id(function)] = node.name, function
        if function.whole:
            _Freed(self, function).generic_visit(node)
        else:
            listed, given = node.args, {name: self.written(value) for name, value in function.defaults.items()}
            listed.defaults, listed.kw_defaults = [], []
            _Freed(self, function).generic_visit(node)
            listed.defaults = [given[one.arg] for one in listed.posonlyargs + listed.args if one.arg in given]
            listed.kw_defaults = [given.get(one.arg) for one in listed.kwonlyargs]
        if isinstance(node, ast.Lambda):
            return node
        (self.statements if function.is_local else self.definitions).append(node)
        return ast.Name(node.name)

    def shared(self, name: str, value: Any) -> ast.expr:
        """A module's list or dict is written once, since a function may change it."""
        if id(value) not in self._copies:
            self._copies[id(value)] = self.fresh(name), value
            self.definitions.append(ast.Assign([ast.Name(self._copies[id(value)][0])], self.written(value), lineno=0))
        return ast.Name(self._copies[id(value)][0])


def _numbered(name: str) -> Iterable[str]:
    return itertools.chain([name], (f"{name}{number}" for number in itertools.count(2)))


class _Freed(ast.NodeTransformer):
    """Frees the copy of a function from its annotations and from the names around it."""

    def __init__(self, listing: Listing, function: Function) -> None:
        self._listing, self._function = listing, function
        parts = list(ast.walk(function.node))
        own = {part.id for part in parts if isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Load)}
        own |= {part.arg for part in parts if isinstance(part, ast.arg)}
        own |= {part.asname or part.name for part in parts if isinstance(part, ast.alias)}
        self._own = own | {part.name for part in parts[1:] if isinstance(part, ast.FunctionDef)}

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return node.value and self.generic_visit(ast.Assign([node.target], node.value, lineno=0))

    def visit_Global(self, node: ast.Global) -> ast.Global:
        for name in set(node.names) & set(self._function.scope):
            value = self._listing.written(self._function.scope[name])
            self._listing.definitions.append(ast.Assign([ast.Name(name)], value, lineno=0))
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        owner = self._outer(node.value)
        if isinstance(owner, Members) and node.attr in owner.values:
            return self._listing.written(owner.values[node.attr])
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        value = self._outer(node)
        if isinstance(value, list | dict) and not self._function.is_local:
            return self._listing.shared(node.id, value)
        return node if value is node else self._listing.written(value)

    def _outer(self, node: ast.expr) -> Any:
        is_outer = isinstance(node, ast.Name) and node.id not in self._own
        return self._function.scope.get(getattr(node, "id", ""), node) if is_outer else node
