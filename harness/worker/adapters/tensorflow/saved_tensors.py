"""What TensorFlow keeps for backward: the tensors of the forward pass that the gradient's operators take as inputs."""

from __future__ import annotations

from typing import Any, Iterator, NamedTuple

from tensorflow.python.framework import op_callbacks

from harness.worker.adapter import Kept, Native

_VIEWS = ("Identity", "IdentityN", "Reshape", "ExpandDims", "Squeeze", "StopGradient")
_READ_ONLY_THE_SHAPE = ("Shape", "ShapeN", "Size", "Rank", "ZerosLike", "OnesLike")


class _Step(NamedTuple):
    op: str
    inputs: list[Native]
    outputs: list[Native]


def gradient_inputs(passes: Iterator[Any]) -> list[Kept]:
    forward, backward = _watched(passes), _watched(passes)
    buffers: dict[int, Native] = {}  # by id, which is unique while the steps hold the tensors
    for step in forward:
        for native in (*step.inputs, *step.outputs):
            buffers.setdefault(id(native), native)
        if step.op in _VIEWS:
            buffers.update({id(view): buffers[id(base)] for view, base in zip(step.outputs, step.inputs)})
    read = [id(native) for step in backward if step.op not in _READ_ONLY_THE_SHAPE for native in step.inputs]
    kept = {id(buffers[key]): buffers[key] for key in read if key in buffers}
    return [(native.shape, native.dtype.size) for native in kept.values()]


def _watched(passes: Iterator[Any]) -> list[_Step]:
    """The operators that the next pass runs. A compiled function counts as one."""
    steps = []

    def record(op: str, inputs: Any, attrs: Any, outputs: Any, op_name: Any = None, graph: Any = None) -> None:
        if graph is None:
            steps.append(_Step(op, _tensors(inputs), _tensors(outputs)))

    op_callbacks.add_op_callback(record)
    try:
        next(passes)
    finally:
        op_callbacks.remove_op_callback(record)
    return steps


def _tensors(arguments: Any) -> list[Native]:
    """Plain numbers and lists of them may stand among an operator's inputs."""
    return [argument for argument in arguments or () if hasattr(argument, "numpy")]
