"""Caffe2, as torch ships it. A native tensor is a blob's name, and a binding adds operators to that blob's net."""

from __future__ import annotations

import itertools
import re
from typing import Any, Sequence

import numpy as np
import torch
from caffe2.python import core, workspace

from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Native
from harness.worker.passes import Kept, Passes, copied_whole


class Caffe2Passes(Passes):
    def forward(self) -> Sequence[Native]:
        results = super().forward()
        self.operators = self.adapter.net.Proto().op
        workspace.RunOperatorsOnce(self.operators)
        return results

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        backward, gradients = core.GradientRegistry.GetBackwardPass(self.operators, dict(zip(outputs, upstreams)))
        workspace.RunOperatorsOnce(backward)
        return [gradients.get(source) for source in self.sources]

    def kept(self) -> Sequence[Kept]:
        y = self.forward()[0]
        return _gradient_inputs(self.operators, y)


@copied_whole
def _gradient_inputs(forward: Any, y: Native) -> list[Kept]:
    backward, _ = core.GradientRegistry.GetBackwardPass(forward, {y: "upstream"})
    names = {name for op in forward for name in (*op.input, *op.output)}
    kept = [np.asarray(workspace.FetchBlob(name)) for name in names & {name for op in backward for name in op.input}]
    return sorted((values.shape, values.itemsize) for values in kept)


class Caffe2(Adapter):
    name = "caffe2"
    version = torch.__version__
    takes_numbers = False
    dtypes = ("float16", "float32", "float64", "int32", "int64", "bool")
    passes = Caffe2Passes
    _nets = itertools.count()  # a name that was used before would cost Caffe2 a search for a free one

    def reset(self) -> None:
        workspace.ResetWorkspace()
        workspace.operator_tracebacks.clear()  # which would grow with every call

    def prepare(self, call: Call) -> None:
        self.net, self._blobs = core.Net(f"call{next(self._nets)}"), itertools.count()

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        name = f"input{next(self._blobs)}"
        workspace.FeedBlob(name, tensor.values)
        return self.net.GetBlobRef(self.net.AddExternalInput(name))

    def read(self, native: Native) -> TensorData:
        values = np.asarray(workspace.FetchBlob(native))
        return TensorData(values, values.dtype.name)

    def describe(self, error: BaseException) -> str:
        text = re.split(r"Error from operator|\nframe #|Error while running", super().describe(error))[0]
        return re.sub(r"\[enforce fail at \S+\] (\. )?", "", text).strip()


adapter = Caffe2()
bind = adapter.bind
