"""PaddlePaddle 1, through `fluid.dygraph`."""

from __future__ import annotations

import re
from typing import Any, Callable, Sequence

import paddle
from paddle import fluid

from harness.protocol.calls import TensorData
from harness.worker.adapter import Adapter, Native
from harness.worker.passes import Kept, Passes, copied_whole


class FluidPasses(Passes):
    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        self.outputs, self.upstreams = outputs, upstreams
        return self._pulled_back(outputs, upstreams)

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        # Taken again, since with a graph they fail for want of a second derivative.
        return self._pulled_back(self._pulled_back(self.outputs, self.upstreams, create_graph=True), directions)

    def kept(self) -> Sequence[Kept]:
        return _gradient_inputs(lambda: self.forward()[0])

    def _pulled_back(self, outputs: Sequence[Native], seeds: Sequence[Native], **options: bool) -> Sequence[Native]:
        live = [pair for pair in zip(outputs, seeds) if pair[0] is not None]
        if not live:
            return [None] * len(self.sources)
        outputs, seeds = map(list, zip(*live))
        return fluid.dygraph.grad(outputs, self.sources, seeds, retain_graph=True, allow_unused=True, **options)


@copied_whole
def _gradient_inputs(run: Callable[[], Any]) -> list[Kept]:
    """The forward values that the gradient operators of the traced program take. No public API shows them."""

    class Traced(fluid.dygraph.Layer):
        def forward(self) -> Native:
            return run()

    try:
        block = fluid.dygraph.jit._trace(Traced(), [])[1].global_block()
    finally:  # a trace that failed would become part of the next one
        fluid.framework._dygraph_tracer()._get_program_desc_tracer().reset()
    gradient_ops = [made for op in block.ops for made in fluid.core.get_grad_op_desc(op.desc, set(), [])[0]]
    names = {name for op in gradient_ops for name in op.input_arg_names()}
    return [(var.shape, fluid.core.size_of_dtype(var.dtype)) for name, var in block.vars.items() if name in names]


class Fluid(Adapter):
    name = "paddle"
    version = paddle.__version__
    dtypes = ("float16", "float32", "float64", "int32", "int64", "bool")
    has_scalars = False
    passes = FluidPasses

    def start(self) -> None:
        if "cuda" in self.options:
            self.claim_gpu()
            self.require_cuda_build(fluid.is_compiled_with_cuda())
        fluid.enable_dygraph(fluid.CUDAPlace(0) if "cuda" in self.options else fluid.CPUPlace())

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        native = fluid.dygraph.to_variable(tensor.values.reshape(tensor.values.shape or 1).copy(), zero_copy=False)
        if requires_grad:
            native.stop_gradient = False
        return native

    def read(self, native: Native) -> TensorData:
        values = native.numpy()
        return TensorData(values, values.dtype.name)

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            fluid.core._cuda_synchronize(fluid.CUDAPlace(0))

    def describe(self, error: BaseException) -> str:
        summary = str(error).split("Error Message Summary:")[-1].strip("-\n ")
        return f"{type(error).__name__}: " + re.sub(r"\s*at [(\[]\S+:\d+[)\]]", "", summary)


adapter = Fluid()
bind = adapter.bind
