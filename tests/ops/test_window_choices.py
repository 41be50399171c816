"""Where these operators leave a choice, the judge takes each defensible answer and nothing near it."""

from math import inf, nan

import numpy as np
import pytest

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import Reply, TensorData
from support import case, correctly_rounded, verdicts


def row(*values):
    return [[[list(values)]]]


def verdict(one_case, check, values):
    """Of a perfect kernel's reply, with one output replaced."""
    (loaded,) = load_cases([one_case])
    checker = Checker(loaded.op, loaded.call())
    reply = Reply() if loaded.shape is None else correctly_rounded(checker)
    reply.outputs[check] = TensorData(np.array(values, np.float32), "float32")
    return checker.judge(reply).rows[check].verdict


PADDED = case("conv2d", {"x": row(1, 2, 3), "weight": row(inf, 1, 1)}, attrs={"padding": [0, 1]})
STRIDED = case("conv_transpose2d", {"x": row(1, 2), "weight": row(inf)}, attrs={"stride": 2})
TIED = case("max_pool2d", {"x": row(5, 5, 5, 1)}, attrs={"kernel_size": [1, 2], "stride": 1}, upstream=row(4, -2, 1))
INFINITE = case("interpolate", {"x": row(1, inf, 2, 3, 4)}, attrs={"size": [1, 5], "mode": "bilinear"}, order=0)
LONGER = case("interpolate", {"x": row(1, inf, 2, 3)}, attrs={"size": [1, 8], "mode": "bilinear"})
HALVED = case("interpolate", {"x": row(1, 2, 3, 4)}, attrs={"size": [1, 2], "mode": "nearest-exact"}, order=0)
TOO_LONG = case("conv2d", {"x": row(1, 2), "weight": row(1, 1, 1)}, expect="error")
UNDILATED = case("conv_transpose2d", {"x": row(1, 2), "weight": row(1, 10)}, attrs={"dilation": 0}, expect="error")
OUTSIDE = case("embedding", {"indices": [2], "weight": [[5], [6]]}, expect="error")
WIDE = case("pad", {"x": [1, 2]}, attrs={"pad": [0, 2], "mode": "reflect"}, expect="error")


@pytest.mark.parametrize(
    ("one_case", "check", "values", "expected"),
    [
        (PADDED, "y", row(3, inf, inf), "pass"),
        (PADDED, "y", row(nan, inf, inf), "pass"),
        (PADDED, "y", row(3, nan, inf), "wrong"),
        (PADDED, "y", row(inf, inf, inf), "wrong"),
        (STRIDED, "y", row(inf, nan, inf), "pass"),
        (STRIDED, "y", row(nan, 0, inf), "wrong"),
        (TIED, "grad:x", row(4, -2, 1, 0), "pass"),
        (TIED, "grad:x", row(1, 2.5, -0.5, 0), "pass"),
        (TIED, "grad:x", row(4, 2, -1, 0), "wrong"),  # the whole upstream value to each tied element
        (TIED, "grad:x", row(5, -3, 1, 0), "wrong"),  # the right sum, but a negative share
        (TIED, "grad:x", row(4, -2, 0, 1), "wrong"),
        (INFINITE, "y", row(nan, nan, 2, 3, 4), "pass"),
        (INFINITE, "y", row(1, inf, inf, 3, 4), "pass"),
        (INFINITE, "y", row(1, -inf, 2, 3, 4), "wrong"),
        (INFINITE, "y", row(1, inf, 2, 3, nan), "wrong"),
        (INFINITE, "y", row(1, 0, 2, 3, 4), "wrong"),
        (LONGER, "y", row(nan, inf, inf, inf, inf, nan, nan, nan), "wrong"),
        (HALVED, "y", row(2, 4), "pass"),
        (HALVED, "y", row(1, 3), "wrong"),  # no rounding leads there
        (TOO_LONG, "y", row(), "alternative"),
        (TOO_LONG, "y", row(3), "wrong"),
        (UNDILATED, "y", row(11, 22), "alternative"),
        (OUTSIDE, "y", [[6]], "alternative"),
        (OUTSIDE, "y", [[nan]], "alternative"),
        (OUTSIDE, "y", [[1e-40]], "wrong"),
        (WIDE, "y", [1, 2, 1, 2], "alternative"),
        (WIDE, "y", [1, 2, 1, 0], "wrong"),
    ],
)
def test_choices(one_case, check, values, expected):
    assert verdict(one_case, check, values) == expected


def test_dense_resizing_of_an_infinity_is_wrong_with_a_bounded_gradient():
    x = {"shape": [2, 3, 4, 5], "random": "normal", "set": [{"at": [0, 2, 1, 3], "value": inf}]}
    one_case = case("interpolate", {"x": x}, id="bicubic", attrs={"mode": "bicubic", "size": [7, 9]})
    assert verdicts("jax", one_case) == {"y": "wrong", "grad:x": "pass", "unchanged": "pass"}


def test_a_deliberate_refusal_of_empty_input_may_come_in_backward():
    one_case = case("adaptive_avg_pool2d", {"x": {"shape": [2, 0, 4, 5], "random": "normal"}}, attrs={"output_size": 2})
    assert verdicts("torch", one_case)["grad:x"] == "alternative"
