from typing import Any

from harness.repro.dialects.base import Dialect, Forward
from harness.repro.script.values import Code
from harness.worker.wire import Tensor


class Caffe2(Dialect):
    modules = {"core": "caffe2.python.core", "workspace": "caffe2.python.workspace"}

    def setup(self) -> list[str]:
        self._net = self.listing.fresh("net")
        return [f"{self._net} = core.Net('call')"]

    def tensor(self, name: str, tensor: Tensor, requires_grad: bool = False) -> list[str]:
        feed = f"workspace.FeedBlob({name}, {self.literals.array(name, tensor.values)})"
        return [f"{name} = {self._net}.AddExternalInput({name!r})", feed]

    def facts(self, tensor: Tensor, requires_grad: bool) -> dict[str, Any]:
        # The adapter's `kept` builds a net of its own.
        return {} if "saved" in self.call.probes else {"Net()": Code(self._net)}

    def passes(self, forward: Forward) -> list[str]:
        lines = [*forward.lines, f"workspace.RunOperatorsOnce({self._net}.Proto().op)"]
        if self.call.upstream:
            lines += [
                f"backward, gradients = core.GradientRegistry.GetBackwardPass({self._net}.Proto().op, {{y: upstream}})",
                "workspace.RunOperatorsOnce(backward)",
                *(f"grad_{name} = gradients.get({name})" for name in self.call.wrt),
            ]
        return lines

    def numpy(self, variable: str, result: Tensor) -> str:
        return f"workspace.FetchBlob({variable})"

    def dtype(self, variable: str) -> str:
        return f"workspace.FetchBlob({variable}).dtype.name"
