"""What adapters hand to the passes, and what they make of the results."""

import contextlib
import re

import numpy as np
import pytest

from harness.cases.load import load_cases
from harness.judge.rows import Cause
from harness.protocol.calls import TensorData
from scripting import attempt_at, open_runner, run_scripts, script_for
from support import ROOT, case

TORCH = """
import torch

class Relu(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, alpha):
        ctx.positive, ctx.alpha = x > 0, alpha
        return x.relu()

    @staticmethod
    def backward(ctx, upstream):
        if ctx.alpha == 2:
            return upstream.mul_(ctx.positive).mul_(-1).neg(), None
        return upstream * ctx.positive * (upstream.stride(-1) if ctx.alpha == 3 else 1), None

@bind("elu", "planted")
def elu(x, alpha):
    if alpha == 4:
        return x.relu() * 1.015
    return x.detach() if alpha == 5 else Relu.apply(x, alpha)
"""


@pytest.fixture(scope="module")
def torch(tmp_path_factory):
    with contextlib.closing(open_runner("torch", folder=tmp_path_factory.mktemp("torch"), planted=TORCH)) as runner:
        yield runner


def elu(alpha, x=(2, 3), **keys):
    return case("elu", {"x": x if isinstance(x, dict) else list(x)}, attrs={"alpha": alpha}, **keys)


def test_an_upstream_gradient_has_its_layout(torch):
    for layout, verdict in (("contiguous", "pass"), ("strided", "wrong")):
        attempt = attempt_at(torch, elu(3, upstream={"values": [1, 2], "layout": layout}))
        assert attempt.results.rows["grad:x"].verdict == verdict


def test_an_overwritten_upstream_a_bias_and_a_lost_gradient_fail_and_so_do_their_scripts(torch, tmp_path):
    many = {"shape": [2000], "random": "normal", "mean": 9}
    faults = [
        (elu(2), "unchanged", Cause.MODIFIED),
        (elu(4, many, dtype="bfloat16", order=0), "y", Cause.BIAS),
        (elu(5), "grad:x", Cause.VALUES),
    ]
    scripts = []
    for written, check, cause in faults:
        attempt = attempt_at(torch, written)
        assert (attempt.failing, attempt.results.rows[check].cause) == ([check], cause)
        scripts += [script_for(torch, attempt, check), script_for(torch, attempt, check, attrs={"alpha": 1})]
    # The gradient that is lost today is taken once the call gives a way to it.
    scripts.append(scripts[-2]._replace(text=scripts[-2].text.replace("y = x.detach()", "y = x.relu()")))
    ran = run_scripts(torch, scripts, tmp_path)
    assert [one.status for one in ran] == [1, 0, 1, 0, 1, 0, 0], ran
    assert not any("Traceback" in one.output for one in ran)


SEVERAL = {
    "torch": ("", "x * x, x.long(), x * 3"),
    "tensorflow": ("import tensorflow as tf", "x * x, tf.cast(x, 'int64'), x * 3"),
    "paddle": ("", "x * x, x.astype('int64'), x * 3"),
    "paddle@1.8.5": ("", "x * x, x.astype('int64'), x * 3"),
    "mxnet": ("", "x * x, x.astype('int64'), x * 3"),
    "jax": ("", "x * x, x.astype('int64'), x * 3"),
    "jax:jit": ("", "x * x, x.astype('int64'), x * 3"),
    "caffe2": ("", "x.Net().Mul([x, x], 'y'), x.Net().Cast(x, 'i', to='int64'), x.Net().Scale(x, 'z', scale=3.0)"),
}


@pytest.mark.parametrize("label", SEVERAL)
def test_each_differentiable_output_sends_back_its_own_upstream(tmp_path, label):
    planted = "{}\n@bind('relu', 'planted')\ndef several(x):\n    return {}\n".format(*SEVERAL[label])
    (loaded,) = load_cases([case("relu", {"x": [1, 2]})])
    outputs = ("y", "whole", "triple")
    seeds = {name: TensorData(np.float32(values), "float32") for name, values in (("y", [1, 2]), ("triple", [10, 20]))}
    call = loaded.call()._replace(outputs=outputs, shapes=dict.fromkeys(outputs, (2,)), upstreams=seeds)
    with contextlib.closing(open_runner(label, folder=tmp_path, planted=planted)) as runner:
        reply = runner.ask(call, runner.timeout)
    found = {check: tensor.values.tolist() for check, tensor in reply.outputs.items()}
    assert found == {"y": [1, 4], "whole": [1, 2], "triple": [3, 6], "grad:x": [32, 68]}, reply.message
    assert not reply.modified


YIELDING = """
import mxnet as mx

def passes(function, inputs, call):
    with mx.autograd.record():
        results = function(**inputs)
    yield results
    results[0].backward(adapter.tensor(call.upstream))
    yield [inputs[name].grad * 2 for name in call.wrt]

adapter.passes = passes
"""


def test_a_generator_of_passes_is_judged_and_scripted(tmp_path):
    with contextlib.closing(open_runner("mxnet", folder=tmp_path, planted=YIELDING)) as runner:
        attempt = attempt_at(runner, case("relu", {"x": [1, 2]}, order=2))
        verdicts = {check: row.verdict for check, row in attempt.results.rows.items()}
        assert verdicts == {"y": "pass", "grad:x": "wrong", "grad2:x": "unsupported", "unchanged": "pass"}
        script = script_for(runner, attempt, "grad:x")
    mended = script._replace(text=script.text.replace("x.grad * 2", "x.grad"))
    assert [one.status for one in run_scripts(runner, [script, mended], tmp_path)] == [1, 0]


def test_conversions_and_passes_use_no_private_name_of_a_framework():
    """But for what only the `saved` probe, a GPU's timing or torch.compile's own exceptions need."""
    allowed = {
        "_dynamo",
        "_is_initialized",
        "_cuda_synchronize",
        "_trace",
        "_dygraph_tracer",
        "_get_program_desc_tracer",
    }
    adapters = ROOT / "harness/worker/adapters"
    for path in [*adapters.glob("*/__init__.py"), *adapters.glob("*/passes.py")]:
        text = path.read_text()
        assert set(re.findall(r"(?<!self)\.(_[a-zA-Z]\w*)", text)) <= allowed, path
        assert "tensorflow.python" not in text, path
