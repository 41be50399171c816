"""What an operator is: a reference function whose signature is the operator's, and what the judge must know of it."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cached_property
from types import SimpleNamespace
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

import numpy as np

from harness.protocol.calls import Call, Shape
from harness.protocol.dtypes import FLOATS


class Role(Enum):
    FLOAT = "float"  # differentiable
    CONSTANT = "constant"  # floating point, never differentiated
    STATE = "state"  # updated by the call, and returned under its name
    INDEX = "index"
    MASK = "mask"


Tensor = Annotated[Any, Role.FLOAT]
Constant = Annotated[Any, Role.CONSTANT]
State = Annotated[Any, Role.STATE]
Index = Annotated[Any, Role.INDEX]
Mask = Annotated[Any, Role.MASK]

Shapes = SimpleNamespace  # a call's attributes, and the shape of each input (None if absent), by name
Outputs = dict[str, Any]
Arrays = dict[Any, np.ndarray]  # by input or by check
Rewrite = Callable[..., Outputs]  # (reference, **arguments) -> outputs: other behaviour, in terms of the reference
Function = TypeVar("Function", bound=Callable[..., Any])


class Invalid(ValueError):
    """The arguments are no valid input of the operator. `name` is the input or attribute at fault."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.name = name


def require(holds: object, name: str, cause: str) -> None:
    if not holds:
        raise Invalid(name, cause)


class Input(NamedTuple):
    role: Role
    optional: bool
    also: tuple[str, ...]  # further dtypes that it takes, as in `Annotated[Any, Role.MASK, "float32"]`


@dataclass(frozen=True, eq=False)
class Convention:
    """Documented behaviour that a binding declares, and the reference then follows."""

    name: str
    why: str
    rewrite: Rewrite | None = None
    outputs: Mapping[str, str] = field(default_factory=dict)  # check -> the reference's extra output to hold it to
    when: Callable[[Call], bool] | None = None
    needs_backward: bool = False  # the state is only final after a backward pass that succeeded


@dataclass(frozen=True, eq=False)
class Alternative:
    """Defensible behaviour that any framework may show: a refusal, or other values.

    A binding may also recognise one of its framework's exceptions as this refusal, by its name: see `Reply.refusal`.
    """

    name: str
    why: str
    raises: str | bool = False  # True for any clean exception in the forward call; in a case, part of the message
    rewrite: Rewrite | None = None
    when: Callable[[Call], bool] | None = None
    accepts: bool | Callable[[Call, np.ndarray], bool] = False  # a result on invalid input: any, or judged by its y


def broadcast_shape(call: Shapes) -> Shape:
    """The shape rule of element-wise operators."""
    shapes = {name: getattr(call, name) for name in call.input_names if getattr(call, name) is not None}
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        listed = " and ".join(f"{name} {list(shape)}" for name, shape in shapes.items())
        raise Invalid(list(shapes)[-1], f"shapes do not broadcast: {listed}") from None


@dataclass(frozen=True, eq=False)
class Output:
    name: str
    shape: Callable[[Shapes], Shape] = broadcast_shape
    """Or raises `Invalid`. The rule of y decides what valid input is, attribute values included."""
    dtypes: tuple[str, ...] = ()
    """Those that it may have, the usual one first. Default: `Operator.promoted_dtype`."""
    exact: bool = False
    """It is a selection of the inputs or a whole number: no error in it is allowed."""
    signed_zero: bool | Callable[..., Any] = False
    """Whether IEEE 754 or the Array API standard fix a zero's sign; a function of the arguments gives a mask."""
    differentiable: bool = True


@dataclass(frozen=True, eq=False)
class Operator:
    name: str
    reference: Callable[..., Any]
    outputs: Sequence[Output]
    """y comes first. State is not among them: an input's role declares it."""
    verify: Callable[..., None] | None = None
    """Gets the reference's arguments, with zeros for the differentiable ones, and raises `Invalid` for a bad index."""
    elementwise: bool = False
    """The inputs broadcast, and each output depends on the elements at its own position alone."""
    jitter: bool = True
    """False where y is one rounding of an exact result that jumps, as a remainder does."""
    stacks: bool = False
    """For speed, the reference also takes inputs with a leading axis of independent calls, `current().stack`.

    Every sum must keep that axis outermost, though it may merge it with the next ones.
    """
    defaults: Callable[[Shapes], Mapping[str, tuple[Shape, float]]] | None = None
    """The shape and value of optional inputs that a framework must get even if the case leaves them out."""
    intermediate: Callable[[Shapes], int] | None = None
    """The elements of the largest array within the reference, where that may exceed the inputs and outputs."""
    nearest: Callable[[Call, Arrays, Arrays], Arrays] | None = None
    """(call, got, want), by check -> the valid answers nearest to `got`, where mathematics leaves a choice."""
    conventions: Sequence[Convention] = ()
    alternatives: Sequence[Alternative] = ()
    checks_saved: bool = False
    """Whether backward may keep no more than one tensor of x's size, and per-channel vectors."""

    @cached_property
    def _parameters(self) -> list[inspect.Parameter]:
        return list(inspect.signature(self.reference, eval_str=True).parameters.values())

    @cached_property
    def inputs(self) -> dict[str, Input]:
        inputs = {}
        for parameter in self._parameters:
            if parameter.kind is not parameter.KEYWORD_ONLY:
                _, role, *also = get_args(parameter.annotation)
                inputs[parameter.name] = Input(role, parameter.default is None, tuple(also))
        return inputs

    @cached_property
    def attrs(self) -> dict[str, inspect.Parameter]:
        return {parameter.name: parameter for parameter in self._parameters if parameter.kind is parameter.KEYWORD_ONLY}

    @cached_property
    def state(self) -> tuple[str, ...]:
        return tuple(name for name, declared in self.inputs.items() if declared.role is Role.STATE)

    @cached_property
    def returns(self) -> tuple[str, ...]:
        """What a binding returns, in order."""
        return (*(output.name for output in self.outputs), *self.state)

    @cached_property
    def reference_returns(self) -> frozenset[str]:
        """Also the variants that conventions choose from."""
        return frozenset(self.returns).union(*(convention.outputs.values() for convention in self.conventions))

    @cached_property
    def absent_inputs(self) -> dict[str, Any]:
        return dict.fromkeys(self.inputs)

    @cached_property
    def exact(self) -> bool:
        return all(output.exact for output in self.outputs)

    @property
    def signature(self) -> str:
        inputs = [f"[{name}]" if declared.optional else name for name, declared in self.inputs.items()]
        attrs = [name if attr.default is attr.empty else f"{name}={attr.default}" for name, attr in self.attrs.items()]
        return f"{self.name}({'; '.join(', '.join(part) for part in (inputs, attrs) if part)})"

    def promoted_dtype(self, dtypes: Mapping[str, str]) -> str:
        """That of the first differentiable input, or in an element-wise call the promotion of them all."""
        floats = [dtype for name, dtype in dtypes.items() if dtype in FLOATS and self.inputs[name].role is Role.FLOAT]
        if not self.elementwise or len(set(floats)) == 1:
            return floats[0]
        return "float64" if "float64" in floats else "float32"

    def shapes(self, shapes: Mapping[str, Shape], attrs: Mapping[str, Any]) -> Shapes:
        return Shapes(input_names=tuple(self.inputs), **{name: shapes.get(name) for name in self.inputs}, **attrs)

    def shape(self, call: Shapes) -> Shape:
        """Of y."""
        return self.outputs[0].shape(call)

    def output_shapes(self, call: Shapes) -> dict[str, Shape]:
        return {output.name: output.shape(call) for output in self.outputs}


_OF_OUTPUTS = frozenset(field.name for field in fields(Output))
REGISTRY: dict[str, Operator] = {}


def operator(
    name: str | None = None, *, further_outputs: Sequence[Output] = (), **traits: Any
) -> Callable[[Function], Function]:
    """Register a reference. `traits` are the fields of `Operator`, and those of `Output` for y.

    Its positional parameters are the inputs, annotated with their role and defaulting to None if optional. Its
    keyword-only parameters are the attributes. It returns y, or a dict of all outputs and the state.
    """

    y = Output("y", **{key: traits.pop(key) for key in _OF_OUTPUTS & traits.keys()})

    def register(reference: Function) -> Function:
        defined = Operator(name or reference.__name__, reference, (y, *further_outputs), **traits)
        REGISTRY[defined.name] = defined
        return reference

    return register
