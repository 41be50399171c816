"""Comparisons and bits, held to Python's own numbers."""

import itertools
import math
import operator

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.protocol.dtypes import INTEGERS, rounded
from planting import fault, uncaught
from support import case, reference

FLOATS = [math.nan, math.inf, -math.inf, 0.0, -0.0, 1.5, -2.0]
PREDICATES = {
    "equal": operator.eq,
    "not_equal": operator.ne,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "logical_and": lambda a, b: bool(a and b),
    "logical_or": lambda a, b: bool(a or b),
    "logical_xor": lambda a, b: bool(a) != bool(b),
}
TESTS = {
    "logical_not": operator.not_,
    "isnan": math.isnan,
    "isinf": math.isinf,
    "isfinite": math.isfinite,
    "signbit": lambda x: math.copysign(1, x) < 0,
}
BITS = {"bitwise_and": operator.and_, "bitwise_or": operator.or_, "bitwise_xor": operator.xor, "gcd": math.gcd}


def y_of(op, inputs, dtype="float32", **attrs):
    return reference(case(op, inputs, dtype=dtype, attrs=attrs))[0]["y"]


@pytest.mark.parametrize("op", PREDICATES)
@pytest.mark.parametrize(("dtype", "numbers"), [("float32", FLOATS), ("int64", [2**53, 2**53 + 1, -(2**63), 0])])
def test_a_predicate_of_every_pair(op, dtype, numbers):
    a, b = map(list, zip(*itertools.product(numbers, repeat=2), strict=True))
    assert y_of(op, {"a": a, "b": b}, dtype).tolist() == list(map(PREDICATES[op], a, b))


@pytest.mark.parametrize("op", TESTS)
def test_a_test_of_every_kind_of_number(op):
    assert y_of(op, {"x": FLOATS}).tolist() == list(map(TESTS[op], FLOATS))


@pytest.mark.parametrize("quantifier", [any, all])
def test_a_quantifier(quantifier):
    rows = [list(row) for row in itertools.product(FLOATS, repeat=2)]
    assert y_of(quantifier.__name__, {"x": rows}, axis=-1).tolist() == list(map(quantifier, rows))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.data(), st.sampled_from(INTEGERS), st.integers(0, 127))
def test_bits_are_pythons_wrapped_around(data, dtype, places):
    info = np.iinfo(dtype)
    a, b = (data.draw(st.integers(info.min, info.max)) for _ in range(2))
    calls = [(op, {"a": a, "b": b}, function(a, b)) for op, function in BITS.items()]
    calls += [("left_shift", {"a": a, "b": places}, a << places), ("right_shift", {"a": a, "b": places}, a >> places)]
    for op, inputs, exact in [*calls, ("bitwise_not", {"x": a}, ~a)]:
        assert int(rounded(y_of(op, inputs, dtype), dtype)) == (exact - info.min) % 2**info.bits + info.min, op


FAULTS = {
    "NaN compares": fault("less_equal", "~torch.gt(a, b)"),
    "through float32": fault("equal", "a.float() == b.float()"),
    "minus zero is positive": fault("signbit", "x < 0"),
    "a sum cancels": fault("any", "x.sum(axis, keepdim=keepdims) != 0"),
    "the count wraps": fault("left_shift", "a << (b % (8 * a.element_size()))"),
    "a shift truncates": fault("right_shift", "a.sign() * (a.abs() >> b)"),
}


def test_the_bundled_cases_catch_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
