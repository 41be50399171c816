"""Drafts with less in them: fewer derivatives and inputs, plain storage, default attributes and rounder numbers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from harness.protocol.dtypes import FLOATS, rounded
from harness.repro.shrink.draft import Draft, is_default

_MOST_ONE_BY_ONE = 64  # elements; a larger tensor is simplified in blocks
_BLOCKS = 8
_MOST_IN_BLOCKS = 4096  # beyond this a tensor is only worth changing as a whole
_DIGITS = (1, 2, 3, 5)


def plainer(draft: Draft) -> Iterator[Draft]:
    for order in range(draft.order):
        yield replace(draft, order=order)
    if len(draft.wrt) > 1:
        yield from (replace(draft, wrt=(name,)) for name in draft.wrt)
    for name, tensor in draft.tensors.items():
        if name in draft.inputs and draft.op.inputs[name].optional:
            yield replace(draft, tensors={key: one for key, one in draft.tensors.items() if key != name})
        for plain in (tensor._replace(storage="dense"), tensor._replace(layout="contiguous")):
            if plain[1:] != tensor[1:]:
                yield replace(draft, tensors=draft.tensors | {name: plain})
    for name, value in draft.attrs.items():
        if not is_default(draft.op, name, value):
            declared = draft.op.attrs[name]
            simpler = [declared.default] * (declared.default is not declared.empty) + _smaller(value)
            yield from (replace(draft, attrs=draft.attrs | {name: other}) for other in simpler)


def _smaller(value: Any) -> list[Any]:
    """Of a count, or of several."""
    if type(value) is int:
        return [other for other in dict.fromkeys((1, value // 2, value - 1)) if 0 < other < value]
    if isinstance(value, tuple | list):
        return [(*value[:at], other, *value[at + 1 :]) for at, item in enumerate(value) for other in _smaller(item)]
    return []


def rounder(draft: Draft) -> Iterator[Draft]:
    """Each step lowers the sum of `_untidiness`, so that they come to an end."""
    for blocks in (1, 2, _BLOCKS, _MOST_ONE_BY_ONE):
        for name, tensor in draft.tensors.items():
            values = tensor.values.ravel()
            if blocks == _MOST_ONE_BY_ONE and not _BLOCKS < values.size <= blocks:
                continue
            if blocks > 1 and values.size > _MOST_IN_BLOCKS:
                continue
            untidy = _untidiness(values, tensor.dtype)
            for other in _replacements(values, tensor.dtype) if untidy.any() else ():
                better = _untidiness(other, tensor.dtype) < untidy
                for block in np.array_split(np.arange(values.size), min(blocks, values.size)):
                    if (chosen := block[better[block]]).size:
                        changed = values.copy()
                        changed[chosen] = other[chosen]
                        yield draft.with_values({name: changed.reshape(tensor.values.shape)})


def _replacements(values: np.ndarray, dtype: str) -> Iterator[np.ndarray]:
    """With the special values left where they are first, since they are the likeliest cause."""
    small = values.size <= _MOST_ONE_BY_ONE
    fillers = [np.ones(values.size), np.zeros(values.size)] + [np.arange(1, values.size + 1)] * small
    for filler in fillers:
        yield rounded(np.where(np.isfinite(values), filler, values), dtype)
    if dtype in FLOATS:
        yield rounded(fillers[0], dtype)
    if dtype in FLOATS and small:
        yield np.round(values) + 0
        yield from (_to_digits(values, digits, dtype) for digits in _DIGITS)
    elif values.size:
        yield np.full_like(values, values[0])  # which a script can write as an expression


def _to_digits(values: np.ndarray, digits: int, dtype: str) -> np.ndarray:
    with np.errstate(all="ignore"):
        wide = values.astype(np.longdouble)
        unit = np.longdouble(10) ** (np.floor(np.log10(np.abs(wide))) - digits + 1)
        short = rounded((np.round(wide / unit) * unit).astype(np.float64), dtype)
    return np.where(np.isfinite(short), short, values)


def _untidiness(values: np.ndarray, dtype: str) -> np.ndarray:
    """1 is the plainest number, then 0, small whole ones, and those with few digits."""
    rank = np.where(values == values[:1], 8, 9) if values.size > _MOST_ONE_BY_ONE else np.full(values.shape, 9)
    for digits in _DIGITS[::-1] if dtype in FLOATS and values.size <= _MOST_ONE_BY_ONE else ():
        rank[_to_digits(values, digits, dtype) == values] = 2 + digits
    rank[(np.abs(values) <= _MOST_ONE_BY_ONE) & (values == np.trunc(values.astype(np.float64)))] = 2
    rank[~np.isfinite(values)] = 10
    rank[(values == 0) & ~np.signbit(values)] = 1
    rank[values == 1] = 0
    return rank
