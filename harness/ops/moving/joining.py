"""Joining tensors, and cutting one into parts."""

from functools import partial

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import invalid_but
from harness.ops.definition import Output, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.moving.parts import axis_of, copying, rearranged, with_length
from harness.protocol.calls import Call
from harness.worker.subscripts import along, given

_MOST_PARTS = 8


def _shapes_given(call: Shapes) -> dict[str, Shape]:
    return {name: tuple(shape) for name in call.input_names if (shape := getattr(call, name)) is not None}


def _concatenated(call: Shapes) -> Shape:
    axis, shapes = axis_of(call.axis, len(call.a)), _shapes_given(call)
    for name, shape in shapes.items():
        fits = len(shape) == len(call.a) and with_length(shape, axis, 0) == with_length(call.a, axis, 0)
        require(fits, name, f"{name} {list(shape)} and a {list(call.a)} may differ along axis {axis} only")
    return with_length(call.a, axis, sum(shape[axis] for shape in shapes.values()))


def _has_empty_vector(call: Call) -> bool:
    return any(tensor and tensor.values.shape == (0,) for tensor in call.inputs.values())


_SKIPS_EMPTY = invalid_but(
    "skips_empty_vector", "A vector without elements may be left out, whatever the others' rank.", _has_empty_vector
)


@operator(shape=_concatenated, promotes=True, **copying(_SKIPS_EMPTY))
def concat(
    a: Tensor,
    b: Tensor = None,
    c: Tensor = None,
    d: Tensor = None,
    e: Tensor = None,
    f: Tensor = None,
    g: Tensor = None,
    h: Tensor = None,
    *,
    axis: int = 0,
) -> Tensor:
    return anp.concatenate(given(a, b, c, d, e, f, g, h), axis % a.ndim)


def _stacked(call: Shapes) -> Shape:
    axis, shapes = axis_of(call.axis, len(call.a) + 1), _shapes_given(call)
    for name, shape in shapes.items():
        require(shape == shapes["a"], name, f"{name} has the shape {list(shape)}, but a has {list(call.a)}")
    return (*call.a[:axis], len(shapes), *call.a[axis:])


@operator(shape=_stacked, promotes=True, **copying())
def stack(
    a: Tensor,
    b: Tensor = None,
    c: Tensor = None,
    d: Tensor = None,
    e: Tensor = None,
    f: Tensor = None,
    g: Tensor = None,
    h: Tensor = None,
    *,
    axis: int = 0,
) -> Tensor:
    parts = [anp.expand_dims(part, axis) for part in given(a, b, c, d, e, f, g, h)]
    return anp.concatenate(parts, axis % (a.ndim + 1))


def _part_shape(number: int, call: Shapes) -> Shape:
    length = call.x[axis_of(call.axis, len(call.x))]
    require(0 < len(call.sizes) <= _MOST_PARTS, "sizes", f"sizes takes the lengths of 1 to {_MOST_PARTS} parts")
    require(min(call.sizes) >= 0, "sizes", "no part can have a negative length")
    require(sum(call.sizes) == length, "sizes", f"sizes add up to {sum(call.sizes)}, but the axis has {length}")
    return with_length(call.x, call.axis, call.sizes[number])


def _part(number: int) -> Output:
    shape = partial(_part_shape, number)
    return Output(f"y{number}", shape, exact=True, signed_zero=True, when=lambda call: len(call.sizes) > number)


@operator(
    shape=partial(_part_shape, 0), further_outputs=[_part(number) for number in range(1, _MOST_PARTS)], **copying()
)
def split(x: Tensor, *, sizes: tuple[int, ...], axis: int = 0) -> Outputs:
    """The parts are y, y1, y2 and so on."""
    ends = np.cumsum(sizes).tolist()
    parts = [sliced(x, axis=axis, start=end - size, end=end) for size, end in zip(sizes, ends, strict=True)]
    return {f"y{number or ''}": part for number, part in enumerate(parts)}


def _slice_shape(call: Shapes) -> Shape:
    require(call.step, "step", "step must not be 0")
    length = call.x[axis_of(call.axis, len(call.x))]
    return with_length(call.x, call.axis, len(range(length)[call.start : call.end : call.step]))


@operator("slice", shape=_slice_shape, **copying())
def sliced(x: Tensor, *, axis: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Tensor:
    """As Python slices a list: negative bounds count from the end, and those beyond it are clipped."""
    return rearranged(x, lambda places: places[along(axis, x.ndim, slice(start, end, step))])
