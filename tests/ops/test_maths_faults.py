"""The bundled cases find planted and public faults of the special functions, and of order and sets."""

import pytest

from harness.judge.rows import FAILING
from planting import bundled_case, edge_cases, fault, uncaught
from support import checks, rows

FAULTS = {  # the operator, and what it returns
    "fmod with the divisor's sign": ("fmod", "torch.remainder(a, b)"),
    "fmax that keeps NaN": ("fmax", "torch.maximum(a, b)"),
    "copysign that takes -0 for positive": ("copysign", "torch.where(b < 0, -a.abs(), a.abs())"),
    "addcdiv with a hidden epsilon": ("addcdiv", "torch.addcdiv(x, a, b + 1e-8, value=value)"),
    "xlogy as a plain product": ("xlogy", "a * torch.log(b)"),
    "erfcx as a plain product": ("erfcx", "torch.exp(x * x) * torch.erfc(x)"),
    "log_ndtr as a plain logarithm": ("log_ndtr", "torch.log(torch.special.ndtr(x))"),
    "gammainc as a complement": ("gammainc", "1 - torch.special.gammaincc(a, x)"),
    "topk by magnitude": ("topk", "x.gather(axis, at := x.abs().topk(k, axis, largest)[1]), at"),
    "stable descending argsort by reversal": (
        "argsort",
        "x.argsort(dim=axis, stable=True).flip(axis) if descending else x.argsort(dim=axis, stable=True)",
    ),
    "sort whose gradient is not put back": (
        "sort",
        "with_gradient((both := x.sort(dim=axis, descending=descending, stable=True))[0], x), both[1]",
    ),
    "the upper median": ("median", "-(-x).median() if axis is None else x.median(axis, keepdims)"),
    "searchsorted that ignores the side": ("searchsorted", "torch.searchsorted(sorted_sequence, x)"),
    "nansum that drops infinities": ("nansum", "x.nan_to_num(0, 0, 0).sum(axis, keepdims)"),
    "nanmean that counts the NaNs": ("nanmean", "torch.where(x.isnan(), 0, x).mean(axis, keepdims)"),
    "logcumsumexp that overflows": (
        "logcumsumexp",
        "(x.flatten() if axis is None else x).exp().cumsum(axis or 0).log()",
    ),
}

PUBLIC = {  # the target, the check, and the generated cases of the fault's kind
    "gammainc/torch-132614": ("torch", "y", "special:nan&0"),
    "heaviside/torch-187296": ("torch", "y", "special:a=nan"),
    "ldexp/torch-196680": ("torch", "grad:a", "derivatives:second"),
    "i0/jax-39797": ("jax", "grad:x", "tails:x~1e-20"),
    "unique/paddle-73692": ("paddle", "counts", "special:x=nan]"),
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, {name: fault(op, result) for name, (op, result) in FAULTS.items()}) == []


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_bug_is_flagged_as_a_case_and_by_an_edge_family(name):
    target, check, family = PUBLIC[name]
    bug = bundled_case(name)
    assert checks(target, bug)[check].verdict in FAILING
    alike = [one for one in edge_cases(bug.op.name, [bug.dtype]) if family in one.id]
    assert any(row.check == check and row.verdict in FAILING for row in rows(target, *alike))
