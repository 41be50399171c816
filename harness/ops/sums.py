"""Every sum in a reference, forward or backward, goes through this module.

Kernels add in any order. In the samples that make the error bound, each sum here gets the noise that this allows.
Broadcasting and gathering belong here because their gradients are sums.
"""

import math
from collections.abc import Callable
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Shape, Tensor
from harness.ops.numerics.evaluation import current, lined_up

Axes = tuple[int, ...]

_NOT_COPIED_FROM = 2**20  # elements, whose copy in float64 would take longer than their sum


def summed(add: Callable[..., Any], count: Any, *factors: np.ndarray) -> np.ndarray:
    """`add(*factors)`, a sum of `count` terms that are products of the factors."""
    dtype = factors[0].dtype
    # Accumulate in double at least: NumPy's own rounding in float32 must not excuse a framework's.
    wide = [factor.astype(np.float64) for factor in factors] if dtype == np.float32 else factors
    return _with_noise(add(*wide), lambda: add(*[factor * factor for factor in wide]), count, dtype)


def _with_noise(result: np.ndarray, squares: Callable[[], np.ndarray], count: Any, dtype: np.dtype) -> np.ndarray:
    """`squares` gives the sum of the terms' squares."""
    evaluation = current()
    if evaluation.noise:
        scale = evaluation.sum_roundoff * np.sqrt(count) * (count > 1)
        draws = evaluation.noise.standard_normal(np.shape(result))
        noise = np.maximum(np.abs(result), np.sqrt(squares())) * (scale * draws)
        result = result + np.where(np.isfinite(noise), noise, 0)
    return np.asarray(result, dtype)


@primitive
def total(x: Tensor, axes: Axes) -> Tensor:
    """The sum over non-negative `axes`, which stay with length one."""
    count = math.prod([x.shape[axis] for axis in axes])
    if x.size < _NOT_COPIED_FROM or x.dtype != np.float32:
        return summed(lambda terms: np.add.reduce(terms, axes, keepdims=True), count, np.asarray(x))
    sums, every = np.add.reduce(x, axes, np.float64, keepdims=True), list(range(x.ndim))
    kept = [axis for axis in every if axis not in axes]
    return _with_noise(
        sums, lambda: np.einsum(x, every, x, every, kept, dtype=float).reshape(sums.shape), count, x.dtype
    )


def average(x: Tensor, axes: Axes) -> Tensor:
    return total(x, axes) / math.prod(x.shape[axis] for axis in axes)


def spread(x: Tensor, shape: Shape) -> Tensor:
    """Broadcast. A differentiable value must be spread before it meets a larger one."""
    if x.shape == shape:
        return x
    is_stack = 0 < x.ndim < len(shape) and x.shape[:1] == current().stack
    return _spread(anp.reshape(x, lined_up(x, len(shape))) if is_stack else x, shape)


@primitive
def _spread(x: Tensor, shape: Shape) -> Tensor:
    return np.broadcast_to(x, shape)


def gathered_to(g: Tensor, shape: Shape) -> Tensor:
    """Undo a broadcast from `shape` by summing."""
    padded = (1,) * (g.ndim - len(shape)) + shape
    axes = tuple(axis for axis, length in enumerate(padded) if length != g.shape[axis])
    return anp.reshape(total(g, axes), shape)


defvjp(total, lambda _, x, axes: lambda g: spread(g, x.shape))
defvjp(_spread, lambda _, x, shape: lambda g: gathered_to(g, x.shape))


@primitive
def contract(subscripts: str, a: Tensor, b: Tensor) -> Tensor:
    """`np.einsum` of two operands without ellipses, in which every index occurs in two of the three terms at least."""
    left, _, result = _terms(subscripts)
    count = math.prod(length for index, length in zip(left, a.shape, strict=True) if index not in result)
    worth_blas = count > 4 and a.size * b.size > 1_000_000 * count and not current().stack
    return summed(lambda *operands: np.einsum(subscripts, *operands, optimize=worth_blas), count, a, b)


def _terms(subscripts: str) -> list[str]:
    return subscripts.replace("->", ",").split(",")


defvjp(
    contract,
    None,
    lambda _, subscripts, a, b: lambda g: contract("{2},{1}->{0}".format(*_terms(subscripts)), g, b),
    lambda _, subscripts, a, b: lambda g: contract("{2},{0}->{1}".format(*_terms(subscripts)), g, a),
)


@primitive
def gather(x: Tensor, positions: np.ndarray) -> Tensor:
    """`x[..., positions]`."""
    return np.take(x, positions, axis=-1)


@primitive
def scatter(x: Tensor, positions: np.ndarray, length: int) -> Tensor:
    """The transpose of `gather`: add each element of x to its position along a last axis of that length."""

    def add(terms: np.ndarray) -> np.ndarray:
        sums = np.zeros((*terms.shape[: terms.ndim - positions.ndim], length), terms.dtype)
        np.add.at(sums, (..., positions), terms)  # type: ignore[arg-type]
        return sums

    return summed(add, np.bincount(positions.ravel(), minlength=length), np.asarray(x))


defvjp(gather, lambda _, x, positions: lambda g: scatter(g, positions, getval(x).shape[-1]))
defvjp(scatter, lambda _, x, positions, length: lambda g: gather(g, positions))


@primitive
def running_total(x: Tensor) -> Tensor:
    """The cumulative sum along the last axis."""
    return summed(lambda terms: np.cumsum(terms, axis=-1), np.arange(1, x.shape[-1] + 1), x)


defvjp(running_total, lambda _, x: lambda g: running_total(g[..., ::-1])[..., ::-1])
