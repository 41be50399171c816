"""Moving data."""

from __future__ import annotations

import numpy as np
from onnx import helper, numpy_helper

from harness.worker.adapter import Native, Unsupported
from harness.worker.adapters.onnxruntime import adapter, bind
from harness.worker.adapters.onnxruntime.node import axes, run_node
from harness.worker.conditions import of_rank
from harness.worker.index_conditions import keeps_first_axis_only
from harness.worker.subscripts import HELPERS, from_the_start, lined_up_for_tiling, position
from harness.worker.table import Table

table = Table(adapter, {"run_node": run_node, "integers": axes, "np": np, **HELPERS}, {})

table(
    identity="run_node('Identity', x)",
    reshape="run_node('Reshape', x, integers(shape), allowzero=1)",
    squeeze="run_node('Squeeze', x, integers(axis))",
    unsqueeze="run_node('Unsqueeze', x, integers(axis))",
    broadcast_to="run_node('Expand', x, integers(without_minus_ones(shape, x.shape)))",
    concat="run_node('Concat', *given(a, b, c, d, e, f, g, h), axis=axis)",
    split="run_node('Split', x, integers(sizes), outputs=len(sizes), axis=axis)",
    tril="run_node('Trilu', x, np.array(diagonal, np.int64), upper=0)",
    triu="run_node('Trilu', x, np.array(diagonal, np.int64), upper=1)",
    stack=None,
    flip=None,
    roll=None,
    repeat_interleave=None,
    diagonal=None,
    sliding_window=None,
    unfold=None,
)
table(
    missing=[r"Indices tensor must have rank >= 1"],
    one_hot="run_node('OneHot', x, np.array(num_classes, np.int64), integers((0, 1)))",
)
table(when=of_rank(4), pixel_shuffle="run_node('DepthToSpace', x, blocksize=upscale_factor, mode='CRD')")
table(
    when=of_rank(4),
    conventions=["depth_column_row"],
    pixel_unshuffle="run_node('SpaceToDepth', x, blocksize=downscale_factor)",
)


def _held_by_numpy(dtype: str) -> np.dtype:
    if dtype == "bfloat16":
        raise Unsupported("the binding reads bfloat16 results of bfloat16 input only")
    return np.dtype(dtype)


@bind("cast", "Cast")
def cast(x: Native, dtype: str) -> Native:
    return run_node("Cast", x, to=helper.np_dtype_to_tensor_dtype(_held_by_numpy(dtype)))


@bind("arange", "Range", missing=[r"Type Error: Type 'tensor\(\w+\)' of input parameter"])
def arange(start: float, end: float, step: float, dtype: str) -> Native:
    return run_node("Range", *(np.array(number).astype(_held_by_numpy(dtype)) for number in (start, end, step)))


@bind("full_like", "ConstantOfShape")
def full_like(x: Native, fill_value: float) -> Native:
    value = numpy_helper.from_array(np.array([fill_value]).astype(_held_by_numpy(x.dtype.name)))
    return run_node("ConstantOfShape", axes(x.shape), value=value)


@bind("permute", "Transpose")
def permute(x: Native, axes: tuple[int, ...]) -> Native:
    order = from_the_start(axes, x.ndim)
    return run_node("Transpose", x, perm=order) if order else run_node("Transpose", x)


@bind("transpose", "Transpose")
def transpose(x: Native, axis0: int, axis1: int) -> Native:
    order, first, second = list(range(x.ndim)), position(axis0, x.ndim), position(axis1, x.ndim)
    order[first], order[second] = second, first
    return run_node("Transpose", x, perm=order)


@bind("flatten", "Flatten", when=keeps_first_axis_only)
def flatten(x: Native, start_axis: int, end_axis: int) -> Native:
    return run_node("Flatten", x, axis=start_axis)


@bind("slice", "Slice")
def sliced(x: Native, axis: int, start: int | None, end: int | None, step: int) -> Native:
    first, last = (0, 2**63 - 1) if step > 0 else (-1, -(2**63))
    bounds = first if start is None else start, last if end is None else end
    return run_node("Slice", x, *map(axes, (*bounds, axis, step)))


@bind("tile", "Tile")
def tile(x: Native, reps: tuple[int, ...]) -> Native:
    shape, repeats = lined_up_for_tiling(x.shape, reps)
    return run_node("Tile", x.reshape(shape), axes(tuple(repeats)))
