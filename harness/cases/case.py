"""A validated case, and the call that it stands for."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.cases.schema import CaseModel
from harness.cases.tensors import TensorSpec, seeded
from harness.ops import operators
from harness.ops.definition import Alternative, Operator, Outputs
from harness.protocol.calls import BUFFER, Call, Shape, TensorData
from harness.protocol.dtypes import FLOATS, rounded


@dataclass(frozen=True, slots=True, eq=False)
class Case:
    id: str  # op/id[expanded values]
    model: CaseModel  # as written, after expansion
    inputs: dict[str, TensorSpec]  # in the operator's order, with those that it fills in
    attrs: dict[str, Any]  # with every default
    wrt: tuple[str, ...]
    shapes: dict[str, Shape] | None  # by output; None where an error is expected
    upstream: TensorSpec | None
    directions: dict[str, TensorSpec]
    alternative_attrs: tuple[dict[str, Any] | None, ...]  # validated, for each of the model's alternatives
    file: Path | None
    line: int

    @property
    def op(self) -> Operator:
        return operators()[self.model.op]

    @property
    def dtype(self) -> str:
        return self.model.dtype

    @property
    def shape(self) -> Shape | None:
        """Of y."""
        return None if self.shapes is None else self.shapes["y"]

    @property
    def tags(self) -> tuple[str, ...]:
        return self.model.tags

    @property
    def key(self) -> str:
        return random_key(self.model)

    @property
    def size(self) -> int:
        """The elements of the inputs and of y."""
        return sum(spec.size for spec in self.inputs.values()) + math.prod(self.shape or ())

    @property
    def alternatives(self) -> list[Alternative]:
        return [
            Alternative(written.name, written.why, written.raises, attrs and _WithAttrs(attrs))  # type: ignore[arg-type]
            for written, attrs in zip(self.model.alternatives, self.alternative_attrs, strict=True)
        ]

    def portable(self) -> "Case":
        """With its .npy files read in, for a machine that lacks them."""
        inputs, directions = (
            {name: spec.portable() for name, spec in specs.items()} for specs in (self.inputs, self.directions)
        )
        return replace(self, inputs=inputs, directions=directions, upstream=self.upstream and self.upstream.portable())

    def call(self, probes: tuple[str, ...] = ()) -> Call:
        op, key = self.op, self.key
        inputs = dict.fromkeys(op.inputs) | input_tensors(self.model, self.inputs)
        upstreams, seeds, buffer, into = {}, {}, None, self.model.into
        if self.wrt or into == "new":
            assert self.shapes
            promoted = op.promoted_dtype({name: spec.dtype for name, spec in self.inputs.items()}, self.dtype)
            for name, dtype in op.upstream_dtypes(promoted, self.attrs).items() if self.wrt else ():
                spec, part = (self.upstream, "") if name == "y" else (None, f"/{name}")
                upstreams[name] = _seed(spec, self.shapes[name], dtype, f"{key}upstream{part}")
            if into == "new":
                into, buffer = BUFFER, _garbage(self.shapes["y"], op.outputs[0].valid_dtypes(promoted, self.attrs)[0])
        if self.model.order == 2 or self.model.forward_mode:
            for name in self.wrt:
                given = self.inputs[name]
                seeds[name] = _seed(self.directions.get(name), given.shape, given.dtype, f"{key}direction/{name}")
        return Call(
            op.name,
            self.dtype,
            inputs,
            self.attrs if self.dtype in FLOATS else _with_whole_numbers(self.attrs),
            op.returns(self.attrs),
            op.state,
            self.shapes,
            self.wrt,
            upstreams,
            seeds if self.model.order == 2 else {},
            probes,
            seeds if self.model.forward_mode else {},
            {name: spec.model.same_as for name, spec in self.inputs.items() if spec.model.same_as},
            into,
            buffer,
        )


def _with_whole_numbers(attrs: dict[str, Any]) -> dict[str, Any]:
    """Beside integer data, a framework takes 2.0 for a request to compute in floating point."""
    return {name: int(value) if isinstance(value, float) and value % 1 == 0 else value for name, value in attrs.items()}


def random_key(model: CaseModel) -> str:
    """All that random values depend on."""
    return f"{model.op}/{model.id}/{model.seed}/"


def input_tensors(model: CaseModel, inputs: dict[str, TensorSpec]) -> dict[str, TensorData]:
    key = random_key(model)
    return {name: spec.tensor(key + (spec.model.same_as or name)) for name, spec in inputs.items()}


def _garbage(shape: Shape, dtype: str) -> TensorData:
    """NaN where the dtype has it, since even a kernel that multiplies the old values by zero should not read them."""
    return TensorData(rounded(np.full(shape, np.nan if dtype in FLOATS else 77), dtype), dtype)


@dataclass(frozen=True, eq=False)
class _WithAttrs:
    attrs: dict[str, Any]

    def __call__(self, reference: Any, **arguments: Any) -> Outputs:
        return reference(**arguments | self.attrs)


def _seed(spec: TensorSpec | None, shape: tuple[int, ...], dtype: str, key: str) -> TensorData:
    """The given tensor, else random values of either sign that stay away from zero, where they would hide a fault."""
    if spec:
        return spec.tensor(key, shape)
    values = seeded(key).uniform(-1, 1, shape)
    return TensorData(rounded(np.asarray(values + np.copysign(0.5, values)), dtype), dtype)
