"""What stands around the native call in a script: building tensors, taking derivatives and reading results."""

from harness.repro.dialects.base import Dialect
from harness.repro.dialects.caffe2 import Caffe2
from harness.repro.dialects.jax import Jax
from harness.repro.dialects.mxnet import MXNet
from harness.repro.dialects.onnxruntime import OnnxRuntime
from harness.repro.dialects.paddle import Paddle
from harness.repro.dialects.paddle_fluid import Fluid
from harness.repro.dialects.plugin import Plugin
from harness.repro.dialects.tensorflow import TensorFlow
from harness.repro.dialects.torch import Torch

_BY_ADAPTER: dict[str, type[Dialect]] = {
    "torch": Torch,
    "tensorflow": TensorFlow,
    "paddle": Paddle,
    "paddle_fluid": Fluid,
    "caffe2": Caffe2,
    "mxnet": MXNet,
    "jax": Jax,
    "onnxruntime": OnnxRuntime,
}


def dialect_of(adapter_module: str) -> type[Dialect]:
    prefix, _, name = adapter_module.partition("harness.worker.adapters.")
    return Plugin if prefix else _BY_ADAPTER.get(name, Plugin)
