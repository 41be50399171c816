"""How a framework runs a function of its tensors, and differentiates it."""

from __future__ import annotations

from typing import Any, Callable, Sequence, Tuple, TypeVar

from harness.protocol.calls import Call
from harness.worker.bindings import Unsupported

Native = Any  # a framework's own tensor
Function = Callable[..., Sequence[Native]]  # takes tensors by name, and returns the call's outputs in order
Kept = Tuple[Sequence[int], int]  # a tensor's shape, and the bytes of one element
Definition = TypeVar("Definition")


class Passes:
    """One call. Each pass runs at most once, after those above it, and may keep on `self` what a later one needs.

    The passes take and give native tensors. A derivative is a sequence in the order of `sources`, with None for zeros.
    This class runs `function` and has no derivatives; a framework's subclass adds a method for each that it has.
    """

    def __init__(self, adapter: Any, function: Function, inputs: dict[str, Native], call: Call) -> None:
        self.adapter, self.inputs, self.call = adapter, inputs, call
        self.function, self.sources = self.in_mode(function), [inputs[name] for name in call.wrt]

    def in_mode(self, function: Function) -> Function:
        """The function that every pass runs, for a mode that transforms it once and for all."""
        return function

    def forward(self) -> Sequence[Native]:
        """What `function` returns, run in the target's mode and ready for the derivatives that `call` asks for."""
        return self.function(**self.inputs)

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        """The gradients, given the differentiable ones among `forward`'s results and what arrives at each."""
        raise Unsupported(f"{self.adapter.name} has no gradients")

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        """The Hessian-vector products, given `vjp`'s results and a direction for each."""
        raise Unsupported(f"{self.adapter.name} has no second derivatives")

    def jvp(self, tangents: Sequence[Native]) -> Sequence[Native]:
        """In place of the passes above: forward mode, giving the derivative of each differentiable output."""
        raise Unsupported(f"{self.adapter.name} has no forward mode")

    def jvp2(self, tangents: Sequence[Native]) -> Sequence[Native]:
        """Likewise, forward mode over forward mode."""
        raise Unsupported(f"{self.adapter.name} has no forward mode")

    def of_sources(self, *sources: Native) -> tuple[Native, ...]:
        """The differentiable outputs as a function of `sources` alone, for a framework's transformations."""
        results = self.function(**{**self.inputs, **dict(zip(self.call.wrt, sources))})
        return tuple(results[self.call.outputs.index(name)] for name in self.call.upstreams)

    def kept(self) -> Sequence[Kept]:
        """In place of the passes: run `forward`, and list what the framework keeps for backward, each buffer once."""
        raise Unsupported(f"the {self.adapter.name} adapter cannot see what backward keeps")


class YieldedPasses(Passes):
    """For an adapter whose `passes(function, inputs, call)` is a generator of the three results."""

    def forward(self) -> Sequence[Native]:
        self._results = self.adapter.passes(
            self.function, {**dict.fromkeys(self.call.inputs), **self.inputs}, self.call
        )
        return self._next()

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        return self._next()

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        return self._next()

    def _next(self) -> Sequence[Native]:
        for results in self._results:
            return results
        raise Unsupported(f"the {self.adapter.name} adapter yields no further pass")


def copied_whole(definition: Definition) -> Definition:
    """Mark a function whose course may change once a fault is fixed: a script gets its source, not its trace."""
    vars(definition)["is_copied_whole"] = True
    return definition
