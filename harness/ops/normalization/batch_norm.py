"""Batch normalisation, with the conventions and alternatives that frameworks bring to it."""

import math
from collections.abc import Callable
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.conventions import FLOAT32_ATTRIBUTES
from harness.ops.definition import (
    Alternative,
    Convention,
    Outputs,
    Shape,
    Shapes,
    State,
    Tensor,
    operator,
    require,
)
from harness.ops.normalization.choices import OF_NORMALISATIONS
from harness.ops.numerics.axes import axes_in
from harness.ops.numerics.calls import has_empty_input
from harness.ops.numerics.evaluation import current
from harness.ops.numerics.standardize import moments, scale_and_shift, standardized
from harness.ops.pointwise import like
from harness.ops.sums import gather, scatter, spread
from harness.protocol.calls import Call

PER_CHANNEL = ("gamma", "beta", "running_mean", "running_var")


def _shape(call: Shapes) -> Shape:
    require(2 <= len(call.x) <= 5, "x", f"x must have rank 2 to 5, not {len(call.x)}")
    for name in PER_CHANNEL:
        shape = getattr(call, name)
        if shape is not None:
            require(shape == call.x[1:2], name, f"{name} has shape {list(shape)}, but x has {call.x[1]} channels")
    require(call.eps >= 0, "eps", "eps must not be negative")
    return tuple(call.x)


def _statistics_untouched(reference: Callable[..., Outputs], **arguments: Any) -> Outputs:
    return {**reference(**arguments), **_old_statistics(**arguments)}


def _old_statistics(running_mean: State, running_var: State, **_: Any) -> Outputs:
    return {"running_mean": running_mean, "running_var": running_var, "unbiased_running_var": running_var}


def _over_stored_sites(reference: Callable[..., Outputs], x: Tensor, **arguments: Any) -> Outputs:
    by_channel = anp.swapaxes(x, 0, 1)
    sites = anp.reshape(by_channel, (x.shape[1], math.prod(by_channel.shape[1:])))
    stored = np.flatnonzero((getval(sites) != 0).any(axis=0))
    outputs = reference(x=anp.transpose(gather(sites, stored)), **arguments)
    y = scatter(anp.transpose(outputs["y"]), stored, sites.shape[1])
    return {**outputs, "y": anp.swapaxes(anp.reshape(y, by_channel.shape), 0, 1)}


def _trains_on_one_element(call: Call) -> bool:
    """Of the dense tensor, or of the sites that a sparse one stores."""
    x = call.inputs["x"]
    assert x
    dense_count = math.prod(x.values.shape[:1] + x.values.shape[2:])
    one_site = x.storage != "dense" and np.count_nonzero((x.values != 0).any(axis=1)) == 1
    return call.attrs["training"] and (dense_count == 1 or one_site)


def _fixes_gamma_of_sparse(call: Call) -> bool:
    return call.attrs["fix_gamma"] and any(tensor and tensor.storage != "dense" for tensor in call.inputs.values())


CONVENTIONS = (
    FLOAT32_ATTRIBUTES,
    Convention("momentum_weights_new", "Momentum is the weight of the new statistics: pass 1 - momentum."),
    Convention(
        "unbiased_running_var",
        "The running variance takes the unbiased estimate, which divides by n - 1.",
        outputs={"running_var": "unbiased_running_var"},
    ),
    Convention(
        "statistics_updated_in_backward",
        "The running statistics change in the backward pass, so a forward pass alone leaves them.",
        rewrite=_statistics_untouched,
        when=lambda call: not call.wrt,
        needs_backward=True,
    ),
    Convention(
        "stored_sites_only",
        "Only the sites that a sparse input stores are normalised and counted; the others stay zero.",
        rewrite=_over_stored_sites,
    ),
)

ALTERNATIVES = (
    *OF_NORMALISATIONS,
    Alternative(
        "keeps_statistics_when_empty",
        "An empty batch has no statistics, so the running ones may stay as they were.",
        rewrite=_statistics_untouched,
        when=has_empty_input,
    ),
    Alternative(
        "refuses_extrapolating_momentum",
        "A momentum outside 0 to 1 is no weight of an average.",
        when=lambda call: not 0 <= call.attrs["momentum"] <= 1,
    ),
    Alternative(
        "refuses_one_element",
        "One element per channel has no variance to train on.",
        raises=True,
        when=_trains_on_one_element,
    ),
    Alternative(
        "refuses_sparse_fix_gamma",
        "fix_gamma writes ones into gamma, which a dense copy of sparse input would lose.",
        when=_fixes_gamma_of_sparse,
    ),
)


@operator(
    shape=_shape,
    defaults=lambda call: {"running_mean": (call.x[1:2], 0.0), "running_var": (call.x[1:2], 1.0)},
    conventions=CONVENTIONS,
    alternatives=ALTERNATIVES,
    checks_saved=True,
    stacks=True,
)
def batch_norm(
    x: Tensor,
    gamma: Tensor = None,
    beta: Tensor = None,
    running_mean: State = None,
    running_var: State = None,
    *,
    training: bool = True,
    eps: float = 1e-5,
    momentum: float = 0.9,
    fix_gamma: bool = False,
) -> Outputs:
    batch, channel, *space = axes_in(x, None)
    axes = (batch, *space)
    per_channel = (*current().stack, 1, x.shape[channel]) + (1,) * len(space)
    statistics = _old_statistics(running_mean, running_var)
    if training:
        mean, variance, centred = moments(getval(x), axes)
        normal = standardized(x, axes, eps, variance, centred)
        count = math.prod(x.shape[axis] for axis in axes)
        old, mean, variance = like(x, momentum), mean.reshape(running_mean.shape), variance.reshape(running_mean.shape)
        statistics = {
            "running_mean": old * running_mean + (1 - old) * mean,
            "running_var": old * running_var + (1 - old) * variance,
            "unbiased_running_var": old * running_var + (1 - old) * variance * (count / max(count - 1, 1)),
        }
    else:
        deviation = np.sqrt(running_var + eps).reshape(per_channel)
        normal = (x - spread(running_mean.reshape(per_channel), x.shape)) / deviation
    return {"y": scale_and_shift(normal, None if fix_gamma else gamma, beta, per_channel), **statistics}
