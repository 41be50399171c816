"""Run one ONNX node."""

from __future__ import annotations

import ctypes
from typing import Any

import ml_dtypes
import numpy as np
import onnxruntime
from onnx import helper

from harness.worker.adapter import Native
from harness.worker.passes import copied_whole


def run_node(op_type: str, *inputs: Native, outputs: int = 1, opset: int = 21, **attributes: Any) -> Native:
    """Inputs are NumPy arrays, or None for an optional one left out."""
    while inputs[-1] is None:  # some kernels die of a last input that is named but empty
        inputs = inputs[:-1]
    names = ["" if array is None else f"input{number}" for number, array in enumerate(inputs)]
    feeds = {name: array for name, array in zip(names, inputs) if name}
    results = [f"output{number}" for number in range(outputs)]
    graph = helper.make_graph(
        [helper.make_node(op_type, names, results, **attributes)],
        op_type,
        [helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape) for n, a in feeds.items()],
        [helper.make_empty_tensor_value_info(name) for name in results],
    )
    model = helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", opset)])
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a thread pool per session would cost more than the call
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    has_bfloat16 = any(array.dtype == ml_dtypes.bfloat16 for array in feeds.values())
    values = _run_on_bfloat16(session, feeds) if has_bfloat16 else session.run(None, feeds)
    return values[0] if outputs == 1 else values


@copied_whole
def _run_on_bfloat16(session: Any, feeds: dict[str, Native]) -> list[Native]:
    """`run` neither takes nor gives that type."""
    arrays = {name: np.array(array, order="C") for name, array in feeds.items()}  # the runtime only borrows them
    wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
    given = {name: wrap(array, helper.np_dtype_to_tensor_dtype(array.dtype)) for name, array in arrays.items()}
    return [
        np.frombuffer(
            ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes()),
            helper.tensor_dtype_to_np_dtype(value.element_type()),
        ).reshape(value.shape())
        for value in session.run_with_ort_values(None, given)
    ]


def axes(axis: int | tuple[int, ...] | None) -> Native:
    """A reduction takes its axes as an input."""
    return None if axis is None else np.array(axis, np.int64, ndmin=1)
