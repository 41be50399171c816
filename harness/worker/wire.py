"""How calls and replies travel between the main process and a worker.

A message is a framed pickle of built-in types only, since NumPy's own pickles do not load across its versions.
Large tensors follow it as bare bytes, which spares them several copies.
"""

from __future__ import annotations

import io
import pickle
import struct
from sys import intern
from typing import IO, Any, Callable

import numpy as np

from harness.protocol.calls import Call, Reply, TensorData
from harness.protocol.checks import parse_check

Tensor = TensorData  # as the adapters of plug-ins know it

_HEADER = struct.Struct("<4sQ?")  # the mark, the pickle's size, and whether large tensors follow
_MAGIC = b"OPCF"
_PROTOCOL = 4  # the highest that Python 3.7 reads
_LARGE = 2**20  # bytes


class Garbled(Exception):
    """The stream holds something that is no message."""


def pack_tensor(tensor: TensorData) -> tuple[Any, ...]:
    values, dtype, storage, layout = tensor
    data = values.tobytes() if values.nbytes < _LARGE else np.ascontiguousarray(values).reshape(-1).view(np.uint8)
    return data, values.dtype.str, values.shape, dtype, storage, layout


def unpack_tensor(packed: tuple[Any, ...]) -> TensorData:
    """The values are a read-only view of the message."""
    data, carrier, shape, dtype, storage, layout = packed
    return tuple.__new__(TensorData, (np.ndarray(shape, carrier, data), dtype, storage, layout))  # twice as fast


def pack_call(call: Call) -> tuple[Any, ...]:
    return _with_tensors(call, _packed, pack_tensor)


def unpack_call(packed: tuple[Any, ...]) -> Call:
    return Call._make(_with_tensors(packed, _unpacked, unpack_tensor))


def _with_tensors(call: tuple[Any, ...], of_dict: Callable[..., Any], of_one: Callable[..., Any]) -> tuple[Any, ...]:
    op, dtype, inputs, *plain, upstreams, directions, probes, tangents, twins, into, buffer = call
    seeds = of_dict(upstreams), of_dict(directions)
    return (
        op,
        dtype,
        of_dict(inputs),
        *plain,
        *seeds,
        probes,
        of_dict(tangents),
        twins,
        into,
        buffer and of_one(buffer),
    )


def pack_reply(reply: Reply) -> tuple[Any, ...]:
    eager = reply.eager and pack_reply(reply.eager)
    about = reply.api, reply.conventions, reply.widened, reply.stage, reply.failure, reply.refusal, reply.message
    return about, _packed(reply.outputs), _packed(reply.modified), reply.observed, reply.tangent_failure, eager


def unpack_reply(packed: tuple[Any, ...]) -> Reply:
    reply = object.__new__(Reply)
    about, outputs, modified, reply.observed, reply.tangent_failure, eager = packed
    reply.eager = eager and unpack_reply(eager)
    api, reply.conventions, reply.widened, reply.stage, reply.failure, reply.refusal, reply.message = about
    reply.api, reply.modified = intern(api), _unpacked(modified)  # the name lives on in rows, which share it
    reply.outputs = {parse_check(check): unpack_tensor(tensor) for check, tensor in outputs.items()}
    return reply


def _packed(tensors: Any) -> dict[str, Any]:
    return {str(name): tensor and pack_tensor(tensor) for name, tensor in tensors.items()} if tensors else {}


def _unpacked(packed: dict[str, Any]) -> dict[str, Any]:
    return {name: tensor and unpack_tensor(tensor) for name, tensor in packed.items()} if packed else {}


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
