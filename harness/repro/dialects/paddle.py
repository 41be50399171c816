from typing import Any

import numpy as np

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward, variable_of


class Paddle(Dialect):
    modules = {"paddle": "paddle"}

    def setup(self) -> list[str]:
        if "cuda" not in self.options:
            return ["paddle.set_device('cpu')"]
        switches = (f"paddle.framework.core.set_{one}_switch({'tf32' in self.options})" for one in ("cublas", "cudnn"))
        return ["paddle.set_device('gpu:0')", *switches]

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        values, shape = tensor.values, list(tensor.values.shape)

        def dense(array: np.ndarray) -> str:
            return _dense(self.literals.array(name, array, tensor.dtype), tensor.dtype)

        def positions(part: str, array: np.ndarray) -> str:
            return self.literals.array(f"{name}_{part}", array)

        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            pattern = f"{positions('offsets', offsets)}, {positions('columns', columns)}"
            text = f"paddle.sparse.sparse_csr_tensor({pattern}, {dense(entries)}, {shape})"
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            text = f"paddle.sparse.sparse_coo_tensor({positions('indices', indices)}, {dense(entries)}, {shape})"
            if not entries.size:  # which that constructor refuses
                text = f"{dense(values)}.to_sparse_coo({len(indices)})"
        elif tensor.layout == "strided":
            text = dense(storage.interleaved(values)) + "[..., ::2]"
        elif tensor.layout == "channels_last":
            text = dense(values.transpose(storage.channels_last_axes(values.ndim)).copy())
            text += f".transpose({storage.channels_first_axes(values.ndim)})"
        else:
            text = dense(values)
        return [f"{name} = {text}"] + [f"{name}.stop_gradient = False"] * requires_grad

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        known = {"shape": list(tensor.values.shape), "is_sparse()": tensor.storage != "dense"}
        return super().facts(tensor, requires_grad) | known | {"stop_gradient": not requires_grad}

    def passes(self, forward: Forward) -> list[str]:
        lines, call = list(forward.lines), self.call
        if call.directions:
            lines += self._gradients(self.gradients, {"y": "upstream"}, ", create_graph=True")
            lines += self._gradients(self.products, self.direction_by_check, "")
        elif call.upstream:
            backward = f"paddle.autograd.backward([y], [{self._seed('y', 'upstream')}])"
            lines += ["if not y.stop_gradient:", "    " + backward] if self.may_be_constant("y") else [backward]
            lines += [f"grad_{name} = {name}.grad" for name in call.wrt]
        return lines

    def _gradients(self, results: str, seeds: dict[str, str], more: str) -> list[str]:
        seeds = {check: self._seed(check, seed) for check, seed in seeds.items()}
        return self.grad_call("paddle.grad", "not {}.stop_gradient", results, seeds, more + ", allow_unused=True")

    def _seed(self, check: str, seed: str) -> str:
        if not self.is_sparse(check):
            return seed
        output = variable_of(check)
        if any(tensor.storage == "csr" for tensor in self.inputs.values()):
            rows = f"np.repeat(np.arange({output}.shape[0]), np.diff({output}.crows().numpy()))"
            entries = f"paddle.to_tensor({seed}.numpy()[{rows}, {output}.cols().numpy()])"
            return f"paddle.sparse.sparse_csr_tensor({output}.crows(), {output}.cols(), {entries}, {output}.shape)"
        if not any(tensor.values.any() for tensor in self.inputs.values() if tensor.storage != "dense"):
            return f"paddle.zeros_like({seed}).to_sparse_coo({output}.indices().shape[0])"
        entries = f"paddle.to_tensor({seed}.numpy()[tuple({output}.indices().numpy())])"
        return f"paddle.sparse.sparse_coo_tensor({output}.indices(), {entries}, {output}.shape)"

    def numpy(self, variable: str, result: TensorData) -> str:
        if result.storage != "dense" and result.dtype in ("float16", "bfloat16"):  # which to_dense does not take
            return f"paddle.sparse.cast({variable}, value_dtype='float32').to_dense().numpy()"
        steps = ".to_dense()" * (result.storage != "dense") + ".astype('float32')" * (result.dtype == "bfloat16")
        return f"{variable}{steps}.numpy()"

    def dtype(self, variable: str) -> str:
        return f"str({variable}.dtype).split('.')[-1]"


def _dense(array: str, dtype: str) -> str:
    if dtype != "bfloat16":
        return f"paddle.to_tensor({array})"
    return f"paddle.to_tensor({array}).astype('bfloat16')"
