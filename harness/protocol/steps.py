"""A trace: what an adapter and a binding did with a framework during one call. A script is a trace, tidied."""

from __future__ import annotations

from typing import Any, NamedTuple

TRACE_VARIABLE = "OPCONFORM_TRACE"  # the file that a worker writes steps to, each before it runs, as it may crash


class Step(NamedTuple):
    """`text` is Python, in which `variable(position)` stands for an earlier step's value.

    | kind | is |
    |---|---|
    | call, alias | an expression that is evaluated, or one that only looks something up |
    | array | the NumPy array packed in `data` |
    | statement | an assignment to an attribute or item, a `raise` or a `return` |
    | with, def, parameter | a block and its value; a function that the framework calls, and a parameter of it |
    | import, global | the module `text`, or the source `text`, which defines `name` |
    | name, hint | what the variable in `text` must be called, or might be |
    | seen, caught | `text` decided a branch; it raised, and the code went on |
    | length | how many items `text` has, in `data` |
    | result | what a script may end on: a tensor, its values or its dtype, as `data` says |
    | facts, end | the first step and, unless the process died, the last |
    """

    kind: str
    position: int
    text: str
    name: str
    block: int  # the position of the `with` or `def` around it, or 0
    part: str  # inputs, wait, passes, or the check or input that is being read
    data: Any


def variable(position: int) -> str:
    return f"_{position}"
