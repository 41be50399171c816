"""Caffe2, as torch ships it. A native tensor is a blob's name, and a binding adds operators to that blob's net."""

from __future__ import annotations

import itertools
import re
import weakref
from typing import Any, Callable, Iterator

import numpy as np
import torch
from caffe2.python import core, workspace

from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native, Unsupported


class Caffe2(Adapter):
    name = "caffe2"
    version = torch.__version__
    dtypes = ("float16", "float32", "float64", "int32", "int64", "bool")

    def __init__(self) -> None:
        super().__init__()
        self._fed: weakref.WeakValueDictionary[str, Native] = weakref.WeakValueDictionary()
        self._nets = itertools.count()  # a name that was used before would cost Caffe2 a search for a free one

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        if not self._fed:  # a new call, which must not find an earlier one's results
            workspace.ResetWorkspace()
        name = next(name for name in map("input{}".format, itertools.count()) if name not in self._fed)
        workspace.FeedBlob(name, tensor.values)
        blob = self._fed[name] = core.BlobReference(name)
        return blob

    def read(self, native: Native) -> TensorData:
        values = np.asarray(workspace.FetchBlob(native))
        return TensorData(values, values.dtype.name)

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        forward, results = self._forward(function, inputs)
        yield results
        assert call.upstream
        upstream = self.tensor(call.upstream)
        backward, gradients = core.GradientRegistry.GetBackwardPass(forward, {results[0]: upstream})
        workspace.RunOperatorsOnce(backward)
        yield [gradients.get(inputs[name]) for name in call.wrt]
        raise Unsupported("caffe2 has no second derivatives")

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        forward, results = self._forward(function, inputs)
        backward, _ = core.GradientRegistry.GetBackwardPass(forward, {results[0]: "upstream"})
        names = {name for op in forward for name in (*op.input, *op.output)}
        kept = [self.read(name).values for name in names & {name for op in backward for name in op.input}]
        return sorted((values.shape, values.itemsize) for values in kept)

    def _forward(self, function: Callable[..., list[Native]], inputs: dict[str, Native]) -> tuple[Any, list[Native]]:
        net = core.Net(f"call{next(self._nets)}")
        net.AddExternalInput(*filter(None, inputs.values()))
        results = function(**{name: blob and net.GetBlobRef(str(blob)) for name, blob in inputs.items()})
        workspace.operator_tracebacks.clear()  # which would grow with every call
        workspace.RunOperatorsOnce(net.Proto().op)
        return net.Proto().op, results

    def describe(self, error: BaseException) -> str:
        text = re.split(r"Error from operator|\nframe #|Error while running", super().describe(error))[0]
        return re.sub(r"\[enforce fail at \S+\] (\. )?", "", text).strip()


adapter = Caffe2()
bind = adapter.bind
