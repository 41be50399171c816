"""Check the names that a target's bindings declare. A worker cannot, since it knows no operators."""

from typing import Any

from harness.common.errors import UsageError, unknown
from harness.ops import operators


def check_declarations(label: str, description: dict[str, Any]) -> None:
    """A binding under a mistyped name would never run, and the stock kernel would pass in its place."""
    for name, bindings in description["bindings"].items():
        for binding in bindings:
            if faults := _faults(name, binding):
                raise UsageError(f"the binding of {binding['api']} on {label} names an {faults[0]}")


def _faults(name: str, binding: dict[str, Any]) -> list[str]:
    if name not in operators():
        return [unknown("operator", name, operators())]
    op = operators()[name]
    conventions, alternatives = {one.name for one in op.conventions}, {one.name for one in op.alternatives}
    return [
        *(unknown("convention", one, conventions) for one in binding["conventions"] if one not in conventions),
        *(unknown("alternative", one, alternatives) for one in binding["refusals"] if one not in alternatives),
    ]
