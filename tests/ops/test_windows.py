"""The references of matmul, linear, the convolutions, pooling, interpolate, pad and embedding."""

import re
from math import inf, nan

import numpy as np
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

import window_formulas as formulas
from harness.cases.load import load_cases
from harness.common.errors import FileErrors
from harness.judge.rows import FAILING
from oracle import assert_matches_mpmath
from support import case, normal, reference, rows

VALUES = ["derivatives", "magnitudes", "tails"]
SHAPES = ["attributes", "geometry"]


def convolving(x, weight, outputs=2):
    return {"x": normal(*x), "weight": normal(*weight), "bias": normal(outputs)}


IMAGE = {"x": normal(1, 1, 3, 4)}
SMALL = [
    ("matmul", {"a": normal(2, 3), "b": normal(3, 4)}, {}),
    ("matmul", {"a": normal(2, 1, 1, 3), "b": normal(2, 3, 2)}, {}),
    ("matmul", {"a": normal(3), "b": normal(2, 3, 2)}, {}),
    ("matmul", {"a": normal(3), "b": normal(3)}, {}),
    ("linear", {"x": normal(2, 1, 3), "weight": normal(4, 3), "bias": normal(4)}, {}),
    ("conv1d", convolving((2, 4, 4), (2, 2, 2)), {"groups": 2, "padding": "same"}),
    ("conv2d", convolving((1, 1, 3, 4), (2, 1, 2, 2)), {"stride": [1, 2], "padding": [0, 1]}),
    ("conv3d", convolving((1, 1, 2, 2, 3), (1, 1, 2, 1, 2), 1), {"dilation": [1, 1, 2]}),
    ("conv_transpose2d", convolving((1, 2, 2, 2), (2, 1, 1, 2)), {"groups": 2, "stride": 2, "output_padding": 1}),
    ("max_pool2d", IMAGE, {"kernel_size": 2, "stride": 1}),
    ("avg_pool2d", IMAGE, {"kernel_size": 2, "padding": 1}),
    ("avg_pool2d", IMAGE, {"kernel_size": 2, "padding": 1, "count_include_pad": False}),
    ("adaptive_avg_pool2d", IMAGE, {"output_size": [2, 3]}),
    ("interpolate", IMAGE, {"size": [2, 5]}),
    ("interpolate", IMAGE, {"size": [2, 5], "mode": "bilinear"}),
    ("interpolate", IMAGE, {"size": [2, 5], "mode": "bicubic"}),
    ("interpolate", IMAGE, {"size": [2, 5], "mode": "bicubic", "align_corners": True}),
    ("interpolate", IMAGE, {"size": [2, 5], "mode": "bicubic", "antialias": True}),
    *(("pad", IMAGE, {"pad": [1, 2, 1, 0], "mode": mode}) for mode in ("constant", "reflect", "replicate", "circular")),
    ("embedding", {"indices": [[2, 0], [2, 1]], "weight": normal(3, 4)}, {}),
]


@pytest.mark.parametrize(("op", "inputs", "attrs"), SMALL)
def test_the_reference_agrees_with_mpmath(op, inputs, attrs):
    formula = formulas.convolution if re.fullmatch(r"conv\dd", op) else getattr(formulas, re.sub(r"\dd$", "", op))
    base = case(op, inputs, attrs=attrs, dtype="float64")
    cases = load_cases([base | {"edges": VALUES}, base | {"id": "forward", "order": 0, "edges": SHAPES}])
    assert sum(assert_matches_mpmath(one, formula) for one in cases if one.size < 1000) > 30


def row(*values):
    return [[[list(values)]]]


SPECIAL = [
    ("matmul", {"a": [[0, 1], [1, 1], [-1, 1]], "b": [inf, 1]}, {}, [nan, inf, -inf]),
    ("linear", {"x": [inf], "weight": [[1], [1]], "bias": [1, -inf]}, {}, [inf, nan]),
    ("conv1d", {"x": [[[1, 2]]], "weight": [[[inf, 1, 1]]]}, {"padding": 1}, [3, inf]),
    ("conv1d", {"x": [[[1, nan, 2]]], "weight": [[[1, 1]]]}, {"dilation": 2}, [3]),
    ("conv2d", {"x": row(0, 1), "weight": row(inf)}, {}, [nan, inf]),
    ("conv_transpose2d", {"x": row(1, -1), "weight": row(inf)}, {"stride": 2}, [inf, 0, -inf]),
    ("max_pool2d", {"x": row(nan, 1, 1, nan, -inf, -inf, inf, 1)}, {"kernel_size": [1, 2]}, [nan, nan, -inf, inf]),
    ("max_pool2d", {"x": row(-inf, -2)}, {"kernel_size": [1, 2], "padding": [0, 1]}, [-inf, -2]),
    ("avg_pool2d", {"x": row(inf, 1, inf, -inf)}, {"kernel_size": [1, 2]}, [inf, nan]),
    ("avg_pool2d", {"x": row(3e38, 3e38, inf)}, {"kernel_size": [1, 2], "ceil_mode": True}, [3e38, inf]),
    ("adaptive_avg_pool2d", {"x": row(1, 3, 5, 7, nan)}, {"output_size": [1, 3]}, [2, 5, nan]),
    ("interpolate", {"x": row(1, inf, nan)}, {"size": [1, 3], "mode": "bicubic"}, [1, inf, nan]),
    ("interpolate", {"x": row(1, inf)}, {"size": [1, 4], "mode": "bilinear"}, [1, inf, inf, inf]),
    ("interpolate", {"x": row(inf)}, {"size": [2, 2], "mode": "bicubic"}, [inf] * 4),
    ("interpolate", {"x": row(nan, 1)}, {"size": [1, 4]}, [nan, nan, 1, 1]),
    ("pad", {"x": [inf, nan]}, {"pad": [1, 1]}, [0, inf, nan, 0]),
    ("pad", {"x": {"shape": [0], "values": 0}}, {"pad": [1, 1], "value": nan}, [nan, nan]),
    ("embedding", {"indices": [0, 2], "weight": [[1], [nan], [-inf]]}, {}, [1, -inf]),
]


@pytest.mark.parametrize(("op", "inputs", "attrs", "y"), SPECIAL)
def test_special_values_reach_only_the_outputs_that_they_are_terms_of(op, inputs, attrs, y):
    np.testing.assert_allclose(reference(case(op, inputs, attrs=attrs))[0]["y"].ravel(), y, rtol=1e-7)


@pytest.mark.parametrize(
    ("attrs", "gradient"),
    [({}, [1, 0, 8]), ({"padding_idx": -1}, [1, 0, 0]), ({"scale_grad_by_freq": True}, [1, 0, 4])],
)
def test_embedding_scales_the_gradient_and_leaves_the_rows(attrs, gradient):
    inputs = {"indices": [2, 0, 2], "weight": [[5], [6], [7]]}
    values, _ = reference(case("embedding", inputs, attrs=attrs, upstream=[[3], [1], [5]]))
    assert values["y"].ravel().tolist() == [7, 5, 7]
    assert values["grad:weight"].ravel().tolist() == gradient


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "cause"),
    [
        ("matmul", {"a": normal(2, 3), "b": normal(4, 2)}, {}, "a has 3 columns, but b has 4 rows"),
        ("conv2d", convolving((3, 4), (2, 1, 2, 2)), {}, "x must have rank 4"),
        ("conv2d", convolving((1, 1, 3, 4), (2, 1, 2, 2)), {"dilation": 3}, "spans 4 elements"),
        ("conv2d", convolving((1, 1, 3, 4), (2, 1, 2, 2)), {"stride": [1, 1, 1]}, "one per spatial axis"),
        ("conv2d", convolving((1, 3, 3, 4), (2, 1, 2, 2)), {"groups": 2}, "take 2 channels, but x has 3"),
        ("max_pool2d", IMAGE, {"kernel_size": 2, "padding": 2}, "nothing but padding"),
        ("interpolate", IMAGE, {}, "either size or scale_factor"),
        ("interpolate", IMAGE, {"scale_factor": nan}, "scale_factor must be"),
        ("pad", IMAGE, {"pad": [4, 0], "mode": "reflect"}, "needs more elements"),
        ("embedding", {"indices": [3], "weight": normal(3, 2)}, {}, "outside weight's 3 rows"),
    ],
)
def test_invalid_input_is_named(op, inputs, attrs, cause):
    with pytest.raises(FileErrors, match=cause):
        load_cases([case(op, inputs, attrs=attrs)])


def pairs(least, most):
    return st.lists(st.integers(least, most), min_size=2, max_size=2)


@st.composite
def sliding(draw):
    op = draw(st.sampled_from(["conv2d", "conv_transpose2d", "max_pool2d", "avg_pool2d"]))
    kernel, inputs = draw(pairs(1, 4)), {"x": normal(2, 4, *draw(pairs(3, 9)))}
    attrs = {"stride": draw(pairs(1, 4)), "padding": draw(pairs(0, 2))}
    if op != "avg_pool2d":
        attrs["dilation"] = draw(pairs(1, 3))
    if "pool" in op:
        attrs |= {"kernel_size": kernel, "ceil_mode": draw(st.booleans())}
    else:
        attrs["groups"] = draw(st.sampled_from([1, 2, 4]))
        inputs |= {"weight": normal(4, 4 // attrs["groups"], *kernel), "bias": normal(4)}
    return case(op, inputs, attrs=attrs, dtype="float64", order=2)


@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(sliding())
def test_torch_agrees_to_second_order_on_any_geometry(one):
    try:
        cases = load_cases([one])
    except FileErrors:
        assume(False)
    assert not [found for found in rows("torch", *cases) if found.verdict in FAILING]
