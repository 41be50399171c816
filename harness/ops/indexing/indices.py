"""What makes indices valid, and what a framework may do with those that are out of range."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import REGISTRY, Alternative, Invalid, Shape, Shapes, require
from harness.ops.moving.parts import axis_of
from harness.ops.numerics.axes import SCALAR_AS_VECTOR
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits
from harness.worker.subscripts import INDEX_NAMES, given, indexed_axes


def _axes_by_index(arguments: dict[str, Any], rank: int) -> dict[str, int]:
    names = [name for name in INDEX_NAMES if arguments.get(name) is not None]
    axes = indexed_axes(arguments["axis"], len(names))
    require(len(axes) == len(names), "axis", f"axis needs one number, or one for each of the {len(names)} indices")
    positions = [axis_of(axis, rank) for axis in axes]
    require(positions == sorted(set(positions)), "axis", "the indices must apply to different axes, in their order")
    return dict(zip(names, positions, strict=True))


def subscripted_shape(call: Shapes) -> Shape:
    """As in NumPy: the indices' common shape stands where they do, or in front if other axes lie between them."""
    axes = list(_axes_by_index(vars(call), len(call.x)).values())
    shapes = given(*(getattr(call, name) for name in INDEX_NAMES))
    try:
        common = np.broadcast_shapes(*shapes)
    except ValueError:
        raise Invalid("index", f"the indices' shapes do not broadcast: {[list(one) for one in shapes]}") from None
    others = [length for axis, length in enumerate(call.x) if axis not in axes]
    start = axes[0] if axes[-1] - axes[0] < len(axes) else 0
    return (*others[:start], *common, *others[start:])


def require_within(call: Shapes, name: str, but_along_axis: bool) -> None:
    """The index of a gather or a scatter has that tensor's rank, and is no larger."""
    axis, shape = axis_of(call.axis, len(call.x)), getattr(call, name)
    require(len(call.index) == len(shape), "index", f"index has rank {len(call.index)}, but {name} has {len(shape)}")
    for at, (wanted, length) in enumerate(zip(call.index, shape, strict=True)):
        fits = wanted <= length or (but_along_axis and at == axis)
        require(fits, "index", f"index {list(call.index)} is longer than {name} {list(shape)} along axis {at}")


def indexing(*, writes: bool, from_the_end: bool = False) -> dict[str, Any]:
    """The traits of an operator with indices into x. With `from_the_end`, negative ones are valid."""

    def verify(**arguments: Any) -> None:
        for name, axis in _axes_by_index(arguments, arguments["x"].ndim).items():
            index, length = arguments[name], arguments["x"].shape[axis]
            outside = index[(index < (-length if from_the_end else 0)) | (index >= length)]
            require(not outside.size, name, f"the indices {outside[:3].tolist()} are outside an axis of {length}")

    guards = Alternative(
        "guards_indices",
        "An index out of range may be clipped or wrapped, or else "
        + ("its write dropped." if writes else "answered with zeros or NaN."),
        accepts=lambda call, y: _stays_in_bounds(call, y, writes),
    )
    return {"verify": verify, "alternatives": (REFUSES_EMPTY, EMPTY_RESULT, SCALAR_AS_VECTOR, guards)}


def _stays_in_bounds(call: Call, y: np.ndarray, writes: bool) -> bool:
    op = REGISTRY[call.op]
    inputs = {name: tensor.values for name, tensor in call.inputs.items() if tensor}
    try:
        shape = op.shape(op.shapes({name: values.shape for name, values in inputs.items()}, call.attrs))
    except Invalid:
        return False
    slack = 8 * limits(call.dtype).eps if writes and call.dtype in FLOATS else 0
    results = _guarded_results(op.reference, op.absent_inputs | inputs | call.attrs, writes)
    return y.shape == shape and any(np.allclose(y, result, slack, slack, equal_nan=True) for result in results)


def _guarded_results(reference: Callable[..., Any], arguments: dict[str, Any], writes: bool) -> Iterator[np.ndarray]:
    """x gets a spare last place along each indexed axis, which a stray index may read or write."""
    x = arguments["x"]
    axes = _axes_by_index(arguments, x.ndim)
    widths = [(0, int(axis in axes.values())) for axis in range(x.ndim)]
    guards: list[Callable[[np.ndarray, int], np.ndarray]] = [
        lambda index, length: np.clip(index, 0, max(length - 1, 0)),
        lambda index, length: index % max(length, 1),
        lambda index, length: np.where((index < 0) | (index >= length), length, index),
        lambda index, length: np.where((index < -length) | (index >= length), length, index % max(length, 1)),
    ]
    for spare in (0,) if writes else (0, np.nan):
        for guard in guards:
            indices = {name: guard(arguments[name], x.shape[axis]) for name, axis in axes.items()}
            y = reference(**arguments | indices | {"x": np.pad(x.astype(float), widths, constant_values=spare)})
            yield y[tuple(map(slice, x.shape))] if writes else y
