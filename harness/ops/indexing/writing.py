"""A copy of x, with other elements where indices or a mask point."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

import autograd.numpy as anp
import numpy as np

from harness.ops.definition import ANY_DTYPE, Arrays, Index, Mask, Shape, Shapes, Tensor, operator, require
from harness.ops.indexing.indices import indexing, require_within, subscripted_shape
from harness.ops.indexing.reading import selected_shape
from harness.ops.indexing.segments import REDUCTIONS, members
from harness.ops.moving.parts import filler, flat, places, rearranged, refuses_overflowing
from harness.ops.numerics.partials import undefined_at
from harness.ops.numerics.ties import nearest_split
from harness.ops.pointwise import select
from harness.ops.sums import gather, spread
from harness.protocol.calls import Call
from harness.protocol.dtypes import limits
from harness.worker.subscripts import INDEX_NAMES, coordinates, subscript

Writes = tuple[np.ndarray, Tensor]  # flat positions in x, and the vector of what is sent to them


def _overwritten(x: Tensor, targets: np.ndarray, values: Tensor) -> Tensor:
    """Of several writes to one place any may stay, so their gradients are open."""
    sources = np.arange(x.size)
    sources[targets] = x.size + np.arange(len(targets))
    if (contested := np.bincount(targets, minlength=x.size)[targets] > 1).any():
        values = undefined_at(contested, values)
    return gather(anp.concatenate([flat(x), values]), sources.reshape(x.shape))


def _with_own(x: Tensor, targets: np.ndarray, values: Tensor, include_self: bool) -> Writes:
    """x's elements as the first writes to their places: all, or those that nothing else is sent to."""
    own = np.arange(x.size) if include_self else np.flatnonzero(np.bincount(targets, minlength=x.size) == 0)
    return np.concatenate([own, targets]), anp.concatenate([gather(flat(x), own), values])


def _reduced(x: Tensor, targets: np.ndarray, values: Tensor, reduce: str = "sum", include_self: bool = True) -> Tensor:
    targets, values = _with_own(x, targets, values, include_self)
    return anp.reshape(REDUCTIONS[reduce](values, targets, x.size), x.shape)


def _arguments(call: Call) -> dict[str, Any]:
    return {name: tensor and tensor.values for name, tensor in call.inputs.items()} | call.attrs


def _any_write_stays(writes: Callable[..., Writes], call: Call, got: Arrays, want: Arrays) -> Arrays:
    if call.attrs.get("accumulate"):
        return {}
    (targets, values), valid = writes(**_arguments(call)), want["y"].flatten()
    found = got["y"].ravel()[targets]
    stays = (found == values) & (np.signbit(found) == np.signbit(values)) | np.isnan(found) & np.isnan(values)
    valid[targets[stays]] = values[stays]
    return {"y": valid.reshape(want["y"].shape)}


def _scattered_shape(call: Shapes) -> Shape:
    require_within(call, "x", but_along_axis=True)
    require_within(call, "src", but_along_axis=False)
    return tuple(call.x)


def _scattered(x: Tensor, index: np.ndarray, src: Tensor, axis: int, **_: Any) -> Writes:
    used = rearranged(src, lambda places: places[tuple(map(slice, index.shape))].ravel())
    return places(x)[tuple(coordinates(index, axis))].ravel(), used


_SCATTERS: dict[str, Any] = {"shape": _scattered_shape, "kinds": ANY_DTYPE, **indexing(writes=True)}


@operator(exact=True, signed_zero=True, nearest=partial(_any_write_stays, _scattered), **_SCATTERS)
def scatter(x: Tensor, index: Index, src: Tensor, *, axis: int = 0) -> Tensor:
    return _overwritten(x, *_scattered(x, index, src, axis))


@operator(**_SCATTERS)
def scatter_add(x: Tensor, index: Index, src: Tensor, *, axis: int = 0) -> Tensor:
    return _reduced(x, *_scattered(x, index, src, axis))


def _nearest_shares(call: Call, got: Arrays, want: Arrays) -> Arrays:
    """Tied extremes may split their gradient in any way."""
    sign, arguments = {"amax": 1, "amin": -1}.get(call.attrs["reduce"]), _arguments(call)
    if not (sign and call.upstream):
        return {}
    x, src = arguments["x"], arguments["src"]
    numbered = _scattered(**arguments | {"src": x.size + places(src)})
    targets, sources = _with_own(places(x), *numbered, call.attrs["include_self"])
    candidates, upstream = np.append(sources, -1)[members(targets, x.size)], call.upstream.values
    spans = {"grad:x": slice(x.size), "grad:src": slice(x.size, None)}
    spans = {check: span for check, span in spans.items() if check in got}
    found, seen = np.zeros(x.size + src.size), np.zeros(x.size + src.size, bool)
    for check, span in spans.items():
        found[span], seen[span] = got[check].ravel(), True
    # An input that is not differentiated may have taken whatever the other left.
    left = upstream.ravel() - np.bincount(targets, found[sources], x.size)
    ranked = sign * np.append(x, src)
    unseen = ~seen[sources] & (ranked[sources] == sign * want["y"].ravel()[targets])
    found[sources[unseen]] = (left / np.bincount(targets, unseen, x.size))[targets[unseen]]
    split = nearest_split(found, ranked, candidates, upstream, limits(call.dtype).roundoff)
    return {check: split[span].reshape(got[check].shape) for check, span in spans.items()}


@operator(nearest=_nearest_shares, **_SCATTERS)
def scatter_reduce(
    x: Tensor,
    index: Index,
    src: Tensor,
    *,
    reduce: Literal["sum", "prod", "mean", "amax", "amin"],
    axis: int = 0,
    include_self: bool = True,
) -> Tensor:
    """The mean of whole numbers is floored."""
    return _reduced(x, *_scattered(x, index, src, axis), reduce, include_self)


def _added_shape(call: Shapes) -> Shape:
    shape = selected_shape(call)
    require(call.source == shape, "source", f"source needs the shape {list(shape)}, not {list(call.source)}")
    return tuple(call.x)


@operator(shape=_added_shape, kinds=ANY_DTYPE, **indexing(writes=True))
def index_add(x: Tensor, index: Index, source: Tensor, *, axis: int = 0, alpha: int | float = 1) -> Tensor:
    return _reduced(x, np.take(places(x), index.ravel(), axis).ravel(), flat(source) * source.dtype.type(alpha))


def _put_shape(call: Shapes) -> Shape:
    shape = subscripted_shape(call)
    pairs = zip(call.values[::-1], shape[::-1], strict=False)
    fits = len(call.values) <= len(shape) and all(length in (1, wanted) for length, wanted in pairs)
    require(fits, "values", f"values {list(call.values)} do not broadcast to the indexed {list(shape)}")
    return tuple(call.x)


def _put(x: Tensor, values: Tensor, axis: int | tuple[int, ...], **others: Any) -> Writes:
    targets = np.asarray(places(x)[subscript(x.ndim, axis, *(others[name] for name in INDEX_NAMES))])
    return targets.ravel(), flat(spread(values, targets.shape))


@operator(
    shape=_put_shape,
    intermediate=lambda call: int(np.prod(subscripted_shape(call))),
    kinds=ANY_DTYPE,
    nearest=partial(_any_write_stays, _put),
    **indexing(writes=True, from_the_end=True),
)
def index_put(
    x: Tensor,
    index: Index,
    values: Tensor,
    index1: Index = None,
    index2: Index = None,
    index3: Index = None,
    *,
    axis: int | tuple[int, ...] = 0,
    accumulate: bool = False,
) -> Tensor:
    """`x[index, index1] = values`, with the subscript of the operator `index`."""
    writes = _put(x, values, axis, index=index, index1=index1, index2=index2, index3=index3)
    return _reduced(x, *writes) if accumulate else _overwritten(x, *writes)


def _filled_with_whole_number(x: np.ndarray, mask: np.ndarray, *, value: float) -> np.ndarray:
    return np.ma.where(mask, filler(value).astype(x.dtype), x)


@operator(
    elementwise=True,
    kinds=ANY_DTYPE,
    exact=True,
    signed_zero=True,
    on_integers=_filled_with_whole_number,
    alternatives=[refuses_overflowing("value")],
)
def masked_fill(x: Tensor, mask: Mask, *, value: int | float) -> Tensor:
    return select(mask, float(filler(value)), x)
