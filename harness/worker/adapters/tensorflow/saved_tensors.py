"""What TensorFlow keeps for backward: the tensors of the forward pass that the gradient's operators take as inputs."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, List, Tuple

from harness.worker.passes import Kept, Native, copied_whole

Step = Tuple[str, List[Native], List[Native]]  # an operator's name, inputs and outputs

_VIEWS = ("Identity", "IdentityN", "Reshape", "ExpandDims", "Squeeze", "StopGradient")
_READ_ONLY_THE_SHAPE = ("Shape", "ShapeN", "Size", "Rank", "ZerosLike", "OnesLike")


@copied_whole
@contextlib.contextmanager
def operators() -> Iterator[list[Step]]:
    """Those that run meanwhile. A compiled function counts as one."""
    from tensorflow.python.framework import op_callbacks  # no public API shows them; if it moves, only `saved` is lost

    steps = []

    def tensors(arguments: Any) -> list[Native]:
        """Plain numbers and lists of them may stand among an operator's inputs."""
        return [argument for argument in arguments or () if hasattr(argument, "numpy")]

    def record(op: str, inputs: Any, attrs: Any, outputs: Any, op_name: Any = None, graph: Any = None) -> None:
        if graph is None:
            steps.append((op, tensors(inputs), tensors(outputs)))

    op_callbacks.add_op_callback(record)
    try:
        yield steps
    finally:
        op_callbacks.remove_op_callback(record)


@copied_whole
def gradient_inputs(forward: list[Step], backward: list[Step]) -> list[Kept]:
    buffers: dict[int, Native] = {}  # by id, which is unique while the steps hold the tensors
    for op, inputs, outputs in forward:
        for tensor in (*inputs, *outputs):
            buffers.setdefault(id(tensor), tensor)
        if op in _VIEWS:
            buffers.update({id(view): buffers[id(base)] for view, base in zip(outputs, inputs)})
    read = [id(tensor) for op, inputs, _ in backward if op not in _READ_ONLY_THE_SHAPE for tensor in inputs]
    kept = {id(buffers[key]): buffers[key] for key in read if key in buffers}
    return [(tensor.shape, tensor.dtype.size) for tensor in kept.values()]
