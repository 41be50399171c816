"""The corners of a sliding window's geometry, and of resizing and padding. Invalid ones must raise, and not crash."""

from typing import Any, NamedTuple

from harness.cases.case import Case
from harness.cases.edges.family import Edits, Variants, family, operands, reshaped, up_to_order
from harness.ops.definition import Shape


class Window(NamedTuple):
    """Along the last spatial axis. The others get an ordinary window, which shows axes that were mixed up."""

    length: int = 7
    kernel: int = 3
    stride: int = 1
    padding: int = 0
    dilation: int = 1
    ceil_mode: bool = False
    output_padding: int = 0


_ORDINARY = Window(length=4, kernel=2)
_WINDOWS = {
    "stride-dilation": Window(9, 2, stride=2, dilation=2),
    "stride-dilation-padding": Window(9, 3, stride=3, padding=1, dilation=2),
    "dilation": Window(dilation=2),
    "stride-leaves-rest": Window(8, stride=2),
    "stride-above-kernel": Window(8, 2, stride=3),
    "stride-above-length": Window(stride=9),
    "padding": Window(stride=2, padding=1),
    "even-kernel-padding": Window(kernel=4, padding=2),
    "wide-padding": Window(padding=2),
    "padding-above-kernel": Window(padding=4),
    "kernel-1": Window(kernel=1, stride=2),
    "output-1": Window(kernel=7),
    "kernel-fits-padding-only": Window(2, padding=1),
    "ceil-overhang": Window(8, stride=2, ceil_mode=True),
    "ceil-overhang-padding": Window(8, stride=2, padding=1, ceil_mode=True),
    "ceil-stride-above-kernel": Window(6, 1, stride=2, ceil_mode=True),
    "ceil-starts-in-padding": Window(5, 2, stride=2, padding=1, ceil_mode=True),
    "ceil-dilation": Window(8, 2, stride=2, dilation=2, ceil_mode=True),
    "ceil-kernel-above-length": Window(2, stride=2, ceil_mode=True),
    "output-padding": Window(4, stride=3, padding=1, output_padding=2),
    "output-padding-dilation": Window(4, dilation=2, output_padding=1),
    "output-padding-dilation-stride": Window(4, stride=2, padding=1, dilation=2, output_padding=1),
    "output-padding-at-stride": Window(4, stride=2, output_padding=2),
    "kernel-above-length": Window(2),
    "kernel-above-length-stride": Window(2, stride=2),
    "kernel-far-above-length": Window(2, 6),
    "dilated-above-length": Window(4, dilation=2),
    "padding-eats-output": Window(1, 2, padding=1),
    "stride-0": Window(stride=0),
}
_ALSO_CHANNELS_LAST = ("stride-dilation", "padding", "ceil-overhang", "output-padding", "stride-0", "above-length")
_ALSO_GROUPED = ("stride-dilation-padding", "output-padding-dilation", "output-padding-dilation-stride")


@family(keeps_invalid=True)
def geometry(base: Case) -> Variants:
    data, attrs = operands(base)[0], base.op.attrs
    if "pad" in attrs:
        variants = _paddings(base, data)
    elif len(base.inputs[data].shape) < 3:
        return
    elif "stride" in attrs:
        variants = _windows(base, data)
    else:
        variants = _sizes(base, data)
    for label, edits in variants:
        yield label, edits | {"upstream": None, "directions": None} | up_to_order(base, 1)


def _attrs(**values: Any) -> Edits:
    return {f"attrs.{name}": value for name, value in values.items()}


def _also_channels_last(label: str, edits: Edits, data: str) -> Variants:
    yield f"{label}-channels_last", edits | {f"inputs.{data}.layout": "channels_last"}


def _windows(base: Case, data: str) -> Variants:
    shape = base.inputs[data].shape
    for label, window in _WINDOWS.items():
        changed = {name for name in Window._fields[2:] if getattr(window, name) != getattr(_ORDINARY, name)}
        if not changed <= base.op.attrs.keys():
            continue
        axes = {
            name: (getattr(_ORDINARY, name),) * (len(shape) - 3) + (last,) for name, last in window._asdict().items()
        }
        shapes = {data: (*shape[:2], *axes["length"])}
        if "weight" in base.inputs:
            shapes["weight"] = (*base.inputs["weight"].shape[:2], *axes["kernel"])
        values = axes | {"kernel_size": axes["kernel"], "ceil_mode": window.ceil_mode}
        edits = reshaped(base, shapes) | _attrs(**{name: values[name] for name in values if name in base.op.attrs})
        if label.endswith("above-length") and "bias" in base.inputs:
            edits["inputs.bias"] = None  # adding it to a result of the wrong shape would raise, and so pass
        yield label, edits
        if label.endswith(_ALSO_CHANNELS_LAST):
            yield from _also_channels_last(label, edits, data)
        if label in _ALSO_GROUPED and "groups" in base.op.attrs:
            yield f"{label}-grouped", edits | _twice_the_groups(base, data, shapes)


def _twice_the_groups(base: Case, data: str, shapes: dict[str, Shape]) -> Edits:
    """The data has its channels on the second axis, a weight and a bias theirs on the first."""
    doubled = {}
    for name, spec in base.inputs.items():
        shape, axis = shapes.get(name, spec.shape), int(name == data)
        doubled[name] = (*shape[:axis], 2 * shape[axis], *shape[axis + 1 :])
    return reshaped(base, doubled) | _attrs(groups=2 * base.attrs["groups"])


def _sizes(base: Case, data: str) -> Variants:
    """(length, size) along the last axis; the others go from 3 to 6."""
    shape, name = base.inputs[data].shape, "size" if "size" in base.op.attrs else "output_size"
    if name not in base.op.attrs:
        return
    others = len(shape) - 3
    sizes = {"double": (5, 10), "up": (5, 13), "same": (5, 5), "down": (11, 4), "third": (9, 3), "to-1": (5, 1)}
    for label, (length, size) in (sizes | {"from-1": (1, 4), "pixel-edge": (4, 94), "to-0": (5, 0)}).items():
        edits = reshaped(base, {data: (*shape[:2], *[3] * others, length)}) | _attrs(**{name: (*[6] * others, size)})
        edits |= _attrs(scale_factor=None) if "scale_factor" in base.op.attrs else {}
        yield label, edits
        if label in ("up", "down"):
            yield from _also_channels_last(label, edits, data)
    if "scale_factor" in base.op.attrs:
        for factor in (2.0, 2.1, 1.7, 1.1, 0.6):
            yield f"scale-{factor:g}", _attrs(size=None, scale_factor=factor)
        yield "scale-recomputed", _attrs(size=None, scale_factor=1.7, recompute_scale_factor=True)


def _paddings(base: Case, data: str) -> Variants:
    if not base.inputs[data].shape:
        return
    length, rest = base.inputs[data].shape[-1], base.attrs["pad"][2:]
    widths = {"none": (0, 0), "widest": (length - 1, 0), "length": (0, length), "above-length": (2 * length + 1, 1)}
    widths |= {"crop": (-1, -2), "crop-and-pad": (-1, 2), "crop-all": (-length, 0), "crop-too-much": (-length, -1)}
    for label, pair in widths.items():
        yield label, _attrs(pad=(*pair, *rest))
