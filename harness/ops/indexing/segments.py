"""Combining the elements of a vector by the place that each is sent to."""

from collections.abc import Callable
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.numerics.partials import differentiable_in_range
from harness.ops.pointwise import decided
from harness.ops.sums import gather, scatter


def members(targets: np.ndarray, length: int) -> np.ndarray:
    """A row for each place, with the positions of the elements that go there, and then -1."""
    order, counts = np.argsort(targets, kind="stable"), np.bincount(targets, minlength=length)
    table = np.full((length, counts.max(initial=1)), -1)
    table[targets[order], np.arange(len(order)) - (counts.cumsum() - counts)[targets[order]]] = order
    return table


def _mean(values: Tensor, targets: np.ndarray, length: int) -> Tensor:
    sums, counts = scatter(values, targets, length), np.maximum(np.bincount(targets, minlength=length), 1)
    return sums / counts.astype(sums.dtype) if sums.dtype.kind == "f" else sums // counts


def _product(values: Tensor, targets: np.ndarray, length: int) -> Tensor:
    """Factor by factor, so that no derivative divides by one."""
    factors, product = anp.concatenate([values, np.ones(1, values.dtype)]), np.ones(length, values.dtype)
    for column in members(targets, length).T:
        product = product * gather(factors, column % len(factors))
    return differentiable_in_range(product) if product.dtype.kind == "f" else product


def _extreme(keep: np.ufunc) -> Callable[..., Tensor]:
    def reduce(values: Tensor, targets: np.ndarray, length: int) -> Tensor:
        plain, best = getval(values), np.zeros(length, values.dtype)
        best[targets] = plain
        keep.at(best, targets, plain)
        tied = decided(plain == best[targets])
        shares = tied / np.maximum(np.bincount(targets, tied, length), 1)[targets]
        return _shared_among_ties(values, best, targets, shares.astype(plain.dtype))

    return reduce


@primitive
def _shared_among_ties(values: Tensor, best: np.ndarray, targets: np.ndarray, shares: np.ndarray) -> Tensor:
    return best


defvjp(_shared_among_ties, lambda _, values, best, targets, shares: lambda g: gather(g, targets) * shares)

# Each takes the values, their targets and the number of places. A place that gets nothing is 0, or 1 in a product.
REDUCTIONS: dict[str, Callable[..., Any]] = {
    "sum": scatter,
    "mean": _mean,
    "prod": _product,
    "amax": _extreme(np.maximum),
    "amin": _extreme(np.minimum),
}
