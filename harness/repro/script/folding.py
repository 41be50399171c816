"""Turn a call of a binding into straight-line code: branches decided, loops unrolled and helpers inlined.

A function whose course depends on a tensor's values is copied whole instead.
"""

import ast
import inspect
from collections import ChainMap
from typing import Any

from harness.repro.script.expressions import Expressions, Scope, known
from harness.repro.script.values import Code, Function, Imported, Unknown

_DEEPEST_CALL = 16
_MOST_ROUNDS = 16


class _Return(Exception):
    pass


class Inliner(Expressions):
    _depth = 0

    def inlined(self, function: Function, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        checkpoint, node = self.listing.checkpoint(), function.node
        self._depth += 1
        try:
            if function.whole or self._depth > _DEEPEST_CALL:
                raise Unknown
            scope = ChainMap({}, function.scope)
            for name, value in _bound(function, arguments, keywords).items():
                scope[name] = value if _uses(name, node) == 1 else self.settled(name, value)
            if isinstance(node, ast.Lambda):
                return self.value(node.body, scope)
            return self._block(node.body, scope)
        except _Return as returned:
            return returned.args[0]
        except Unknown:
            self.listing.roll_back(checkpoint)
            return Code(self.listing.call(function, arguments, keywords))
        finally:
            self._depth -= 1

    def settled(self, name: str, value: Any) -> Any:
        """The value with every computation in it done once, in a variable."""
        if isinstance(value, Code):
            return value if value.is_name else self.listing.assign(name, value)
        if isinstance(value, tuple):
            return tuple(self.settled(name, item) for item in value)
        if isinstance(value, list):
            value[:] = [self.settled(name, item) for item in value]
        if isinstance(value, dict):
            value.update({key: self.settled(name, item) for key, item in value.items()})
        return value

    def bind(self, target: ast.expr, value: Any, scope: Scope) -> None:
        match target:
            case ast.Name():
                scope[target.id] = self.settled(target.id, value)
            case ast.Tuple() | ast.List() if isinstance(value, Code):
                self._unpack_in_script(target.elts, value, scope)
            case ast.Tuple() | ast.List():
                self._unpack(target.elts, list(known(value)), scope)
            case ast.Subscript():
                owner, index = self.value(target.value, scope), self.value(target.slice, scope)
                if isinstance(owner, list | dict):
                    owner[known(index)] = self.settled("item", value)
                else:
                    self._store(self.subscript(owner, index), value)
            case ast.Attribute():
                owner = self.value(target.value, scope)
                if isinstance(owner, Code):
                    owner.facts |= {target.attr: value}
                self._store(ast.Attribute(self.listing.written(owner), target.attr), value)
            case _:
                raise Unknown

    def _store(self, place: ast.expr, value: Any) -> None:
        self.listing.statements.append(ast.Assign([place], self.listing.written(value), lineno=0))

    def _unpack(self, targets: list[ast.expr], items: list[Any], scope: Scope) -> None:
        for position, target in enumerate(targets):
            if isinstance(target, ast.Starred) and len(items) >= len(targets) - 1:
                end = position + len(items) - len(targets) + 1
                items = [*items[:position], items[position:end], *items[end:]]
        if len(items) != len(targets):
            raise Unknown
        for target, item in zip(targets, items, strict=True):
            self.bind(target.value if isinstance(target, ast.Starred) else target, item, scope)

    def _unpack_in_script(self, targets: list[ast.expr], value: Code, scope: Scope) -> None:
        variables: list[ast.expr] = []
        for target in targets:
            name = target.value if isinstance(target, ast.Starred) else target
            if not isinstance(name, ast.Name):
                raise Unknown
            scope[name.id] = variable = Code(name.id if name.id == "_" else self.listing.fresh(name.id))
            variables.append(variable.node if name is target else ast.Starred(variable.node))
        self._store(ast.Tuple(variables), value)

    def _block(self, statements: list[ast.stmt], scope: Scope) -> None:
        for statement in statements:
            self._statement(statement, scope)

    def _unroll(self, loop: ast.While, scope: Scope) -> None:
        for _ in range(_MOST_ROUNDS):
            if not known(self.value(loop.test, scope)):
                return
            self._block(loop.body, scope)
        raise Unknown

    def _statement(self, node: ast.stmt, scope: Scope) -> None:
        match node:
            case ast.Return():
                raise _Return(self.value(node.value, scope))
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target=target, value=ast.expr() as value):
                self.bind(target, self.value(value, scope), scope)
            case ast.Assign():
                shared = self.settled("shared", self.value(node.value, scope))
                for target in node.targets:
                    self.bind(target, shared, scope)
            case ast.AugAssign():
                old, new = self.value(node.target, scope), self.value(node.value, scope)
                if isinstance(old, Code):  # in place, which is what a tensor's owner would see
                    self.listing.statements.append(ast.AugAssign(old.node, node.op, self.listing.written(new)))  # type: ignore[arg-type]
                elif isinstance(old, list) and isinstance(node.op, ast.Add):
                    old += known(new)
                else:
                    self.bind(node.target, self.binary(old, node.op, new), scope)
            case ast.Expr():
                if isinstance(result := self.value(node.value, scope), Code):
                    self.listing.statements.append(ast.Expr(result.node))
            case ast.If():
                test = self.value(node.test, scope)
                # A call that is being reproduced was not refused.
                taken = False if isinstance(test, Code) and _refuses(node.body, scope) else known(test)
                self._block(node.body if taken else node.orelse, scope)
            case ast.For(orelse=[]):
                for item in list(known(self.value(node.iter, scope))):
                    self.bind(node.target, item, scope)
                    self._block(node.body, scope)
            case ast.While(orelse=[]):
                self._unroll(node, scope)
            case ast.Import(names=[name]) if name.asname or "." not in name.name:
                scope[name.asname or name.name] = Imported(name.asname or name.name, name.name, [])
            case ast.FunctionDef(decorator_list=[]):
                scope[node.name] = self.closure(node, scope)
            case ast.Assert() if isinstance(test := self.value(node.test, scope), Code) or test:
                pass
            case ast.Pass():
                pass
            case _:
                raise Unknown


def _refuses(body: list[ast.stmt], scope: Scope) -> bool:
    match body:
        case [ast.Raise(exc=ast.Call(func=ast.Name(id=name)))]:
            return scope.get(name) is NotImplementedError
    return False


def _bound(function: Function, arguments: list[Any], keywords: dict[str, Any]) -> dict[str, Any]:
    listed, kinds = function.node.args, inspect.Parameter
    groups = (
        (listed.posonlyargs + listed.args, kinds.POSITIONAL_OR_KEYWORD),
        ([listed.vararg], kinds.VAR_POSITIONAL),
        (listed.kwonlyargs, kinds.KEYWORD_ONLY),
        ([listed.kwarg], kinds.VAR_KEYWORD),
    )
    parameters = [
        inspect.Parameter(one.arg, kind, default=function.defaults.get(one.arg, kinds.empty))
        for group, kind in groups
        for one in group
        if one
    ]
    try:
        bound = inspect.Signature(parameters).bind(*arguments, **keywords)
    except TypeError:
        raise Unknown from None
    bound.apply_defaults()
    return bound.arguments


def _uses(name: str, node: ast.AST) -> int:
    """How often the function may evaluate a name. In a loop, that is more than once."""
    own = isinstance(node, ast.Name) and node.id == name
    repeats = isinstance(node, ast.For | ast.While | ast.ListComp | ast.DictComp | ast.GeneratorExp)
    return own + sum(_uses(name, child) for child in ast.iter_child_nodes(node)) * (1 + repeats)
