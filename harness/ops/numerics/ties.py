"""Maxima, whose gradient may be split among tied elements in any shares that sum to one."""

from collections.abc import Callable, Iterator

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.pointwise import decided
from harness.ops.sums import spread

_CLOSE_ENOUGH = 4  # roundings of the upstream values that meet in an element


def largest(x: Tensor) -> Tensor:
    """The maximum along the last axis, which goes. NaN wins, and tied elements share the gradient evenly."""
    values = getval(x)
    top = values.max(-1, keepdims=True)
    return _with_ties(x, top[..., 0], decided(values == top))


@primitive
def _with_ties(x: Tensor, top: np.ndarray, tied: np.ndarray) -> Tensor:
    return top


def _shared_evenly(_: Tensor, x: Tensor, top: np.ndarray, tied: np.ndarray) -> Callable[[Tensor], Tensor]:
    shares = _in_proportion(tied.astype(top.dtype))
    return lambda g: spread(anp.reshape(g, (*top.shape, 1)), x.shape) * shares


defvjp(_with_ties, _shared_evenly)


def _in_proportion(weights: np.ndarray) -> np.ndarray:
    sums = weights.sum(-1, keepdims=True)
    return np.asarray(weights / np.where(sums == 0, 1, sums))


def nearest_split(
    got: np.ndarray, x: np.ndarray, positions: np.ndarray, upstream: np.ndarray, roundoff: float
) -> np.ndarray:
    """The valid gradient of some maxima of x that is nearest to `got`, for an operator's `nearest`.

    `positions` has the shape of `upstream` and a last axis more: the flat indices into x of each maximum's candidates,
    or -1 for none. Maxima may share candidates, as pooling windows do. `roundoff` is that of got's dtype.
    """
    positions = positions.reshape(upstream.size, positions.shape[-1])
    values = np.where(positions < 0, -np.inf, x.ravel()[positions])
    tied = (values == values.max(-1, keepdims=True, initial=-np.inf)) & (positions >= 0)
    seeds, target = upstream.astype(np.float64).reshape(-1, 1), got.ravel()
    # Nothing is demanded beside a NaN or at an infinity, so the values there must not steer the split.
    counts = np.isfinite(target) & np.isfinite(x.ravel())
    counts[positions[np.isnan(values).any(-1, keepdims=True) & (positions >= 0)]] = False

    def gradient(flows: np.ndarray) -> np.ndarray:
        return np.bincount(positions[tied], flows[tied], x.size)

    if np.bincount(positions[tied], minlength=1).max() <= 1:
        claimed = np.where(tied & counts[positions], np.fmax(target[positions] * np.sign(seeds), 0), 0)
        shares = _in_proportion(np.where(claimed.any(-1, keepdims=True), claimed, tied))
        return gradient(shares * seeds).reshape(x.shape)
    slack = _CLOSE_ENOUGH * roundoff * gradient(np.abs(seeds) * tied)
    for shares in _usual_shares(tied):
        if (np.abs(gradient(shares * seeds) - target) <= slack)[counts].all():
            break
    else:
        shares = _fitted_shares(tied & np.isfinite(seeds), positions, seeds, np.where(counts, target, 0), counts)
    return gradient(shares * seeds).reshape(x.shape)


def _usual_shares(tied: np.ndarray) -> Iterator[np.ndarray]:
    """All to the first, all to the last, or the same to each."""
    rank = tied.cumsum(-1)
    yield tied & (rank == 1)
    yield tied & (rank == rank[:, -1:])
    yield _in_proportion(tied)


def _fitted_shares(
    tied: np.ndarray, positions: np.ndarray, seeds: np.ndarray, target: np.ndarray, counts: np.ndarray
) -> np.ndarray:
    """The shares that leave the least absolute error: a transport problem from maxima to elements."""
    from scipy import optimize, sparse

    maxima = np.nonzero(tied)[0]
    routes, sizes = np.arange(len(maxima)), np.where(tied.any(-1), np.abs(seeds[:, 0]), 0)
    scale = sizes.max() or 1.0
    leaving = sparse.coo_array((np.ones(len(routes)), (maxima, routes)), (len(tied), len(routes)))
    arriving = sparse.coo_array((np.sign(seeds[maxima, 0]), (positions[tied], routes)), (len(target), len(routes)))
    error = sparse.eye_array(len(target))
    reach = sizes.sum()
    solution = optimize.linprog(
        np.concatenate([np.zeros(len(routes)), counts, counts]),
        A_eq=sparse.block_array([[leaving, None, None], [arriving, error, -error]]),
        b_eq=np.concatenate([sizes, np.clip(target, -reach, reach)]) / scale,
    )
    flows = np.zeros(tied.shape)
    flows[tied] = np.maximum(solution.x[: len(routes)], 0)
    return _in_proportion(np.where(flows.any(-1, keepdims=True), flows, tied))
