"""A call as a binding takes it: in the kernel's axis order and parameter type."""

from __future__ import annotations

import numpy as np

from harness.protocol.calls import Call, TensorData
from harness.protocol.dtypes import HALF_TYPES
from harness.protocol.storage import channels_first_axes, channels_last_axes
from harness.worker.adapter import Adapter, Unsupported
from harness.worker.bindings import Binding


class NativeCall:
    """`call` is what the framework gets; `restored` turns a result back into the case's terms."""

    def __init__(self, adapter: Adapter, binding: Binding, call: Call) -> None:
        inputs = call.inputs
        self.widened = binding.float32_inputs if call.dtype in HALF_TYPES else ()
        if self.widened:
            inputs = {name: _in_float32(one) if one and name in self.widened else one for name, one in inputs.items()}
            call = call._replace(inputs=inputs)

        first, data = next(iter(inputs.items()))
        assert data
        asked = binding.channels_last == "asked" and data.layout == "channels_last"
        self.transposed: tuple[str, ...] = ()
        if binding.channels_last == "asked":
            call = call._replace(attrs={**call.attrs, "channels_last": asked})
        if asked or binding.channels_last == "always":
            self.transposed = (first, "y", "grad:" + first, "grad2:" + first)
            call = _channels_last(call, first)

        for tensor in call.inputs.values():
            if tensor and tensor.dtype not in adapter.dtypes:
                raise Unsupported(f"{adapter.name} has no {tensor.dtype}")
            if tensor and tensor.layout not in adapter.layouts:
                raise Unsupported(f"{adapter.name} has no {tensor.layout} layout for {call.op}")
        self.call = call
        self._scalars: list[str] = []
        if not adapter.has_scalars:
            self._scalars = [name for name, tensor in inputs.items() if tensor and not tensor.values.ndim]
            self._scalars += ["y"] if call.shape == () else []

    def restored(self, name: str, tensor: TensorData) -> TensorData:
        """`name` is a check or an input."""
        values = tensor.values
        if name in self.transposed:
            return tensor._replace(values=values.transpose(channels_first_axes(values.ndim)))
        if self._scalars and values.shape == (1,) and name.split(":")[-1] in self._scalars:
            return tensor._replace(values=values.reshape(()))
        return tensor


def _in_float32(tensor: TensorData) -> TensorData:
    return tensor._replace(values=tensor.values.astype(np.float32), dtype="float32")


def _channels_last(call: Call, first: str) -> Call:
    def moved(tensor: TensorData) -> TensorData:
        values = tensor.values.transpose(channels_last_axes(tensor.values.ndim)).copy()
        # A channels-last sparse tensor keeps the channels of each stored site together.
        storage = tensor.storage.replace("coo", "sites")
        return TensorData(values, tensor.dtype, storage, tensor.layout.replace("channels_last", "contiguous"))

    return call._replace(
        inputs={name: moved(tensor) if tensor and name == first else tensor for name, tensor in call.inputs.items()},
        directions={name: moved(tensor) if name == first else tensor for name, tensor in call.directions.items()},
        upstreams={name: moved(tensor) if name == "y" else tensor for name, tensor in call.upstreams.items()},
    )
