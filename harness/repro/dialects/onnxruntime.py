from harness.repro.dialects.base import Dialect, Forward
from harness.worker.wire import Tensor


class OnnxRuntime(Dialect):
    def tensor(self, name: str, tensor: Tensor, requires_grad: bool = False) -> list[str]:
        return [f"{name} = {self.literals.array(name, tensor.values)}"]

    def passes(self, forward: Forward) -> list[str]:
        return forward.lines

    def numpy(self, variable: str, result: Tensor) -> str:
        return f"np.asarray({variable})"
