"""Data flows one way, and so do imports."""

import ast
from collections import defaultdict
from graphlib import TopologicalSorter

from harness.common.shipped import PACKAGE


def imports_by_part():
    """Among the packages and modules directly in `harness`. Imports inside functions count too."""
    graph = defaultdict(set)
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "harness":
                graph[part] |= set(node.module.split(".")[1:2] or [name.name for name in node.names]) - {part}
    return graph


def imports_by_module():
    """Those for type checkers count too."""
    names = {
        path: ".".join(("harness", *path.relative_to(PACKAGE).with_suffix("").parts)) for path in PACKAGE.rglob("*.py")
    }
    modules = {name.removesuffix(".__init__"): path for path, name in names.items()}
    graph = defaultdict(set)
    for module, path in modules.items():
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                graph[module] |= {name.name for name in node.names} & modules.keys()
            elif isinstance(node, ast.ImportFrom) and node.module in modules:
                members = (f"{node.module}.{name.name}" for name in node.names)
                graph[module] |= {member if member in modules else node.module for member in members}
    return graph


def test_no_module_imports_one_that_imports_it():
    order = list(TopologicalSorter(imports_by_module()).static_order())
    assert order.index("harness.pytest_plugin.session") < order.index("harness.pytest_plugin.nodes")


def test_no_part_imports_one_that_imports_it():
    order = list(TopologicalSorter(imports_by_part()).static_order())
    assert order.index("judge") < order.index("engine") < order.index("cli")


def test_the_worker_stands_alone():
    assert imports_by_part()["worker"] == {"protocol"}
    assert imports_by_part()["protocol"] == set()
