"""Run one call through its binding: forward, backward, and backward again."""

from __future__ import annotations

import os
import traceback
from typing import Any, Callable, Iterator

import numpy as np

from harness.protocol.calls import Call, Reply, TensorData
from harness.protocol.checks import Check, Y, grad, grad2, output
from harness.worker.adapter import Adapter, Native, Unsupported
from harness.worker.bindings import Binding
from harness.worker.native_call import NativeCall
from harness.worker.probes import PROBES
from harness.worker.source import transcript

_LARGE = 2**16  # elements, from which a copy of the bytes costs more than comparing numbers


def execute(adapter: Adapter, call: Call, checkpoint: Callable[[Reply], None] | None = None) -> Reply:
    """`checkpoint` gets the reply so far before each stage, so that a crash in one leaves the earlier ones standing."""
    reply = Reply()
    try:
        binding = adapter.binding_for(call)
        reply.api, reply.conventions = binding.api, binding.conventions
        if "source" in call.probes:  # asks what would run, and runs nothing
            reply.observed["source"] = transcript(adapter, binding, call)
        else:
            Execution(adapter, binding, call, reply).run(checkpoint)
    except Unsupported as lack:
        reply.failure, reply.message = "declined", str(lack)
    except Exception:
        reply.failure, reply.message = "harness", traceback.format_exc()
    return reply


class Execution:
    def __init__(self, adapter: Adapter, binding: Binding, call: Call, reply: Reply) -> None:
        self.adapter, self.binding, self.reply = adapter, binding, reply
        self.native = NativeCall(adapter, binding, call)
        self.call = self.native.call
        self.inputs: dict[str, Native] = {}
        self.state: dict[str, Native] = {}
        reply.widened = self.native.widened

    def function(self, **inputs: Native) -> list[Native]:
        results = self.binding.function(**inputs, **self.call.attrs)
        return list(results) if isinstance(results, (tuple, list)) else [results]

    def natives(self) -> dict[str, Native]:
        call = self.call
        return {name: tensor and self.adapter.tensor(tensor, name in call.wrt) for name, tensor in call.inputs.items()}

    def run(self, checkpoint: Callable[[Reply], None] | None) -> None:
        reply = self.reply
        try:
            for stage in self._stages():
                reply.stage = stage
                if checkpoint:
                    self._read_inputs_and_state()
                    checkpoint(reply)
        except Unsupported as lack:
            reply.failure, reply.message = "declined", str(lack)
        except Exception as error:
            reply.message = self.adapter.describe(error)
            if self.adapter.device_is_lost():  # only a new process gets it back
                print("the device faulted:", reply.message)
                os._exit(1)
            self.adapter.classify(self.binding, self.call, error, reply)
        self._read_inputs_and_state()
        if "y" in reply.outputs and self.call.shape is not None:
            for probe in self.call.probes:
                if probe == "time" or not reply.failure:  # a forward pass can be timed without a backward one
                    reply.observed[probe] = PROBES[probe](self)

    def _stages(self) -> Iterator[str]:
        """Yield each stage's name, then do its work."""
        call = self.call
        yield "forward"
        self.inputs = self.natives()
        passes = self.adapter.passes(self.function, self.inputs, call)
        results = next(passes)
        extra = [f"extra{number}" for number in range(len(call.outputs), len(results))]
        for name, native in zip([*call.outputs, *extra], results):
            if name in call.state:
                self.state[name] = native
            elif native is not None:
                self._keep(output(name), self.adapter.read(native))
        y = self.reply.outputs.get(Y)
        if not call.upstreams or not y or y.values.shape != call.shape:
            return
        yield "backward"
        self._keep_gradients(grad, next(passes))
        if call.directions:
            yield "backward2"
            self._keep_gradients(grad2, next(passes))

    def _keep(self, check: Check, tensor: TensorData) -> None:
        self.reply.outputs[check] = self.native.restored(check, tensor)

    def _keep_gradients(self, check_of: Callable[[str], Check], gradients: Any) -> None:
        for name, gradient in zip(self.call.wrt, gradients):
            given = self.call.inputs[name]
            assert given
            zeros = gradient is None
            tensor = TensorData(np.zeros_like(given.values), given.dtype) if zeros else self.adapter.read(gradient)
            self._keep(check_of(name), tensor)

    def _read_inputs_and_state(self) -> None:
        """Done last, since a backward pass may write to either."""
        if "y" not in self.reply.outputs:
            return
        for name, native in self.state.items():
            if native is not None:
                self._keep(output(name), self.adapter.read(native))
        for name, given in self.call.inputs.items():
            if given and name not in self.call.state:
                now = self.adapter.read(self.inputs[name])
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
