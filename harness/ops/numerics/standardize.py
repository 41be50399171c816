"""(x - mean) / sqrt(variance + eps) and the affine step after it, which the normalisations share."""

from collections.abc import Callable

import autograd.numpy as anp
import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval, isbox

from harness.ops.definition import Shape, Tensor
from harness.ops.numerics.evaluation import current
from harness.ops.sums import Axes, average, spread


def _mean(x: Tensor, axes: Axes) -> Tensor:
    """One element has no sum to round, but a kernel still scales it and its mean apart before they cancel."""
    mean, evaluation = average(x, axes), current()
    if evaluation.noise and mean.size == x.size:
        reach = 4 * evaluation.sum_roundoff  # less would round away
        return mean * (1 + evaluation.noise.uniform(-reach, reach, mean.shape).astype(getval(mean).dtype))
    return mean


def moments(x: Tensor, axes: Axes) -> tuple[Tensor, Tensor, Tensor]:
    """The mean, the biased variance, and x less its mean."""
    mean = _mean(x, axes)
    centred = x - spread(mean, x.shape)
    return mean, average(centred * centred, axes), centred


@primitive
def standardized(x: Tensor, axes: Axes, eps: float, variance: np.ndarray, centred: np.ndarray) -> Tensor:
    """`variance` and `centred` are `moments` of x's plain values: the gradient below accounts for them."""
    return centred / np.sqrt(variance + eps)


def _standardized_vjp(
    normal: Tensor, x: Tensor, axes: Axes, eps: float, variance: Tensor, centred: np.ndarray
) -> Callable[[Tensor], Tensor]:
    if isbox(x):  # a second derivative is being taken, and needs the variance as a function of x
        variance = moments(x, axes)[1]

    def vjp(g: Tensor) -> Tensor:
        along_normal = normal * spread(average(g * normal, axes), x.shape)
        return (g - spread(_mean(g, axes), x.shape) - along_normal) / spread(anp.sqrt(variance + eps), x.shape)

    return vjp


defvjp(standardized, _standardized_vjp)


def scale_and_shift(normal: Tensor, gamma: Tensor, beta: Tensor, shape: Shape) -> Tensor:
    """`shape` lines gamma and beta up with `normal`; either may be None."""
    if gamma is not None:
        normal = normal * spread(anp.reshape(gamma, shape), normal.shape)
    return normal if beta is None else normal + spread(anp.reshape(beta, shape), normal.shape)
