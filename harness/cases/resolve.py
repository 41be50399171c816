"""Turn one expanded mapping into a `Case`, checking it against its operator."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from harness.cases.attributes import attributes
from harness.cases.case import Case, input_tensors
from harness.cases.forms import check_into, is_number, twin, twin_name
from harness.cases.schema import CaseModel
from harness.cases.tensors import TensorSpec, check_size, holds_fractions, tensor_spec
from harness.common.errors import unknown
from harness.common.validation import BadValues, validated
from harness.common.yamlfile import BadValue, KeyPath, line_of
from harness.ops import operators
from harness.ops.application import Application
from harness.ops.definition import Invalid, Operator, Role, Shape
from harness.protocol.dtypes import DTYPES, FLOATS, INDICES

_DEFAULT_DTYPE = {Role.INDEX: "int64", Role.MASK: "bool"}
_VALID_DTYPES = {Role.INDEX: INDICES, Role.MASK: ("bool",)}


class Rejected(BadValue):
    """The case is well formed, but no valid input of its operator."""


class Resolver:
    """Resolves the cases of one file. Expanded cases share most of their parts, and each part is checked once."""

    def __init__(self, file: Path | None = None) -> None:
        self._file = file
        self._folder = (file.parent if file else Path()).absolute()
        self._checked: dict[tuple[int, Any], tuple[Any, Any]] = {}
        self._fillers: dict[tuple[Shape, float], dict[str, Any]] = {}
        self._faults: list[BadValue] = []

    def resolve(self, raw: dict[str, Any], label: str = "") -> Case:
        """Raises `BadValues` with every fault found. `label` names the expanded values."""
        self._faults = []
        model = self._part((), validated, CaseModel, raw)
        if model is None:
            model = self._salvaged(raw)
        if model.op not in operators():
            raise BadValues([*self._faults, BadValue(unknown("operator", model.op, operators()), ["op"])])
        op = operators()[model.op]
        attrs = self._once(("attrs",), raw.get("attrs"), op, lambda: attributes(op, model.attrs))
        inputs = self._inputs(op, model)
        self._stop_at_faults()

        shapes = self._part((), self._shapes, op, model, inputs, attrs)
        self._stop_at_faults()
        promoted = op.promoted_dtype({name: spec.dtype for name, spec in inputs.items()}, model.dtype)
        seeded = op.upstream_dtypes(promoted, attrs)
        wrt = self._wrt(op, model, inputs, bool(seeded))
        if op.shapes_from_values and shapes:
            shapes = self._part((), _shapes_from_values, op, model, inputs, attrs, promoted)
        if model.into:
            dtype = op.outputs[0].valid_dtypes(promoted, attrs)[0]
            self._part(("into",), check_into, op, model, inputs, shapes, dtype)
        if model.forward_mode and not (wrt and all(spec.model.storage == "dense" for spec in inputs.values())):
            self._faults.append(BadValue("forward mode needs dense inputs and a derivative to take", ["forward_mode"]))
        upstream, directions = self._seeds(model, inputs, wrt, shapes and shapes["y"], seeded.get("y"))
        others = tuple(self._alternative(op, model, number) for number in range(len(model.alternatives)))
        self._stop_at_faults()

        full_id = f"{op.name}/{model.id}" + (f"[{label}]" if label else "")
        case = Case(full_id, model, inputs, attrs, wrt, shapes, upstream, directions, others, self._file, line_of(raw))
        if op.verify and shapes:
            self._part((), _verify, case)
            self._stop_at_faults()
        return case

    def _salvaged(self, raw: dict[str, Any]) -> CaseModel:
        """The case less its faulty keys, so that the faults in the others are found in the same pass."""
        faulty = {fault.path[0] for fault in self._faults if fault.path}
        if faulty & {"op", "inputs"}:
            self._stop_at_faults()
        return validated(CaseModel, {"id": "?"} | {key: value for key, value in raw.items() if key not in faulty})

    def _stop_at_faults(self) -> None:
        if self._faults:
            raise BadValues(self._faults)

    def _part(self, path: KeyPath, check: Callable[..., Any], *arguments: Any) -> Any:
        """The result of a check, or None with its faults noted."""
        try:
            return check(*arguments)
        except BadValue as fault:
            faults = [fault]
        except BadValues as error:
            faults = error.faults
        self._faults += [type(fault)(str(fault), (*path, *fault.path)) for fault in faults]
        return None

    def _once(self, path: KeyPath, raw: Any, context: Any, check: Callable[[], Any]) -> Any:
        key = id(raw), context
        if key not in self._checked:
            result = self._part(path, check)
            if result is None:
                return None
            self._checked[key] = result, raw  # keeping `raw` keeps its id from being reused
        return self._checked[key][0]

    def _tensor(self, path: KeyPath, raw: Any, dtype: str) -> TensorSpec:
        return self._once(path, raw, dtype, lambda: tensor_spec(raw, dtype, self._folder))

    def _inputs(self, op: Operator, model: CaseModel) -> dict[str, TensorSpec]:
        for name in [name for name, raw in model.inputs.items() if raw is not None and name not in op.inputs]:
            self._faults.append(BadValue(unknown(f"{op.name} input", name, op.inputs), ["inputs", name]))
        inputs = {}
        for name, declared in op.inputs.items():
            raw = model.inputs.get(name)
            if raw is None:
                if not declared.optional:
                    self._faults.append(BadValue(f"{op.name} needs the input {name!r}", ["inputs"]))
                continue
            if twin_name(raw):
                continue
            is_float = model.dtype in declared.also and holds_fractions(raw, self._folder)
            dtype = model.dtype if is_float else _DEFAULT_DTYPE.get(declared.role, model.dtype)
            if is_number(raw):
                dtype = _dtype_beside_a_number(op, model)
            spec = inputs[name] = self._tensor(("inputs", name), raw, dtype)
            kinds = op.kinds if declared.role is Role.DATA else ("float",)
            valid = _VALID_DTYPES.get(declared.role) or tuple(name for name in DTYPES if DTYPES[name].kind in kinds)
            if spec and spec.dtype not in (*valid, *declared.also):
                cause = f"{name} takes {', '.join((*valid, *declared.also))}, not {spec.dtype}"
                self._faults.append(BadValue(cause, ["inputs", name, "dtype"]))
        for name, raw in model.inputs.items():
            if twin_name(raw) and name in op.inputs and all(inputs.values()):
                inputs[name] = self._part(("inputs", name), twin, op, name, raw, inputs)
        return {name: inputs[name] for name in op.inputs if name in inputs}

    def _shapes(
        self, op: Operator, model: CaseModel, inputs: dict[str, TensorSpec], attrs: dict[str, Any]
    ) -> dict[str, Shape] | None:
        """Also adds the inputs that the operator fills in."""
        shapes = op.shapes({name: spec.shape for name, spec in inputs.items()}, attrs)
        try:
            outputs = None if model.expect == "error" else op.output_shapes(shapes)
        except Invalid as invalid:
            raise _located(op, invalid) from None
        for shape in (outputs or {}).values():
            check_size(shape, "inputs")
        for name, filler in (op.defaults(shapes) if op.defaults else {}).items():
            if name not in inputs:
                raw = self._fillers.setdefault(filler, {"shape": filler[0], "values": filler[1]})
                inputs[name] = self._tensor(("inputs",), raw, model.dtype)
        return outputs

    def _wrt(
        self, op: Operator, model: CaseModel, inputs: dict[str, TensorSpec], has_gradient: bool
    ) -> tuple[str, ...]:
        differentiable = [
            name
            for name, spec in inputs.items()
            if op.inputs[name].role is Role.DATA and spec.dtype in FLOATS and spec.is_own_tensor and has_gradient
        ]
        for name in model.grad or ():
            if name not in differentiable:
                self._faults.append(BadValue(unknown("differentiable input", name, differentiable), ["grad"]))
        if model.order == 0 or model.expect == "error" or model.into:
            return ()
        return tuple(name for name in differentiable if model.grad is None or name in model.grad)

    def _seeds(
        self,
        model: CaseModel,
        inputs: dict[str, TensorSpec],
        wrt: tuple[str, ...],
        shape: Shape | None,
        dtype: str | None,
    ) -> tuple[TensorSpec | None, dict[str, TensorSpec]]:
        upstream, directions = None, {}
        if model.upstream is not None and shape is not None and dtype:
            upstream = self._seed(("upstream",), model.upstream, shape, dtype)
        for name, raw in model.directions.items():
            if name in inputs:
                directions[name] = self._seed(("directions", name), raw, inputs[name].shape, inputs[name].dtype)
            else:
                self._faults.append(BadValue(unknown("input", name, wrt), ["directions", name]))
        return upstream, directions

    def _seed(self, path: tuple[str, ...], raw: Any, shape: Shape, dtype: str) -> TensorSpec:
        spec = self._tensor(path, raw, dtype)
        if spec and spec.shape not in ((), shape):
            self._faults.append(BadValue(f"{path[0]} needs the shape {list(shape)}, not {list(spec.shape)}", path))
        if spec and (spec.dtype != dtype or spec.model.storage != "dense"):
            self._faults.append(BadValue(f"{path[0]} must be dense and {dtype}", path))
        return spec

    def _alternative(self, op: Operator, model: CaseModel, number: int) -> dict[str, Any] | None:
        written, path = model.alternatives[number], ("alternatives", number)
        if bool(written.raises) == bool(written.attrs):
            self._faults.append(BadValue("an alternative needs either raises or attrs", path))
        return written.attrs and self._part((*path, "attrs"), attributes, op, model.attrs | written.attrs)


def _dtype_beside_a_number(op: Operator, model: CaseModel) -> str:
    """A Python number has no width of its own: it takes that of the first tensor, as the Array API standard says."""
    tensors = (raw for name in op.data if (raw := model.inputs.get(name)) is not None and not is_number(raw))
    first = next(tensors, None)
    named = str(first.get("dtype")).strip().lower() if isinstance(first, dict) else ""
    return named if named in DTYPES else model.dtype


def _verify(case: Case) -> None:
    arrays: dict[str, Any] = dict.fromkeys(case.op.inputs)
    for name, spec in case.inputs.items():
        is_data = case.op.inputs[name].role is Role.DATA and spec.dtype in FLOATS
        arrays[name] = np.broadcast_to(0.0, spec.shape) if is_data else spec.tensor(case.key + name).values
    assert case.op.verify
    try:
        case.op.verify(**arrays, **case.attrs)
    except Invalid as invalid:
        raise _located(case.op, invalid) from None


def _shapes_from_values(
    op: Operator, model: CaseModel, inputs: dict[str, TensorSpec], attrs: dict[str, Any], promoted: str
) -> dict[str, Shape]:
    arrays = {name: tensor.values for name, tensor in input_tensors(model, inputs).items()}
    try:
        if op.verify:
            op.verify(**op.absent_inputs | arrays, **attrs)
    except Invalid as invalid:
        raise _located(op, invalid) from None
    return Application(op).output_shapes(promoted, **arrays, **attrs)


def _located(op: Operator, invalid: Invalid) -> Rejected:
    cause = f"{invalid} (write `expect: error` if the input is meant to be invalid)"
    return Rejected(cause, ["inputs" if invalid.name in op.inputs else "attrs", invalid.name])
