"""What MXNet keeps for backward: the forward values that the nodes of its gradient graph take as inputs."""

from __future__ import annotations

import json
import re

import mxnet as mx
import numpy as np

from harness.worker.passes import Kept, Native, copied_whole

_READ_ONLY_THE_SHAPE = ("_identity_with_attr_like_rhs", "zeros_like", "ones_like", "_zeros_without_dtype")


@copied_whole
def gradient_inputs(y: Native, x: Native) -> list[Kept]:
    """`y` was recorded from `x`. MXNet infers the shapes and types of all else from that of `x`."""
    symbol = mx.autograd.get_symbol(y)
    arguments = symbol.list_arguments()
    shapes, types = {arguments[0]: x.shape}, {arguments[0]: x.dtype}
    wanted = {name: "write" if name.startswith("var") else "null" for name in arguments}
    # Only an executor holds the gradient graph, and it shows it only as text.
    listing = symbol.simple_bind(x.context, wanted, types, **shapes).debug_str()

    graph = json.loads(symbol.tojson())
    forward = {node["name"]: number for number, node in enumerate(graph["nodes"])}
    kept = {
        (forward[source], int(output), 0)
        for op, name, inputs in re.findall(r"Op:(\S+), Name=(.*)\nInputs:\n((?:\targ.*\n)*)", listing)
        if name not in forward and op not in _READ_ONLY_THE_SHAPE
        for source, output in re.findall(r"=(.*)\((\d+)\)", inputs)
        if source in forward
    }
    measured = mx.sym.load_json(json.dumps({**graph, "heads": graph["heads"] + sorted(kept)}))
    sizes = [np.dtype(dtype).itemsize for dtype in measured.infer_type(**types)[1]]
    return list(zip(measured.infer_shape(**shapes)[1], sizes))[1:]
