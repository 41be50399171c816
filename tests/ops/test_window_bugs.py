"""The public bugs of convolution and pooling: the right values, and that the suite finds them."""

from math import nan

import numpy as np
import pytest

from harness.judge.checker import Checker
from harness.judge.rows import FAILING
from planting import bundled_case
from support import checks


@pytest.mark.parametrize(
    ("case_id", "y"),
    [
        ("conv2d/torch-101356", [[[[1, 1], [1, 1]], [[2, 2], [2, 2]]]]),
        ("max_pool2d/tensorflow-2501", [[[[nan]]]]),
        ("avg_pool2d/paddle-51542", [[[[1]]]]),
        ("avg_pool2d/torch-198119", [[[[2, 3.5]]]]),
        (
            "conv_transpose2d/mxnet-11203",
            [[[[1, 0, 12, 0, 20], [0] * 5, [103, 0, 1234, 0, 2040], [0] * 5, [300, 0, 3400, 0, 4000]]]],
        ),
    ],
)
def test_the_right_values(case_id, y):
    case = bundled_case(case_id)
    got = Checker(case.op, case.call()).reference().expectation.values["y"]
    np.testing.assert_array_equal(got, np.array(y, float), strict=True)


@pytest.mark.parametrize(
    ("target", "check", "public", "edge"),
    [
        ("torch", "y", "conv2d/torch-101356", "conv2d/edge[float32,degenerate:5-to-0]"),
        ("tensorflow", "y", "max_pool2d/tensorflow-2501", "max_pool2d/edge[float32,special:x=all-nan]"),
        ("paddle", "y", "avg_pool2d/paddle-51542", "avg_pool2d/edge[float32,geometry:ceil-stride-above-kernel]"),
        ("paddle", "call", "conv2d/paddle-76955", "conv2d/edge[float32,geometry:dilated-above-length-channels_last]"),
        ("mxnet", "y", "conv_transpose2d/mxnet-11203", "conv_transpose2d/plain[no-bias,geometry:stride-dilation]"),
    ],
)
def test_a_generated_case_fails_as_the_public_one_does(target, check, public, edge):
    reported, generated = (checks(target, bundled_case(case_id))[check] for case_id in (public, edge))
    assert reported.verdict in FAILING
    assert generated.verdict == reported.verdict


def test_the_compiled_gradient_of_an_overhanging_average_is_flagged():
    case = bundled_case("avg_pool2d/torch-198119")
    assert checks("torch", case)["grad:x"].verdict == "pass"
    assert checks("torch:compile", case)["grad:x"].verdict == "wrong"
