import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.repro.failure import Failure
from harness.repro.shrink import Shrinker
from harness.repro.shrink.draft import Draft
from harness.repro.shrink.shapes import flatter, shorter
from scripting import attempt_at, open_runner, shared_runner, shrunk
from support import case, normal

PLANTED = """
import os, time
import mxnet as mx

def honest(op):
    return adapter.bindings[op][-1].function

convolve, normalize = honest("conv2d"), honest("batch_norm")

@bind("abs", "planted")
def wrong_in_the_vector_body(x):
    values = np.abs(x.asnumpy()).ravel()
    body = values[: len(values) // 16 * 16]
    body[np.isnan(body)] = 0
    return mx.nd.array(values.reshape(x.shape))

@bind("exp", "planted")
def dies(x):
    if (x.asnumpy() < -100).any():
        os.abort()
    return mx.nd.exp(x)

@bind("sin", "planted")
def hangs(x):
    if x.size > 1:
        time.sleep(600)
    return mx.nd.sin(x)

@bind("cos", "planted")
def raises_two_ways(x):
    raise ValueError("too short" if x.size < 3 else "cannot take %d elements" % x.size)

@bind("conv2d", "planted")
def forgets_dilation(dilation, **others):
    y = convolve(dilation=dilation, **others)
    return y if dilation in (1, (1, 1)) else y + 1

@bind("batch_norm", "planted", conventions=["statistics_updated_in_backward"])
def wrong_channels_last(channels_last, **others):
    y, mean, variance = normalize(channels_last=channels_last, **others)
    return y, mean + channels_last, variance

@bind("softmax", "planted")
def takes_any_axis(x, axis):
    return x
"""


def values(attempt, name="x"):
    return attempt.checker.call.inputs[name].values


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    with contextlib.closing(open_runner("mxnet", folder=tmp_path_factory.mktemp("planted"), planted=PLANTED)) as opened:
        yield opened


def test_one_nan_in_a_large_relu_input_on_paddle_shrinks_to_itself():
    x = normal(8, 16, 32, set=[{"at": [3, 7, 19], "value": "nan"}])
    attempt, _ = shrunk(shared_runner("paddle"), case("relu", {"x": x}))
    np.testing.assert_array_equal(values(attempt), np.float32([np.nan]), strict=True)
    assert not attempt.case.wrt


def test_the_length_that_reaches_a_vector_lane_stays(runner):
    attempt, _ = shrunk(runner, case("abs", {"x": normal(5, 3, 7, set=[{"at": [2, 1, 3], "value": "nan"}])}, order=0))
    x = values(attempt)
    assert x.shape == (16,)
    assert (np.isnan(x).sum(), (x == 1).sum()) == (1, 15)


def test_a_layout_stays_with_the_state_that_it_spoils(runner):
    inputs = {"x": normal(4, 3, 5, 5, layout="channels_last"), "gamma": normal(3), "beta": normal(3)}
    attempt, failure = shrunk(runner, case("batch_norm", inputs, attrs={"eps": 1e-3, "momentum": 0.5}))
    assert failure.check == "running_mean"
    assert attempt.checker.call.inputs["x"].layout == "channels_last"
    assert values(attempt).size == 2, "one element per channel would be a special case of its own"
    assert not attempt.case.model.attrs


def test_coupled_axes_shrink_together_and_only_the_attribute_that_matters_stays(runner):
    inputs = {"x": normal(2, 4, 9, 8), "weight": normal(6, 2, 3, 3), "bias": normal(6)}
    attrs = {"stride": 2, "padding": 1, "dilation": 3, "groups": 2}
    attempt, _ = shrunk(runner, case("conv2d", inputs, attrs=attrs))
    assert {name: spec.shape for name, spec in attempt.case.inputs.items()} == {"x": (1,) * 4, "weight": (1,) * 4}
    assert attempt.case.model.attrs == {"dilation": 2}


def test_a_crash_shrinks_to_the_value_that_causes_it(runner):
    attempt, failure = shrunk(runner, case("exp", {"x": normal(4, 6, set=[{"at": [2, 5], "value": -123.456}])}))
    assert failure.verdict == "crash"
    assert values(attempt).tolist() == [-120]


def test_a_hang_shrinks(runner):
    runner.timeout = 0.3
    try:
        attempt, failure = shrunk(runner, case("sin", {"x": [1] * 8}, order=0))
    finally:
        runner.timeout = 120
    assert failure.verdict == "timeout"
    assert values(attempt).size <= 2


def test_another_exception_is_another_failure(runner):
    attempt, _ = shrunk(runner, case("cos", {"x": normal(5, 4)}))
    assert attempt.reply.message == "ValueError: cannot take 3 elements"


def test_invalid_input_stays_invalid_for_the_same_reason(runner):
    attempt, _ = shrunk(runner, case("softmax", {"x": normal(4, 5)}, attrs={"axis": 2}, expect="error"))
    assert values(attempt).size == 1
    assert attempt.case.attrs["axis"] >= values(attempt).ndim


def test_input_that_is_invalid_on_the_authors_word_alone_is_left_as_it_is(runner):
    attempt, _ = shrunk(runner, case("softmax", {"x": normal(4, 5)}, expect="error"))
    assert values(attempt).shape == (4, 5)


def test_a_gradient_keeps_only_the_input_that_it_is_by():
    inputs = {"a": {"shape": [3, 5], "values": 1e30}, "b": normal(3, 5)}
    attempt, _ = shrunk(shared_runner("paddle"), case("hypot", inputs), "grad:a")
    assert (attempt.case.wrt, values(attempt, "a").shape) == (("a",), (1,))
    assert (attempt.checker.call.upstream.values == 1).all()


def test_with_no_time_the_case_still_fails(runner):
    attempt = attempt_at(runner, case("cos", {"x": normal(5, 4)}))
    shrinker = Shrinker(runner, attempt, Failure.of(attempt, "call"), 0)
    assert shrinker.shrink().failing == ["call"]
    assert not shrinker.finished


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.lists(st.integers(1, 4), min_size=4, max_size=4), st.integers(1, 2))
def test_every_cut_is_a_valid_and_smaller_case(lengths, order):
    batch, rows, inner, columns = lengths
    (loaded,) = load_cases(
        [case("matmul", {"a": normal(batch, rows, inner), "b": normal(inner, columns)}, order=order)]
    )
    draft = Draft.of(loaded)

    def measure(one):
        return [sum(getattr(tensor.values, key) for tensor in one.inputs.values()) for key in ("size", "ndim")]

    for other in (*shorter(draft), *flatter(draft)):
        assert other.case().call().upstream.values.shape == other.case().shape
        assert measure(other) < measure(draft)
