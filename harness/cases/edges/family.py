"""What an edge family is, and the edits that families are made of."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from harness.cases.case import Case
from harness.ops.definition import ANY_DTYPE, Shape

Edits = dict[str, Any]  # by dotted path, as in a matrix
Variants = Iterator[tuple[str, Edits]]

LANES = 33  # two AVX-512 vectors of float32 and one element over: a kernel's body and its tail
FULL_PRECISION = ("float32", "float64")


class Family(NamedTuple):
    variants: Callable[[Case], Variants]
    about_values: bool  # if not, one dtype is enough: float32, unless the case has only others
    kinds: tuple[str, ...]  # of the dtypes that it is for
    keeps_invalid: bool  # a variant that the operator rejects becomes `expect: error`, where others are left out
    costly: bool  # its variants may be of any size, so `all` leaves it out


REGISTRY: dict[str, Family] = {}


def family(
    *, about_values: bool = False, keeps_invalid: bool = False, costly: bool = False, kinds: tuple[str, ...] = ()
) -> Callable[[Any], Any]:
    """Register a generator of (label, edits) under its name. One about values is by default for floating point."""
    kinds = kinds or (("float",) if about_values else ANY_DTYPE)

    def register(variants: Callable[[Case], Variants]) -> Callable[[Case], Variants]:
        REGISTRY[variants.__name__] = Family(variants, about_values, kinds, keeps_invalid, costly)
        return variants

    return register


def operands(base: Case) -> list[str]:
    """The data that the case gives, the main one first; for an operator without any, its other inputs."""
    return [name for name, spec in base.inputs.items() if name in base.op.data and spec.is_own_tensor] or list(
        base.inputs
    )


def up_to_order(base: Case, order: int) -> Edits:
    """A case that is forward only stays so."""
    return {"order": order if base.model.order else 0}


def reshaped(base: Case, shapes: Mapping[str, Shape]) -> Edits:
    """Inputs with other shapes and the same kind of values."""
    edits: Edits = {"upstream": None, "directions": None}
    for name, shape in shapes.items():
        spec = base.inputs[name]
        if name in base.model.inputs and spec.is_own_tensor and shape != spec.shape:
            kept = {key: value for key, value in spec.model if key in spec.model.model_fields_set}
            kept = {key: value for key, value in kept.items() if key not in ("set", "values", "file")}
            if spec.source is not None:
                kept["values"] = np.resize(spec.tensor("").values, shape)
            edits[f"inputs.{name}"] = kept | {"shape": shape}
    return edits


def resized(base: Case, lengths: Mapping[int, int]) -> Edits:
    """Change axes by their length, in every input at once: axes that are equally long are taken to belong together."""
    shapes = {name: tuple(lengths.get(length, length) for length in spec.shape) for name, spec in base.inputs.items()}
    return reshaped(base, shapes)


def vectors(base: Case, values: Mapping[str, Sequence[float]], length: int = LANES) -> Edits:
    """An element-wise call on vectors: these values repeated for some inputs, and ordinary ones for the rest."""
    length = max(length, *map(len, values.values())) if values else length
    edits = reshaped(base, dict.fromkeys(base.inputs, (length,)))
    for name, repeated in values.items():
        edits[f"inputs.{name}"] = {"shape": (length,), "values": np.array(repeated, np.float64)}
    return edits


def refilled(base: Case, name: str, **source: Any) -> Edits:
    """One input with its shape, layout and storage, but other values."""
    spec = base.inputs[name]
    kept = {key: getattr(spec.model, key) for key in ("dtype", "storage", "layout")}
    return {f"inputs.{name}": {"shape": spec.shape, **kept, **source}}


def planted(base: Case, name: str, value: float, *shares: float) -> Edits:
    """One input with a value set at these shares of the way from its first element to its last."""
    spec = base.inputs[name]
    positions = [np.unravel_index(round(share * (spec.size - 1)), spec.shape) for share in shares if spec.size]
    return {f"inputs.{name}.set": [{"at": [int(index) for index in at], "value": value} for at in positions]}
