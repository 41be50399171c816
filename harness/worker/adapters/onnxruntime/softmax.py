from __future__ import annotations

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node


@bind("softmax", "Softmax")
def softmax(x: Native, axis: int) -> Native:
    return run_node("Softmax", x, axis=axis)


@bind("log_softmax", "LogSoftmax")
def log_softmax(x: Native, axis: int) -> Native:
    return run_node("LogSoftmax", x, axis=axis)
