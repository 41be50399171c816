from __future__ import annotations

import numpy as np

from harness.worker.adapter import Native
from harness.worker.adapters.onnxruntime import bind
from harness.worker.adapters.onnxruntime.node import run_node


@bind("matmul", "MatMul")
def matmul(a: Native, b: Native) -> Native:
    return run_node("MatMul", a, b)


@bind("linear", "Gemm")
def linear(x: Native, weight: Native, bias: Native) -> Native:
    y = run_node("Gemm", x.reshape(np.prod(x.shape[:-1], dtype=int), x.shape[-1]), weight, bias, transB=1)
    return y.reshape(*x.shape[:-1], y.shape[1])
