"""What is remarkable about a case's values, read from its description."""

import math
from collections.abc import Iterator

import numpy as np

from harness.cases.case import Case
from harness.cases.tensors import TensorSpec
from harness.protocol.dtypes import FLOATS, limits

EXTREME = frozenset({"inf", "-inf", "huge", "tiny"})  # at an end of the dtype's range, or their squares are
UNUSUAL = frozenset({"nan", "large", "small", "empty", "invalid"})  # a healthy model does not make these

_TAIL, _LARGE, _SMALL, _LONG = 8.0, 200.0, 1e-4, 1000
_SHIFTED = 30  # spreads from 0


@np.errstate(all="ignore")
def input_traits(case: Case) -> frozenset[str]:
    """Those of a single input come twice: plain, and after its name, as in `x:nan`."""
    traits = {"invalid"} if case.shapes is None else set()
    for name, spec in case.inputs.items():
        if case.model.inputs.get(name) is not None:
            for trait in _of_tensor(spec, is_mask=name == "mask"):
                traits |= {trait, f"{name}:{trait}"}
    for name, value in case.attrs.items():
        if isinstance(value, float) and value != case.op.attrs[name].default and case.dtype in FLOATS:
            traits |= {f"{name}:{trait}" for trait in _of_numbers(np.array([value]), case.dtype)}
            if abs(value) > _LARGE:
                traits.add("large")
    if len({spec.shape for spec in case.inputs.values()}) > 1:
        traits.add("unlike")
    return frozenset(traits)


def _of_tensor(spec: TensorSpec, *, is_mask: bool) -> Iterator[str]:
    if not spec.size:
        yield "empty"
        return
    if max(spec.shape, default=1) >= _LONG:
        yield "long"
    if 1 in spec.shape or not spec.shape:
        yield "single"
    values = _stated_values(spec)
    if spec.dtype in FLOATS:
        yield from _of_numbers(values[values != -math.inf] if is_mask else values, spec.dtype)
        finite = values[np.isfinite(values)] / 2
        if finite.size and spec.size > 1 and np.ptp(finite) <= np.abs(finite).min() / _SHIFTED:
            yield "shifted" if np.ptp(finite) else "constant"
    elif (values < 0).any():
        yield "negative"


def _stated_values(spec: TensorSpec) -> np.ndarray:
    """The literal ones, or the ends of the range that random ones come from."""
    model, source = spec.model, spec.portable().source
    if isinstance(source, np.ndarray):
        values = np.abs(source) if np.iscomplexobj(source) else source
    elif model.random == "normal":
        values = (model.mean or 0.0) + np.array([-3.0, 3.0]) * (1.0 if model.std is None else model.std)
    else:
        low, high = model.low or 0.0, 1.0 if model.high is None else model.high
        values = np.array([0.999 * low + 0.001 * high, high])
    zero = [] if model.density is None else [0.0]
    return np.concatenate([np.ravel(values), [np.real(one.value) for one in model.set], zero]).astype(np.float64)


def _of_numbers(values: np.ndarray, dtype: str) -> Iterator[str]:
    finite = values[np.isfinite(values)]
    if finite.size < values.size:
        special = {"nan": np.isnan(values), "inf": values == math.inf, "-inf": values == -math.inf}
        yield from (name for name, mask in special.items() if mask.any())
    sizes, kind = np.abs(finite[finite != 0]), limits(dtype)
    peak, least = sizes.max(initial=0.0), sizes.min(initial=math.inf)
    found = {
        "zero": sizes.size < finite.size,
        "negative": finite.min(initial=0.0) < 0,
        "tail": peak > _TAIL,
        "large": peak > _LARGE,
        "huge": peak > max(math.sqrt(kind.max), min(kind.max / 16, 1e4)) / 2,
        "small": 0 < peak < max(math.sqrt(kind.tiny), _SMALL),
        "tiny": least < kind.tiny or 0 < peak < min(math.sqrt(kind.tiny), _SMALL),
    }
    yield from (name for name, holds in found.items() if holds)
