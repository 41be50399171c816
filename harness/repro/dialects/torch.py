from typing import Any

import numpy as np

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward, variable_of


class Torch(Dialect):
    modules = {"torch": "torch"}

    def setup(self) -> list[str]:
        allowed = f"torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = {'tf32' in self.options}"
        return [allowed] * ("cuda" in self.options)

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        values, shape = tensor.values, tensor.values.shape
        device = ", device='cuda'" * ("cuda" in self.options)

        def dense(array: np.ndarray, part: str = "", dtype: str = tensor.dtype, more: str = "") -> str:
            return f"torch.tensor({self.literals.data(name + part, array, dtype)}, dtype=torch.{dtype}{device}{more})"

        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            pattern = f"{dense(offsets, '_offsets', 'int64')}, {dense(columns, '_columns', 'int64')}"
            text = f"torch.sparse_csr_tensor({pattern}, {dense(entries)}, {shape})"
        elif tensor.storage != "dense":
            indices, entries = storage.coo_parts(values, tensor.storage)
            pattern = dense(indices, "_indices", "int64")
            text = f"torch.sparse_coo_tensor({pattern}, {dense(entries)}, {shape}).coalesce()"
        elif tensor.layout == "strided":
            text = dense(storage.interleaved(values)) + "[..., ::2]"
        elif tensor.layout == "channels_last":
            text = dense(values.transpose(storage.channels_last_axes(values.ndim)).copy())
            text += f".permute{storage.channels_first_axes(values.ndim)}"
        else:
            return [f"{name} = {dense(values, more=', requires_grad=True' * requires_grad)}"]
        return [f"{name} = {text}" + ".requires_grad_()" * requires_grad]

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        known = {"dim()": tensor.values.ndim, "is_sparse": tensor.storage not in ("dense", "csr")}
        return super().facts(tensor, requires_grad) | known | {"requires_grad": requires_grad}

    def passes(self, forward: Forward) -> list[str]:
        lines = forward.lines
        if "compile" in self.options:
            compiled = "torch.compile(forward, fullgraph=True, dynamic=False)"
            lines = [*self.as_function(forward), self.through(compiled, forward)]
        if self.call.upstream:
            again = ", create_graph=True" * bool(self.call.directions)
            lines = lines + self._gradients(self.gradients, {"y": "upstream"}, again)
        if self.call.directions:
            lines += self._gradients(self.products, self.direction_by_check, "")
        return lines

    def _gradients(self, results: str, seeds: dict[str, str], more: str) -> list[str]:
        seeds = {check: self._seed(check, seed) for check, seed in seeds.items()}
        more += ", allow_unused=True" * self.cautious
        return self.grad_call("torch.autograd.grad", "{}.requires_grad", results, seeds, more)

    def _seed(self, check: str, seed: str) -> str:
        if not self.is_sparse(check):
            return seed
        output = variable_of(check)
        pattern = f"{output}.detach().coalesce()"
        if any(tensor.storage == "csr" for tensor in self.inputs.values()):
            pattern += f" if {output}.is_sparse else {output}.detach()"
        return f"{seed}.sparse_mask({pattern})"

    def numpy(self, variable: str, result: TensorData) -> str:
        steps = ".float()" * (result.dtype == "bfloat16") + ".to_dense()" * (result.storage != "dense")
        return f"{variable}{steps}.numpy(force=True)"

    def dtype(self, variable: str) -> str:
        return f"str({variable}.dtype).split('.')[-1]"
