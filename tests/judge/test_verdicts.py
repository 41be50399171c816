"""The judge on made-up replies: a perfect one, with one thing changed."""

import numpy as np
import pytest

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.protocol.calls import Reply, TensorData
from support import case, correctly_rounded

NAN, INF = float("nan"), float("inf")


def checker_of(op, inputs, **keys):
    (loaded,) = load_cases([case(op, inputs, **keys)])
    return Checker(loaded.op, loaded.call(), loaded.alternatives)


def judged(checker, check, values, **changes):
    reply = correctly_rounded(checker)
    perfect = reply.outputs[check]
    reply.outputs[check] = perfect._replace(values=np.array(values, perfect.values.dtype), **changes)
    return checker.judge(reply).rows[check]


def failed(stage, failure, message="", checker=None):
    reply = correctly_rounded(checker) if checker else Reply()
    reply.outputs = {check: tensor for check, tensor in reply.outputs.items() if "grad" not in check}
    reply.stage, reply.failure, reply.message = stage, failure, message
    return reply


@pytest.mark.parametrize(
    ("op", "x", "got", "verdict"),
    [
        ("elu", -1, -0.6321206, "pass"),
        ("elu", -1, -0.63213, "imprecise"),
        ("elu", -1, -0.633, "wrong"),
        ("elu", -1e-10, 0, "wrong"),  # exp(x) - 1
        ("gelu", -10, 0, "imprecise"),  # a tail
        ("elu", NAN, 0, "wrong"),
        ("elu", 1, NAN, "wrong"),
        ("elu", INF, 3.4e38, "wrong"),
        ("elu", 3e38, INF, "wrong"),
        ("exp", 100, INF, "pass"),  # beyond the range
        ("exp", 100, 3.4e38, "wrong"),
        ("exp", -100, 0, "pass"),  # a subnormal result, flushed
        ("log", 1e-40, -INF, "pass"),  # a subnormal input, flushed
        ("relu", 1e7, 10_000_001, "imprecise"),  # exact operators get no slack
        ("floor", 3, 2, "wrong"),  # nor does jitter cross their steps
        ("relu", -0.0, 0.0, "pass"),
        ("sqrt", -0.0, 0.0, "imprecise"),
        ("sin", 1e10, 0.9, "inconclusive"),
    ],
)
def test_values(op, x, got, verdict):
    assert judged(checker_of(op, {"x": [x]}), "y", [got]).verdict == verdict


def test_a_row_points_at_its_worst_element():
    row = judged(checker_of("relu", {"x": [[1, 2], [3, 4]]}), "y", [[1, 2], [3.5, 4]])
    assert (row.index, row.got, row.want, row.max_abs_error, row.max_rel_error) == ("[1, 0]", 3.5, 3, 0.5, 0.5 / 3)


def test_a_misplaced_nan_does_not_hide_the_errors_beside_it():
    checker = checker_of("elu", {"x": [NAN, NAN, 1]})
    alone, beside = (judged(checker, "y", [0, 0, last]) for last in (1, 1000))
    assert (alone.misplaced, alone.finite_ratio, beside.misplaced) == (2, 0.5, 2) and beside.finite_ratio > 1e6


@pytest.mark.parametrize(("x", "verdict"), [(2.998, "pass"), (2.99, "wrong")])
def test_a_kink_that_rounding_reaches_may_take_either_slope(x, verdict):
    assert judged(checker_of("hardswish", {"x": [x]}, dtype="float16", upstream=1), "grad:x", [1]).verdict == verdict


def test_shape_and_dtype_are_part_of_a_check():
    checker = checker_of("relu", {"x": [1, 2]})
    assert judged(checker, "y", [[1, 2]]).message == "the shape is [1, 2], not [2]"
    assert judged(checker, "grad:x", [0, 0], dtype="float64").message == "the dtype is float64, not float32"


@pytest.mark.parametrize(
    ("slope", "verdict"), [(0, "pass"), (0.5, "pass"), (1, "pass"), (1.1, "wrong"), (NAN, "wrong")]
)
def test_any_subgradient_passes_at_a_kink(slope, verdict):
    checker = checker_of("relu", {"x": [0, 1]}, upstream=[-2, 3])
    assert judged(checker, "grad:x", [-2 * slope, 3]).verdict == verdict


@pytest.mark.parametrize(
    ("split", "verdict"), [([1, 0, 0], "pass"), ([0.25, 0.75, 0], "pass"), ([1, 1, 0], "wrong"), ([2, -1, 0], "wrong")]
)
def test_a_tied_maximum_may_be_split_in_any_way_that_sums_to_one(split, verdict):
    assert judged(checker_of("max", {"x": [2, 2, 1]}, upstream=1), "grad:x", split).verdict == verdict


@pytest.mark.parametrize(("got", "verdict"), [([NAN, NAN], "pass"), ([14, -21], "pass"), ([NAN, -3], "wrong")])
def test_an_undefined_gradient_may_be_anything_but_uneven(got, verdict):
    assert judged(checker_of("elu", {"x": [NAN, NAN]}, upstream=[2, -3]), "grad:x", got).verdict == verdict


def test_a_sparse_gradient_counts_at_the_stored_positions_only():
    checker = checker_of("elu", {"x": {"values": [0, 2], "storage": "coo"}}, upstream=1)
    assert judged(checker, "grad:x", [0, 1], storage="coo").verdict == "pass"
    assert judged(checker, "grad:x", [0, 0], storage="coo").verdict == "wrong"
    assert judged(checker, "grad:x", [0, 1]).verdict == "wrong"


def test_a_sample_that_underflows_does_not_excuse_a_kernel_that_does():
    assert judged(checker_of("norm", {"x": [3e-25, 4e-25]}), "y", 0).verdict == "wrong"
    assert judged(checker_of("norm", {"x": [3e200, 4e200]}, dtype="float64"), "y", INF).verdict == "wrong"


def test_a_nan_running_variance_is_wrong_with_one_element():
    assert judged(checker_of("batch_norm", {"x": [[1, 2]]}), "running_var", [NAN, NAN]).verdict == "wrong"


def test_an_alternative_must_hold_as_a_whole():
    checker = checker_of("batch_norm", {"x": [[1, 2]]})
    reply = correctly_rounded(checker)
    reply.outputs["y"] = checker.call.inputs["x"]  # y = x, but with the zero gradient of y = beta
    assert "wrong" in {row.verdict for row in checker.judge(reply).rows.values()}


def test_a_cases_alternatives():
    others = [{"raises": "not today", "why": "Documented."}, {"attrs": {"alpha": 2}, "why": "Doubled.", "name": "two"}]
    checker = checker_of("elu", {"x": [-INF]}, alternatives=others, order=0)
    assert checker.judge(failed("forward", "raised", "Error: not today")).rows["call"].verdict == "alternative"
    assert checker.judge(failed("forward", "raised", "Error: other")).rows["call"].verdict == "raised"
    assert checker.judge(failed("forward", "crash", "not today")).rows["call"].verdict == "crash"
    assert judged(checker, "y", [-2]).message == "two: Doubled."
    assert judged(checker, "y", [-3]).verdict == "wrong"


def test_invalid_input_must_raise():
    checker = checker_of("softmax", {"x": [1, 2]}, attrs={"axis": 3}, expect="error")
    assert checker.judge(failed("forward", "raised")).rows["call"].verdict == "pass"
    assert checker.judge(failed("forward", "crash")).rows["call"].verdict == "crash"
    result = Reply()
    result.outputs["y"] = TensorData(np.ones(2, np.float32), "float32")
    assert checker.judge(result).rows["y"].verdict == "wrong"


def test_a_crash_in_backward_leaves_the_forward_verdicts():
    checker = checker_of("elu", {"x": [1]}, order=2)
    rows = checker.judge(failed("backward", "crash", checker=checker)).rows
    verdicts = {check: row.verdict for check, row in rows.items()}
    assert verdicts == {"y": "pass", "grad:x": "crash", "grad2:x": "crash", "unchanged": "pass"}


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_every_element_of_a_large_tensor_gets_its_conditioning(dtype):
    expectation = checker_of("exp", {"x": {"shape": [50_000], "values": 50.3}}, dtype=dtype).reference().expectation
    while expectation.refine():
        pass
    assert expectation.bound("y").min() > expectation.bound("y").max() / 3
