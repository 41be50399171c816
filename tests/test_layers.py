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


def test_no_part_imports_one_that_imports_it():
    order = list(TopologicalSorter(imports_by_part()).static_order())
    assert order.index("judge") < order.index("engine") < order.index("cli")


def test_the_worker_stands_alone():
    assert imports_by_part()["worker"] == {"protocol"}
    assert imports_by_part()["protocol"] == set()
