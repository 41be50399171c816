"""What is there for speed changes no row."""

from unittest import mock

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.judge.referee import Referee
from harness.judge.screening import Screen
from harness.judge.stacking import evaluate_together
from support import case, correctly_rounded

SHAPES = st.lists(st.integers(1, 5), min_size=2, max_size=4) | st.just([3, 2, 6000])


def disturbed(referee, units, seed):
    reply, random = correctly_rounded(Referee(referee.op, referee.call)), np.random.default_rng(seed)
    for check, tensor in reply.outputs.items():
        factor = 1 + units * np.finfo(tensor.values.dtype).eps * random.uniform(-1, 1, tensor.values.shape)
        reply.outputs[check] = tensor._replace(values=(tensor.values * factor).astype(tensor.values.dtype))
    return reply


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.sampled_from(["batch_norm", "elu", "tanh", "relu", "hardswish"]),
    SHAPES,
    st.sampled_from(["float16", "float32", "float64"]),
    st.sampled_from([0, 3, 10, 300]),
    st.sampled_from([1, 0.8]),
    st.integers(1, 2),
)
def test_rows_are_those_of_the_general_path_alone(op, shape, dtype, units, density, order):
    inputs = {"x": {"shape": shape, "random": "normal", "density": density}}
    if op == "batch_norm":
        inputs["gamma"] = {"shape": shape[1:2], "random": "normal"}
    cases = load_cases([case(op, inputs, dtype=dtype, order=order, matrix={"seed": [0, 1, 2, 3]})])
    together = [Referee(one.op, one.call()) for one in cases]
    evaluate_together(referee.reading() for referee in together)
    for seed, referee in enumerate(together[:2]):
        reply = disturbed(referee, units, seed)
        with mock.patch.object(Screen, "run"):
            alone = Referee(referee.op, referee.call).judge(reply).rows
        assert repr(referee.judge(reply).rows) == repr(alone)
        referee.judge(disturbed(referee, 1000, seed))  # another target uses up all the samples
        assert repr(referee.judge(reply).rows) == repr(alone)


def test_batch_norms_of_one_signature_share_an_evaluation():
    cases = load_cases(
        [case("batch_norm", {"x": {"shape": [4, 3], "random": "normal"}}, matrix={"seed": [0, 1, 2, 3]})]
    )
    readings = [Referee(one.op, one.call()).reading() for one in cases]
    evaluate_together(readings)
    assert all(reading.expectation.samples == 2 for reading in readings)
