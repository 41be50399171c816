"""What an operator is: a reference function whose signature is the operator's, and what the judge must know of it."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum
from functools import cached_property
from types import SimpleNamespace
from typing import Annotated, Any, NamedTuple, TypeVar, get_args

import numpy as np

from harness.ops.promotion import promoted
from harness.protocol.calls import Call, Shape
from harness.protocol.dtypes import FLOATS


class Role(Enum):
    DATA = "data"  # of the case's dtype, and differentiable where that is floating point
    CONSTANT = "constant"  # floating point, never differentiated
    STATE = "state"  # updated by the call, and returned under its name
    INDEX = "index"
    MASK = "mask"


Tensor = Annotated[Any, Role.DATA]
Constant = Annotated[Any, Role.CONSTANT]
State = Annotated[Any, Role.STATE]
Index = Annotated[Any, Role.INDEX]
Mask = Annotated[Any, Role.MASK]

Shapes = SimpleNamespace  # a call's attributes, and the shape of each input (None if absent), by name
Types = SimpleNamespace  # a call's attributes, and `promoted`, the dtype in which its data meet
Outputs = dict[str, Any]
Arrays = dict[Any, np.ndarray]  # by input or by check
Rewrite = Callable[..., Outputs]  # (reference, **arguments) -> outputs: other behaviour, in terms of the reference
ANY_DTYPE = ("float", "integer", "bool")  # for `Operator.kinds`
NUMBERS = ("float", "integer")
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
    dtype: Callable[[Call], str] | None = None  # y's, in place of the operator's
    omits: tuple[str, ...] = ()  # the last outputs, which the function does not have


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
    dtypes: tuple[str, ...] | Callable[[Types], tuple[str, ...]] = ()
    """Those that it may have, the usual one first. Default: `Operator.promoted_dtype`."""
    exact: bool = False
    """It is a selection of the inputs or a whole number: no error in it is allowed."""
    signed_zero: bool | Callable[..., Any] = False
    """Whether IEEE 754 or the Array API standard fix a zero's sign; a function of the arguments gives a mask."""
    differentiable: bool = True
    """If it is floating point. Other dtypes are always exact, and have no derivative."""
    when: Callable[[Shapes], bool] | None = None
    """Given the attributes alone, whether a call has this output."""

    def valid_dtypes(self, promoted: str, attrs: Mapping[str, Any]) -> tuple[str, ...]:
        return (self.dtypes(Types(promoted=promoted, **attrs)) if callable(self.dtypes) else self.dtypes) or (promoted,)


@dataclass(frozen=True, eq=False)
class Operator:
    name: str
    reference: Callable[..., Any]
    outputs: Sequence[Output]
    """y comes first. State is not among them: an input's role declares it."""
    verify: Callable[..., None] | None = None
    """Gets the reference's arguments, with zeros for the differentiable ones, and raises `Invalid` for a bad index."""
    kinds: tuple[str, ...] = ("float",)
    """The kinds of dtype that its data may have. Integers come as int64, and the judge wraps the result."""
    on_integers: Callable[..., Any] | None = None
    """The reference for integers and bool, if that differs. It masks results of which nothing is demanded."""
    shapes_from_values: bool = False
    """The outputs' shapes depend on the inputs' values, so they are the reference's. The rules give upper limits."""
    promotes: bool = False
    """Its data meet in a common dtype, as those of any element-wise operator do. Else the first sets the dtype."""
    dtype_without_data: str = ""
    """What stands for the promoted dtype in a call that leaves all data out, if not the case's."""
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
    def data(self) -> tuple[str, ...]:
        return tuple(name for name, declared in self.inputs.items() if declared.role is Role.DATA)

    @cached_property
    def depends_on_attrs(self) -> bool:
        """Whether they decide which outputs there are, or of which dtype."""
        return any(output.when or callable(output.dtypes) for output in self.outputs)

    def outputs_for(self, attrs: Mapping[str, Any]) -> Sequence[Output]:
        if not self.depends_on_attrs:
            return self.outputs
        return [output for output in self.outputs if not output.when or output.when(Shapes(**attrs))]

    def returns(self, attrs: Mapping[str, Any]) -> tuple[str, ...]:
        """What a binding returns, in order."""
        return (*[output.name for output in self.outputs_for(attrs)], *self.state)

    def upstream_dtypes(self, promoted: str, attrs: Mapping[str, Any]) -> dict[str, str]:
        """By differentiable output."""
        outputs = [output for output in self.outputs_for(attrs) if output.differentiable]
        dtypes = {output.name: output.valid_dtypes(promoted, attrs)[0] for output in outputs}
        return {name: dtype for name, dtype in dtypes.items() if dtype in FLOATS}

    @cached_property
    def variants(self) -> frozenset[str]:
        """What the reference returns besides, for conventions to choose from."""
        return frozenset(name for convention in self.conventions for name in convention.outputs.values())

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

    def promoted_dtype(self, dtypes: Mapping[str, str], default: str) -> str:
        """Given the inputs' dtypes. `default`, the case's, is for an operator that takes no data."""
        data = [dtypes[name] for name in self.data if name in dtypes] or [self.dtype_without_data or default]
        return promoted(data) if len(set(data)) > 1 and (self.elementwise or self.promotes) else data[0]

    def shapes(self, shapes: Mapping[str, Shape], attrs: Mapping[str, Any]) -> Shapes:
        return Shapes(input_names=tuple(self.inputs), **{name: shapes.get(name) for name in self.inputs}, **attrs)

    def shape(self, call: Shapes) -> Shape:
        """Of y."""
        return self.outputs[0].shape(call)

    def output_shapes(self, call: Shapes) -> dict[str, Shape]:
        return {output.name: output.shape(call) for output in self.outputs_for(vars(call))}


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
