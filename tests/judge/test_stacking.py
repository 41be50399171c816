"""A reference that is evaluated for a stack gives each member what it would get alone, to the bit."""

import dataclasses
from functools import cache

import numpy as np
import pytest

from harness.cases.load import load_cases
from harness.common.shipped import CASES
from harness.judge.checker import Checker
from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.stacking import evaluate_together
from harness.ops import operators


@cache
def bundled():
    return [case for case in load_cases([CASES]) if case.op.stacks and case.shape is not None and case.size < 4096]


def with_seed(case, seed):
    return dataclasses.replace(case, model=case.model.model_copy(update={"seed": seed}))


def one_by_one(reference, samples):
    evaluator = Evaluator(reference.evaluator.application, reference.call)
    evaluator.stackable = False
    expectation = Expectation(evaluator)
    while expectation.samples < samples:
        expectation.refine()
    return expectation


def assert_same(got, want, case):
    for output in want.values:
        np.testing.assert_array_equal(got.values[output], want.values[output], f"{case.id} {output}")
        np.testing.assert_array_equal(got.bound(output), want.bound(output), f"{case.id} {output}")


@pytest.mark.parametrize("op", sorted(name for name, op in operators().items() if op.stacks))
@np.errstate(all="ignore")
def test_stacks_of_calls_and_of_samples(op):
    stacked = 0
    for case in [case for case in bundled() if case.op.name == op][:: 4 if op == "batch_norm" else 1]:
        references = [Checker(case.op, with_seed(case, seed).call()).reference() for seed in range(4)]
        evaluate_together(references)
        if "expectation" in vars(references[2]):  # else some intermediate needed a wider type
            stacked += 1
            assert_same(references[2].expectation, one_by_one(references[2], 2), case)
            alone = Checker(case.op, references[2].call).reference()
            alone.expectation.refine()
            assert_same(alone.expectation, references[2].expectation, case)
    assert stacked >= 50
