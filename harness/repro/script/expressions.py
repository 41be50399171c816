"""Evaluate a binding's expressions as far as the attributes and shapes decide them."""

import ast
import builtins
import math
import operator
from collections import ChainMap
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from harness.repro.script.listing import Listing
from harness.repro.script.values import Code, Definition, Function, Imported, Members, Partial, Unknown

Scope = ChainMap[str, Any]

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: operator.pow,
    ast.BitOr: operator.or_,
    ast.BitAnd: operator.and_,
    ast.USub: operator.neg,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}
_PURE = {abs, all, any, bool, dict, divmod, enumerate, float, int, isinstance, len, list, max, min, next, iter, range}
_PURE |= {reversed, round, set, slice, sorted, str, sum, tuple, zip}
_DATA = (type(None), int, float, str, bytes, tuple, list, set, dict, slice)


class Expressions:
    """A value is Python's own if it is known, and `Code` if it is not."""

    def __init__(self, listing: Listing) -> None:
        self.listing = listing

    def inlined(self, function: Function, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        raise NotImplementedError

    def bind(self, target: ast.expr, value: Any, scope: Scope) -> None:
        raise NotImplementedError

    def value(self, node: ast.expr | None, scope: Scope) -> Any:
        value, written = partial(self.value, scope=scope), self.listing.written
        match node:
            case None:
                return None
            case ast.Constant():
                return node.value
            case ast.Name() if node.id in scope or hasattr(builtins, node.id):
                return scope[node.id] if node.id in scope else getattr(builtins, node.id)
            case ast.Tuple() | ast.List() | ast.Set():
                kind = tuple if isinstance(node, ast.Tuple) else list if isinstance(node, ast.List) else set
                return kind(self._items(node.elts, scope))
            case ast.Dict():
                parts = [{value(k): value(v)} if k else value(v) for k, v in zip(node.keys, node.values, strict=True)]
                return {key: item for part in parts for key, item in known(part).items()}
            case ast.Slice():
                return slice(value(node.lower), value(node.upper), value(node.step))
            case ast.Attribute():
                return self._attribute(value(node.value), node.attr)
            case ast.Subscript():
                owner, index = value(node.value), value(node.slice)
                return _computed(operator.getitem, [owner, index], lambda: self.subscript(owner, index))
            case ast.UnaryOp():
                operand = value(node.operand)
                return _computed(
                    OPERATORS.get(type(node.op)), [operand], lambda: ast.UnaryOp(node.op, written(operand))
                )
            case ast.BinOp():
                return self.binary(value(node.left), node.op, value(node.right))
            case ast.Compare():
                return self._comparison(node.ops, [value(side) for side in (node.left, *node.comparators)])
            case ast.BoolOp():
                return self._short_circuit(node, scope)
            case ast.IfExp():
                if isinstance(test := value(node.test), _DATA):
                    return value(node.body if test else node.orelse)
                branches = self._deferred(node.body, scope), self._deferred(node.orelse, scope)
                return Code(ast.IfExp(written(test), *branches))
            case ast.JoinedStr():
                return "".join(value(part) for part in node.values)
            case ast.FormattedValue() if node.conversion == -1:
                return format(known(value(node.value)), value(node.format_spec) or "")
            case ast.ListComp() | ast.GeneratorExp() | ast.SetComp():
                items = [self.value(node.elt, inner) for inner in self._loops(node.generators, scope.new_child())]
                return set(items) if isinstance(node, ast.SetComp) else items
            case ast.DictComp():
                loops = self._loops(node.generators, scope.new_child())
                return {self.value(node.key, inner): self.value(node.value, inner) for inner in loops}
            case ast.Lambda():
                return self.closure(node, scope)
            case ast.Call():
                function, arguments = value(node.func), self._items(node.args, scope)
                parts = [{one.arg: value(one.value)} if one.arg else known(value(one.value)) for one in node.keywords]
                return self.called(function, arguments, {key: item for part in parts for key, item in part.items()})
        raise Unknown

    def called(self, function: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        match function, arguments:
            case Partial(), _:
                return self.called(function.function, [*function.arguments, *arguments], function.keywords | keywords)
            case Function(), _:
                return self.inlined(function, arguments, keywords)
            case Code(facts={"()": result}), []:
                return result
            case Code(), _:
                return Code(self.listing.call(function, arguments, keywords))
            case builtins.getattr, [owner, str() as name] if name.isidentifier():
                return self._attribute(owner, name)
            case builtins.len, [Code(facts={"shape": [length, *_]})]:
                return length
            case builtins.map, [mapped, tuple() | list() as items]:
                return [self.called(mapped, [item], {}) for item in items]
            case builtins.next, [list() as items, *default] if items or default:
                return [*items, *default][0]
        pure = _pure(function)
        in_container = isinstance(getattr(function, "__self__", None), list | dict)  # may hold what is not known
        return _computed(
            pure and (lambda *_: pure(*arguments, **keywords)),
            [] if in_container else arguments,
            lambda: self.listing.call(function, arguments, keywords),
        )

    def closure(self, node: Definition, scope: Scope) -> Function:
        parameters = node.args
        pairs = [*zip(parameters.args[::-1], parameters.defaults[::-1], strict=False)]
        pairs += [
            (one, given) for one, given in zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True) if given
        ]
        return Function(node, scope, {one.arg: self.value(given, scope) for one, given in pairs}, is_local=True)

    def binary(self, left: Any, op: ast.operator, right: Any) -> Any:
        written = self.listing.written
        return _computed(OPERATORS.get(type(op)), [left, right], lambda: ast.BinOp(written(left), op, written(right)))

    def subscript(self, owner: Any, index: Any) -> ast.Subscript:
        def written(index: Any) -> ast.expr:
            if isinstance(index, tuple) and index:
                return ast.Tuple([written(part) for part in index])
            if isinstance(index, slice):
                ends = (index.start, index.stop, index.step)
                return ast.Slice(*(None if end is None else self.listing.written(end) for end in ends))
            return self.listing.written(index)

        return ast.Subscript(self.listing.written(owner), written(index))

    def _attribute(self, owner: Any, name: str) -> Any:
        if isinstance(owner, Imported):
            return Imported(owner.alias, owner.module, [*owner.attributes, name])
        if isinstance(owner, Members) and name in owner.values:
            return owner.values[name]
        if isinstance(owner, _DATA) and hasattr(owner, name):
            return getattr(owner, name)
        facts = owner.facts if isinstance(owner, Code) else {}
        if name in facts:
            return facts[name]
        result = {"()": facts[name + "()"]} if name + "()" in facts else {}
        return Code(ast.Attribute(self.listing.written(owner), name), result)

    def _items(self, nodes: list[ast.expr], scope: Scope) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            starred = isinstance(node, ast.Starred)
            items += known(self.value(node.value, scope)) if starred else [self.value(node, scope)]  # type: ignore[attr-defined]
        return items

    def _comparison(self, ops: list[ast.cmpop], sides: list[Any]) -> Any:
        def chained(*_: Any) -> bool:
            return all(OPERATORS[type(op)](a, b) for op, a, b in zip(ops, sides, sides[1:], strict=False))

        def left_over() -> ast.Compare:
            return ast.Compare(self.listing.written(sides[0]), ops, [self.listing.written(one) for one in sides[1:]])

        # An input or a call's result is an object of its own, and never None; an attribute of one may be either.
        distinct = not any(isinstance(side, Code) and isinstance(side.node, ast.Attribute) for side in sides)
        identity = all(isinstance(op, ast.Is | ast.IsNot) for op in ops)
        identity &= distinct and sum(isinstance(side, Imported) for side in sides) < 2
        return _computed(chained, [] if identity else sides, left_over)

    def _short_circuit(self, node: ast.BoolOp, scope: Scope) -> Any:
        for position, operand in enumerate(node.values[:-1], 1):
            if not isinstance(result := self.value(operand, scope), _DATA):
                rest = [self._deferred(later, scope) for later in node.values[position:]]
                return Code(ast.BoolOp(node.op, [self.listing.written(result), *rest]))
            if bool(result) == isinstance(node.op, ast.Or):
                return result
        return self.value(node.values[-1], scope)

    def _deferred(self, node: ast.expr, scope: Scope) -> ast.expr:
        """An expression that the script may not reach, and that must therefore need no statement before it."""
        before = len(self.listing.statements)
        written = self.listing.written(self.value(node, scope))
        if len(self.listing.statements) > before:
            raise Unknown
        return written

    def _loops(self, loops: list[ast.comprehension], scope: Scope) -> Iterator[Scope]:
        if not loops:
            yield scope
            return
        for item in known(self.value(loops[0].iter, scope)):
            self.bind(loops[0].target, item, scope)
            if all(known(self.value(test, scope)) for test in loops[0].ifs):
                yield from self._loops(loops[1:], scope)


def known(value: Any) -> Any:
    if not isinstance(value, _DATA):
        raise Unknown
    return value


def _pure(function: Any) -> Callable[..., Any] | None:
    """The function itself, if it may be called here and now."""
    if isinstance(function, Imported):
        name = ".".join([function.module, *function.attributes])
        if name == "numpy.prod":
            return lambda lengths: np.prod(lengths).item()
        return getattr(math, name.removeprefix("math."), None) if function.module == "math" else None
    is_method = isinstance(getattr(function, "__self__", function), _DATA)
    return function if is_method or any(function is pure for pure in _PURE) else None


def _computed(function: Callable[..., Any] | None, operands: list[Any], left_over: Callable[[], ast.expr]) -> Any:
    """The result if the operands are known. What would raise is left for the script to raise."""
    if function and all(isinstance(operand, (*_DATA, type)) for operand in operands):
        try:
            result = function(*operands)
            return result if isinstance(result, _DATA) or not hasattr(result, "__iter__") else list(result)
        except (Unknown, ArithmeticError, LookupError, TypeError, ValueError):
            pass
    return Code(left_over())
