"""Whole numbers are exact, whatever their size."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.ops.definition import ANY_DTYPE, REGISTRY, Output, Tensor, operator
from harness.ops.promotion import promoted
from harness.protocol.calls import Reply, TensorData
from harness.protocol.checks import Y
from harness.protocol.dtypes import INTEGERS
from support import case, checks, correctly_rounded


def checker_of(op, inputs, **keys):
    (loaded,) = load_cases([case(op, inputs, **keys)])
    return Checker(loaded.op, loaded.call())


def row_for(checker, values, dtype):
    reply = Reply()
    reply.outputs[Y] = TensorData(np.array(values, dtype), dtype)
    return checker.judge(reply).rows[Y]


def wrapped(number, dtype):
    info = np.iinfo(dtype)
    return (number - info.min) % 2**info.bits + info.min


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data(), st.sampled_from(INTEGERS))
def test_a_product_wraps_and_one_less_is_wrong(data, dtype):
    a, b = (data.draw(st.integers(np.iinfo(dtype).min, np.iinfo(dtype).max)) for _ in range(2))
    checker = checker_of("multiply", {"a": [a], "b": [b]}, dtype=dtype)
    assert row_for(checker, [wrapped(a * b, dtype)], dtype).verdict == "pass"
    assert row_for(checker, [wrapped(a * b - 1, dtype)], dtype).verdict == "wrong"


def test_a_message_has_the_digits_that_a_float_lacks():
    row = row_for(checker_of("multiply", {"a": [2**53 + 1], "b": [1]}, dtype="int64"), [2**53], "int64")
    assert "9007199254740992, not 9007199254740993" in row.message


def test_a_division_by_zero_may_give_anything_but_a_crash():
    checker = checker_of("floor_divide", {"a": [7, -7], "b": [0, 2]}, dtype="int32")
    assert [row_for(checker, got, "int32").verdict for got in ([123, -4], [0, -3])] == ["pass", "wrong"]


@pytest.mark.parametrize(
    ("op", "b", "failure", "verdict"),
    [
        ("floor_divide", 0, "raised", "alternative"),
        ("floor_divide", 0, "crash", "crash"),
        ("floor_divide", 2, "raised", "raised"),
        ("multiply", 2, "raised", "alternative"),
        ("multiply", 1, "raised", "raised"),
    ],
)
def test_only_an_overflow_or_a_division_by_zero_may_be_refused(op, b, failure, verdict):
    reply = Reply()
    reply.failure = failure
    assert checker_of(op, {"a": [100], "b": [b]}, dtype="int8").judge(reply).rows["call"].verdict == verdict


@pytest.mark.parametrize(
    ("dtypes", "common"),
    [
        (("int8", "uint8"), "int16"),
        (("int32", "int64"), "int64"),
        (("bool", "uint8"), "uint8"),
        (("int64", "float16"), "float16"),
        (("float16", "bfloat16"), "float32"),
        (("bfloat16", "float64"), "float64"),
    ],
)
def test_promotion(dtypes, common):
    assert promoted(dtypes) == common
    inputs = {name: {"values": [1, 1], "dtype": dtype} for name, dtype in zip("ab", dtypes, strict=True)}
    assert {row.verdict for row in checks("torch", case("multiply", inputs)).values()} == {"pass"}


def test_outputs_may_depend_on_attributes_and_their_shapes_on_values():
    counts = Output("count", shape=lambda call: (), dtypes=("int64",), when=lambda call: call.counted)

    @operator(kinds=ANY_DTYPE, exact=True, shapes_from_values=True, further_outputs=[counts])
    def positives(x: Tensor, *, counted: bool = False) -> dict:
        return {"y": x[x > 0]} | ({"count": np.count_nonzero(x > 0)} if counted else {})

    try:
        for attrs, due in (({}, ["y", "grad:x"]), ({"counted": True}, ["y", "count", "grad:x"])):
            checker = checker_of("positives", {"x": [1, -2, 3]}, attrs=attrs)
            assert checker.call.upstream.values.shape == (2,)
            rows = checker.judge(correctly_rounded(checker)).rows
            assert {check: row.verdict for check, row in rows.items()} == dict.fromkeys([*due, "unchanged"], "pass")
    finally:
        del REGISTRY["positives"]
