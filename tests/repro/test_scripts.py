"""Scripts hand the framework what the adapter handed it, and are made from the binding that ran."""

import ast
import contextlib
import re
from collections import defaultdict
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from harness.cases.load import load_cases
from harness.protocol.dtypes import DTYPES, FLOATS, rounded
from harness.repro.failure import Failure
from harness.repro.proving import proven_script
from harness.repro.script.literals import Literals
from harness.repro.script.wrapping import wrapped
from scripting import attempt_at, open_runner, run_scripts, script_for, shared_runner
from support import ROOT, case, normal


@cache
def ordinary_cases():
    """By operator, the first few small float32 ones of the bundled suite."""
    found = defaultdict(list)
    for one in load_cases([ROOT / "cases"]):
        if one.dtype == "float32" and one.shape and 0 < one.size < 2000 and len(found[one.op.name]) < 4:
            found[one.op.name].append(one)
    return found


NORM = {"gamma": [2, 3, 4], "beta": [1, 0, -1]}
ARRANGEMENTS = [
    case("relu", {"x": normal(4, 5, density=0.5)}, matrix={"inputs.x.storage": ["coo", "csr", "row_sparse"]}),
    case("elu", {"x": normal(2, 3, 4)}, order=2, matrix={"inputs.x.layout": ["strided", "channels_last"]}),
    case("elu", {"x": 0.5}),
    case("relu", {"x": normal(2, 0)}),
    case("relu", {"x": {"values": [[0, 0]], "storage": "coo"}}),
    case("relu", {"x": normal(30, 9)}),
    case("batch_norm", {"x": normal(4, 3, 2, layout="channels_last"), **NORM}, dtype=["float16", "bfloat16"]),
    case("batch_norm", {"x": normal(6, 3, storage="coo", density=0.7), **NORM}, attrs={"training": False}),
]


def assert_scripts_agree(runner, attempts, folder):
    """The script of a check that passes must find the values that the worker found."""
    scripts = []
    for attempt in attempts:
        passing = [check for check in attempt.results.comparisons if attempt.results.rows[check].verdict == "pass"]
        scripts += [script_for(runner, attempt, check) for check in passing[-1:]]
    ran = run_scripts(runner, scripts, folder)
    assert ran
    for status, output, text in ran:
        assert status == 0, text + output
    return [one.text for one in ran]


@pytest.mark.parametrize("label", ["torch", "tensorflow", "paddle", "mxnet", "onnxruntime", "caffe2", "paddle@1.8.5"])
def test_each_operator_and_arrangement_gives_the_workers_values(tmp_path, label):
    runner = shared_runner(label)
    attempts = [runner.run(one) for written in ARRANGEMENTS for one in load_cases([written])]
    for op in sorted(runner.description["bindings"]):
        supported = (attempt for attempt in map(runner.run, ordinary_cases()[op]) if attempt.results.comparisons)
        attempts += filter(None, [next(supported, None)])
    texts = assert_scripts_agree(runner, attempts, tmp_path)
    assert len(texts) > len(runner.description["bindings"]) * 0.8
    assert sum("def " in text for text in texts) <= len(texts) / 10, "bindings fold into plain calls"


@pytest.mark.parametrize(
    ("label", "mode"), [("jax", "jax.vjp"), ("jax:jit", "jax.jit"), ("tensorflow:xla", "jit_compile=True")]
)
def test_a_script_runs_in_the_targets_mode(tmp_path, label, mode):
    with contextlib.closing(open_runner(label)) as runner:
        attempt = attempt_at(runner, case("multiply", {"a": normal(3), "b": normal(3)}, order=2))
        assert mode in assert_scripts_agree(runner, [attempt], tmp_path)[0]


def test_a_layout_reaches_the_framework(tmp_path):
    planted = "@bind('relu', 'planted')\ndef relu(x):\n    return x * 0 + x.stride()[1]\n"
    with contextlib.closing(open_runner("torch", folder=tmp_path, planted=planted)) as runner:
        written = case("relu", {"x": {"shape": [1, 2, 3], "values": 3}}, order=0)
        cases = load_cases([written | {"matrix": {"inputs.x.layout": ["contiguous", "strided", "channels_last"]}}])
        ran = run_scripts(runner, [script_for(runner, runner.run(one), "y") for one in cases], tmp_path)
    assert [one.status for one in ran] == [0, 1, 1]
    assert "[[[6. 6. 6.]" in ran[1].output and "[[[1. 1. 1.]" in ran[2].output


AWKWARD = """
import functools, math
import mxnet as mx
from mxnet.ndarray import tanh as squash

SLOPES = {"low": 0.25, "high": 4}

def times(x, factor=SLOPES["high"]):
    return x * factor

def made_by_a_factory(native):
    return lambda x: native(x)

bind("exp", "planted")(made_by_a_factory(mx.nd.exp)); bind("sin", "planted")(lambda x: mx.nd.sin(x))
bind("cos", "planted")(functools.partial(lambda x, native: native(x), native=mx.nd.cos))

@bind("tanh", "planted")
def looping(x):
    parts = [times(x, SLOPES["low"]) for _ in range(int(math.sqrt(16)))]
    first, *others = parts
    for part in others:
        first = first + part
    return squash(first)

@bind("abs", "planted")
def by_value(x):
    if x.asnumpy().max() > 0:
        return times(mx.nd.abs(x)) * SLOPES["low"]
    return -x

class Square(mx.autograd.Function):
    '''A docstring whose first line is so long that, were it copied, it would have to be wrapped, as code is, at a
    comma.'''

    def forward(self, x):
        self.save_for_backward(x)
        return x * x

    def backward(self, upstream):
        return times(self.saved_tensors[0], 2) * upstream

@bind("square", "planted")
def with_its_own_gradient(x):
    return Square()(x)
"""


def test_bindings_are_traced_and_what_the_framework_subclasses_is_copied(tmp_path):
    ops = ["exp", "sin", "cos", "tanh", "abs", "square"]
    with contextlib.closing(open_runner("mxnet", folder=tmp_path, planted=AWKWARD)) as runner:
        attempts = [attempt_at(runner, case(op, {"x": [-1, 0.5]})) for op in ops]
        assert not any(attempt.failing for attempt in attempts)
        texts = dict(zip(ops, assert_scripts_agree(runner, attempts, tmp_path), strict=True))
    for op in ("exp", "sin", "cos"):
        assert re.search(rf"y = mx.nd(array)?.{op}\(x\)\n", texts[op])
    assert [op for op in ops if "def " in texts[op]] == ["square"]
    assert texts["tanh"].count("x * 0.25") == 4


def test_attributes_are_folded_into_the_native_call():
    runner = shared_runner("torch")
    attempt = attempt_at(
        runner, case("batch_norm", {"x": normal(4, 3), **NORM}, attrs={"fix_gamma": True, "momentum": 0.75})
    )
    text = script_for(runner, attempt, "y").text
    assert "\ny = F.batch_norm(x, running_mean, running_var, None, beta, True, 0.25, 1e-05)\n" in text


@pytest.mark.parametrize(
    ("op", "x", "valid", "invalid"),
    [
        ("relu", [0, 1], [[0, 1], [1, 1], [0.5, 1]], [[1.1, 1], [0, 1.1]]),
        ("max", [2, 1, 2], [[1, 0, 0], [0, 0, 1], [0.5, 0, 0.5]], [[1, 0, 1], [0.5, 0.5, 0]]),
    ],
)
def test_any_valid_gradient_at_a_kink_or_a_tie_passes_the_script(tmp_path, op, x, valid, invalid):
    planted = f"bind({op!r}, 'planted')(lambda x, **_: x.{op}() * 3)"
    with contextlib.closing(open_runner("mxnet", folder=tmp_path, planted=planted)) as runner:
        script = script_for(runner, attempt_at(runner, case(op, {"x": x}, upstream=1)), "grad:x")
    for gradient in valid + invalid:
        text = re.sub(r"(?s).*\nactual = [^\n]*", f"actual = np.array({gradient})", script.text)
        with pytest.raises(SystemExit, match=str(int(gradient in invalid))):
            exec(text, {"np": np})


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(sorted(FLOATS)), st.data())
def test_literals_are_exact_however_they_are_wrapped(dtype, data):
    shape = data.draw(arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=6))
    values = rounded(data.draw(arrays.arrays(DTYPES[dtype].carrier, shape)), dtype)
    literals = Literals()
    line = "x = " + literals.array("x", values)
    assert ast.dump(ast.parse(wrapped(line))) == ast.dump(ast.parse(line))
    names = {"np": np, "data": literals.stored}
    exec(wrapped(line), names)
    np.testing.assert_array_equal(rounded(names["x"], dtype), values, strict=True)
    assert np.array_equal(np.signbit(names["x"])[values == 0], np.signbit(values)[values == 0])


def test_large_regular_arrays_are_expressions_and_others_are_stored():
    literals, spike = Literals(), np.ones((500, 40), np.float32)
    spike[7, 3] = np.nan
    for regular in (spike, np.full(10**6, 0.1, np.float32), np.resize(np.float32([1, -1, 2]), 5000)):
        text = literals.array("x", regular)
        assert len(text) < 100
        np.testing.assert_array_equal(eval(text, {"np": np}), regular, strict=True)
    assert not literals.stored
    assert literals.array("x", np.arange(500.0)) == "data['x']"


@pytest.mark.parametrize("target", ["mxnet", "onnxruntime"])
def test_bfloat16_reaches_a_script_where_numpy_cannot_carry_it(target):
    runner = shared_runner(target)
    attempt = attempt_at(runner, case("sign", {"x": ["nan", 1]}, dtype="bfloat16", order=0))
    assert proven_script(runner, attempt, Failure.of(attempt, attempt.failing[0])).holds
