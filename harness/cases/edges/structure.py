"""Data with a pattern that random values never have."""

import itertools

from harness.cases.case import Case
from harness.cases.edges.family import (
    FULL_PRECISION,
    Variants,
    family,
    operands,
    planted,
    refilled,
    up_to_order,
    vectors,
)

# A mean at which squares have lost the digits of a unit spread, while the values still hold them.
_OFFSETS = {"float16": 20.0, "bfloat16": 4.0, "float32": 1e4, "float64": 1e9}
_CONSTANTS = {"float32": 3.3e7, "float64": 3.3e16}


@family(about_values=True)
def structure(base: Case) -> Variants:
    if not base.op.elementwise:
        yield from _patterned(base)
    elif base.dtype in FULL_PRECISION:
        for label, values in _round_values(operands(base)).items():
            yield label, vectors(base, values) | up_to_order(base, 2)


def _round_values(names: list[str]) -> dict[str, dict[str, list[float]]]:
    if len(names) != 2:
        lists: dict[str, list[float]] = {
            "one": [1],
            "minus-one": [-1],
            "whole": [2, 3, 4, 6, 8],
            "minus-whole": [-2, -3, -4, -6, -8],
            "halves": [0.5, -0.5, 1.5, -1.5, 2.5, -2.5],
        }
        return {label: {names[0]: values} for label, values in lists.items()}
    a, b = names
    left, right = map(list, zip(*itertools.product([-6, -2, -1, 1, 3, 6], [-3, -2, -1, 1, 2, 3]), strict=True))
    return {
        "equal": {name: [0.3, -1.7, 2.5, 40.1] for name in names},
        "whole": {a: left, b: right},
        "zero&whole": {a: [0], b: [1, 2, 3]},
        "whole&zero": {a: [1, 2, -3], b: [0]},
    }


def _patterned(base: Case) -> Variants:
    data, first_order = operands(base)[0], up_to_order(base, 1)
    yield "offset", refilled(base, data, random="normal", mean=_OFFSETS[base.dtype]) | first_order
    yield "ties", refilled(base, data, random="integers", low=1, high=3) | first_order
    if base.dtype in FULL_PRECISION:
        yield "constant", refilled(base, data, values=1.5) | first_order
        yield "large-constant", refilled(base, data, values=_CONSTANTS[base.dtype]) | first_order
        yield "one-zero", planted(base, data, 0.0, 0.4) | up_to_order(base, 2)
        yield "many-zeros", {f"inputs.{data}.density": 0.5} | up_to_order(base, 2)
