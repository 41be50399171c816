"""Compile a function again, so that a tracer sees the names that it loads and the functions that it calls."""

from __future__ import annotations
import __future__

import ast
import inspect
import linecache
import sys
import sysconfig
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

_TRACER = "_tracer_"


def is_own(namespace: dict[str, Any]) -> bool:
    """Whether a module is an adapter's or a plug-in's, and so not at hand where a script runs."""
    if "__file__" not in namespace:
        return False
    if _is_installed(str(namespace["__file__"])):  # a plug-in may be, but no framework knows the harness
        kinds = [one if type(one) is type else type(one) for one in namespace.values()]
        return any(str(kind.__module__).startswith("harness.") for kind in kinds)
    return True


@lru_cache(maxsize=None)
def _is_installed(file: str) -> bool:
    for folder in (sysconfig.get_path("stdlib"), *filter(None, sys.path)):
        if file.startswith(folder + "/"):
            package = file[len(folder) + 1 :].split("/")[0].partition(".")[0]
            if package in sys.modules:
                return package != "harness"
    return False


def instrumented(function: FunctionType, tracer: object) -> FunctionType:
    code = function.__code__
    if _TRACER in code.co_freevars:  # it was defined inside one that is
        return function
    cells = dict(zip(code.co_freevars, function.__closure__ or ()))
    cells[_TRACER] = (lambda: tracer).__closure__[0]  # type: ignore[index]
    code = _instrumented_code(code, code.co_filename)
    closure = tuple(cells[name] for name in code.co_freevars)
    twin = FunctionType(code, function.__globals__, function.__name__, function.__defaults__, closure)
    twin.__kwdefaults__ = function.__kwdefaults__
    return twin


@lru_cache(maxsize=None)
def _instrumented_code(code: CodeType, file: str) -> CodeType:
    node = _Hooks().visit(_definition(code))
    node.args.defaults, node.args.kw_defaults = [], [None] * len(node.args.kwonlyargs)
    node.name, node.decorator_list = "_traced_", []
    module: Any = ast.parse(f"def outer({', '.join((_TRACER, *code.co_freevars))}): pass")
    module.body[0].body = [ast.Return(node) if isinstance(node, ast.Lambda) else node]
    compiled = compile(ast.fix_missing_locations(module), file, "exec", __future__.annotations.compiler_flag)
    for _ in range(2):
        compiled = next(constant for constant in compiled.co_consts if inspect.iscode(constant))
    return compiled


def _definition(code: CodeType) -> Any:
    mentioned = {*code.co_names, *code.co_varnames, *code.co_freevars, *code.co_consts}

    def strangeness(node: ast.AST) -> int:
        """Tells apart the lambdas on one line."""
        fields = [field for part in ast.walk(node) for _, field in ast.iter_fields(part)]
        return len(mentioned.symmetric_difference(one for one in fields if isinstance(one, (str, int, float))))

    found = [
        node
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
        if isinstance(node, (ast.FunctionDef, ast.Lambda))
        and getattr(node, "name", "<lambda>") == code.co_name
        and min(part.lineno for part in (node, *getattr(node, "decorator_list", ()))) == code.co_firstlineno
    ]
    if not found:
        raise Untraceable(f"{code.co_name}, whose source is not at {code.co_filename}:{code.co_firstlineno}")
    return min(found, key=strangeness)


class Untraceable(BaseException):
    """Names something that a script cannot have. The traced code must not catch it."""


def _hook(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(_TRACER, ast.Load()), method, ast.Load()), list(arguments), [])


class _Hooks(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _hook("loaded", ast.Constant(node.id), node) if isinstance(node.ctx, ast.Load) else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = _hook("callee", node.func)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            node.left, *node.comparators = [_hook("inspected", side) for side in (node.left, *node.comparators)]
        return node

    def visit_Raise(self, node: ast.Raise) -> ast.stmt:
        self.generic_visit(node)
        node.exc = node.exc and _hook("raised", node.exc)
        return node

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        self.generic_visit(node)
        node.type = node.type and _hook("inspected", node.type)
        return node
