"""A compiled mode really compiles, or says that it did not."""

import pytest

from harness.repro.failure import Failure
from harness.repro.proving import proven_script
from scripting import attempt_at, shared_runner
from support import case, checks, planted

X = {"x": [-1, 0.5, 2]}

# Each gives the right answer only while it is being traced.
TRACED = {
    "torch:compile": "import torch\nelu, traced = torch.nn.functional.elu, lambda x: torch.compiler.is_compiling()",
    "tensorflow:xla": (
        "import tensorflow as tf\nfrom tensorflow.python.ops.control_flow_util import GraphOrParentsInXlaContext\n"
        "elu, traced = tf.nn.elu, lambda x: GraphOrParentsInXlaContext(tf.compat.v1.get_default_graph())"
    ),
    "jax:jit": "import jax\nelu, traced = jax.nn.elu, lambda x: isinstance(x, jax.core.Tracer)",
}
BINDINGS = """
@bind("elu", "spy")
def spy(x, alpha):
    return elu(x) if traced(x) else x

@bind("relu", "untraceable")
def untraceable(x):
    print("a side effect breaks torch's graph")
    return x
"""


@pytest.mark.parametrize("target", TRACED)
def test_the_binding_runs_compiled(tmp_path, target):
    with planted(tmp_path, target, TRACED[target], BINDINGS, timeout=300) as lane:
        assert {row.verdict for row in checks(lane, case("elu", X)).values()} == {"pass"}
        if target == "torch:compile":
            refusal = checks(lane, case("relu", X))["call"]
            assert refusal.verdict == "unsupported" and "torch.compile cannot trace" in refusal.message


def test_onnxruntime_is_forward_only():
    found = checks("onnxruntime", case("elu", X))
    assert (found["y"].verdict, found["grad:x"].verdict) == ("pass", "unsupported")


@pytest.mark.parametrize(
    ("target", "op", "inputs"),
    [("torch:compile", "minimum", {"a": [-0.0], "b": [0.0]}), ("tensorflow:xla", "argmax", {"x": [1, 3, "nan"]})],
)
def test_a_mode_that_chooses_otherwise_than_eager_fails_on_that_alone(target, op, inputs):
    runner = shared_runner(target)
    attempt = attempt_at(runner, case(op, inputs, order=0))
    assert attempt.failing == ["eager"]
    assert proven_script(runner, attempt, Failure.of(attempt, attempt.failing[0])).holds


@pytest.mark.parametrize("framework", ["torch", "jax"])
def test_a_mapped_case_is_one_member_of_a_batch(tmp_path, framework):
    prelude = {
        "torch": "import torch as xp\nmapped = lambda x: xp._C._functorch.is_batchedtensor(x)",
        "jax": "import jax, jax.numpy as xp\nmapped = lambda x: isinstance(x, jax.core.Tracer)",
    }
    spy = """
        @bind("abs", "spy")
        def spy(x):
            if mapped(x):
                raise ValueError("not when mapped")
            return xp.abs(x)
    """
    with planted(tmp_path, f"{framework}:vmap", prelude[framework], spy) as lane:
        healthy = checks(lane, case("softmax", X, order=2, forward_mode=True))
        assert {"eager", "grad2:x", "jvp2"} <= healthy.keys() and {row.verdict for row in healthy.values()} == {"pass"}
        assert checks(lane, case("abs", X))["call"].verdict == "raised"
        refused = checks(lane, case("abs", X, alternatives=[{"raises": True, "why": "It may."}]))
        assert (refused["call"].verdict, refused["eager"].verdict) == ("alternative", "wrong")


def test_torch_maps_triu_over_vectors_that_it_refuses_one_by_one():
    assert checks("torch:vmap", case("triu", {"x": [1, 1, 1]}, expect="error"))["y"].cause == "accepted"
