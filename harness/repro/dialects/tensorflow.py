import numpy as np

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward, indented, variable_of


class TensorFlow(Dialect):
    modules = {"tf": "tensorflow"}

    def setup(self) -> list[str]:
        if "cuda" not in self.options:
            return ["tf.config.set_visible_devices([], 'GPU')"]
        return [
            f"tf.config.experimental.enable_tensor_float_32_execution({'tf32' in self.options})",
            "assert tf.config.list_physical_devices('GPU')  # on which TensorFlow then runs each kernel",
        ]

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        def array(values: np.ndarray) -> str:
            text = self.literals.array(name, values, tensor.dtype)
            return text + ".astype(tf.bfloat16.as_numpy_dtype)" * (tensor.dtype == "bfloat16")

        if tensor.storage == "dense":
            return [f"{name} = tf.constant({array(tensor.values)})"]
        indices, entries = storage.coo_parts(tensor.values, "coo")
        pattern = self.literals.data(f"{name}_indices", indices.T)
        return [f"{name} = tf.SparseTensor({pattern}, {array(entries)}, {tensor.values.shape})"]

    def passes(self, forward: Forward) -> list[str]:
        before, lines = [], forward.lines
        if "xla" in self.options:
            before = self.as_function(forward)
            lines = [self.through("tf.function(forward, jit_compile=True, autograph=False)", forward)]
        if self.call.upstream:
            lines = self._recorded("tape", lines, self.gradients, {"y": "upstream"})
        if self.call.directions:
            lines = self._recorded("outer", lines, self.products, self.direction_by_check)
        return before + lines

    def _recorded(self, tape: str, lines: list[str], results: str, seeds: dict[str, str]) -> list[str]:
        """Of a sparse tensor, it is the stored values that have a gradient."""
        sparse = [name for name in self.call.wrt if self.inputs[name].storage != "dense"]
        sources = ", ".join(name + ".values" * (name in sparse) for name in self.call.wrt)
        pairs = [self._pair(check, seed) for check, seed in seeds.items()]
        outputs, given = (f"[{', '.join(side)}]" for side in zip(*pairs, strict=True))
        zeros = ", unconnected_gradients='zero'" * self.cautious
        lines = [f"with tf.GradientTape() as {tape}:", *indented([f"{tape}.watch([{sources}])", *lines])]
        lines.append(f"[{results}] = {tape}.gradient({outputs}, [{sources}], {given}{zeros})")
        named = dict(zip(self.call.wrt, results.split(", "), strict=True))
        return lines + [f"{named[name]} = {name}.with_values({named[name]})" for name in sparse]

    def _pair(self, check: str, seed: str) -> tuple[str, str]:
        output = variable_of(check)
        if self.is_sparse(check):
            return f"{output}.values", f"tf.gather_nd({seed}, {output}.indices)"
        return output, seed

    def numpy(self, variable: str, result: TensorData) -> str:
        if result.storage != "dense":
            variable = f"tf.sparse.to_dense(tf.sparse.reorder({variable}))"
        elif variable.startswith("grad") and any(tensor.dtype.startswith("int") for tensor in self.inputs.values()):
            variable = f"tf.convert_to_tensor({variable})"  # the gradient of a look-up comes as IndexedSlices
        return f"{variable}.numpy()" + ".astype('float32')" * (result.dtype == "bfloat16")
