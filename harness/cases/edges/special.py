"""NaN, infinities and zeros, in every operand and position."""

import itertools
from math import inf, nan

from harness.cases.case import Case
from harness.cases.edges.family import (
    FULL_PRECISION,
    LANES,
    Variants,
    family,
    operands,
    planted,
    refilled,
    up_to_order,
    vectors,
)

SPECIALS = {"nan": nan, "inf": inf, "-inf": -inf, "0": 0.0, "-0": -0.0}
_KINDS = {"nan": [nan], "inf": [inf, -inf], "0": [0.0, -0.0]}


@family(about_values=True)
def special(base: Case) -> Variants:
    yield from (_elementwise if base.op.elementwise else _positioned)(base)


def _elementwise(base: Case) -> Variants:
    names = operands(base)
    for name, (label, value) in itertools.product(names, SPECIALS.items()):
        order = up_to_order(base, 2 if value == 0 and base.dtype in FULL_PRECISION else 1)
        yield f"{name}={label}", vectors(base, {name: [value]}) | order
    if base.dtype == "float32":  # a NaN must not reach its neighbours
        scattered = [{"at": [position], "value": nan} for position in (0, LANES // 2, LANES - 1)]
        yield f"{names[0]}=some-nan", vectors(base, {}) | {f"inputs.{names[0]}.set": scattered} | up_to_order(base, 1)
    if len(names) == 2:
        for (left, lefts), (right, rights) in itertools.product(_KINDS.items(), repeat=2):
            pairs = dict(zip(names, zip(*itertools.product(lefts, rights), strict=True), strict=True))
            yield f"{left}&{right}", vectors(base, pairs) | up_to_order(base, 1)


def _positioned(base: Case) -> Variants:
    data, *others = operands(base)
    first_order = up_to_order(base, 1)
    for label in ("nan", "inf", "-inf"):
        yield f"{data}={label}", planted(base, data, SPECIALS[label], 0.4) | first_order
    yield f"{data}=all-nan", refilled(base, data, values=nan) | first_order
    if base.dtype not in FULL_PRECISION:
        return
    for place, share in (("first", 0.0), ("last", 1.0)):
        yield f"{data}=nan-{place}", planted(base, data, nan, share) | first_order
    for label in ("inf", "-inf", "0", "-0"):
        yield f"{data}=all-{label}".replace("--", "-minus-"), refilled(base, data, values=SPECIALS[label]) | first_order
    if base.dtype == "float32":
        for name, label in itertools.product(others, ("nan", "inf", "0")):
            yield f"{name}={label}", planted(base, name, SPECIALS[label], 0.4) | first_order
