from typing import Any

from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward
from harness.repro.script.values import Code


class Caffe2(Dialect):
    modules = {"core": "caffe2.python.core", "workspace": "caffe2.python.workspace"}

    def setup(self) -> list[str]:
        self._net = self.listing.fresh("net")
        return [f"{self._net} = core.Net('call')"]

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        feed = f"workspace.FeedBlob({name}, {self.literals.array(name, tensor.values)})"
        return [f"{name} = {self._net}.AddExternalInput({name!r})", feed]

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        return {"Net()": Code(self._net)}

    def passes(self, forward: Forward) -> list[str]:
        lines = [*forward.lines, f"workspace.RunOperatorsOnce({self._net}.Proto().op)"]
        if self.call.upstream:
            lines += [
                f"backward, gradients = core.GradientRegistry.GetBackwardPass({self._net}.Proto().op, {{y: upstream}})",
                "workspace.RunOperatorsOnce(backward)",
                *(f"grad_{name} = gradients.get({name})" for name in self.call.wrt),
            ]
        return lines

    def kept(self, forward: Forward) -> list[str]:
        return [
            *self.passes(forward),
            f"blobs = {{name for op in {self._net}.Proto().op for name in (*op.input, *op.output)}}",
            "blobs &= {name for op in backward for name in op.input}",
            "kept = [(workspace.FetchBlob(name).shape, name) for name in sorted(blobs)]",
        ]

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"workspace.FetchBlob({variable})"

    def shape(self, variable: str) -> str:
        return f"workspace.FetchBlob({variable}).shape"

    def dtype(self, variable: str) -> str:
        return f"workspace.FetchBlob({variable}).dtype.name"
