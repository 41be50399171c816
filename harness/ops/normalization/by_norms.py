"""Dividing by a norm: of a weight's slices, or of the neighbouring channels."""

import autograd.numpy as anp
import numpy as np

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY_STATISTICS
from harness.ops.definition import Alternative, Shape, Shapes, Tensor, operator, require
from harness.ops.normalization.stateless import divided
from harness.ops.numerics.axes import axes_of
from harness.ops.numerics.taps import Taps, weighted_sums
from harness.ops.sums import spread, total


def _weight_shape(call: Shapes) -> Shape:
    kept = () if call.axis is None else axes_of(call.axis, len(call.v))
    shape = tuple(length if axis in kept else 1 for axis, length in enumerate(call.v)) if kept else ()
    require(call.g == shape, "g", f"g needs the shape {list(shape)}, not {list(call.g)}")
    return tuple(call.v)


@operator(shape=_weight_shape, alternatives=[REFUSES_EMPTY_STATISTICS, EMPTY_RESULT])
def weight_norm(v: Tensor, g: Tensor, *, axis: int | None = 0) -> Tensor:
    """Each slice of v along `axis`, or without one all of v, gets the norm g."""
    others = tuple(one for one in range(v.ndim) if axis is None or one != axis % v.ndim)
    return spread(g, v.shape) * divided(v, anp.sqrt(total(v * v, others)))


def _response_shape(call: Shapes) -> Shape:
    require(len(call.x) >= 3, "x", f"x must have rank 3 or more, not {len(call.x)}")
    require(call.size > 0, "size", "size must be positive")
    return tuple(call.x)


@operator(
    shape=_response_shape,
    intermediate=lambda call: int(np.prod(call.x)) * min(call.size, 2 * call.x[1]),
    alternatives=[
        REFUSES_EMPTY_STATISTICS,
        Alternative(
            "refuses_odd_settings",
            "A framework may demand a positive alpha and beta.",
            raises=True,
            when=lambda call: min(call.attrs["alpha"], call.attrs["beta"]) <= 0,
        ),
    ],
)
def local_response_norm(x: Tensor, *, size: int, alpha: float = 1e-4, beta: float = 0.75, k: float = 1.0) -> Tensor:
    """An even window reaches one channel further back than ahead."""
    channels = x.shape[1]
    positions = np.arange(channels)[:, None] + np.arange(-min(size // 2, channels), min((size + 1) // 2, channels))
    squares = weighted_sums(x * x, 1, Taps(positions, (positions >= 0) & (positions < channels)))
    return divided(x, (k + alpha / size * squares) ** beta)
