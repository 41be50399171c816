"""What is there for speed changes no row."""

from unittest import mock

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.common.shipped import CASES
from harness.judge.checker import Checker
from harness.judge.screening import Screen
from harness.judge.stacking import evaluate_together
from harness.ops import sums
from harness.protocol.dtypes import FLOATS, limits
from support import case, correctly_rounded

SHAPES = st.lists(st.integers(1, 5), min_size=2, max_size=4) | st.just([3, 2, 6000])


def disturbed(checker, units, seed):
    reply, random = correctly_rounded(Checker(checker.op, checker.call)), np.random.default_rng(seed)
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
    together = [Checker(one.op, one.call()) for one in cases]
    evaluate_together(checker.reference() for checker in together)
    for seed, checker in enumerate(together[:2]):
        reply = disturbed(checker, units, seed)
        with mock.patch.object(Screen, "run"):
            alone = Checker(checker.op, checker.call).judge(reply).rows
        assert repr(checker.judge(reply).rows) == repr(alone)
        checker.judge(disturbed(checker, 1000, seed))  # another target uses up all the samples
        assert repr(checker.judge(reply).rows) == repr(alone)


def test_batch_norms_of_one_signature_share_an_evaluation():
    cases = load_cases(
        [case("batch_norm", {"x": {"shape": [4, 3], "random": "normal"}}, matrix={"seed": [0, 1, 2, 3]})]
    )
    references = [Checker(one.op, one.call()).reference() for one in cases]
    evaluate_together(references)
    assert all(reference.expectation.samples == 2 for reference in references)


def spoiled(checker, random):
    """A perfect reply with one element of each output changed, in a way that some rule of the judge is about."""
    reply = correctly_rounded(Checker(checker.op, checker.call))
    for check, tensor in reply.outputs.items():
        if tensor.values.size and tensor.dtype in FLOATS:
            values = tensor.values.copy()
            special = np.flatnonzero(~np.isfinite(values) | (values == 0))
            at = random.choice(special) if special.size and random.random() < 0.7 else random.integers(values.size)
            old, eps = values.flat[at], limits(tensor.dtype).eps
            values.flat[at] = random.choice([-old, 0, 1, np.nan, np.inf, old * (1 + 3 * eps), old * (1 + 12 * eps)])
            reply.outputs[check] = tensor._replace(values=values)
    return reply


@np.errstate(all="ignore")
def test_a_shared_screen_changes_no_row_of_any_kind_of_bundled_case():
    random, screen, compared = np.random.default_rng(0), Screen(), []
    for one in load_cases([CASES])[::11]:
        if one.shape is not None and one.size < 50_000:
            checker = Checker(one.op, one.call(), one.alternatives)
            replies = [
                correctly_rounded(Checker(one.op, checker.call)),
                spoiled(checker, random),
                spoiled(checker, random),
            ]
            compared += [(one, checker, reply, checker.compare(reply, screen)) for reply in replies]
    screen.run()
    cleared = [check in rows for entries in screen.entries.values() for rows, check, *_ in entries]
    assert 0.3 < np.mean(cleared) < 0.9
    verdicts = set()
    for one, checker, reply, comparisons in compared:
        thorough = Checker(one.op, checker.call, one.alternatives)
        thorough.reference().take_all_samples()
        with mock.patch.object(Screen, "run"):
            alone = thorough.judge(reply).rows
        assert repr(checker.results(reply, comparisons).rows) == repr(alone), one.id
        verdicts.update(row.verdict for row in alone.values())
    assert verdicts >= {"pass", "imprecise", "wrong", "inconclusive"}


@np.errstate(all="ignore")
def test_a_large_sum_has_the_bound_of_a_small_one():
    (loaded,) = load_cases([case("batch_norm", {"x": {"shape": [6, 5, 70], "random": "normal", "mean": 3}})])
    small, large = (Checker(loaded.op, loaded.call()).reference() for _ in range(2))
    small.take_all_samples()
    with mock.patch.object(sums, "_NOT_COPIED_FROM", 1):
        large.take_all_samples()
    for output in small.expectation.values:
        np.testing.assert_allclose(large.expectation.bound(output), small.expectation.bound(output), rtol=1e-6)
