"""Compress a page's data. scripts/unpack.js is the inverse."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

LEFT_OUT = "(left out to keep this page small)"
_CHUNK_CHARACTERS = 400_000
_ZERO, _INFINITE, _FIRST_NUMBER, _LEAST_EXPONENT = 1, 2, 3, -325


def packed(value: Any) -> str:
    return _deflated(_json(value).encode())


def integers(values: np.ndarray) -> str:
    """Each byte of the numbers as a plane of its own, in which runs and patterns compress to next to nothing."""
    planes = (int(values.max(initial=0)).bit_length() + 7) // 8
    return _deflated(values.astype("<u4").view(np.uint8).reshape(-1, 4).T[:planes].tobytes())


def magnitudes(values: list[float | None]) -> np.ndarray:
    """Two significant digits in 16 bits: 0 is no value, then come zero, infinity, and 90 steps for each exponent."""
    if values.count(None) == len(values):
        return np.zeros(len(values), np.uint16)
    sizes = np.abs(np.array(values, np.float64))
    with np.errstate(all="ignore"):
        logarithm = np.log10(sizes)
        exponent = np.floor(logarithm)
        steps = (exponent - _LEAST_EXPONENT) * 90 + np.rint(10 ** (logarithm - exponent + 1)) - 10 + _FIRST_NUMBER
    return np.select([np.isnan(sizes), sizes == 0, np.isinf(sizes)], [0, _ZERO, _INFINITE], steps).astype(np.uint16)


def coded(values: Sequence[str], names: Iterable[str] = ()) -> tuple[list[str], np.ndarray]:
    """The distinct values, `names` first, and each value's place among them."""
    distinct = list(dict.fromkeys([*names, *dict.fromkeys(values)]))
    places = {name: place for place, name in enumerate(distinct)}
    return distinct, np.fromiter(map(places.__getitem__, values), np.uint32, len(values))


def coded_texts(values: Sequence[str], longest: int, budget: int) -> tuple[list[str], np.ndarray]:
    """As `coded`, for free text: each is cut to `longest` characters, and the most frequent are kept in a budget."""
    texts, places = {LEFT_OUT: 0, "": 1}, {}
    for value, _ in Counter(values).most_common():
        text = cut(value, longest)
        if text not in texts and len(text) <= budget:
            budget -= len(text)
            texts[text] = len(texts)
        places[value] = texts.get(text, 0)
    return list(texts), np.fromiter(map(places.__getitem__, values), np.uint32, len(values))


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def chunks(items: Iterable[tuple[int, Any]], count: int, budget: int) -> tuple[list[str], np.ndarray]:
    """Pack numbered items in chunks that the page opens on demand, until the budget is spent.

    Also returns, for each number below `count`, its chunk counted from 1, or 0 if it was left out.
    """
    done: list[str] = []
    homes = np.zeros(count, np.uint32)
    remaining = iter(items)
    while True:
        members, size = {}, 0
        for number, item in remaining:
            members[number] = _json(item)
            if (size := size + len(members[number])) > _CHUNK_CHARACTERS:
                break
        chunk = _deflated(("{" + ",".join(f'"{number}":{text}' for number, text in members.items()) + "}").encode())
        if not members or (budget := budget - len(chunk)) < 0:
            return done, homes
        done.append(chunk)
        homes[list(members)] = len(done)


_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False).encode


def _deflated(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 4)).decode()
