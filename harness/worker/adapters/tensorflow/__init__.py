"""TensorFlow."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, Callable, Iterator, Sequence

import numpy as np
import tensorflow as tf
from tensorflow.python.eager.imperative_grad import imperative_grad

from harness.protocol import storage
from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Kept, Native
from harness.worker.adapters.tensorflow.saved_tensors import gradient_inputs


class TensorFlow(Adapter):
    name = "tensorflow"
    version = tf.__version__
    survives_backward_errors = True

    def start(self) -> None:
        if hasattr(tf.debugging, "disable_traceback_filtering"):  # which wraps every call, for frames that nobody reads
            tf.debugging.disable_traceback_filtering()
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
        values = tensor.values.astype(tf.bfloat16.as_numpy_dtype if tensor.dtype == "bfloat16" else tensor.dtype)
        if tensor.storage == "coo":
            indices, entries = storage.coo_parts(values, "coo")
            return tf.SparseTensor(indices.T, entries, values.shape)
        return tf.constant(values)

    def read(self, native: Native) -> TensorData:
        sparse = isinstance(native, tf.SparseTensor)
        dense = _densified(native) if sparse else _dense(native)
        values, dtype = np.asarray(dense.numpy()), dense.dtype.name
        return TensorData(
            values.astype(np.float32) if dtype == "bfloat16" else values, dtype, "coo" if sparse else "dense"
        )

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        if "xla" in self.options:
            function = _compile(function)
        sources = [inputs[name] for name in call.wrt]
        inner, outer = tf.GradientTape(), tf.GradientTape() if call.directions else None
        second_order = _Recording(outer, sources)
        with second_order, _Recording(inner if sources else None, sources):
            results = function(**inputs)
        yield results
        assert call.upstream
        with second_order:
            gradients = self._gradients(inner, [(results[0], call.upstream)], sources)
        yield gradients
        yield self._gradients(outer, list(zip(gradients, call.directions.values())), sources)

    def wait(self, natives: Sequence[Native]) -> None:
        if "cuda" in self.options:
            tf.test.experimental.sync_devices()

    def kept(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> list[Kept]:
        return gradient_inputs(self.passes(function, inputs, call))

    def _gradients(self, tape: Native, seeded: list[tuple[Native, TensorData]], sources: list[Native]) -> list[Native]:
        seeded = [(output, seed) for output, seed in seeded if output is not None]
        if not seeded:
            return [None] * len(sources)
        outputs = [_entries(output) for output, _ in seeded]
        seeds = [self._seed(output, seed) for output, seed in seeded]
        watched = [_entries(source) for source in sources]
        # What `tape.gradient` calls, after it has spent as long as a small gradient takes on flattening these lists.
        gradients = imperative_grad(tape._tape, outputs, watched, seeds, watched)
        return [_like(source, gradient) for source, gradient in zip(sources, gradients)]

    def _seed(self, output: Native, seed: TensorData) -> Native:
        dense = self.tensor(seed)
        return tf.gather_nd(dense, output.indices) if isinstance(output, tf.SparseTensor) else dense

    def describe(self, error: BaseException) -> str:
        text = re.sub(r"\{\{function_node \S+\}\} ", "", super().describe(error))
        # Which of several type attributes it names changes from run to run.
        text = re.sub(r"(?s)Value for attr '\w+' of (\w+) is not in the list.*", r"there is no kernel for \1", text)
        return text.split("\nAll kernels registered")[0]


class _Recording:
    """Record on a tape, if there is one."""

    def __init__(self, tape: Native, sources: list[Native]) -> None:
        self.tape, self.sources = tape, sources

    def __enter__(self) -> None:
        if self.tape:
            self.tape.__enter__()
            for source in self.sources:
                self.tape.watch(_entries(source))

    def __exit__(self, *error: object) -> None:
        if self.tape:
            self.tape.__exit__(*error)


@lru_cache(maxsize=1)  # the probes call the same function again
def _compile(function: Callable[..., list[Native]]) -> Any:
    """Fails rather than fall back, and compiles the gradients too."""
    return tf.function(lambda **inputs: function(**inputs), jit_compile=True, autograph=False)


def _densified(sparse: Native) -> Native:
    with tf.device("/CPU:0"):
        return tf.sparse.to_dense(tf.sparse.reorder(sparse))


def _dense(native: Native) -> Native:
    return tf.convert_to_tensor(native) if isinstance(native, tf.IndexedSlices) else native


def _entries(native: Native) -> Native:
    return native.values if isinstance(native, tf.SparseTensor) else native


def _like(source: Native, gradient: Native) -> Native:
    if gradient is None:
        return None
    return source.with_values(gradient) if isinstance(source, tf.SparseTensor) else _dense(gradient)


adapter = TensorFlow()
bind = adapter.bind
