"""A script for every kind of finding on every framework: it exits 1 with the fault, and 0 without it."""

import contextlib
from typing import NamedTuple

import pytest

from harness.judge.rows import Cause
from harness.repro.failure import Failure
from scripting import attempt_at, open_runner, run_scripts, script_for
from support import case

# Each fault is planted in elu and chosen by alpha. On positive input, relu is a correct elu.
FAULTS = """
import os, time
{imports}

def first(op):
    return next(one for one in adapter.bindings[op][::-1] if not one.when and "dense" in one.storages)

relu = {relu}

@bind("elu", "planted")
def elu(x, alpha):
    y = relu(x)
    if alpha == 2:
        return {squared}
    if alpha == 3:
        return {reshaped}
    if alpha == 4:
        return {narrowed}
    if alpha == 5:
        raise ValueError("no 5 today")
    if alpha == 6:
        os.abort()
    if alpha == 7:
        time.sleep(600)
    if alpha == 8:
        {overwrite}
    if alpha == 9:
        return {by_position}
    if alpha == 10:
        return None
    if alpha == 11:
        return y, x
    return y

@bind("negative", "planted")
def loses_the_sign(x):
    return relu(x)

@bind("sign", "planted")
def negates(x):
    return {negated}

if "batch_norm" in adapter.bindings:
    honest = first("batch_norm")

    @bind("batch_norm", "planted", conventions=honest.conventions)
    def batch_norm(gamma, eps, momentum, **others):
        if honest.channels_last == "asked":
            others["channels_last"] = False
        y, mean, variance = honest.function(gamma=gamma, eps=eps, momentum=0.5 if eps == 2e-4 else momentum, **others)
        return {keeping} if eps == 3e-4 else y, mean, variance
"""
ARITHMETIC = {
    "relu": "first('relu').function",
    "squared": "y * y",
    "negated": "x * -1.0",
    "keeping": "y * (gamma[0] * 0 + 1)",
    "overwrite": "pass",
}
SPELLINGS = {
    "torch": {
        "imports": "import torch",
        "reshaped": "y[None]",
        "narrowed": "y.half()",
        "overwrite": "x.zero_()",
        "by_position": "x * torch.arange(1, 4)",
    },
    "tensorflow": {
        "imports": "import tensorflow as tf",
        "reshaped": "y[None]",
        "narrowed": "tf.cast(y, 'float16')",
        "by_position": "x * [1.0, 2.0, 3.0]",
    },
    "paddle": {
        "imports": "import paddle",
        "reshaped": "y[None]",
        "narrowed": "y.astype('float16')",
        "overwrite": "x.zero_()",
        "by_position": "x * paddle.to_tensor([1.0, 2.0, 3.0])",
        "negated": "x * paddle.to_tensor([-1.0])",
    },
    "paddle@1.8.5": {
        "imports": "from paddle import fluid",
        "reshaped": "fluid.layers.reshape(y, [1, -1])",
        "narrowed": "y.astype('float64')",
        "overwrite": "x.set_value(x.numpy() * 0)",
        "by_position": "x * fluid.dygraph.to_variable(np.float32([1, 2, 3]), zero_copy=False)",
        "negated": "fluid.layers.scale(x, -1.0, -0.0)",
        "keeping": "y * (y * 0 + 1)",
    },
    "mxnet": {
        "imports": "import mxnet as mx",
        "relu": "mx.nd.relu",  # which has a second derivative
        "squared": "mx.nd.sin(y)",
        "reshaped": "y.reshape((1, -1))",
        "narrowed": "y.astype('float16')",
        "overwrite": "x[:] = 0",
        "by_position": "x * mx.nd.array([1, 2, 3])",
        "keeping": "y * (gamma.sum().reshape((1, 1, 1)) * 0 + 1)",
    },
    "jax": {
        "imports": "",
        "reshaped": "y[None]",
        "narrowed": "y.astype('float16')",
        "by_position": "x * np.float32([1, 2, 3])",
    },
    "onnxruntime": {
        "imports": "",
        "reshaped": "y[None]",
        "narrowed": "y.astype('float16')",
        "overwrite": "x[:] = 0",
        "by_position": "x",
        "keeping": "y",
    },
    "caffe2": {
        "imports": "",
        "squared": "y.Net().Sqr(y, 'squared')",
        "reshaped": "y.Net().ExpandDims(y, 'reshaped', dims=[0])",
        "narrowed": "y.Net().Cast(y, 'narrowed', to='double')",
        "overwrite": "x.Net().Scale(x, x, scale=0.0)",
        "by_position": "x.Net().Mul([x, x.Net().GivenTensorFill([], 'c', shape=[3], values=[1.0, 2.0, 3.0])], 'z')",
        "negated": "x.Net().Negative(x, 'z')",
        "keeping": "y.Net().Mul([y, y.Net().ConstantFill(y, 'one', value=1.0)], 'z')",
    },
}


class Finding(NamedTuple):
    case: dict
    check: str
    cause: Cause
    fixed: dict  # what makes the call one without the fault; nothing, where it should raise


def elu(alpha, x=(2, 3, 4), **keys):
    return case("elu", {"x": list(x)}, attrs={"alpha": alpha}, **{"order": 0} | keys)


def batch_norm(eps):
    inputs = {"x": {"shape": [6, 2, 3], "random": "normal", "mean": 3}, "gamma": [2, 3], "beta": [1, -1]}
    return case("batch_norm", inputs, attrs={"eps": eps})


HONEST = {"attrs": {"alpha": 1.0}}
HONEST_NORM = {"attrs": {"training": True, "eps": 1e-4, "momentum": 0.9, "fix_gamma": False}}
FINDINGS = {
    "y": Finding(elu(2), "y", Cause.VALUES, HONEST),
    "grad": Finding(elu(2, order=1), "grad:x", Cause.VALUES, HONEST),
    "grad2": Finding(elu(2, order=2), "grad2:x", Cause.VALUES, HONEST),
    "shape": Finding(elu(3), "y", Cause.SHAPE, HONEST),
    "dtype": Finding(elu(4), "y", Cause.DTYPE, HONEST),
    "raised": Finding(elu(5), "call", Cause.RAISED, HONEST),
    "crash": Finding(elu(6), "call", Cause.CRASH, HONEST),
    "crash on invalid input": Finding(elu(6, expect="error"), "call", Cause.CRASH, {"attrs": {"alpha": 5.0}}),
    "timeout": Finding(elu(7), "call", Cause.TIMEOUT, HONEST),
    "unchanged": Finding(elu(8), "unchanged", Cause.MODIFIED, HONEST),
    "unequal": Finding(elu(9, ["nan"] * 3, order=1), "grad:x", Cause.UNEQUAL_DERIVATIVES, HONEST),
    "missing": Finding(elu(10), "y", Cause.MISSING, HONEST),
    "extra": Finding(elu(11), "extra1", Cause.EXTRA, HONEST),
    "accepted": Finding(elu(1, expect="error"), "y", Cause.ACCEPTED, {}),
    "zero's sign": Finding(case("negative", {"x": [0]}, order=0), "y", Cause.ZERO_SIGN, {"op": "sign"}),
    "state": Finding(batch_norm(2e-4), "running_mean", Cause.VALUES, HONEST_NORM),
    "saved": Finding(batch_norm(3e-4), "saved", Cause.SAVED, HONEST_NORM),
}
# What a framework cannot get wrong: it has no such derivative, no batch norm, or immutable tensors.
IMPOSSIBLE = {
    "tensorflow": {"unchanged"},
    "jax": {"unchanged", "state", "saved"},
    "onnxruntime": {"grad", "grad2", "unequal", "saved"},
    "caffe2": {"grad2"},
}


@pytest.mark.parametrize("label", SPELLINGS)
def test_scripts_exit_1_with_each_fault_and_0_without(tmp_path, label):
    findings = {name: one for name, one in FINDINGS.items() if name not in IMPOSSIBLE.get(label, ())}
    scripts = []
    planted = FAULTS.format(**ARITHMETIC | SPELLINGS[label])
    with contextlib.closing(open_runner(label, folder=tmp_path, planted=planted)) as runner:
        for name, (one_case, check, cause, fixed) in findings.items():
            attempt = attempt_at(runner, one_case, 0.2 if cause is Cause.TIMEOUT else None)
            failure = Failure.of(attempt, check)
            assert failure and failure.cause is cause, (name, attempt.results.rows)
            script = script_for(runner, attempt, check)
            refusing = script._replace(text=script.text.replace("try:\n", "try:\n    raise ValueError\n"))
            scripts += [script, script_for(runner, attempt, check, **fixed) if fixed else refusing]
    ran = run_scripts(runner, scripts, tmp_path)
    for name, faulty, fixed in zip(findings, ran[::2], ran[1::2], strict=True):
        assert (faulty.status, fixed.status) == (1, 0), f"{name}\n{faulty.text}{faulty.output}{fixed.output}"
        assert ("Traceback" in faulty.output) == (name == "raised"), f"{name}\n{faulty.text}{faulty.output}"
        assert "expected" in faulty.output and ("actual" in faulty.output or name in ("raised", "timeout")), name
