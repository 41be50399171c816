"""The judge walks what is due, and holds each result to its own precision."""

import numpy as np
import pytest

import harness
from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.ops.application import Application
from harness.ops.definition import REGISTRY, Output, Tensor, operator
from harness.protocol.checks import CheckKind, parse_check
from support import case, checks, correctly_rounded, normal, planted

BINDINGS = """
import mxnet as mx

@bind("batch_norm", "planted")
def only_y(x, gamma, beta, running_mean, running_var, training, eps, momentum, fix_gamma):
    return mx.nd.BatchNorm(x, gamma, beta, running_mean, running_var, eps=eps, fix_gamma=False, use_global_stats=True)

@bind("relu", "planted")
def one_too_many(x):
    return mx.nd.relu(x), x * 7
"""


@pytest.fixture
def square_and_sum():
    @operator(further_outputs=[Output("sum", shape=lambda call: ())])
    def square_and_sum(x: Tensor) -> dict:
        return {"y": x * x, "sum": x.sum()}

    yield
    del REGISTRY["square_and_sum"]


def checker_of(*arguments, **keys):
    (loaded,) = load_cases([case(*arguments, **keys)])
    return Checker(loaded.op, loaded.call())


def failing(checker, reply):
    return {check: row.cause for check, row in checker.judge(reply).rows.items() if row.verdict != "pass"}


def test_a_missing_or_an_extra_result_fails(tmp_path):
    inputs = {"x": normal(4, 3), "gamma": normal(3), "beta": normal(3)}
    with planted(tmp_path, "mxnet", BINDINGS) as lane:
        short = checks(lane, case("batch_norm", inputs, attrs={"training": False}, order=0))
        long = checks(lane, case("relu", {"x": [1, -1]}))
    assert short["y"].verdict == "pass"
    assert [(short[name].verdict, short[name].cause) for name in ("running_mean", "running_var")] == [
        ("wrong", "missing")
    ] * 2
    assert [(row.verdict, row.cause) for row in long.values() if row.verdict != "pass"] == [("wrong", "extra")]


def test_a_second_output_has_its_own_row_and_its_share_of_the_gradient(square_and_sum):
    checker = checker_of("square_and_sum", {"x": [1, 2]}, upstream=[1, 1])
    reply = correctly_rounded(checker)
    seed = float(checker.call.upstreams["sum"].values)
    np.testing.assert_allclose(reply.outputs["grad:x"].values, [2 + seed, 4 + seed], rtol=1e-6)
    assert failing(checker, reply) == {}
    reply.outputs["sum"] = reply.outputs["sum"]._replace(values=np.array(7, np.float32))
    assert failing(checker, reply) == {"sum": "values"}
    del reply.outputs["sum"]
    assert failing(checker, reply) == {"sum": "missing"}


def test_a_reference_may_not_return_what_it_does_not_declare():
    @operator()
    def undeclared(x: Tensor) -> dict:
        return {"y": x, "second": x}

    with pytest.raises(TypeError, match="returns y, second, but it declares y"):
        Application(REGISTRY.pop("undeclared"))(x=np.ones(2))


def test_applications_chain_and_broadcast():
    add, relu = (
        Application(checker_of(op, inputs).op) for op, inputs in [("add", {"a": 1, "b": 1}), ("relu", {"x": 1})]
    )
    y = relu(x=add(a=np.array([[1.0], [-5.0]]), b=np.array([1.0, 2.0]))["y"])["y"]
    assert y.tolist() == [[2, 3], [0, 0]]


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_a_coarse_operand_does_not_widen_the_bound_of_a_finer_result(dtype):
    zeros = {"shape": [8], "values": 0, "dtype": "float16"}
    checker = checker_of("add", {"a": normal(8, dtype="float32"), "b": zeros}, dtype=dtype)
    reply = correctly_rounded(checker)
    assert failing(checker, reply) == {}  # with the gradient of b rounded to float16
    for check in ("y", "grad:a"):
        reply.outputs[check] = reply.outputs[check]._replace(values=reply.outputs[check].values * np.float32(1.003))
    assert failing(checker, reply) == {"y": "values", "grad:a": "values"}


def test_values_in_a_wrong_dtype_are_still_measured():
    checker = checker_of("relu", {"x": [1, 2]})
    reply = correctly_rounded(checker)
    reply.outputs["y"] = reply.outputs["y"]._replace(values=np.array([12345.0, 2.0]), dtype="float64")
    row = checker.judge(reply).rows["y"]
    assert (row.cause, row.got, row.want) == ("dtype", 12345, 1)


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [("y", CheckKind.OUTPUT, "y"), ("grad2:x", CheckKind.GRAD2, "x"), ("saved", CheckKind.SAVED, "")],
)
def test_a_check_is_its_text(text, kind, name):
    check = parse_check(text)
    assert (check, check.kind, check.name) == (text, kind, name)


@pytest.mark.parametrize(
    "written",
    ["[9007199254740993, 1]", "[9007199254740993, 1.0]", "{values: [0, 1], set: {at: 0, value: 9007199254740993}}"],
)
def test_a_whole_number_beyond_a_float_loads_exactly(tmp_path, written):
    file = tmp_path / "big.yaml"
    file.write_text(f"{{id: big, op: embedding, expect: error, inputs: {{weight: [[1]], indices: {written}}}}}")
    (loaded,) = load_cases([file])
    assert loaded.call().inputs["indices"].values.tolist() == [9007199254740993, 1]


@pytest.mark.parametrize("dtype", [np.int64, np.bool_])
def test_an_array_of_another_kind_never_silently_becomes_floating_point(dtype):
    with pytest.raises(harness.UsageError, match=np.dtype(dtype).name):
        harness.run({"op": "softmax", "inputs": {"x": np.ones(2, dtype)}}, "mxnet")
