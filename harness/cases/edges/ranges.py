"""Values far from one: the ends of a dtype's range, and the tails of functions."""

import itertools
import math

import numpy as np

from harness.cases.case import Case
from harness.cases.edges.family import (
    FULL_PRECISION,
    Variants,
    family,
    operands,
    refilled,
    up_to_order,
    vectors,
)
from harness.protocol.dtypes import limits

_GRID = 257


def _scales(dtype: str) -> dict[str, float]:
    kind = limits(dtype)
    return {
        "max": 0.9 * kind.max,
        "huge": math.sqrt(kind.max) * (8 if dtype == "float16" else 1e6),  # its square overflows
        "tiny": math.sqrt(kind.tiny) / (8 if dtype == "float16" else 1e6),  # its square is below the subnormals
        "min": 4 * kind.tiny,
    }


@family(about_values=True)
def magnitudes(base: Case) -> Variants:
    variants = _elementwise_magnitudes(base) if base.op.elementwise else _scaled_data(base)
    for label, edits in variants:
        yield label, up_to_order(base, 1) | edits


def _elementwise_magnitudes(base: Case) -> Variants:
    names, scales = operands(base), _scales(base.dtype)
    exp_limit = math.log(limits(base.dtype).max)
    values = {label: [scale, -scale, 0.7 * scale] for label, scale in scales.items()}
    values |= {"max": [scales["max"]], "-max": [-scales["max"]]}
    if len(names) == 1:
        values |= {"exp-limit": [exp_limit - 0.5, exp_limit + 0.5], "-exp-limit": [0.5 - exp_limit, -0.5 - exp_limit]}
    for name, (label, repeated) in itertools.product(names, values.items()):
        yield f"{name}={label}", vectors(base, {name: repeated})
    if len(names) == 2 and base.dtype in FULL_PRECISION:
        for left, right in (("max", "max"), ("huge", "huge"), ("tiny", "tiny"), ("huge", "tiny"), ("tiny", "huge")):
            a, b = scales[left], scales[right]
            yield f"{left}&{right}", vectors(base, {names[0]: [a, a, -a, 0.7 * a], names[1]: [0.8 * b, -0.8 * b, b]})


def _scaled_data(base: Case) -> Variants:
    names, scales = operands(base), _scales(base.dtype)
    for label in ("huge", "tiny"):
        yield f"{names[0]}={label}", refilled(base, names[0], random="normal", std=scales[label])
    # With weights of both signs, which partial sums overflow near the maximum is a matter of their order.
    if all(base.op.inputs[name].optional for name in names[1:]):
        yield f"{names[0]}=max", refilled(base, names[0], random="uniform", low=0.6 * scales["max"], high=scales["max"])
    elif base.dtype == "float16":  # whose products overflow, while their sum in a wider accumulator need not
        factors = refilled(base, names[0], values=[8, -8, 1]) | refilled(base, names[1], values=1e4)
        yield "cancelling", factors | {"order": 0}


@family(about_values=True)
def tails(base: Case) -> Variants:
    names, full = operands(base), base.dtype in FULL_PRECISION
    if not base.op.elementwise:
        for spread in (1e-4, 10, 45, 1000) if full else (10,):
            yield f"{names[0]}~{spread:g}", refilled(base, names[0], random="normal", std=spread) | up_to_order(base, 1)
        return
    order = up_to_order(base, 2 if full else 1)
    sizes: tuple[int, ...] = (45,)
    if full:  # at the last whole number that has an exponential, its square is far out of range
        sizes = (10, 17, 45, 1000, int(math.log(limits(base.dtype).max))) if len(names) == 1 else (45, 1000)
    for name in names:
        for size, sign in itertools.product(sizes, (1, -1)):
            yield f"{name}={sign * size}", vectors(base, {name: [sign * size, sign * (size + 0.25)]}) | order
        for small in (1e-4, 1e-20) if full else (2e-3,):
            yield f"{name}~{small:g}", vectors(base, {name: [small, -small, 3 * small, -3 * small]}) | order
    if len(names) == 1:
        # Off the whole numbers and their kinks and poles, which have cases of their own.
        steps = (np.arange(_GRID) + 0.37) / _GRID
        grids = {"-1..1": 2 * steps - 1, "1..9": 1 + 8 * steps, "-9..-1": -1 - 8 * steps}
        for label, grid in (grids | ({"9..1e4": 9 * (1e4 / 9) ** steps} if full else {})).items():
            yield f"grid{label}", vectors(base, {names[0]: grid.tolist()}) | order
