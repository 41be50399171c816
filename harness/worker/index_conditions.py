"""The forms of indexing and of moving data that a kernel may lack."""

from __future__ import annotations

from harness.protocol.calls import Call, Shape
from harness.worker.subscripts import INDEX_NAMES, indexed_axes, listed


def shape_of(call: Call, name: str) -> Shape:
    tensor = call.inputs[name]
    assert tensor
    return tuple(tensor.values.shape)


def spans_other_axes(call: Call) -> bool:
    """Whether index is as long as x along all axes but its own, as `take_along_axis` needs it."""
    x, index, axis = shape_of(call, "x"), shape_of(call, "index"), call.attrs["axis"]
    return all(a == b or axis in (at, at - len(x)) for at, (a, b) in enumerate(zip(x, index)))


def uses_all_of_src(call: Call) -> bool:
    return shape_of(call, "index") == shape_of(call, "src")


def has_coordinates(call: Call) -> bool:
    """Whether a scatter can be put to a kernel that takes every element's coordinates, and so sees no other rule."""
    x, index, axis = shape_of(call, "x"), shape_of(call, "index"), call.attrs["axis"]
    within = all(a >= b or axis in (at, at - len(x)) for at, (a, b) in enumerate(zip(x, index)))
    return within and len(x) == len(index) and uses_all_of_src(call)


def has_index_vector(call: Call) -> bool:
    return len(shape_of(call, "index")) == 1


def _index_shapes(call: Call) -> list[Shape]:
    return [shape_of(call, name) for name in INDEX_NAMES if call.inputs[name]]


def indexes_leading_axes(call: Call) -> bool:
    count = len(_index_shapes(call))
    return indexed_axes(call.attrs["axis"], count) == list(range(count))


def reads_as_in_numpy(call: Call) -> bool:
    """torch's and Paddle's brackets take a scalar tensor for a number, which has no say in the order of the axes."""
    axes = indexed_axes(call.attrs["axis"], len(_index_shapes(call)))
    return all(_index_shapes(call)) or all(later - earlier == 1 for earlier, later in zip(axes, axes[1:]))


def has_stackable_indices(call: Call) -> bool:
    """As a kernel takes them whose one index holds coordinates."""
    return indexes_leading_axes(call) and len(set(_index_shapes(call))) == 1


def has_one_index(call: Call) -> bool:
    return not any(call.inputs[name] for name in INDEX_NAMES[1:]) and len(listed(call.attrs["axis"])) == 1


def counts_from_the_start(call: Call) -> bool:
    return not any(tensor and name in INDEX_NAMES and (tensor.values < 0).any() for name, tensor in call.inputs.items())


def has_one_shape(call: Call) -> bool:
    return len({tensor.values.shape for tensor in call.inputs.values() if tensor}) == 1


def keeps_first_axis_only(call: Call) -> bool:
    """Whether a flatten gives the matrix that the layer of that name does."""
    rank = len(shape_of(call, "x"))
    return rank > 1 and call.attrs["start_axis"] in (1, 1 - rank) and call.attrs["end_axis"] in (-1, rank - 1)


def is_all_bool(call: Call) -> bool:
    return all(tensor.dtype == "bool" for tensor in call.inputs.values() if tensor)


def puts_whole_values(call: Call) -> bool:
    """For indices of the leading axes: whether the values need no broadcasting."""
    return shape_of(call, "values") == shape_of(call, "index") + shape_of(call, "x")[len(_index_shapes(call)) :]
