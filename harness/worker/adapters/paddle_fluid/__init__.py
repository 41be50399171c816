"""PaddlePaddle 1, through `fluid.dygraph`."""

from __future__ import annotations

import re
from typing import Any, Callable, Iterator, Sequence

import paddle
from paddle import fluid

from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native


class Fluid(Adapter):
    name = "paddle"
    version = paddle.__version__
    dtypes = ("float16", "float32", "float64", "int32", "int64", "bool")
    has_scalars = False

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            self.require_cuda_build(fluid.is_compiled_with_cuda())
        fluid.enable_dygraph(fluid.CUDAPlace(0) if "cuda" in self.options else fluid.CPUPlace())

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        native = fluid.dygraph.to_variable(tensor.values.reshape(tensor.values.shape or 1).copy(), zero_copy=False)
        native.stop_gradient = not requires_grad
        return native

    def read(self, native: Native) -> TensorData:
        values = native.numpy()
        return TensorData(values, values.dtype.name)

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        results = function(**inputs)
        yield results
        assert call.upstream
        sources = [inputs[name] for name in call.wrt]
        seeded = [(results[0], call.upstream)]
        yield self._gradients(seeded, sources, again=False)
        gradients = self._gradients(seeded, sources, again=True)  # which fails where there is no second derivative
        yield self._gradients(list(zip(gradients, call.directions.values())), sources, again=False)

    def _gradients(self, seeded: list[tuple[Native, TensorData]], sources: list[Native], again: bool) -> Any:
        seeded = [(output, seed) for output, seed in seeded if output is not None]
        if not seeded:
            return [None] * len(sources)
        outputs, seeds = [output for output, _ in seeded], [self.tensor(seed) for _, seed in seeded]
        return fluid.dygraph.grad(outputs, sources, seeds, retain_graph=True, create_graph=again, allow_unused=True)

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            fluid.core._cuda_synchronize(fluid.CUDAPlace(0))

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        """The forward values that the gradient operators of the traced program take as inputs."""

        class Traced(fluid.dygraph.Layer):
            def forward(self) -> Native:
                return function(**inputs)[0]

        try:
            block = fluid.dygraph.jit._trace(Traced(), [])[1].global_block()
        finally:  # a trace that failed would become part of the next one
            fluid.framework._dygraph_tracer()._get_program_desc_tracer().reset()
        gradient_ops = [made for op in block.ops for made in fluid.core.get_grad_op_desc(op.desc, set(), [])[0]]
        names = {name for op in gradient_ops for name in op.input_arg_names()}
        return [(var.shape, fluid.core.size_of_dtype(var.dtype)) for name, var in block.vars.items() if name in names]

    def describe(self, error: BaseException) -> str:
        summary = str(error).split("Error Message Summary:")[-1].strip("-\n ")
        return f"{type(error).__name__}: " + re.sub(r"\s*at [(\[]\S+:\d+[)\]]", "", summary)


adapter = Fluid()
bind = adapter.bind
