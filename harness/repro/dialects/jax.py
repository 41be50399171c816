from harness.protocol.calls import TensorData
from harness.repro.dialects.base import Dialect, Forward


class Jax(Dialect):
    modules = {"jax": "jax", "jnp": "jax.numpy"}

    def setup(self) -> list[str]:
        return ["jax.config.update('jax_enable_x64', True)", "jax.config.update('jax_platforms', 'cpu')"]

    def tensor(self, name: str, tensor: TensorData, requires_grad: bool = False) -> list[str]:
        array = self.literals.array(name, tensor.values, tensor.dtype)
        return [f"{name} = jnp.asarray({array}{'.astype(jnp.bfloat16)' * (tensor.dtype == 'bfloat16')})"]

    def passes(self, forward: Forward) -> list[str]:
        """Each stage is a function of every tensor, so that a compiler takes none of them for a constant."""
        call, compiles = self.call, "jit" in self.options
        if not compiles and not call.upstream:
            return forward.lines
        arguments, stage = ", ".join(self.inputs), "jax.jit({})" if compiles else "{}"
        lines = [*self.as_function(forward), self.through(stage.format("forward"), forward)]
        output = f"forward({arguments})" + "[0]" * (len(forward.results) > 1)
        for name, results, seeds, seed in (
            ("gradients", self.gradients, "upstream" * bool(call.upstream), "upstream"),
            ("products", self.products, self.directions * bool(call.directions), f"({self.directions},)"),
        ):
            if not seeds:
                break
            function = "forward" if output == f"forward({self.sources})" else f"lambda {self.sources}: {output}"
            pulled_back, arguments = f"jax.vjp({function}, {self.sources})[1]({seed})", f"{arguments}, {seeds}"
            output = f"{name}({arguments})"
            if compiles or (name == "gradients" and call.directions):
                lines += ["", f"def {name}({arguments}):", f"    return {pulled_back}", ""]
                pulled_back = f"{stage.format(name)}({arguments})"
            lines.append(f"[{results}] = {pulled_back}")
        return lines

    def numpy(self, variable: str, result: TensorData) -> str:
        return f"np.asarray({variable})" + ".astype('float32')" * (result.dtype == "bfloat16")
