"""Bindings that are a single call, written as the rows of a table."""

from __future__ import annotations

import ast
import linecache
import re
import sys
from typing import Any, Callable, Mapping, Sequence

from harness.worker.bindings import Binding, Bindings

_TRAITS = {*Binding._fields, "only_channels_last"}


class Table:
    """`table(elu="F.elu(x, alpha)")` binds elu to `def elu(x, alpha): return F.elu(x, alpha)`.

    So a name is looked up when a case needs it, and a release that lacks one loses that operator alone. A row of None
    declares that the framework lacks the operator. Keywords of `bind` apply to all rows beside them.
    """

    def __init__(self, adapter: Bindings, scope: Mapping[str, Any], full_names: Mapping[str, str]) -> None:
        """`scope` has what a row may use beside its arguments. `full_names` spells its abbreviations out."""
        self._adapter, self._scope, self._full_names = adapter, scope, full_names

    def __call__(self, **rows: Any) -> None:
        traits = {name: rows.pop(name) for name in _TRAITS & rows.keys()}
        scope = {**self._scope, "__file__": sys._getframe(1).f_globals["__file__"]}
        unused = [*traits.get("only", ()), *traits.get("only_in_backward", ())]
        for op, row in rows.items():
            if row is None:
                self._adapter.lacks(op)
            else:
                function = _function(op, row, unused, scope)
                self._adapter.bind(op, self._api(row), **traits)(function)

    def _api(self, row: str) -> str:
        """The function that is called or, where that one runs a kernel by name, the name."""
        by_name = re.match(r"\w+\('(\w+)'", row)
        if by_name:
            return by_name[1]
        called = row.partition("(")[0]
        for short, full in self._full_names.items():
            if called.startswith(short + "."):
                return full + called[len(short) :]
        return called


def _function(op: str, row: str, unused: Sequence[str], scope: dict[str, Any]) -> Callable[..., Any]:
    nodes = list(ast.walk(ast.parse(row)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = [node for node in nodes if isinstance(node, ast.Name) and node.id not in scope and node not in called]
    parameters = dict.fromkeys([*(node.id for node in sorted(names, key=lambda node: node.col_offset)), *unused])
    return defined(op, f"def {op}({', '.join(parameters)}):\n    return {row}\n", scope)


def defined(name: str, source: str, scope: dict[str, Any]) -> Callable[..., Any]:
    """The function that this source defines."""
    file = f"<{' '.join(source.split())}>"
    linecache.cache[file] = len(source), None, source.splitlines(True), file  # for tracebacks and tracers
    found: dict[str, Any] = {}
    exec(compile(source, file, "exec"), scope, found)
    return found[name]
