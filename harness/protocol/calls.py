"""What the main process asks of a worker, and what it gets back."""

from __future__ import annotations

from typing import Any, NamedTuple, Tuple

import numpy as np

from harness.protocol.checks import Check

Shape = Tuple[int, ...]

BUFFER = "out"
NUMBER = "scalar"  # the layout of an input that the framework gets as a Python number


class TensorData(NamedTuple):
    """Dense values, channels first and in their dtype's carrier, and how a framework holds them."""

    values: np.ndarray
    dtype: str
    storage: str = "dense"
    layout: str = "contiguous"


class Call(NamedTuple):
    """One operator call, and the derivatives to take of it."""

    op: str
    dtype: str
    inputs: dict[str, TensorData | None]
    attrs: dict[str, Any]
    outputs: tuple[str, ...]  # what a binding returns, in order: y, further outputs, then state
    state: tuple[str, ...]  # the inputs that the operator updates
    shapes: dict[str, Shape] | None  # by output; None if the input is invalid
    wrt: tuple[str, ...]
    upstreams: dict[str, TensorData]  # by differentiable output; empty without gradients
    directions: dict[str, TensorData]  # of the Hessian-vector product; empty below second order
    probes: tuple[str, ...] = ()  # extra observations asked for
    tangents: dict[str, TensorData] = {}  # by input, for forward mode
    twins: dict[str, str] = {}  # the inputs that are another one, the very same object
    into: str = ""  # the input that gets the result, or `BUFFER`
    buffer: TensorData | None = None

    @property
    def shape(self) -> Shape | None:
        """Of y."""
        return None if self.shapes is None else self.shapes["y"]

    @property
    def upstream(self) -> TensorData | None:
        """The gradient that arrives at y."""
        return self.upstreams.get("y")

    def forward_only(self) -> Call:
        return self._replace(wrt=(), upstreams={}, directions={}, tangents={}, probes=())

    @property
    def named_upstreams(self) -> dict[str, TensorData]:
        return {upstream_name(name): tensor for name, tensor in self.upstreams.items()}

    @property
    def named_directions(self) -> dict[str, TensorData]:
        return {direction_name(name): tensor for name, tensor in self.directions.items()}

    @property
    def named_tangents(self) -> dict[str, TensorData]:
        return {f"tangent_{name}": tensor for name, tensor in self.tangents.items()}

    @property
    def tensors(self) -> dict[str, TensorData]:
        """The inputs that are tensors of their own, and the buffer for the result."""
        own = {
            name: one for name, one in self.inputs.items() if one and one.layout != NUMBER and name not in self.twins
        }
        return {**own, BUFFER: self.buffer} if self.buffer else own

    @property
    def given(self) -> dict[str, TensorData]:
        """Every tensor that the framework is handed, by the names that `Reply.modified` and scripts use."""
        return {**self.tensors, **self.named_upstreams, **self.named_directions, **self.named_tangents}


def upstream_name(output: str) -> str:
    return "upstream" if output == "y" else f"upstream_{output}"


def direction_name(input_name: str) -> str:
    return f"direction_{input_name}"


class Reply:
    """What a framework made of a call.

    A call passes through the stages `forward`, `backward` and `backward2`. If one gave no result, `stage` names it and
    `failure` says why: `declined` by the adapter, `lacking` in the framework's own words, `not_installed`, `raised`,
    `crash`, `timeout`, or `harness` for a fault of our own. Forward mode needs no backward pass, so its stages,
    `tangent` and `tangent2`, follow even where one failed. Their own failure, unless it is a death, is
    `tangent_failure`.
    """

    __slots__ = (
        "api",
        "conventions",
        "eager",
        "failure",
        "message",
        "modified",
        "observed",
        "outputs",
        "refusal",
        "stage",
        "tangent_failure",
        "widened",
    )

    def __init__(self) -> None:
        self.api = ""
        self.conventions: tuple[str, ...] = ()
        self.widened: tuple[str, ...] = ()  # inputs that the kernel takes as float32 beside half-precision data
        self.outputs: dict[Check, TensorData] = {}
        self.modified: dict[str, TensorData] = {}  # those of `Call.given` that changed, as they are now
        self.observed: dict[str, Any] = {}  # by probe
        self.eager: Reply | None = None  # under a compiled or mapped mode, to the same forward call without it
        self.stage = "forward"
        self.failure = ""
        self.refusal = ""  # the operator's alternative that the binding recognises in a `raised` exception
        self.message = ""
        self.tangent_failure: tuple[str, str] | None = None  # and its message
