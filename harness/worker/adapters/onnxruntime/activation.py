from __future__ import annotations

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node


@bind("relu", "Relu")
def relu(x: Native) -> Native:
    return run_node("Relu", x)


@bind("elu", "Elu")
def elu(x: Native, alpha: float) -> Native:
    return run_node("Elu", x, alpha=alpha)
