from __future__ import annotations

from typing import Any, Sequence

import mxnet as mx

from harness.worker.adapters.mxnet.saved_tensors import gradient_inputs
from harness.worker.passes import Kept, Native, Passes, copied_whole


class MXNetPasses(Passes):
    def forward(self) -> Sequence[Native]:
        self.mode = {} if self.call.attrs.get("training", True) else {"train_mode": False}
        with mx.autograd.record(**self.mode):
            return super().forward()

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        if self.call.directions:
            with mx.autograd.record(**self.mode):
                return mx.autograd.grad(outputs, self.sources, upstreams, create_graph=True, **self.mode)
        mx.autograd.backward(outputs, upstreams, **self.mode)
        return [source.grad for source in self.sources]

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        return _backward_unless_constant(list(gradients), self.sources, directions, **self.mode)

    def kept(self) -> Sequence[Kept]:
        return gradient_inputs(self.forward()[0], next(iter(self.inputs.values())))


@copied_whole
def _backward_unless_constant(outputs: Any, sources: Any, seeds: Any, **mode: bool) -> Sequence[Native]:
    try:
        mx.autograd.backward(outputs, seeds, **mode)
    except mx.MXNetError as error:
        if "no inputs in computation graph that require gradients" not in str(error):
            raise
        return [None] * len(sources)
    return [source.grad for source in sources]
