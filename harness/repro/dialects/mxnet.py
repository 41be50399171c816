from typing import Any

from packaging.version import Version

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward, indented


class MXNet(Dialect):
    modules = {"mx": "mxnet"}
    waiting = ["mx.nd.waitall()"]

    def setup(self) -> list[str]:
        shapes = [self.call.shape or (), *(tensor.values.shape for tensor in self.inputs.values())]
        lines = ["mx.set_np_shape(True)  # without which a length of 0 means unknown"] * any(0 in one for one in shapes)
        return lines + ["mx.gpu(0).__enter__()  # the default for every new array"] * ("cuda" in self.options)

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        values, data = tensor.values, self.literals.data
        rest = f"shape={values.shape}, dtype={tensor.dtype!r}"
        if tensor.storage == "csr":
            offsets, columns, entries = storage.csr_parts(values)
            pattern = f"{data(f'{name}_columns', columns)}, {data(f'{name}_offsets', offsets)}"
            text = f"mx.nd.sparse.csr_matrix(({data(name, entries)}, {pattern}), {rest})"
        elif tensor.storage == "row_sparse":
            (rows,), entries = storage.coo_parts(values, "row_sparse")
            text = f"mx.nd.sparse.row_sparse_array(({data(name, entries)}, {data(f'{name}_rows', rows)}), {rest})"
        elif not values.size:
            text = f"mx.nd.empty({rest})"
        else:
            text = f"mx.nd.array({data(name, values.reshape(values.shape or 1))}, dtype={tensor.dtype!r})"
        attach = f"{name}.attach_grad()"
        if tensor.storage != "dense" and Version(self.version) < Version("1.3"):  # which has no sparse gradients
            attach = f"mx.autograd.mark_variables([{name}], [mx.nd.zeros({rest})])"
        return [f"{name} = {text}"] + [attach] * requires_grad

    def facts(self, tensor: TensorData, requires_grad: bool) -> dict[str, Any]:
        shape = tensor.values.shape or (1,)
        return {"shape": shape, "ndim": len(shape), "stype": tensor.storage.replace("dense", "default")}

    def passes(self, forward: Forward) -> list[str]:
        call = self.call
        mode = "" if call.attrs.get("training", True) else "train_mode=False"
        more = mode and ", " + mode
        lines = [f"with mx.autograd.record({mode}):", *indented(forward.lines)]
        if call.directions:
            first = f"mx.autograd.grad([y], [{self.sources}], [upstream], create_graph=True{more})"
            lines.append(f"    [{self.gradients}] = {first}")
            second = [f"mx.autograd.backward([{self.gradients}], [{self.directions}]{more})"]
            second += [f"grad2_{name} = {name}.grad" for name in call.wrt]
            lines += self._unless_constant(second) if self.cautious else second
        elif call.upstream:
            lines += [f"y.backward(upstream{more})", *(f"grad_{name} = {name}.grad" for name in call.wrt)]
        return lines

    def _unless_constant(self, lines: list[str]) -> list[str]:
        handler = ["if 'no inputs in computation graph' not in str(error):", "    raise"]
        handler.append(f"[{self.products}] = {[None] * len(self.call.wrt)}  # the gradient is a constant")
        return ["try:", *indented(lines), "except mx.MXNetError as error:", *indented(handler)]

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"{variable}.asnumpy()"

    def dtype(self, variable: str) -> str:
        return f"np.dtype({variable}.dtype).name"
