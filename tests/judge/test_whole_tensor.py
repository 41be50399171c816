"""What a tensor says beyond its elements: a bias, an error that nothing could notice, and verdicts free of scale."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.judge.expectation import UNITS
from harness.judge.rows import FAILING
from harness.protocol.dtypes import FLOATS, limits, rounded
from support import case, checks, correctly_rounded, normal, verdicts

CALLS = {
    "rms_norm": {"x": normal(8, 512), "gamma": normal(512)},
    "layer_norm": {"x": normal(8, 512), "gamma": normal(512), "beta": normal(512)},
    "linear": {"x": normal(64, 64), "weight": normal(64, 64)},
    "silu": {"x": normal(4096)},
    "softmax": {"x": normal(16, 256)},
    "conv2d": {"x": normal(4, 4, 18, 18), "weight": normal(4, 4, 3, 3)},
}


def checker_of(op, inputs, **keys):
    (loaded,) = load_cases([case(op, inputs, **keys)])
    return Checker(loaded.op, loaded.call())


def row_with(checker, check, change):
    """Of a kernel that rounds `change` of the true values."""
    reply = correctly_rounded(checker)
    tensor, exact = reply.outputs[check], checker.reference().expectation.values[check]
    reply.outputs[check] = tensor._replace(values=rounded(np.asarray(change(exact.copy())), tensor.dtype))
    return checker.judge(reply).rows[check]


@pytest.mark.parametrize("check", ["y", "grad:x"])
@pytest.mark.parametrize("op", CALLS)
def test_a_bfloat16_kernel_that_is_slightly_too_large_or_small_fails(op, check):
    checker = checker_of(op, CALLS[op], dtype="bfloat16")
    assert row_with(checker, check, lambda values: values * 1.004).verdict == "pass"  # one more rounding of a factor
    for factor in (1.015, 0.985):
        row = row_with(checker, check, lambda values, factor=factor: values * factor)
        assert (row.verdict, row.cause) == ("imprecise", "bias")
        assert row.rel_l2_error == pytest.approx(0.015, rel=0.05)
    assert "too small by 1.5%" in row.message


@pytest.mark.parametrize("dtype", FLOATS)
def test_its_like_fails_in_every_dtype(dtype):
    factor = 1 + UNITS[dtype] / 2 * limits(dtype).roundoff
    assert row_with(checker_of("silu", CALLS["silu"], dtype=dtype), "y", lambda values: values * factor).cause == "bias"


def test_an_offset_is_a_bias_too():
    signs = {"shape": [4096], "values": [9, -9]}
    row = row_with(checker_of("add", {"a": normal(4096), "b": signs}, dtype="bfloat16"), "y", lambda y: y + 0.14)
    assert row.cause == "bias" and "too high" in row.message


def test_equal_inputs_count_as_one_element():
    checker = checker_of("silu", {"x": {"shape": [4096], "values": 0.7}}, dtype="bfloat16")
    assert row_with(checker, "grad:x", lambda values: values * 1.015).verdict == "pass"


def test_the_allowance_grows_with_the_number_of_elements():
    bounds = []
    for size in (2**13, 2**21):
        reference = checker_of("exp", {"x": {"shape": [size], "values": 40.3}}, order=0).reference()
        reference.take_all_samples()
        bounds.append(np.median(reference.expectation.bound("y")))
    assert bounds[1] / bounds[0] == pytest.approx(2, rel=0.05)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.sampled_from(["conv2d", "softmax", "silu", "layer_norm"]),
    st.sampled_from(["bfloat16", "float32"]),
    st.sampled_from([0, 1e-6, 1e-4, 0.02, 0.49, 3]),
    st.booleans(),
    st.integers(-40, 40),
)
def test_no_verdict_depends_on_a_power_of_two_in_the_upstream_gradient(op, dtype, error, only_smallest, exponent):
    def spoiled(values):
        return values * np.where(np.abs(values) == np.abs(values).min() if only_smallest else True, 1 + error, 1)

    plain = checker_of(op, CALLS[op], dtype=dtype)
    scaled = checker_of(op, CALLS[op], dtype=dtype, upstream={"values": plain.call.upstream.values * 2.0**exponent})
    one, other = (row_with(checker, "grad:x", spoiled) for checker in (plain, scaled))
    assert (one.verdict, one.cause, one.bound_ratio) == (other.verdict, other.cause, other.bound_ratio)


@pytest.mark.parametrize("std", [1e-12, 1, 1e12])
def test_a_result_that_is_half_off_is_wrong_at_any_scale(std):
    checker = checker_of("conv2d", CALLS["conv2d"] | {"x": normal(4, 4, 18, 18, std=std)}, dtype="bfloat16")
    assert {row_with(checker, check, lambda values: values * 1.49).verdict for check in ("y", "grad:weight")} == {
        "wrong"
    }


def test_the_tail_of_a_real_gelu_is_negligible_beside_ordinary_activations():
    y = checks("torch", case("gelu", {"x": normal(32, 1536, mean=-1.5, std=1.5)}))["y"]
    assert y.verdict == "negligible" and y.bound_ratio > 1 and y.rel_l2_error < 1e-6
    assert verdicts("torch", case("gelu", {"x": normal(64, mean=-5, std=0.1)}))["y"] in FAILING


@pytest.mark.parametrize(
    ("op", "x", "got"),
    [
        ("elu", [1e30, 1, 2], [1e30, 7, 2]),  # one huge element is not typical
        ("elu", [1, 1, 1e-9], [1, 1, np.nan]),
        ("elu", [1, 1, 1e-9], [1, 1, 1e-4]),
        ("elu", [1] * 200, [1] * 199 + [1.000005]),  # off by more than its rounding, and no smaller than the rest
        ("relu", [1, 1, 1e-9], [1, 1, 0]),  # a selection has no rounding
    ],
)
def test_what_is_not_negligible(op, x, got):
    assert row_with(checker_of(op, {"x": x}), "y", lambda _: got).verdict in FAILING


def test_an_overflow_beside_the_largest_values_is_not_negligible():
    checker = checker_of("elu", {"x": [1.7e308] * 8 + [1e308]}, dtype="float64")
    assert row_with(checker, "y", lambda values: np.append(values[:8], np.inf)).verdict == "wrong"


def test_a_sum_near_zero_among_large_ones_is_no_sign_of_ill_conditioning():
    checker = checker_of("rms_norm", {"x": normal(512, 1024), "gamma": normal(1024)}, dtype="bfloat16", grad=["gamma"])
    x, upstream = checker.call.inputs["x"].values, checker.call.upstream.values
    normalised = rounded(x / np.sqrt((x * x).mean(1, keepdims=True)), "bfloat16")
    assert (
        row_with(checker, "grad:gamma", lambda _: rounded(normalised * upstream, "bfloat16").sum(0)).verdict == "pass"
    )


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize(
    ("op", "inputs"),
    [
        ("layer_norm", {"x": normal(64, 1), "gamma": normal(1), "beta": normal(1)}),
        ("l2_normalize", {"x": normal(64, 1)}),
        ("logsumexp", {"x": normal(1024)}),
    ],
)
def test_torch_rounds_terms_that_cancel_and_does_not_fail(op, inputs, dtype):
    assert set(verdicts("torch", case(op, inputs, dtype=dtype)).values()) <= {"pass", "inconclusive"}


@pytest.mark.parametrize(("parameters", "verdict"), [("float16", "wrong"), ("float32", "pass")])
def test_torch_loses_a_short_layer_norms_gradient_only_where_it_keeps_half_precision_statistics(parameters, verdict):
    inputs = {"x": normal(500, 2), "gamma": normal(2, dtype=parameters), "beta": normal(2, dtype=parameters)}
    assert verdicts("torch", case("layer_norm", inputs, dtype="float16", attrs={"eps": 1e-3}))["grad:x"] == verdict
