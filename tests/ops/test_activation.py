import pytest
from mpmath import mp

from oracle import assert_matches_mpmath
from planting import edge_cases, uncaught

FORMULAS = {
    "relu": lambda x: max(x, 0),
    "elu": lambda x, alpha: x if x > 0 else alpha * (mp.exp(x) - 1),
}

FAULTS = {
    "elu as exp(x) - 1": (
        "elu",
        """
        import torch

        @bind("elu", "planted")
        def elu(x, alpha):
            return torch.where(x > 0, x, alpha * (torch.exp(x.clamp(max=0)) - 1))
        """,
    ),
}


@pytest.mark.parametrize("op", FORMULAS)
def test_the_reference_agrees_with_mpmath(op):
    assert sum(assert_matches_mpmath(case, FORMULAS[op]) for case in edge_cases(op, ["float64"])) > 100


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
