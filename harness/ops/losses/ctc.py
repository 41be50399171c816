"""Connectionist temporal classification: minus the logarithm of the probability of all paths that spell the target."""

from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY
from harness.ops.definition import Alternative, Index, Shape, Shapes, Tensor, operator, require
from harness.ops.losses.parts import Reduction, loss_shape, reduced, sum_of_all
from harness.ops.numerics.allowances import with_noisy_gradient
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.partials import undefined_at
from harness.ops.pointwise import select
from harness.ops.reductions.softmax import log_softmax
from harness.ops.sums import gather, total
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits


def _shape(call: Shapes) -> Shape:
    require(len(call.x) == 3, "x", f"x must have rank 3 (time, batch, classes), not {len(call.x)}")
    _, batch, classes = call.x
    require(batch > 0, "x", "the batch is empty")
    require(len(call.target) == 2 and call.target[0] == batch, "target", f"target needs {batch} rows")
    for name in ("input_lengths", "target_lengths"):
        require(getattr(call, name) == (batch,), name, f"{name} needs the shape [{batch}]")
    require(0 <= call.blank < classes, "blank", f"blank must be one of the {classes} classes")
    return loss_shape((batch,), call.reduction)


def _verify(x: Tensor, target: Index, input_lengths: Index, target_lengths: Index, blank: int, **_: Any) -> None:
    for name, lengths, most in ("input", input_lengths, len(x)), ("target", target_lengths, target.shape[1]):
        require(((lengths >= 0) & (lengths <= most)).all(), f"{name}_lengths", f"lengths must be from 0 to {most}")
    labels = target[np.arange(target.shape[1]) < target_lengths[:, None]]
    valid = (labels >= 0) & (labels < x.shape[2]) & (labels != blank)
    require(valid.all(), "target", "a label must be a class other than the blank")


def _log_sums(terms: Tensor, counted: np.ndarray) -> tuple[Tensor, np.ndarray]:
    """The logarithm of each row's sum of exponentials, and whether the row has any term."""
    possible = np.asarray(counted.any(-1, keepdims=True))
    top = np.where(possible, np.where(counted, getval(terms), -np.inf).max(-1, keepdims=True), 0)
    sums = total(select(counted, anp.exp(select(counted, terms - top, 0)), 0), (1,))
    return anp.ravel(anp.log(select(possible, sums, 1)) + top), possible[:, 0]


def _loss(log_probs: Tensor, labels: np.ndarray, blank: int) -> Tensor | None:
    """None if no path spells the labels. The states are the labels, with a blank on either side of each."""
    states = np.full(2 * len(labels) + 1, blank)
    states[1::2] = labels
    sources = np.arange(len(states))[:, None] - np.arange(3)  # a path stays, steps on, or skips a blank
    allowed, sources = sources >= 0, np.maximum(sources, 0)
    allowed[:, 2] &= states != states[sources[:, 2]]
    emissions = gather(log_probs, states)
    emits = getval(emissions) != -np.inf
    emissions = select(emits, emissions, 0)
    paths, alive = np.zeros(len(states), getval(log_probs).dtype), np.arange(len(states)) == 0
    for time in range(len(log_probs)):
        paths, alive = _log_sums(gather(paths, sources), allowed & alive[sources])
        paths, alive = paths + emissions[time], alive & emits[time]
    likelihood, possible = _log_sums(paths[None, -2:], alive[None, -2:])
    return -likelihood[0] if possible[0] else None


def _sample_loss(scores: Tensor, labels: np.ndarray, blank: int, zero_infinity: bool) -> Tensor:
    log_probs = log_softmax(scores, axis=-1)
    loss = _loss(log_probs, labels, blank)
    if loss is None:
        nothing = sum_of_all(select(np.zeros(scores.shape, bool), undefined_at(np.array(not zero_infinity), scores), 0))
        return nothing + (0 if zero_infinity else np.inf)
    if current().noise:  # a kernel's gradient is the exponential of a difference of logarithms as large as the loss
        roundoff = limits(current().dtype).roundoff
        return _loss(with_noisy_gradient(log_probs, roundoff * getval(loss)), labels, blank)
    return loss


def _has_too_few_steps(call: Call) -> bool:
    target, lengths = values_of(call, "target"), values_of(call, "target_lengths")
    if call.shape is None:
        return False
    repeats = ((target[:, 1:] == target[:, :-1]) & (np.arange(1, target.shape[1]) < lengths[:, None])).sum(1)
    return bool((lengths + repeats > values_of(call, "input_lengths")).any())


@operator(
    shape=_shape,
    verify=_verify,
    alternatives=[
        REFUSES_EMPTY,
        Alternative("refuses_no_path", "No path spells a target that is too long.", True, when=_has_too_few_steps),
    ],
)
def ctc_loss(
    x: Tensor,
    target: Index,
    input_lengths: Index,
    target_lengths: Index,
    *,
    blank: int = 0,
    reduction: Reduction = "mean",
    zero_infinity: bool = False,
) -> Tensor:
    """x holds scores, which are normalised first; log-probabilities stay as they are."""
    samples = enumerate(zip(input_lengths, target_lengths, strict=True))
    losses = anp.stack(
        [_sample_loss(x[:steps, at], target[at, :n], blank, zero_infinity) for at, (steps, n) in samples]
    )
    if reduction == "mean":
        losses = losses / np.maximum(target_lengths, 1).astype(x.dtype)
    return reduced(losses, reduction)
