from typing import Any

from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward


class Fluid(Dialect):
    modules = {"fluid": "paddle.fluid"}

    def setup(self) -> list[str]:
        return [f"fluid.enable_dygraph(fluid.{'CUDAPlace(0)' if 'cuda' in self.options else 'CPUPlace()'})"]

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        array = self.literals.array(name, tensor.values.reshape(tensor.values.shape or 1))
        made = f"{name} = fluid.dygraph.to_variable({array}, zero_copy=False)"
        return [made] + [f"{name}.stop_gradient = False"] * requires_grad

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        return {"shape": list(tensor.values.shape or (1,)), "stop_gradient": not requires_grad}

    def passes(self, forward: Forward) -> list[str]:
        lines, again = list(forward.lines), ", create_graph=True" * bool(self.call.directions)
        if self.call.upstream:
            lines.append(self._gradients(self.gradients, "y", "upstream", again))
        if self.call.directions:
            lines.append(self._gradients(self.products, self.gradients, self.directions, ""))
        return lines

    def _gradients(self, results: str, outputs: str, seeds: str, more: str) -> str:
        return f"[{results}] = fluid.dygraph.grad([{outputs}], [{self.sources}], [{seeds}]{more}, allow_unused=True)"

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"{variable}.numpy()"

    def dtype(self, variable: str) -> str:
        return f"{variable}.numpy().dtype.name"
