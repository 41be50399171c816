"""The normalisations that keep no state. `axis` names the axes to normalise over, as in NumPy."""

import math
from collections.abc import Callable
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.conventions import FLOAT32_ATTRIBUTES
from harness.ops.definition import Alternative, Convention, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.normalization.choices import OF_NORMALISATIONS
from harness.ops.numerics.allowances import with_noisy_gradient
from harness.ops.numerics.axes import axes_in, axes_of
from harness.ops.numerics.calls import values_of
from harness.ops.numerics.evaluation import current, own_shape
from harness.ops.numerics.standardize import moments, scale_and_shift, standardized
from harness.ops.pointwise import below, select
from harness.ops.sums import Axes, average, spread, total
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits


def _checked(call: Shapes, parameter_shape: Shape) -> Shape:
    for name in call.input_names[1:]:
        shape = getattr(call, name)
        if shape is not None:
            require(shape == parameter_shape, name, f"{name} needs the shape {[*parameter_shape]}, not {[*shape]}")
    require(call.eps is None or call.eps >= 0, "eps", "eps must not be negative")
    return tuple(call.x)


def _shape_over_axes(call: Shapes) -> Shape:
    return _checked(call, tuple(call.x[axis] for axis in axes_of(call.axis, len(call.x))))


def _shape_in_groups(call: Shapes) -> Shape:
    require(len(call.x) >= 2, "x", f"x must have rank 2 or more, not {len(call.x)}")
    require(call.num_groups > 0, "num_groups", "num_groups must be positive")
    cause = f"{call.x[1]} channels do not divide into {call.num_groups} groups"
    require(call.x[1] % call.num_groups == 0, "num_groups", cause)
    return _checked(call, call.x[1:2])


def _shape_by_instance(call: Shapes) -> Shape:
    require(len(call.x) >= 3, "x", f"x must have rank 3 or more, not {len(call.x)}")
    return _checked(call, call.x[1:2])


def _standardized(x: Tensor, axes: Axes, eps: float) -> Tensor:
    return standardized(x, axes, eps, *moments(getval(x), axes)[1:])


def divided(x: Tensor, norm: Tensor) -> Tensor:
    """The gradients through x and through its norm cancel along x, and whether they do so exactly is luck."""
    return x / spread(with_noisy_gradient(norm, limits(current().dtype).roundoff), x.shape)


def _along(x: Tensor, axes: Axes) -> Shape:
    """The shape that lines a parameter up with these axes of x."""
    leading = len(current().stack)
    return tuple(length if axis in axes or axis < leading else 1 for axis, length in enumerate(x.shape))


def _along_channels(x: Tensor) -> Shape:
    return _along(x, axes_in(x, 1))


def _in_groups(x: Tensor, num_groups: int) -> Tensor:
    batch, *rest = own_shape(x)
    return anp.reshape(x, (*current().stack, batch, num_groups, math.prod(rest) // num_groups))


def _one_element_per_group(call: Call) -> bool:
    shape = values_of(call, "x").shape
    return len(shape) > 1 and math.prod(shape[1:]) == call.attrs.get("num_groups", shape[1])


OF_GROUPS = (
    *OF_NORMALISATIONS,
    Alternative(
        "refuses_one_element", "One element has no variance to normalise by.", raises=True, when=_one_element_per_group
    ),
    Alternative(
        "takes_group_per_channel",
        "-1 groups may stand for one group per channel, as in Keras.",
        accepts=True,
        when=lambda call: call.attrs.get("num_groups") == -1,
    ),
)
REFUSES_LARGE_EPS = Alternative("refuses_large_eps", "eps is meant to be small, so a framework may cap it.")


@operator(
    shape=_shape_over_axes,
    conventions=[FLOAT32_ATTRIBUTES],
    alternatives=(*OF_NORMALISATIONS, REFUSES_LARGE_EPS),
    stacks=True,
)
def layer_norm(
    x: Tensor, gamma: Tensor = None, beta: Tensor = None, *, axis: int | tuple[int, ...] = -1, eps: float = 1e-5
) -> Tensor:
    axes = axes_in(x, axis)
    return scale_and_shift(_standardized(x, axes, eps), gamma, beta, _along(x, axes))


@operator(shape=_shape_over_axes, conventions=[FLOAT32_ATTRIBUTES], alternatives=OF_NORMALISATIONS, stacks=True)
def rms_norm(x: Tensor, gamma: Tensor = None, *, axis: int | tuple[int, ...] = -1, eps: float | None = None) -> Tensor:
    """Without an eps it takes float64's machine epsilon for float64, and float32's for the other dtypes."""
    if eps is None:
        eps = float(np.finfo(np.float64 if current().dtype == "float64" else np.float32).eps)
    axes = axes_in(x, axis)
    return scale_and_shift(divided(x, anp.sqrt(average(x * x, axes) + eps)), gamma, None, _along(x, axes))


@operator(shape=_shape_in_groups, conventions=[FLOAT32_ATTRIBUTES], alternatives=OF_GROUPS, stacks=True)
def group_norm(x: Tensor, gamma: Tensor = None, beta: Tensor = None, *, num_groups: int, eps: float = 1e-5) -> Tensor:
    groups = _in_groups(x, num_groups)
    normal = anp.reshape(_standardized(groups, (groups.ndim - 1,), eps), x.shape)
    return scale_and_shift(normal, gamma, beta, _along_channels(x))


@operator(shape=_shape_by_instance, alternatives=OF_GROUPS, stacks=True)
def instance_norm(x: Tensor, gamma: Tensor = None, beta: Tensor = None, *, eps: float = 1e-5) -> Tensor:
    return scale_and_shift(_standardized(x, axes_in(x, None)[2:], eps), gamma, beta, _along_channels(x))


def _eps_under_the_root(_: Callable[..., Outputs], x: Tensor, axis: int, eps: float) -> Outputs:
    return {"y": divided(x, anp.sqrt(total(x * x, axes_of(axis, x.ndim)) + eps))}


def _without_eps(reference: Callable[..., Outputs], x: Tensor, **arguments: Any) -> Outputs:
    all_zero = (getval(x) == 0).all(arguments["axis"], keepdims=True)
    return {"y": select(all_zero, 0, reference(x=x, **{**arguments, "eps": 0.0})["y"])}


@operator(
    shape=_shape_over_axes,
    conventions=(
        Convention("eps_under_the_root", "The divisor is sqrt(sum(x^2) + eps).", rewrite=_eps_under_the_root),
        Convention("no_eps", "There is no eps, and a vector of zeros stays as it is.", rewrite=_without_eps),
    ),
    alternatives=OF_NORMALISATIONS,
    stacks=True,
)
def l2_normalize(x: Tensor, *, axis: int | tuple[int, ...] = -1, eps: float = 1e-12) -> Tensor:
    """x / max(norm, eps)."""
    squares = total(x * x, axes_in(x, axis))
    short = below(np.sqrt(getval(squares)), eps)
    return divided(x, select(short, eps, anp.sqrt(select(short, 1, squares))))
