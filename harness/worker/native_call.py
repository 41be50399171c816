"""A call as a binding takes it: in the kernel's axis order and parameter type."""

from __future__ import annotations

from typing import Any, Callable, Sequence

import numpy as np

from harness.protocol.calls import NUMBER, Call, TensorData, direction_name, upstream_name
from harness.protocol.dtypes import HALF_TYPES
from harness.protocol.storage import channels_first_axes, channels_last_axes
from harness.worker.adapter import Adapter
from harness.worker.bindings import Binding, Unsupported
from harness.worker.conditions import has_number
from harness.worker.in_place import writing_into
from harness.worker.passes import Function, Native, Passes, YieldedPasses


class NativeCall:
    """`call` is what the framework gets, and `function` what it runs; `restored` puts a result in the case's terms."""

    def __init__(self, adapter: Adapter, binding: Binding, call: Call) -> None:
        self.adapter, self.binding, inputs = adapter, binding, call.inputs
        call = binding.without_unnamed_options(call)
        self.widened = binding.float32_inputs if call.dtype in HALF_TYPES else ()
        if self.widened:
            inputs = {name: _in_float32(one) if one and name in self.widened else one for name, one in inputs.items()}
            call = call._replace(inputs=inputs)

        first, data = next(iter(inputs.items()), ("", None))
        asked = binding.channels_last == "asked" and data is not None and data.layout == "channels_last"
        self.transposed: tuple[str, ...] = ()
        if binding.channels_last == "asked":
            call = call._replace(attrs={**call.attrs, "channels_last": asked})
        if asked or binding.channels_last == "always":
            call = _channels_last(call, first)
            self.transposed = (first, "y", upstream_name("y"), direction_name(first))

        if call.twins and (self.transposed or self.widened):
            raise Unsupported(f"{binding.api} takes these inputs in different forms, so they cannot be one tensor")
        if has_number(call) and not adapter.takes_numbers:
            raise Unsupported(f"{adapter.name} takes no Python number for a tensor")

        self.call, self.inputs = call, call.tensors
        self.function = _of_tensors(
            writing_into(adapter, binding.function, call.into) if call.into else binding.function, call
        )
        for tensor in self.inputs.values():
            self._require(tensor)

    def begin(self) -> Passes:
        """With new tensors for the inputs."""
        self.adapter.reset()
        self.adapter.prepare(self.call)
        return self.passes(self.function, self.natives(self.inputs))

    def passes(self, function: Function, inputs: dict[str, Native]) -> Passes:
        kind = self.adapter.passes if isinstance(self.adapter.passes, type) else YieldedPasses
        return kind(self.adapter, function, inputs, self.call)

    def natives(self, tensors: dict[str, TensorData]) -> dict[str, Native]:
        return {name: self.adapter.tensor(self._require(one), name in self.call.wrt) for name, one in tensors.items()}

    def differentiable(self, results: Sequence[Native]) -> list[Native]:
        """Those of the function's results that have an upstream gradient."""
        self.binding.require(self.binding.only_in_backward, self.call)
        return [results[self.call.outputs.index(name)] for name in self.call.upstreams]

    def restored(self, name: str, tensor: TensorData) -> TensorData:
        """`name` is that of an output or of a tensor that was given. A derivative goes by its input's."""
        values = tensor.values
        if name in self.transposed:
            return tensor._replace(values=values.transpose(channels_first_axes(values.ndim)))
        if values.shape == (1,) and not self.adapter.has_scalars and self._is_scalar(name):
            return tensor._replace(values=values.reshape(()))
        return tensor

    def _is_scalar(self, name: str) -> bool:
        given = self.call.given.get(name)
        return (given.values.shape if given else (self.call.shapes or {}).get(name)) == ()

    def _require(self, tensor: TensorData) -> TensorData:
        adapter = self.adapter
        if tensor.dtype not in adapter.dtypes:
            raise Unsupported(f"{adapter.name} has no {tensor.dtype}")
        if tensor.layout not in adapter.layouts:
            raise Unsupported(f"{adapter.name} has no {tensor.layout} layout for {self.call.op}")
        return tensor


def _of_tensors(kernel: Callable[..., Any], call: Call) -> Function:
    fixed = {name: one and one.values.item() for name, one in call.inputs.items() if not one or one.layout == NUMBER}
    fixed.update(call.attrs)
    twins, into = call.twins, call.into

    def forward(**inputs: Native) -> Sequence[Native]:
        results = kernel(**inputs, **fixed)
        return results if isinstance(results, (tuple, list)) else [results]

    def in_another_form(**inputs: Native) -> Sequence[Native]:
        results = forward(**inputs, **{name: inputs[other] for name, other in twins.items()})
        return [inputs[into]] if into else results

    return in_another_form if twins or into else forward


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
        tangents={name: moved(tensor) if name == first else tensor for name, tensor in call.tangents.items()},
        upstreams={name: moved(tensor) if name == "y" else tensor for name, tensor in call.upstreams.items()},
    )
