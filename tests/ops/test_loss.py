from math import inf, log, nan

import numpy as np
import pytest
from mpmath import mp, mpf

from harness.cases.load import load_cases
from harness.common.errors import OpconformError
from layer_checks import compared_with_mpmath, failing_checks, written_compared_with_mpmath
from planting import bundled_case, torch_fault, uncaught
from support import case, checks, normal, reference, verdicts


def reduce(losses, reduction, count=None):
    losses = np.asarray(losses, object)
    if reduction == "none":
        return losses
    divisors = {"sum": 1, "mean": losses.size if count is None else count, "batchmean": [*losses.shape, 1][0]}
    return mp.fsum(losses.flat) / divisors[reduction]


def each(formula, *operands):
    return np.frompyfunc(formula, len(operands), 1)(*operands)


def mse_loss(x, target, reduction):
    return reduce((x - target) ** 2, reduction)


def l1_loss(x, target, reduction):
    return reduce(abs(x - target), reduction)


def huber_loss(x, target, reduction, delta):
    return reduce(each(lambda d: d * d / 2 if d <= delta else delta * (d - delta / 2), abs(x - target)), reduction)


def bce_with_logits(x, target, weight, pos_weight, reduction):
    def loss(x, t, w, p):
        return w * (p * t * mp.log1p(mp.exp(-x)) + (1 - t) * mp.log1p(mp.exp(x)))

    return reduce(each(loss, x, target, *(1 if one is None else one for one in (weight, pos_weight))), reduction)


def kl_div(x, target, reduction, log_target):
    probability = each(mp.exp, target) if log_target else target
    return reduce(each(lambda x, t: t * (mp.log(t) - x) if t else mpf(0), x, probability), reduction)


def nll_loss(x, target, weight, ignore_index, reduction, label_smoothing=0):
    soft, axis, smoothing = target.shape == x.shape, min(1, x.ndim - 1), mpf(label_smoothing)
    x, target = np.moveaxis(x, axis, -1), np.moveaxis(target, axis, -1) if soft else target
    classes = range(x.shape[-1])
    weight = [1] * len(classes) if weight is None else weight
    losses, count = np.full(x.shape[:-1], mpf(0)), mpf(0)
    for at in np.ndindex(losses.shape):
        if soft or target[at] != ignore_index:
            shares = target[at] if soft else [int(c == target[at]) for c in classes]
            shares = [share * (1 - smoothing) + smoothing / len(classes) for share in shares]
            losses[at] = -mp.fsum(shares[c] * weight[c] * x[at][c] for c in classes)
            count += 1 if soft else weight[target[at]]
    return reduce(losses, reduction, count)


def cross_entropy(x, **arguments):
    axis = min(1, x.ndim - 1)
    shifted = x - x.max(axis, keepdims=True, initial=-mp.inf)
    return nll_loss(shifted - each(mp.log, each(mp.exp, shifted).sum(axis, keepdims=True)), **arguments)


PAIR = {"x": normal(2, 3), "target": {"shape": [2, 3], "values": [0.25, 0.5, 0.75]}}
CLASSES = {"x": normal(2, 3), "target": [0, 2], "weight": [0.5, 1, 3]}


@pytest.mark.parametrize(
    ("formula", "inputs"),
    [
        (mse_loss, PAIR),
        (l1_loss, PAIR),
        (huber_loss, PAIR),
        (kl_div, PAIR),
        (bce_with_logits, PAIR | {"target": {"shape": [2, 3], "values": [0, 1, 0.25]}}),
        (nll_loss, CLASSES),
        (cross_entropy, CLASSES),
    ],
)
def test_the_reference_agrees_with_mpmath(formula, inputs):
    assert compared_with_mpmath(formula.__name__, formula, inputs, attrs={"reduction": "none"}) > 80
    assert written_compared_with_mpmath(formula.__name__, formula) > 50


@pytest.mark.parametrize(
    ("op", "x", "target", "y"),
    [
        ("mse_loss", [nan, inf, -inf, inf], [0, 0, 0, inf], [nan, inf, inf, nan]),
        ("l1_loss", [nan, inf, -inf, inf], [0, 0, 0, inf], [nan, inf, inf, nan]),
        ("huber_loss", [nan, inf, -inf, inf], [0, 0, 0, inf], [nan, inf, inf, nan]),
        ("bce_with_logits", [nan, inf, inf, -inf, -inf, 0], [0, 0, 1, 0, 1, nan], [nan, inf, 0, 0, inf, nan]),
        ("bce_with_logits", [45, -45], [1, 0], [2.8625185805493937e-20] * 2),
        ("kl_div", [-1, -inf, -inf, nan, -1], [0, 0, 1, 0, -1], [0, 0, inf, nan, nan]),
        ("nll_loss", [[-1, nan], [-1, -inf], [nan, nan]], [0, 1, -100], [1, inf, 0]),
        ("cross_entropy", [[0, 0, -inf], [0, 0, -inf], [0, 0, nan]], [0, 2, 0], [log(2), inf, nan]),
        ("cross_entropy", [[0, -100], [0, -100]], [0, 1], [3.720075976020836e-44, 100]),
    ],
)
def test_special_values(op, x, target, y):
    values, _ = reference(case(op, {"x": x, "target": target}, dtype="float64", attrs={"reduction": "none"}))
    np.testing.assert_allclose(values["y"], y, rtol=1e-15)


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        ([0, 3], "class 3 is out of range for 3 classes"),
        ([0], r"target needs the shape \[2\]"),
        ([[1, 0, 0], [0, 1, 0]], "give it a float dtype"),
    ],
)
def test_a_bad_target_is_explained(target, cause):
    with pytest.raises(OpconformError, match=cause):
        load_cases([case("cross_entropy", {"x": normal(2, 3), "target": target})])


def test_torch_losing_a_tiny_loss_is_wrong_alone_and_negligible_beside_large_ones():
    assert failing_checks("torch", "bce_with_logits/torch-195529") == {"y": "wrong"}
    assert verdicts("torch", bundled_case("bce_with_logits/edge[float64,tails:x~45]"))["y"] == "negligible"


def test_a_class_out_of_range_is_refused_or_clipped():
    stray = case("cross_entropy", {"x": normal(2, 3), "target": [0, 3]}, expect="error")
    assert verdicts("torch", stray) == {"call": "pass"}
    assert checks("mxnet", stray)["y"].message.startswith("clips_classes")


@pytest.mark.parametrize(
    ("target", "one_case"),
    [
        ("paddle", case("cross_entropy", CLASSES, attrs={"label_smoothing": 0.25})),
        ("paddle", case("kl_div", PAIR)),
        ("mxnet", case("huber_loss", PAIR, attrs={"delta": 0.5})),
    ],
)
def test_a_framework_passes_under_its_declared_convention(target, one_case):
    assert set(verdicts(target, one_case).values()) == {"pass"}


FAULTS = {
    "cross_entropy as log of softmax": torch_fault(
        "cross_entropy",
        "return F.nll_loss(x.softmax(1).log(), target, weight, ignore_index=ignore_index, reduction=reduction)",
    ),
    "nll_loss whose mean counts ignored samples and no weights": torch_fault(
        "nll_loss",
        "y = F.nll_loss(x, target, weight, ignore_index=ignore_index, reduction='none')",
        "return y if reduction == 'none' else getattr(y, reduction)()",
    ),
    "bce_with_logits through a sigmoid": torch_fault(
        "bce_with_logits",
        "return F.binary_cross_entropy(x.sigmoid(), target, weight, reduction=reduction)",
    ),
    "mse_loss in float32": torch_fault(
        "mse_loss",
        "return F.mse_loss(x.float(), target.float(), reduction=reduction).to(x.dtype)",
    ),
    "l1_loss that drops the element after the last full vector": torch_fault(
        "l1_loss",
        "y = F.l1_loss(x, target, reduction='none')",
        "if reduction == 'none': return y",
        "kept = y[..., :-1] if y.shape[-1] == 33 else y",
        "return kept.sum() / (y.numel() if reduction == 'mean' else 1)",
    ),
    "huber_loss as smooth L1": torch_fault(
        "huber_loss",
        "return F.smooth_l1_loss(x, target, reduction=reduction, beta=delta)",
    ),
    "kl_div with a guard inside the logarithm": torch_fault(
        "kl_div",
        "if log_target or reduction != 'none': return F.kl_div(x, target, reduction=reduction, log_target=log_target)",
        "return target * ((target + 1e-15).log() - x)",
    ),
}


def test_the_gate_catches_planted_faults(tmp_path):
    assert uncaught(tmp_path, FAULTS) == []
