"""A binding's in-place or `out=` form, made from its own source, so that no binding is written twice."""

from __future__ import annotations

import ast
import inspect
import re
import textwrap
from functools import lru_cache
from typing import Any, Callable

from harness.protocol.calls import BUFFER
from harness.worker.adapter import Adapter, Unsupported
from harness.worker.table import defined


@lru_cache(maxsize=None)
def writing_into(adapter: Adapter, function: Callable[..., Any], target: str) -> Callable[..., Any]:
    """The call that `function` returns leaves its result in the tensor `target`. Raises `Unsupported`."""
    lack = f"{adapter.name} has no in-place or out= form of this call"
    if not (hasattr(ast, "unparse") and inspect.isfunction(function)) or function.__closure__:
        raise Unsupported("no in-place or out= form can be made of this binding")
    definition: Any = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    if not isinstance(definition, ast.FunctionDef):
        raise Unsupported("no in-place or out= form can be made of a lambda")

    def changed(value: ast.expr | None) -> ast.expr:
        if isinstance(value, ast.IfExp):
            return ast.IfExp(value.test, changed(value.body), changed(value.orelse))
        text = None
        if isinstance(value, ast.Call) and re.fullmatch(r"\w+(\.\w+)+", ast.unparse(value.func)):
            arguments = ", ".join(map(ast.unparse, [*value.args, *value.keywords]))
            text = adapter.written_into(ast.unparse(value.func), arguments, target)
        return ast.parse(text or f"_decline({lack!r})", mode="eval").body

    for node in ast.walk(definition):
        if isinstance(node, ast.Return):
            node.value = changed(node.value)
    definition.decorator_list = []
    if target == BUFFER:
        definition.args.args.insert(0, ast.arg(BUFFER))
    source = "from __future__ import annotations\n" + ast.unparse(definition)
    return defined(definition.name, source, {**function.__globals__, "_decline": _decline})


def _decline(why: str) -> None:
    raise Unsupported(why)
