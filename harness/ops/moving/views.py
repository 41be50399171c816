"""Other shapes and orders of axes for the same elements."""

import math

import autograd.numpy as anp

from harness.ops.alternatives import invalid_but
from harness.ops.definition import Alternative, Shape, Shapes, Tensor, operator, require
from harness.ops.moving.parts import axis_of, copying
from harness.ops.numerics.axes import SCALAR_AS_VECTOR, Axis, axes_of
from harness.ops.numerics.calls import values_of
from harness.ops.sums import spread
from harness.protocol.calls import Call


@operator(elementwise=True, **copying())
def identity(x: Tensor) -> Tensor:
    return x


def _reshaped(call: Shapes) -> Shape:
    require(min(call.shape, default=0) >= -1, "shape", "the only negative length is -1, for one that is inferred")
    require(call.shape.count(-1) < 2, "shape", "only one length can be inferred")
    size, known = math.prod(call.x), abs(math.prod(call.shape))
    require(known or -1 not in call.shape, "shape", "no length can be inferred beside a length of 0")
    shape = tuple(size // known if length < 0 else length for length in call.shape)
    require(math.prod(shape) == size, "shape", f"{size} elements do not fill the shape {list(call.shape)}")
    return shape


@operator(shape=_reshaped, **copying())
def reshape(x: Tensor, *, shape: tuple[int, ...]) -> Tensor:
    return anp.reshape(x, shape)


def _swapped_order(rank: int, axis0: int, axis1: int) -> tuple[int, ...]:
    first, second = axis_of(axis0, max(rank, 1), "axis0"), axis_of(axis1, max(rank, 1), "axis1")
    return tuple({first: second, second: first}.get(axis, axis) for axis in range(rank))


@operator(
    shape=lambda call: tuple(call.x[axis] for axis in _swapped_order(len(call.x), call.axis0, call.axis1)), **copying()
)
def transpose(x: Tensor, *, axis0: int = 0, axis1: int = 1) -> Tensor:
    return anp.transpose(x, _swapped_order(x.ndim, axis0, axis1))


def _order(rank: int, axes: tuple[int, ...]) -> tuple[int, ...]:
    order = tuple(axis_of(axis, rank, "axes") for axis in axes)
    require(sorted(order) == list(range(rank)), "axes", f"axes must name each of the {rank} axes once")
    return order


@operator(shape=lambda call: tuple(call.x[axis] for axis in _order(len(call.x), call.axes)), **copying())
def permute(x: Tensor, *, axes: tuple[int, ...]) -> Tensor:
    return anp.transpose(x, _order(x.ndim, axes))


def _squeezed(call: Shapes) -> Shape:
    axes = axes_of(call.axis, len(call.x))
    return tuple(length for axis, length in enumerate(call.x) if length != 1 or axis not in axes)


def _names_a_longer_axis(call: Call) -> bool:
    shape, axis = values_of(call, "x").shape, call.attrs["axis"]
    return call.shape is not None and axis is not None and any(shape[at] != 1 for at in axes_of(axis, len(shape)))


_REFUSES_LONGER_AXIS = Alternative(
    "refuses_longer_axis",
    "The Array API standard refuses an axis whose length is not one, which torch leaves as it is.",
    raises=True,
    when=_names_a_longer_axis,
)


@operator(shape=_squeezed, **copying(_REFUSES_LONGER_AXIS, SCALAR_AS_VECTOR))
def squeeze(x: Tensor, *, axis: Axis = None) -> Tensor:
    return anp.reshape(x, _squeezed(Shapes(x=x.shape, axis=axis)))


def _unsqueezed(call: Shapes) -> Shape:
    axis = axis_of(call.axis, len(call.x) + 1)
    return (*call.x[:axis], 1, *call.x[axis:])


@operator(shape=_unsqueezed, **copying())
def unsqueeze(x: Tensor, *, axis: int) -> Tensor:
    return anp.reshape(x, _unsqueezed(Shapes(x=x.shape, axis=axis)))


def _flattened(call: Shapes) -> Shape:
    rank = max(len(call.x), 1)
    start, end = axis_of(call.start_axis, rank, "start_axis"), axis_of(call.end_axis, rank, "end_axis")
    require(start <= end, "start_axis", "start_axis comes after end_axis")
    return (*call.x[:start], math.prod(call.x[start : end + 1]), *call.x[end + 1 :])


@operator(shape=_flattened, **copying())
def flatten(x: Tensor, *, start_axis: int = 0, end_axis: int = -1) -> Tensor:
    return anp.reshape(x, _flattened(Shapes(x=x.shape, start_axis=start_axis, end_axis=end_axis)))


def _broadcast(call: Shapes) -> Shape:
    """A length of -1 keeps that of x."""
    added, cause = len(call.shape) - len(call.x), f"{list(call.x)} does not broadcast to {list(call.shape)}"
    require(added >= 0, "shape", cause)
    kept = [old if new == -1 else new for old, new in zip(call.x, call.shape[added:], strict=True)]
    shape = (*call.shape[:added], *kept)
    fits = all(old in (1, new) for old, new in zip(call.x, kept, strict=True))
    require(fits and min(shape, default=0) >= 0, "shape", cause)
    return shape


def _broadcasts_both_ways(call: Call) -> bool:
    pairs = zip(values_of(call, "x").shape[::-1], call.attrs["shape"][::-1], strict=False)
    return all(old == new or 1 in (old, new) for old, new in pairs)


@operator(
    shape=_broadcast,
    **copying(invalid_but("broadcasts_both_ways", "The shape may be broadcast to x's too.", _broadcasts_both_ways)),
)
def broadcast_to(x: Tensor, *, shape: tuple[int, ...]) -> Tensor:
    return spread(x, _broadcast(Shapes(x=x.shape, shape=shape)))
