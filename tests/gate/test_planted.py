"""Faults planted in a real torch, against the shipped baseline."""

from harness.gate import Gate
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.targets.spec import parse_target
from support import case, planted, rows

FAULTS = """
import torch
import torch.nn.functional as F

def _gelu(x, _stock=F.gelu, **options):
    return torch.where(x == float("inf"), -7.0, _stock(x, **options))

class _NoGradient(torch.autograd.Function):
    forward = staticmethod(lambda context, x: x.clamp(min=0))

    @staticmethod
    def backward(context, upstream):
        raise RuntimeError("derivative for aten::relu is not implemented")

bind("gelu", "planted")(lambda x, approximate: _gelu(x, approximate=approximate))
bind("relu", "planted")(lambda x: _NoGradient.apply(x))
"""


def statuses_on(lane, suite):
    found = rows(lane, *suite.selected)
    Gate(Settings(), [parse_target("torch")], suite).mark(found)
    return {row.check: row.status for row in found}


def test_another_value_at_a_known_fault_and_a_lost_derivative_are_new(tmp_path):
    at_infinity = load_suite(Settings(keywords=["gelu/edge[float32,special:x=inf]"]))
    own = load_suite(Settings(), [case("relu", {"x": [[-1, 2], [3, 4]]})])
    assert (statuses_on("torch", at_infinity)["y"], statuses_on("torch", own)["grad:x"]) == ("known", "ok")
    with planted(tmp_path, "torch", FAULTS) as lane:
        assert (statuses_on(lane, at_infinity)["y"], statuses_on(lane, own)["grad:x"]) == ("new", "new")
