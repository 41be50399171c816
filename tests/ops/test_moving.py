"""The references that move data, held to each element's source as plain index arithmetic gives it."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planting import fault, uncaught
from support import case, normal, reference

# The operator, x's shape, the attributes, y's shape, and the index in x that an index in y copies (None for a zero).
SOURCES = [
    ("identity", (3,), {}, (3,), lambda i: (i,)),
    ("reshape", (3, 4), {"shape": [-1, 6]}, (2, 6), lambda i, j: divmod(6 * i + j, 4)),
    ("transpose", (2, 3, 4), {"axis0": -1, "axis1": 0}, (4, 3, 2), lambda i, j, k: (k, j, i)),
    ("permute", (2, 3, 4), {"axes": [-1, 0, 1]}, (4, 2, 3), lambda i, j, k: (j, k, i)),
    ("squeeze", (1, 3, 1), {"axis": [1, 2]}, (1, 3), lambda i, j: (i, j, 0)),
    ("unsqueeze", (2, 3), {"axis": -2}, (2, 1, 3), lambda i, j, k: (i, k)),
    ("flatten", (2, 3, 4), {"end_axis": -2}, (6, 4), lambda i, j: (*divmod(i, 3), j)),
    ("broadcast_to", (3, 1), {"shape": [2, -1, 4]}, (2, 3, 4), lambda i, j, k: (j, 0)),
    ("slice", (2, 7), {"axis": -1, "start": -2, "end": 0, "step": -2}, (2, 3), lambda i, j: (i, 5 - 2 * j)),
    ("flip", (2, 3), {"axis": -1}, (2, 3), lambda i, j: (i, 2 - j)),
    ("roll", (2, 5), {"shifts": 7, "axis": 1}, (2, 5), lambda i, j: (i, (j - 7) % 5)),
    ("roll", (2, 5), {"shifts": -1}, (2, 5), lambda i, j: divmod((5 * i + j + 1) % 10, 5)),
    ("tile", (2, 3), {"reps": [2, 1, 2]}, (2, 2, 6), lambda i, j, k: (j, k % 3)),
    ("repeat_interleave", (3, 2), {"repeats": [2, 0, 1], "axis": 0}, (3, 2), lambda i, j: ((0, 0, 2)[i], j)),
    ("tril", (3, 4), {"diagonal": 1}, (3, 4), lambda i, j: (i, j) if j <= i + 1 else None),
    ("triu", (3, 4), {"diagonal": -1}, (3, 4), lambda i, j: (i, j) if j >= i - 1 else None),
    ("diagonal", (4, 2, 3), {"offset": 2, "axis1": 2, "axis2": 0}, (2, 2), lambda i, j: (j + 2, i, j)),
    ("sliding_window", (6, 2), {"size": 3, "step": 2, "axis": 0}, (2, 2, 3), lambda i, j, k: (2 * i + k, j)),
    (
        "unfold",
        (2, 1, 4),
        {"kernel_size": [1, 2], "padding": [0, 1], "dilation": 2, "stride": [1, 3]},
        (4, 2),
        lambda i, j: (i // 2, 0, at) if 0 <= (at := 3 * j + 2 * (i % 2) - 1) < 4 else None,
    ),
    (
        "pixel_shuffle",
        (8, 1, 3),
        {"upscale_factor": 2},
        (2, 2, 6),
        lambda c, i, j: (4 * c + 2 * (i % 2) + j % 2, i // 2, j // 2),
    ),
    (
        "pixel_unshuffle",
        (2, 2, 6),
        {"downscale_factor": 2},
        (8, 1, 3),
        lambda c, i, j: (c // 4, 2 * i + c % 4 // 2, 2 * j + c % 2),
    ),
]


@pytest.mark.parametrize(("op", "shape", "attrs", "result", "source"), SOURCES, ids=[row[0] for row in SOURCES])
def test_each_element_and_its_gradient_go_where_they_belong(op, shape, attrs, result, source):
    found, call = reference(case(op, {"x": normal(*shape)}, attrs=attrs))
    y, gradient = np.zeros(result), np.zeros(shape)
    for at in np.ndindex(result):
        if (origin := source(*at)) is not None:
            y[at] = call.inputs["x"].values[origin]
            gradient[origin] += call.upstream.values[at]
    assert call.shape == result and found["y"].tolist() == y.tolist()
    np.testing.assert_allclose(found["grad:x"], gradient, 1e-12)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(st.lists(st.integers(-(2**63), 2**63 - 1), min_size=1, max_size=3), min_size=1, max_size=8))
def test_concat_joins_lists_and_split_undoes_it(parts):
    whole = [number for part in parts for number in part]
    joined, _ = reference(case("concat", dict(zip("abcdefgh", parts, strict=False)), dtype="int64"))
    cut, _ = reference(case("split", {"x": whole}, attrs={"sizes": list(map(len, parts))}, dtype="int64"))
    assert list(map(int, joined["y"])) == whole
    assert [list(map(int, part)) for part in cut.values()] == parts


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "dtype", "y"),
    [
        ("stack", {"a": [1, 2], "b": [3, 4], "c": [5, 6]}, {"axis": -1}, "int8", [[1, 3, 5], [2, 4, 6]]),
        ("cast", {"x": [-2.7, 0.9, 100.5]}, {"dtype": "int8"}, "float32", [-2, 0, 100]),
        ("cast", {"x": [257, -1]}, {"dtype": "uint8"}, "int64", [1, 255]),
        ("cast", {"x": [257, 259, 257 + 2.0**-30]}, {"dtype": "bfloat16"}, "float64", [256, 260, 258]),
        ("cast", {"x": [2**60 + 2**36 + 1]}, {"dtype": "float32"}, "int64", [2**60 + 2**37]),
        ("cast", {"x": [np.nan, -0.0, 1e-300]}, {"dtype": "bool"}, "float64", [1, 0, 1]),
        ("full_like", {"x": [0, 1]}, {"fill_value": 2**53 + 1}, "int64", [2**53 + 1] * 2),
        ("arange", {}, {"start": 5, "end": -6, "step": -2}, "float32", list(range(5, -6, -2))),
        ("arange", {}, {"end": 1, "step": 0.375, "dtype": "float32"}, "float32", [0, 0.375, 0.75]),
        ("one_hot", {"x": [2, 0]}, {"num_classes": 3}, "float32", [[0, 0, 1], [1, 0, 0]]),
    ],
)
def test_worked_examples(op, inputs, attrs, dtype, y):
    assert np.array_equal(reference(case(op, inputs, attrs=attrs, dtype=dtype))[0]["y"], np.array(y, np.longdouble))


FAULTS = {
    "a mask that multiplies": fault("tril", "x * torch.ones_like(x).tril(diagonal)"),
    "a copy that adds zero": fault("identity", "x + 0 if x.is_floating_point() else x.clone()"),
    "tiles for repeats": fault(
        "repeat_interleave", "torch.cat([x] * repeats, axis) if type(repeats) is int and repeats > 0 and axis else x"
    ),
    "the wrong way round": fault("roll", "torch.roll(x, -shifts if type(shifts) is int else shifts, axis)"),
    "a cast that rounds": fault("cast", "(x.round() if 'int' in dtype else x).to(getattr(torch, dtype))"),
    "half the gradient": fault("tile", "with_gradient(x.tile(reps), x.tile(reps) * 0.5)"),
}


def test_the_bundled_cases_catch_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
