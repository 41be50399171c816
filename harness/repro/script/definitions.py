"""The head of a script: the imports and the copied definitions that its lines need."""

import ast
import builtins
import sys

from harness.protocol.steps import Step
from harness.repro.script.listing import names_in

_ALWAYS_AT_HAND = {"np": "numpy", "os": "os", "re": "re", "faulthandler": "faulthandler"}


def copied_definitions(steps: list[Step], code: str) -> list[list[str]]:
    known = {*dir(builtins), *(step.name for step in steps if step.kind in ("import", "global"))}
    sources = {step.name: _Bare(known).visit(ast.parse(step.text)) for step in steps if step.kind == "global"}
    needed, unread = set(), names_in(ast.parse(code))
    while unread:
        if (name := unread.pop()) in sources and name not in needed:
            needed.add(name)
            unread += names_in(sources[name])
    return [ast.unparse(tree).split("\n") for name, tree in sources.items() if name in needed]


def imports(steps: list[Step], code: str) -> tuple[list[str], list[str]]:
    """Those of the standard library, and the others."""
    modules = _ALWAYS_AT_HAND | {step.name: step.text for step in steps if step.kind == "import"}
    used = {_import(name, modules[name]): modules[name] for name in set(names_in(ast.parse(code))) & set(modules)}
    lines = sorted(used, key=lambda line: (line.startswith("from"), line))
    standard = [line for line in lines if used[line].partition(".")[0] in sys.stdlib_module_names]
    return standard, [line for line in lines if line not in standard]


def _import(name: str, module: str) -> str:
    parent, _, last = module.rpartition(".")
    if name != last:
        return f"import {module} as {name}"
    return f"from {parent} import {last}" if parent else f"import {module}"


class _Bare(ast.NodeTransformer):
    """Drops annotations, docstrings, and the decorators that only speak to the harness."""

    def __init__(self, known: set[str]) -> None:
        self._known = known

    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], node.value, lineno=0) if node.value else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.visit_ClassDef(node)

    def visit_ClassDef(self, node: ast.ClassDef | ast.FunctionDef) -> ast.AST:
        node.decorator_list = [one for one in node.decorator_list if self._known.issuperset(names_in(one))]
        if ast.get_docstring(node):
            node.body = node.body[1:] or [ast.Pass()]
        return self.generic_visit(node)
