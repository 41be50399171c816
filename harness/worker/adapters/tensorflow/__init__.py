"""TensorFlow."""

from __future__ import annotations

import re
from typing import Sequence

import numpy as np
import tensorflow as tf

from harness.protocol import storage
from harness.protocol.calls import TensorData
from harness.worker.adapter import NOT_IN_NUMPY, Adapter, Native
from harness.worker.adapters.tensorflow.passes import TensorFlowPasses


class TensorFlow(Adapter):
    name = "tensorflow"
    version = tf.__version__
    survives_backward_errors = True
    passes = TensorFlowPasses

    def start(self) -> None:
        if "cuda" not in self.options:
            tf.config.set_visible_devices([], "GPU")  # a CUDA build would take one unasked
            return
        self.claim_gpu()
        gpus = tf.config.list_physical_devices("GPU")[:1]
        self.require_cuda_build(bool(gpus))
        tf.config.set_visible_devices(gpus, "GPU")
        tf.config.experimental.set_memory_growth(gpus[0], True)  # other targets share the GPU
        tf.config.experimental.enable_tensor_float_32_execution("tf32" in self.options)
        # Without both, an operator that has no GPU kernel quietly runs on the CPU.
        tf.config.set_soft_device_placement(False)
        tf.device("/GPU:0").__enter__()

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        def typed(values: np.ndarray) -> np.ndarray:
            is_numpys = tensor.dtype not in NOT_IN_NUMPY
            return values.copy() if is_numpys else values.astype(getattr(tf, tensor.dtype).as_numpy_dtype)

        if tensor.storage == "coo":
            indices, entries = storage.coo_parts(tensor.values, "coo")
            return tf.SparseTensor(indices.T, typed(entries), tensor.values.shape)
        return tf.constant(typed(tensor.values))

    def read(self, native: Native) -> TensorData:
        sparse = isinstance(native, tf.SparseTensor)
        dense = _densified(native) if sparse else native
        values, dtype = dense.numpy(), dense.dtype.name
        values = values if isinstance(values, np.ndarray) else np.asarray(values)  # a scalar comes as a number
        return TensorData(
            values.astype("float32") if dtype in NOT_IN_NUMPY else values, dtype, "coo" if sparse else "dense"
        )

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            tf.test.experimental.sync_devices()

    def describe(self, error: BaseException) -> str:
        text = re.sub(r"\{\{function_node \S+\}\} ", "", super().describe(error))
        # Keras sets a layer's error in bold, and lists the layer's arguments around it.
        text = re.sub(r"(?s)Exception encountered when calling .*?\x1b\[1m(.*?)\x1b\[0m.*", r"\1", text)
        # Which of several type attributes it names changes from run to run.
        text = re.sub(r"(?s)Value for attr '\w+' of (\w+) is not in the list.*", r"there is no kernel for \1", text)
        return text.split("\nAll kernels registered")[0]


def _densified(sparse: Native) -> Native:
    with tf.device("/CPU:0"):
        return tf.sparse.to_dense(tf.sparse.reorder(sparse))


if hasattr(tf.debugging, "disable_traceback_filtering"):  # which wraps every call, for frames that nobody reads
    tf.debugging.disable_traceback_filtering()

adapter = TensorFlow()
bind = adapter.bind
