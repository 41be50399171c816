"""ONNX Runtime: forward only, one node per call."""

from __future__ import annotations

import re

import ml_dtypes
import numpy as np
import onnxruntime

from harness.protocol.calls import TensorData
from harness.worker.adapter import Adapter, Native


class OnnxRuntime(Adapter):
    name = "onnxruntime"
    version = onnxruntime.__version__
    takes_numbers = False
    dtypes = ("float16", "bfloat16", "float32", "float64", "uint8", "int8", "int16", "int32", "int64", "bool")

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        return tensor.values.astype(ml_dtypes.bfloat16) if tensor.dtype == "bfloat16" else tensor.values.copy()

    def read(self, native: Native) -> TensorData:
        values = np.asarray(native)
        return TensorData(values.astype(np.float32) if values.dtype.name == "bfloat16" else values, values.dtype.name)

    def describe(self, error: BaseException) -> str:
        return re.sub(r"/\S+/(\w+\.(?:cc|h)):\d+", r"\1", super().describe(error))


onnxruntime.set_default_logger_severity(4)

adapter = OnnxRuntime()
bind = adapter.bind
