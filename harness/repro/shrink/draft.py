"""A case with every value spelled out, in the form in which it is cut down."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from harness.cases.case import Case
from harness.cases.load import load_cases
from harness.common.errors import FileErrors
from harness.ops.definition import Invalid, Operator, Shape
from harness.protocol.calls import NUMBER, TensorData
from harness.repro.failure import gist

UPSTREAM = "the upstream gradient"
DIRECTION = "the direction of "
_MOST_REPEATED = 8  # times that one value is written out


@dataclass(frozen=True, eq=False)
class Draft:
    origin: Case
    tensors: dict[str, TensorData]  # the inputs, then UPSTREAM and each DIRECTION
    attrs: dict[str, Any]
    wrt: tuple[str, ...]
    order: int

    @classmethod
    def of(cls, case: Case, origin: Case | None = None) -> Self:
        call = case.call()
        tensors = {
            name: one
            for name, one in call.inputs.items()
            if one and case.model.inputs.get(name) is not None and name not in call.twins
        }
        tensors |= {UPSTREAM: call.upstream} if call.upstream else {}
        tensors |= {DIRECTION + name: direction for name, direction in (call.directions or call.tangents).items()}
        return cls(origin or case, tensors, case.attrs, case.wrt, case.model.order if case.wrt else 0)

    @property
    def op(self) -> Operator:
        return self.origin.op

    @property
    def inputs(self) -> dict[str, TensorData]:
        return {name: tensor for name, tensor in self.tensors.items() if name in self.op.inputs}

    @property
    def shapes(self) -> dict[str, Shape]:
        return {name: tensor.values.shape for name, tensor in self.inputs.items()}

    @property
    def _twins(self) -> dict[str, str]:
        twins = {name: spec.model.same_as for name, spec in self.origin.inputs.items()}
        return {name: other for name, other in twins.items() if other and other in self.tensors}

    def with_values(self, values: Mapping[str, np.ndarray]) -> Self:
        changed = {name: self.tensors[name]._replace(values=np.asarray(array)) for name, array in values.items()}
        return replace(self, tensors=self.tensors | changed)

    def result_shape(self, shapes: Mapping[str, Shape], attrs: Mapping[str, Any]) -> Shape | str:
        """y's shape by the operator's rule, or why there is none."""
        shapes = {**shapes, **{name: shapes[other] for name, other in self._twins.items()}}
        try:
            return tuple(self.op.shape(self.op.shapes(shapes, attrs)))
        except Invalid as invalid:
            return f"{invalid.name}: {gist(str(invalid))}"

    def invalidity(self) -> str:
        """What the operator has against this input, if anything."""
        if isinstance(shape := self.result_shape(self.shapes, self.attrs), str):
            return shape
        try:
            load_cases([self._mapping(shape) | {"expect": "result"}])
        except FileErrors as error:
            return gist(error.problems[0])
        return ""

    def case(self) -> Case | None:
        """None if it is no valid case, or no longer invalid for the reason that was meant."""
        expects_error, shape = self.origin.shape is None, self.result_shape(self.shapes, self.attrs)
        if isinstance(shape, str) and not expects_error:
            return None
        try:
            return load_cases([self._mapping(() if isinstance(shape, str) else shape)])[0]
        except FileErrors:
            return None

    def _mapping(self, shape: Shape) -> dict[str, Any]:
        op, model = self.op, self.origin.model
        mapping = model.model_dump(
            include={"id", "op", "description", "source", "dtype", "expect", "alternatives", "into"}
        )
        mapping["inputs"] = {name: self._written(name, tensor) for name, tensor in self.inputs.items()}
        mapping["inputs"] |= {name: {"same_as": other} for name, other in self._twins.items()}
        mapping["attrs"] = {name: value for name, value in self.attrs.items() if not is_default(op, name, value)}
        wrt = [name for name in self.wrt if name in self.tensors]
        mapping["order"] = self.order if wrt else int(model.expect == "error")
        if wrt and self.order:
            mapping["grad"], mapping["forward_mode"] = wrt, model.forward_mode
            mapping["upstream"] = self._seed(UPSTREAM, shape)
        if wrt and (self.order == 2 or (self.order and model.forward_mode)):
            shapes = self.shapes
            mapping["directions"] = {name: self._seed(DIRECTION + name, shapes[name]) for name in wrt}
        return mapping

    def _seed(self, name: str, shape: Shape) -> dict[str, Any]:
        tensor = self.tensors[name]
        return _compact(_fitted(tensor.values, shape)) | {"layout": tensor.layout}

    def _written(self, name: str, tensor: TensorData) -> dict[str, Any]:
        if tensor.layout == NUMBER:
            return {"scalar": tensor.values.item(), "dtype": self.origin.inputs[name].model.dtype}
        written = {**_compact(tensor.values), "storage": tensor.storage, "layout": tensor.layout}
        return written | {"dtype": self.origin.inputs[name].model.dtype}


def is_default(op: Operator, name: str, value: Any) -> bool:
    default = op.attrs[name].default
    return bool(value == default) and repr(value).startswith("-") == repr(default).startswith("-")


def _compact(values: np.ndarray) -> dict[str, Any]:
    if values.size > _MOST_REPEATED and values.tobytes() == values.flat[0].tobytes() * values.size:
        return {"values": np.asarray(values.flat[0]), "shape": values.shape}
    return {"values": values}


def _fitted(values: np.ndarray, shape: Shape) -> np.ndarray:
    """A seed for a tensor whose shape has changed: its leading corner if there is one, else its values again."""
    if values.ndim == len(shape) and all(have >= need for have, need in zip(values.shape, shape, strict=True)):
        return np.asarray(values[tuple(map(slice, shape))])
    return np.resize(values, shape) if values.size else np.ones(shape, values.dtype)
