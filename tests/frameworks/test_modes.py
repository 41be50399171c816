"""A compiled mode really compiles, or says that it did not."""

import pytest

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
