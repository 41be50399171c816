"""A plug-in's target, of which nothing is known but its adapter: the script is made of that adapter's own methods."""

import ast
from functools import cached_property
from typing import Any

from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward
from harness.repro.script.values import Code, Members


class Plugin(Dialect):
    def setup(self) -> list[str]:
        return self.adapters("", "start")

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        return self.adapters(name, "tensor", self._members(name, tensor), requires_grad)

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        return {}

    def seeds(self) -> list[str]:
        return []  # the adapter makes its own, from the call

    def passes(self, forward: Forward) -> list[str]:
        call = self.call
        told = {name: getattr(call, name) for name in ("op", "dtype", "attrs", "state", "wrt", "shape")}
        told["upstream"] = call.upstream and self._members("upstream", call.upstream)
        told["directions"] = {name: self._members(f"direction_{name}", one) for name, one in call.directions.items()}
        stages = [", ".join(forward.results)] + [self.gradients] * bool(call.upstream)
        stages += [self.products] * bool(call.directions)
        started = self.adapters("stages", "passes", Code("binding"), self.named_inputs, Members(told))
        return [*self.as_binding(forward), *started, *(f"[{results}] = next(stages)" for results in stages)]

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"{self._read}({variable}).values"

    def shape(self, variable: str) -> str:
        return f"{self._read}({variable}).values.shape"

    def dtype(self, variable: str) -> str:
        return f"{self._read}({variable}).dtype"

    @cached_property
    def _read(self) -> str:
        return ast.unparse(self.listing.written(self.method("read")))

    def _members(self, name: str, tensor: TensorData) -> Members:
        return Members(tensor._asdict() | {"values": Code(self.literals.array(name, tensor.values))})
