"""Whole numbers at which arithmetic wraps, traps or passes through a floating-point type."""

import itertools

import numpy as np

from harness.cases.case import Case
from harness.cases.edges.family import LANES, Edits, Variants, family, operands, refilled, reshaped

_UNLIKE = {"int8": "uint8", "int32": "int64"}  # a second operand's dtype, for promotion


def _groups(dtype: str) -> dict[str, list[int]]:
    info = np.iinfo(dtype)
    groups = {
        "max": [info.max, info.max - 1, info.max // 2 + 1],
        "min": [info.min, info.min + 1] if info.min else [],
        "0": [0],
        "-1": [-1],
        "signs": [-7, -6, -2, 1, 2, 3, 7],
        "width": [info.bits - 1, info.bits, info.bits + 1, 2 * info.bits - 1],  # as shifts and exponents
        "past-floats": [sign * (2**digits + 1) for digits in (24, 31, 32, 53) for sign in (1, -1)],
    }
    fitting = {label: [n for n in values if info.min <= n <= info.max] for label, values in groups.items()}
    return {label: values for label, values in fitting.items() if values}


def _vectors(base: Case, values: dict[str, list[int]]) -> Edits:
    length = max(LANES, *map(len, values.values()))
    edits = reshaped(base, dict.fromkeys(base.inputs, (length,)))
    return edits | {f"inputs.{name}": {"shape": (length,), "values": np.array(given)} for name, given in values.items()}


@family(about_values=True, kinds=("integer",))
def integers(base: Case) -> Variants:
    names, groups = operands(base), _groups(base.dtype)
    if not base.op.elementwise:
        every = [value for values in groups.values() for value in values]
        for label, values in (("max", groups["max"]), ("min", groups.get("min")), ("mixed", every[::-1])):
            if values:
                yield (
                    f"{names[0]}={label}",
                    refilled(base, names[0], values=np.resize(values, base.inputs[names[0]].shape)),
                )
    elif len(names) == 1:
        for label in [label for label in groups if label != "width"]:
            yield f"{names[0]}={label}", _vectors(base, {names[0]: groups[label]})
    else:
        # Each divisor that traps has a case of its own, or its crash would hide the rest.
        first = [value for label, values in groups.items() if label != "min" for value in values]
        for left, lefts in (("any", first), ("min", groups.get("min"))):
            for right, rights in groups.items() if lefts else ():
                if left == "any" or right in ("-1", "signs", "min"):
                    columns = map(list, zip(*itertools.product(lefts or (), rights), strict=True))
                    yield f"{left}&{right}", _vectors(base, dict(zip(names, columns, strict=False)))
        if other := _UNLIKE.get(base.dtype):
            edits = _vectors(base, {names[0]: groups["signs"], names[1]: _groups(other)["max"]})
            edits[f"inputs.{names[1]}"]["dtype"] = other
            yield f"{names[1]}={other}", edits
