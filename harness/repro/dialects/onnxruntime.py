from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward


class OnnxRuntime(Dialect):
    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        return [f"{name} = {self.literals.array(name, tensor.values)}"]

    def passes(self, forward: Forward) -> list[str]:
        return forward.lines

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"np.asarray({variable})"
