"""What the main process and a worker say to each other.

A message is a framed pickle of built-in types only, since NumPy's own pickles do not load across its versions.
Large tensors follow it as bare bytes, which spares them several copies.
"""

from __future__ import annotations

import io
import pickle
import struct
from sys import intern
from typing import IO, Any, NamedTuple

import numpy as np

_HEADER = struct.Struct("<4sQ?")  # the mark, the pickle's size, and whether large tensors follow
_MAGIC = b"OPCF"
_PROTOCOL = 4  # the highest that Python 3.7 reads
_LARGE = 2**20  # bytes


class Garbled(Exception):
    """The stream holds something that is no message."""


class Tensor(NamedTuple):
    """Dense values, channels first, and how a framework holds them. bfloat16 values travel as float32."""

    values: np.ndarray
    dtype: str
    storage: str = "dense"
    layout: str = "contiguous"

    def packed(self) -> tuple[Any, ...]:
        values, dtype, storage, layout = self
        data = values.tobytes() if values.nbytes < _LARGE else np.ascontiguousarray(values).reshape(-1).view(np.uint8)
        return data, values.dtype.str, values.shape, dtype, storage, layout

    @staticmethod
    def unpacked(packed: tuple[Any, ...]) -> Tensor:
        """The values are a read-only view of the message."""
        data, carrier, shape, dtype, storage, layout = packed
        return tuple.__new__(Tensor, (np.ndarray(shape, carrier, data), dtype, storage, layout))  # twice as fast


class Call(NamedTuple):
    """One operator call, and the derivatives to take of it."""

    op: str
    dtype: str
    inputs: dict[str, Tensor | None]
    attrs: dict[str, Any]
    state: tuple[str, ...]  # the inputs that the operator updates; a binding returns them after y
    wrt: tuple[str, ...]
    upstream: Tensor | None
    directions: dict[str, Tensor]  # of the Hessian-vector product; empty below second order
    shape: tuple[int, ...] | None  # of y; None if the input is invalid
    probes: tuple[str, ...] = ()  # extra observations asked for

    def packed(self) -> tuple[Any, ...]:
        inputs = {name: tensor and tensor.packed() for name, tensor in self.inputs.items()}
        upstream = self.upstream and self.upstream.packed()
        return (*self[:2], inputs, *self[3:6], upstream, _packed(self.directions), *self[8:])

    @staticmethod
    def unpacked(packed: tuple[Any, ...]) -> Call:
        op, dtype, inputs, attrs, state, wrt, upstream, directions, shape, probes = packed
        inputs = {name: tensor and Tensor.unpacked(tensor) for name, tensor in inputs.items()}
        upstream = upstream and Tensor.unpacked(upstream)
        return Call(op, dtype, inputs, attrs, state, wrt, upstream, _unpacked(directions), shape, probes)


class Reply:
    """What a framework made of a call.

    A call passes through the stages `forward`, `backward` and `backward2`. If one gave no result, `stage` names it and
    `failure` says why: `unsupported`, `raised`, `crash`, `timeout`, or `harness` for a fault of our own.
    """

    __slots__ = ("api", "conventions", "failure", "message", "modified", "observed", "outputs", "stage", "widened")

    def __init__(self) -> None:
        self.api = ""
        self.conventions: tuple[str, ...] = ()
        self.widened: tuple[str, ...] = ()  # inputs that the kernel takes as float32 beside half-precision data
        self.outputs: dict[str, Tensor] = {}  # by check
        self.modified: dict[str, Tensor] = {}  # the inputs that changed, as they are now
        self.observed: dict[str, Any] = {}  # by probe
        self.stage = "forward"
        self.failure = ""
        self.message = ""

    def packed(self) -> tuple[Any, ...]:
        about = self.api, self.conventions, self.widened, self.stage, self.failure, self.message
        return about, _packed(self.outputs), _packed(self.modified), self.observed

    @staticmethod
    def unpacked(packed: tuple[Any, ...]) -> Reply:
        reply = object.__new__(Reply)
        about, outputs, modified, reply.observed = packed
        api, reply.conventions, reply.widened, reply.stage, reply.failure, reply.message = about
        reply.api, reply.outputs, reply.modified = intern(api), _unpacked(outputs), _unpacked(modified)
        return reply


def _packed(tensors: dict[str, Tensor]) -> dict[str, Any]:
    return {name: tensor.packed() for name, tensor in tensors.items()} if tensors else {}


def _unpacked(packed: dict[str, Any]) -> dict[str, Tensor]:
    """The names live on in rows, which share them."""
    return {intern(name): Tensor.unpacked(tensor) for name, tensor in packed.items()} if packed else {}


def send(stream: IO[bytes], message: Any) -> None:
    body, large = io.BytesIO(), []

    def set_aside(data: np.ndarray) -> tuple[Any, ...]:
        large.append(data)
        return _room_for, (data.size,)

    pickler = pickle.Pickler(body, _PROTOCOL)
    pickler.dispatch_table = {np.ndarray: set_aside}
    pickler.dump(message)
    stream.write(_HEADER.pack(_MAGIC, body.tell(), bool(large)) + body.getvalue())
    for data in large:
        stream.write(data.data)
    stream.flush()


def _room_for(size: int) -> np.ndarray:
    return np.empty(size, np.uint8)


class _Reader(pickle.Unpickler):
    """Notes the arrays whose bytes are still to come."""

    def __init__(self, body: bytes) -> None:
        super().__init__(io.BytesIO(body))
        self.large: list[np.ndarray] = []

    def find_class(self, module: str, name: str) -> Any:
        large = self.large

        def noted(size: int) -> np.ndarray:
            large.append(_room_for(size))
            return large[-1]

        return noted if name == _room_for.__name__ else super().find_class(module, name)


def receive(stream: IO[bytes]) -> Any:
    """Read one message. Raises EOFError where the stream ends, even in the middle of one."""
    header = stream.read(_HEADER.size)
    if not _MAGIC.startswith(header[:4]):
        raise Garbled(repr(header))
    if len(header) < _HEADER.size:
        raise EOFError
    _, size, has_large = _HEADER.unpack(header)
    body = stream.read(size)
    if len(body) < size:
        raise EOFError
    try:
        if not has_large:
            return pickle.loads(body)
        reader = _Reader(body)
        message = reader.load()
    except Exception as error:
        raise Garbled(repr(error)) from error
    for data in reader.large:
        if stream.readinto(data) < data.size:  # type: ignore[attr-defined]
            raise EOFError
        data.flags.writeable = False
    return message
