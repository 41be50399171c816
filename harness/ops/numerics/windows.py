"""The geometry of a window that slides over the spatial axes."""

from typing import Any, NamedTuple

import numpy as np

from harness.ops.definition import Alternative, Shape, require
from harness.ops.numerics.calls import values_of
from harness.worker.windows import per_axis

PerAxis = int | tuple[int, ...]


class Slide(NamedTuple):
    """One spatial axis."""

    length: int
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int
    ceil_mode: bool = False

    @property
    def span(self) -> int:
        return self.dilation * (self.kernel - 1) + 1

    @property
    def room(self) -> int:
        """How far the window can move within the padded input; negative if it does not fit."""
        return self.length + self.before + self.after - self.span

    @property
    def windows(self) -> int:
        """How many. In ceil mode the last may overhang, but it must start before the input ends."""
        if not self.ceil_mode:
            return self.room // self.stride + 1
        last = -(-self.room // self.stride)
        return last + (last * self.stride < self.length + self.before)

    def taps(self) -> np.ndarray:
        """The input position of each window's each tap. Those in the padding are outside the input's range."""
        return np.arange(self.windows)[:, None] * self.stride + np.arange(self.kernel) * self.dilation - self.before

    def inside(self) -> np.ndarray:
        taps = self.taps()
        return (taps >= 0) & (taps < self.length)


def spatial_shape(x: Shape, rank: int) -> Shape:
    cause = f"x must have rank {rank + 2} (batch, channels, space), or {rank + 1} without a batch, not {len(x)}"
    require(len(x) - rank in (1, 2), "x", cause)
    return x[-rank:]


def each_axis(name: str, value: Any, rank: int, least: int | None = 1) -> list[Any]:
    values = per_axis(value, rank)
    require(len(values) == rank, name, f"{name} takes one value or one per spatial axis ({rank}), not {len(values)}")
    if least is not None:
        require(min(values) >= least, name, f"{name} must be at least {least}, not {min(values)}")
    return values


def output_lengths(slides: list[Slide], name: str) -> Shape:
    for slide in slides:
        padded = slide.length + slide.before + slide.after
        require(slide.windows > 0, name, f"a window spans {slide.span} elements, but the padded input has {padded}")
    return tuple(slide.windows for slide in slides)


def refuses_unbatched(rank: int) -> Alternative:
    return Alternative(
        "refuses_unbatched",
        "A framework may demand a batch axis.",
        raises=True,
        when=lambda call: values_of(call, "x").ndim == rank + 1,
    )


NEGATIVE_PADDING = Alternative(
    "negative_padding_crops",
    "A negative padding may crop.",
    accepts=True,
    when=lambda call: any(isinstance(side, int) and side < 0 for side in per_axis(call.attrs["padding"], 1)),
)
