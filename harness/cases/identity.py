"""What makes a case the same case, wherever it is written and however it is spelt.

It is read from the description, not from the arrays, which most uses never build. A key or an attribute counts only
where it differs from its default, so that a release which adds one leaves every identity as it was.
"""

import hashlib
from functools import cache
from typing import Any, Literal, NamedTuple

import numpy as np
from pydantic import BaseModel

from harness.cases.case import Case
from harness.cases.expand import label_of
from harness.cases.tensors import TensorSpec
from harness.ops.definition import Operator
from harness.protocol.dtypes import rounded

Drawn = Literal["", "derivatives", "all"]

_REMARKS = {"id", "description", "source", "tags", "edges", "alternatives"}  # they do not change the call
_RESOLVED = {"op", "dtype", "inputs", "attrs", "grad", "order", "upstream", "directions"}  # taken from the `Case`
_OF_VALUES = {"random", "mean", "std", "low", "high", "set", "density", "seed"}
_RESOLVED_IN_TENSORS = {"values", "file", "shape", "dtype"}
_USUAL_PARAMETERS = {"mean": 0.0, "std": 1.0, "low": 0.0, "high": 1.0}


class Identity(NamedTuple):
    content: str  # a digest of all that the case says about its call
    drawn: Drawn  # the results that also depend on the written id, which seeds what is random
    traits: str  # what the call asks of a framework, as words. The first names its dtypes and storages.

    @property
    def is_sparse(self) -> bool:
        return "." in self.traits.partition(" ")[0]

    @property
    def differentiates(self) -> bool:
        return " by=" in self.traits


def identity(case: Case) -> Identity:
    inputs = {name: spec for name, spec in case.inputs.items() if case.model.inputs.get(name) is not None}
    seeds = {f"direction/{name}": spec for name, spec in case.directions.items()}
    if case.upstream:
        seeds["upstream"] = case.upstream
    tensors = {name: _stated(spec.model, _RESOLVED_IN_TENSORS) for name, spec in (inputs | seeds).items()}
    defaults = _default_attrs(case.op)
    attrs = {name: value for name, value in case.attrs.items() if name not in defaults or value != defaults[name]}
    keys, order = _stated(case.model, _REMARKS | _RESOLVED), case.model.order if case.wrt else 0

    # A baseline takes an id up to its first bracket for the written one, so what follows there must count here.
    said = case.dtype, sorted(attrs.items()), keys, sorted(case.wrt), order, case.model.id.partition("[")[1:]
    digest = hashlib.blake2b(ascii(said).encode(), digest_size=4)
    for name, spec in sorted((inputs | seeds).items()):
        digest.update(ascii((name, spec.shape, spec.dtype, tensors[name])).encode() + _values(spec))

    drawn: Drawn = ""
    if any(map(_is_random, inputs.values())):
        drawn = "all"
    elif case.wrt and (len(seeds) < 1 + (order - 1) * len(case.wrt) or any(map(_is_random, seeds.values()))):
        drawn = "derivatives"

    traits = [_types(inputs), f"rank={max((len(spec.shape) for spec in inputs.values()), default=0)}"]
    traits += [name for name in inputs if case.op.inputs[name].optional]
    traits += [f"{name}={value}" if isinstance(value, str | bool) else name for name, value in attrs.items()]
    others = [*keys, *(item for stated in tensors.values() for item in stated)]
    others = [(key, value) for key, value in others if key not in _OF_VALUES and key != "storage"]
    traits += [key if key == "scalar" else f"{key}={label_of(value)}" for key, value in others]
    traits += [f"by={name}" for name in case.wrt]
    if not all(spec.size for spec in inputs.values()):
        traits.append("empty")
    return Identity(digest.hexdigest(), drawn, " ".join(dict.fromkeys("".join(word.split()) for word in traits)))


def _stated(model: BaseModel, skipped: set[str]) -> list[tuple[str, Any]]:
    defaults = _default_keys(type(model))
    values = ((key, getattr(model, key)) for key in sorted(model.model_fields_set - skipped))
    return [
        (key, [(one.at, label_of(one.value)) for one in value] if key == "set" else value)
        for key, value in values
        if value is not None and value != defaults[key]
    ]


@cache
def _default_keys(model: type[BaseModel]) -> dict[str, Any]:
    return {key: _USUAL_PARAMETERS.get(key, field.default) for key, field in model.model_fields.items()}


@cache
def _default_attrs(op: Operator) -> dict[str, Any]:
    return {name: attr.default for name, attr in op.attrs.items() if attr.default is not attr.empty}


def _values(spec: TensorSpec) -> bytes:
    source = spec.portable().source
    return rounded(source, spec.dtype).tobytes() if isinstance(source, np.ndarray) else b""


def _is_random(spec: TensorSpec) -> bool:
    return spec.model.random is not None or spec.model.density is not None


def _types(inputs: dict[str, TensorSpec]) -> str:
    """A sparse kernel is written for certain operands, of certain shapes."""
    words = sorted({spec.dtype for spec in inputs.values()})
    if any(spec.model.storage != "dense" for spec in inputs.values()):
        words += [f"{name}.{spec.model.storage}{len(spec.shape)}" for name, spec in inputs.items()]
        if len({spec.shape for spec in inputs.values()}) > 1:
            words.append("unlike")
    return "+".join(words) or "none"
