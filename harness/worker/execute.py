"""Run one call through its binding: forward, backward, and backward again."""

from __future__ import annotations

import os
import traceback
from typing import Callable, Iterator, Sequence

import numpy as np

from harness.protocol.calls import Call, Reply, TensorData
from harness.protocol.checks import Check, Y, grad, grad2, jvp, jvp2, output
from harness.worker.adapter import Adapter, Native, Unsupported
from harness.worker.native_call import NativeCall
from harness.worker.probes import PROBES

_TRANSFORMS = frozenset({"compile", "xla", "jit", "vmap"})
_LARGE = 2**16  # elements, from which a copy of the bytes costs more than comparing numbers


def execute(adapter: Adapter, call: Call, checkpoint: Callable[[Reply], None] | None = None) -> Reply:
    """`checkpoint` gets the reply so far before each stage, so that a crash in one leaves the earlier ones standing."""
    reply = Reply()
    try:
        binding = adapter.binding_for(call)
        reply.api, reply.conventions = binding.api, binding.conventions
        native = NativeCall(adapter, binding, call)
        reply.widened = native.widened
        if "trace" in call.probes:
            from harness.worker.tracing.recording import record  # which few workers need

            record(native)
        else:
            Execution(native, reply).run(checkpoint)
            if not _TRANSFORMS.isdisjoint(adapter.options):
                _add_eager(adapter, call, reply, checkpoint)
    except Unsupported as lack:
        reply.failure, reply.message = lack.failure, str(lack)
    except Exception:
        reply.failure, reply.message = "harness", traceback.format_exc()
    return reply


def _add_eager(adapter: Adapter, call: Call, reply: Reply, checkpoint: Callable[[Reply], None] | None) -> None:
    reply.eager, options = Reply(), adapter.options  # which gets the blame if the process dies now
    if checkpoint:
        checkpoint(reply)
    adapter.options = tuple(option for option in options if option not in _TRANSFORMS)
    try:
        reply.eager = execute(adapter, call.forward_only())
    finally:
        adapter.options = options


class Execution:
    def __init__(self, native: NativeCall, reply: Reply) -> None:
        self.native, self.adapter, self.call, self.reply = native, native.adapter, native.call, reply
        self.state: dict[str, Native] = {}
        self.given: list[tuple[str, TensorData, Native]] = []  # what the passes so far were handed, and must not change

    def run(self, checkpoint: Callable[[Reply], None] | None) -> None:
        reply = self.reply
        self._follow(self._stages(), reply, checkpoint)
        self._read_side_effects()
        if self.call.tangents and Y in reply.outputs:
            stage, apart = reply.stage, Reply()
            self._follow(self._tangent_stages(), apart, checkpoint)
            reply.stage, reply.tangent_failure = stage, (apart.failure, apart.message) if apart.failure else None
            if apart.failure == "harness":
                reply.failure, reply.message = apart.failure, apart.message
        if Y in reply.outputs and self.call.shapes is not None:
            for probe in self.call.probes:
                if probe == "time" or not reply.failure:  # a forward pass can be timed without a backward one
                    reply.observed[probe] = PROBES[probe](self.native, reply)

    def _follow(self, stages: Iterator[str], outcome: Reply, checkpoint: Callable[[Reply], None] | None) -> None:
        """`outcome` is told of a failure."""
        try:
            for stage in stages:
                self.reply.stage = stage
                if checkpoint:
                    self._read_side_effects()
                    checkpoint(self.reply)
        except Unsupported as lack:
            outcome.failure, outcome.message = lack.failure, str(lack)
        except Exception as error:
            outcome.message = self.adapter.describe(error)
            if self.adapter.device_is_lost():  # only a new process gets it back
                print("the device faulted:", outcome.message)
                os._exit(1)
            self.adapter.classify(self.native.binding, self.call, error, outcome)

    def _stages(self) -> Iterator[str]:
        """Yield each stage's name, then do its work."""
        call, native = self.call, self.native
        yield "forward"
        passes = native.begin()
        results = passes.forward()
        self._keep_outputs(results)
        kept = [name for name in native.inputs if name not in call.state and name != call.into]
        self.given = [(name, native.inputs[name], passes.inputs[name]) for name in kept]
        if not call.upstreams or not all(map(self._has_its_shape, call.upstreams)):
            return
        yield "backward"
        gradients = passes.vjp(native.differentiable(results), self._seeds(call.named_upstreams))
        self._keep_derivatives(grad, gradients)
        if call.directions:
            yield "backward2"
            self._keep_derivatives(grad2, passes.hvp(gradients, self._seeds(call.named_directions)))

    def _tangent_stages(self) -> Iterator[str]:
        call = self.call
        for stage, check_of in (("tangent", jvp), ("tangent2", jvp2))[: 2 if call.directions else 1]:
            yield stage
            passes, tangents = self.native.begin(), list(self.native.natives(call.named_tangents).values())
            results = passes.jvp(tangents) if check_of is jvp else passes.jvp2(tangents)
            for name, result in zip(call.upstreams, results):
                self._keep(check_of(name), self.adapter.read(result))

    def _has_its_shape(self, name: str) -> bool:
        result, shapes = self.reply.outputs.get(output(name)), self.call.shapes
        return bool(result and shapes and result.values.shape == shapes[name])

    def _seeds(self, tensors: dict[str, TensorData]) -> list[Native]:
        natives = self.native.natives(tensors)
        self.given += [(name, one, natives[name]) for name, one in tensors.items()]
        return list(natives.values())

    def _keep(self, check: Check, tensor: TensorData) -> None:
        self.reply.outputs[check] = self.native.restored(check.name, tensor)

    def _keep_outputs(self, results: Sequence[Native]) -> None:
        """One that is None or not there is left out, for the judge to miss."""
        call = self.call
        due = {name: result for name, result in zip(call.outputs, results) if result is not None}
        for name, result in due.items():
            if name not in call.state:
                self._keep(output(name), self.adapter.read(result))
        self.state = {name: due[name] for name in call.state if name in due}
        for number in range(len(call.outputs), len(results)):  # not read, since they need be no tensors
            if results[number] is not None:
                self._keep(output(f"extra{number}"), TensorData(np.zeros(0, np.float32), "float32"))

    def _keep_derivatives(self, check_of: Callable[[str], Check], derivatives: Sequence[Native]) -> None:
        for name, derivative in zip(self.call.wrt, derivatives):
            given = self.native.inputs[name]
            zeros = derivative is None
            tensor = TensorData(np.zeros_like(given.values), given.dtype) if zeros else self.adapter.read(derivative)
            self._keep(check_of(name), tensor)

    def _read_side_effects(self) -> None:
        """Done last, since a backward pass may write to the state and to what it was given."""
        for name, native in self.state.items():
            self._keep(output(name), self.adapter.read(native))
        for name, given, native in self.given:
            now = self.adapter.read(native)
            if not _same(now, given):
                self.reply.modified[name] = self.native.restored(name, now)


def _same(now: TensorData, given: TensorData) -> bool:
    if now.values.size < _LARGE and now.values.tobytes() == given.values.tobytes():
        return True
    if now.values.shape != given.values.shape:
        return False
    equal = now.values == given.values
    # The bits may differ without a write: a cast changes a NaN's payload, and sparse storage drops a zero's sign.
    return bool(equal.all() or (equal | ((now.values != now.values) & (given.values != given.values))).all())
