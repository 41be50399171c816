"""Trace one call: its tensors being made, its passes, and each result being read."""

from __future__ import annotations

import os
import traceback
from typing import Any, Sequence

import numpy as np

from harness.protocol.calls import TensorData
from harness.protocol.checks import CALL, SAVED, Check, grad, grad2, jvp, jvp2, output
from harness.protocol.steps import TRACE_VARIABLE, variable
from harness.worker.native_call import NativeCall
from harness.worker.passes import Native
from harness.worker.tracing.instrumenting import Untraceable
from harness.worker.tracing.traced import Traced
from harness.worker.tracing.tracer import Tracer


def record(native: NativeCall) -> None:
    """Whatever the adapter or the binding stores for later calls is left holding traced values."""
    with open(os.environ[TRACE_VARIABLE], "wb") as file:
        tracer = Tracer(file, native.binding.api)
        facts = {"transposed": native.transposed, "has_scalars": native.adapter.has_scalars}
        tracer.write("facts", data={**facts, "refusals": native.adapter.refusals_of(native.binding, native.call)})
        try:
            _Recording(native, tracer).run()
        except Untraceable as error:
            tracer.write("end", data={"untraceable": str(error)})
        except Exception:
            tracer.write("end", data={"raised": traceback.format_exc()})
        else:
            tracer.write("end", data={})


class _Recording:
    def __init__(self, native: NativeCall, tracer: Tracer) -> None:
        self.native, self.adapter, self.call, self.tracer = native, native.adapter, native.call, tracer
        self.tensors: dict[str, Native] = {}  # by check, or by the name that one was given under

    def run(self) -> None:
        adapter, call, tracer, traced = self.adapter, self.call, self.tracer, self.tracer.callee
        adapter.reset()
        tracer.part = "inputs"
        traced(adapter.start)()
        traced(adapter.prepare)(call)
        given = {
            name: self._named(name, traced(adapter.tensor)(tensor, name in call.wrt))
            for name, tensor in call.given.items()
        }
        tracer.part = "wait"  # a script has it after the passes, which may never return here
        traced(adapter.wait)([])
        tracer.part = "passes"
        self._run_passes(given)
        tracer.keeps_text = True
        for name, tensor in [*self.tensors.items(), *(one for one in given.items() if one[0] not in call.state)]:
            self._read(name, tensor)

    def _run_passes(self, given: dict[str, Native]) -> None:
        native, call, traced = self.native, self.call, self.tracer.callee
        function = self._function()
        passes = native.passes(function, {name: given[name] for name in native.inputs})
        if "saved" in call.probes:
            self._result(SAVED, tensor=self._named("kept", traced(passes.kept)()))
            return
        if call.tangents:
            check_of, method = (jvp2, passes.jvp2) if call.directions else (jvp, passes.jvp)
            self._keep(
                list(map(check_of, call.upstreams)), traced(method)([given[name] for name in call.named_tangents])
            )
            return
        returned = traced(passes.forward)()
        self._result(CALL, tensor=returned)
        results = self._keep([output(name) for name in call.outputs], returned)
        if call.upstreams:
            upstreams = [given[name] for name in call.named_upstreams]
            gradients = traced(passes.vjp)(native.differentiable(results), upstreams)
            gradients = self._keep([grad(name) for name in call.wrt], gradients)
        if call.directions:
            directions = [given[name] for name in call.named_directions]
            self._keep([grad2(name) for name in call.wrt], traced(passes.hvp)(gradients, directions))

    def _function(self) -> Any:
        """The call's function, which lends its parameters' names to a script's."""
        native, tracer = self.native, self.tracer

        def forward(**inputs: Native) -> Any:
            named = {name: tracer.loaded(name, tensor) for name, tensor in inputs.items()}
            results = tracer.callee(native.function)(**named)
            if "saved" in self.call.probes:  # which wants the call made, though it may never look at y
                self._named("y", results[0])
            return results

        if self.adapter.compiles_bytecode:
            tracer.stand_ins[forward] = lambda: (native.function, native.natives(native.inputs))
        return forward

    def _keep(self, checks: list[Check], results: Sequence[Native]) -> list[Native]:
        named = []
        for check, result in zip(checks, results):
            prefix = f"{check.kind.value}_" if check.is_derivative else "new_" if check in self.call.state else ""
            named.append(self._named(prefix + check.name, result))
            self.tensors[check] = named[-1]
        return named

    def _named(self, name: str, value: Any) -> Traced:
        tracer = self.tracer
        text = tracer.text(value)
        if not (text.isidentifier() and text.startswith("_")):
            text = variable(tracer.write("alias", text))
        tracer.write("name", text, name)
        return Traced(tracer, tracer.real(value), text)

    def _read(self, name: str, tensor: Traced) -> None:
        tracer, readable = self.tracer, tensor
        tracer.part = str(name)
        if tracer.real(tensor) is None:
            if not (isinstance(name, Check) and name.is_derivative):
                return
            given = self.native.inputs[name.name]  # it stands for zeros, and a fix may turn it into a tensor
            zeros = self.adapter.tensor(TensorData(np.zeros_like(given.values), given.dtype))
            readable = Traced(tracer, tracer.real(zeros), tracer.text(tensor))
        read = tracer.callee(self.adapter.read)(readable)
        self._result(name, tensor=tensor, values=read.values, dtype=read.dtype, is_none=readable is not tensor)

    def _result(self, name: str, **values: Any) -> None:
        texts = {key: self.tracer.text(value) for key, value in values.items()}
        self.tracer.write("result", f"[{', '.join(texts.values())}]", str(name), texts)
