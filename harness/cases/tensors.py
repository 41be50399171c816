"""A tensor as a case describes it: checked when it is loaded, and turned into an array only when it is run."""

import contextlib
import hashlib
import math
import threading
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from harness.cases.schema import TensorModel
from harness.common.validation import BadValues, validated
from harness.common.yamlfile import BadValue
from harness.protocol.calls import NUMBER, TensorData
from harness.protocol.dtypes import FLOATS, INTEGERS, limits, rounded
from harness.protocol.storage import LEAST_RANK

MAX_ELEMENTS = 2**28
MAX_RANK = 16

_generators = threading.local()
_PARAMETERS = {
    "normal": {"mean": 0.0, "std": 1.0},
    "uniform": {"low": 0.0, "high": 1.0},
    "integers": {"low": 0.0, "high": math.nan},
}


@dataclass(frozen=True, slots=True)
class TensorSpec:
    model: TensorModel
    shape: tuple[int, ...]
    dtype: str
    source: np.ndarray | Path | None  # literal values, a .npy file, or None for random ones

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_own_tensor(self) -> bool:
        return self.model.scalar is None and self.model.same_as is None

    def portable(self) -> "TensorSpec":
        return replace(self, source=np.array(_load(self.source))) if isinstance(self.source, Path) else self

    def tensor(self, key: str, shape: tuple[int, ...] | None = None) -> TensorData:
        """`key` seeds whatever is random. A single number is repeated to fill `shape`."""
        model, values = self.model, self._values(key)
        if model.layout == "expanded" and model.random and self.size > 1:
            values[1:] = values[0]
        if model.scalar is not None:
            return TensorData(rounded(values, self.dtype), self.dtype, layout=NUMBER)
        if model.density is not None:
            by_row = model.storage == "row_sparse"
            pattern = self.shape[:1] + (1,) * (len(self.shape) - 1) if by_row else self.shape
            values = np.where(seeded(key + "/density").random_sample(pattern) < model.density, values, 0)
        values = rounded(np.asarray(values), self.dtype)
        for assignment in model.set:
            values[assignment.at] = rounded(_exactly(assignment.value, self.dtype), self.dtype)
        if model.storage != "dense":
            values[values == 0] = 0  # sparse storage has no negative zero
        if shape is not None:
            values = np.broadcast_to(values, shape).copy()
        distinct = values.ndim >= LEAST_RANK[model.layout]
        return TensorData(values, self.dtype, model.storage, model.layout if distinct else "contiguous")

    def _values(self, key: str) -> Any:
        if self.source is not None:
            given = self.source if isinstance(self.source, np.ndarray) else _load(self.source)
            if given.shape == self.shape:
                return given
            return np.resize(given, self.shape) if given.ndim else np.full(self.shape, given)  # which is faster
        random, parameters = seeded(key), _random_parameters(self.model)
        if self.model.random == "integers":
            return random.randint(int(parameters["low"]), int(parameters["high"]), self.shape, np.int64)
        if self.model.random == "uniform":
            share = random.random_sample(self.shape)
            return parameters["low"] * (1 - share) + parameters["high"] * share
        return random.normal(parameters["mean"], parameters["std"], self.shape)


def seeded(key: str) -> np.random.RandomState:
    """Valid until the next call. RandomState's streams, unlike Generator's, are the same in every NumPy release."""
    if not hasattr(_generators, "random"):  # making one costs more than a small tensor's values
        _generators.random = np.random.RandomState(np.random.PCG64())
    digest = hashlib.blake2b(key.encode(errors="replace"), digest_size=16).digest()
    state = {"state": int.from_bytes(digest), "inc": 1442695040888963407}
    _generators.random.set_state({"bit_generator": "PCG64", "state": state, "has_uint32": 0, "uinteger": 0})
    return _generators.random


def tensor_spec(raw: Any, dtype: str, folder: Path) -> TensorSpec:
    """Raises `BadValue` or `BadValues`. `dtype` applies unless the tensor names its own."""
    model = validated(TensorModel, raw if isinstance(raw, dict) else {"values": raw})
    dtype = model.dtype or dtype
    origins = [key for key in ("values", "random", "file", "scalar") if getattr(model, key) is not None]
    if len(origins) != 1:
        found = f"not {' and '.join(origins)}" if origins else "but has none"
        raise BadValue(f"a tensor needs one of values, random, file and scalar, {found}")
    if model.scalar is not None:
        if more := sorted(key for key in model.model_fields_set - {"scalar", "dtype"} if getattr(model, key)):
            raise BadValue(f"a Python number has no {more[0]}", [more[0]])
        _check_representable(number := _exactly(model.scalar, dtype), dtype, "scalar")
        return TensorSpec(model, (), dtype, number)
    takes = _PARAMETERS[model.random] if model.random else {}
    for key in ("mean", "std", "low", "high"):
        if getattr(model, key) is not None and key not in takes:
            raise BadValue(f"{key} does not apply to {model.random or origins[0]}", [key])

    source: np.ndarray | Path | None = None
    if model.random:
        shape = _check_random(model, dtype)
    else:
        values = _load(folder / model.file) if model.file else _literal(model.values, dtype)
        source = folder / model.file if model.file else values
        shape = values.shape if model.shape is None else model.shape
        check_size(shape, "shape")
        room: int = math.prod(shape)
        if values.size > max(room, 1) or (room and not values.size):
            raise BadValue(f"{values.size} values do not fit the shape {list(shape)}", ["shape"])
        _check_representable(values, dtype, origins[0])
    _check_arrangement(model, shape, dtype)
    return TensorSpec(model, shape, dtype, source)


def holds_fractions(raw: Any, folder: Path) -> bool:
    """Whether a tensor that could be indices or a mask is written as floating point. Its faults are left for later."""
    try:
        model = validated(TensorModel, raw if isinstance(raw, dict) else {"values": raw})
        values = _load(folder / model.file) if model.file else np.asarray(model.values)
    except (BadValues, ValueError, OverflowError):
        return False
    return model.random in ("normal", "uniform") or (values.size > 0 and values.dtype.kind in "fV")


def check_size(shape: tuple[int, ...], *path: str) -> None:
    if len(shape) > MAX_RANK:
        raise BadValue(f"rank {len(shape)} is above the limit of {MAX_RANK}", path)
    if math.prod(max(length, 1) for length in shape) > MAX_ELEMENTS:
        raise BadValue(f"the shape {list(shape)} is above the limit of {MAX_ELEMENTS:,} elements", path)


def _random_parameters(model: TensorModel) -> dict[str, float]:
    assert model.random
    defaults = _PARAMETERS[model.random]
    return {key: default if (given := getattr(model, key)) is None else given for key, default in defaults.items()}


def _check_random(model: TensorModel, dtype: str) -> tuple[int, ...]:
    if model.shape is None:
        raise BadValue("random values need a shape", ["random"])
    check_size(model.shape, "shape")
    parameters = _random_parameters(model)
    if model.random == "integers":
        if model.high is None:
            raise BadValue("random integers need high, which is excluded", ["random"])
        _check_representable(np.array(list(parameters.values())), "int64", "random")
    elif dtype not in FLOATS:
        raise BadValue(f"{dtype} values can be random integers, but not {model.random}", ["random"])
    if model.random == "normal":
        extremes = [min(abs(parameters["mean"]) + 6 * parameters["std"], np.finfo(float).max)]
    elif parameters["low"] >= parameters["high"]:
        raise BadValue("low must be below high", ["low"])
    else:
        extremes = [parameters["low"], parameters["high"] - (model.random == "integers")]
    _check_representable(np.array(extremes), dtype, "random")
    return model.shape


def _literal(values: Any, dtype: str) -> np.ndarray:
    if isinstance(values, np.ndarray):
        return values if values.dtype.kind in "biuf" else values.astype(np.float64)
    _check_nested(values, ("values",))
    return _exactly(values, dtype)


def _exactly(values: Any, dtype: str) -> np.ndarray:
    """Written numbers as float64, but for whole ones of an integer type, which may have more digits than that."""
    floats = np.array(values, np.float64)
    if dtype in INTEGERS and (floats == np.trunc(floats)).all():
        with contextlib.suppress(OverflowError):  # which `_check_representable` words
            return np.array(values, object).astype(np.int64)
    return floats


def _check_nested(values: Any, path: tuple[str | int, ...]) -> tuple[int, ...]:
    if not isinstance(values, list | tuple):
        if not isinstance(values, int | float | np.number | np.bool_):
            raise BadValue(f"{'an empty item' if values is None else repr(values)[:60]} is not a number", path)
        return ()
    shapes = [_check_nested(item, (*path, index)) for index, item in enumerate(values)]
    for index, shape in enumerate(shapes):
        if shape != shapes[0]:
            cause = f"the lists are ragged: item {index} has shape {list(shape)}, the first {list(shapes[0])}"
            raise BadValue(cause, (*path, index))
    return (len(values), *(shapes[0] if shapes else ()))


def _load(path: Path) -> np.ndarray:
    try:
        values = np.lib.format.open_memmap(path, mode="r")
    except OSError as error:
        raise BadValue(f"cannot read {path}: {error.strerror}", ["file"]) from None
    except ValueError as error:
        raise BadValue(f"{path} is no .npy file of numbers: {error}", ["file"]) from None
    if values.dtype.kind not in "biuf":
        raise BadValue(f"{path} holds {values.dtype}, not real numbers", ["file"])
    return np.asarray(values)


def _check_representable(values: np.ndarray, dtype: str, *path: str | int) -> None:
    with np.errstate(all="ignore"):
        if dtype in FLOATS:
            bad, cause = np.isfinite(values) & (np.abs(values) >= np.float64(limits(dtype).overflow)), "overflows"
        else:
            bad, cause = rounded(values, dtype) != values, "is no"
    if bad.any():
        where = np.unravel_index(bad.argmax(), bad.shape)
        advice = "" if dtype in FLOATS else " (a floating-point tensor needs a decimal point, or its dtype)"
        raise BadValue(f"{float(values[where]):g} {cause} {dtype}{advice}", [*path, *map(int, where)])


def _check_arrangement(model: TensorModel, shape: tuple[int, ...], dtype: str) -> None:
    for number, assignment in enumerate(model.set):
        at = assignment.at
        if len(at) > len(shape) or any(not -length <= index < length for index, length in zip(at, shape, strict=False)):
            raise BadValue(f"the index {list(at)} is outside the shape {list(shape)}", ["set", number, "at"])
        _check_representable(_exactly(assignment.value, dtype), dtype, "set", number, "value")
    if model.storage == "csr" and len(shape) != 2:
        raise BadValue(f"csr storage needs rank 2, not {len(shape)}", ["storage"])
    if model.storage != "dense" and not shape:
        raise BadValue("a single number cannot be sparse", ["storage"])
    if model.storage != "dense" and model.layout not in ("contiguous", "channels_last"):
        raise BadValue("a sparse tensor has no strides", ["layout"])
