"""JAX."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Callable, NamedTuple, Sequence

import jax
import jax.numpy as jnp
import numpy as np

from harness.protocol.calls import TensorData
from harness.worker.adapter import NOT_IN_NUMPY, Adapter, Native
from harness.worker.mapping import mapped
from harness.worker.passes import Function, Passes

_CALLS_BETWEEN_CLEARINGS = 500


class JaxPasses(Passes):
    def in_mode(self, function: Function) -> Function:
        if "vmap" in self.adapter.options:
            return mapped(function, self.call, jax.vmap, jnp.stack, jax.lax.stop_gradient)
        return function

    def forward(self) -> Sequence[Native]:
        call = self.call
        differentiable = tuple(map(call.outputs.index, call.upstreams))
        self.functions = _functions(self.function, call.wrt, differentiable, "jit" in self.adapter.options)
        return self.functions.forward(**self.inputs)

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        self.upstreams = upstreams
        return self.functions.vjp(self.inputs, upstreams)

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        return self.functions.hvp(self.inputs, self.upstreams, directions)

    def jvp(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._at_sources(_pushed_forward(self.of_sources, tangents))

    def jvp2(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._at_sources(_pushed_forward(_pushed_forward(self.of_sources, tangents), tangents))

    def _at_sources(self, function: Function) -> Sequence[Native]:
        return (jax.jit(function) if "jit" in self.adapter.options else function)(*self.sources)


def _pushed_forward(function: Function, tangents: Sequence[Native]) -> Function:
    def tangent(*sources: Native) -> Sequence[Native]:
        return jax.jvp(function, sources, tuple(tangents))[1]

    return tangent


class _Functions(NamedTuple):
    """Each takes every tensor as an argument, so that a compiler takes none of them for a constant."""

    forward: Function
    vjp: Function
    hvp: Function


@lru_cache(maxsize=1)  # so that timing a call does not compile it again
def _functions(function: Function, wrt: tuple[str, ...], differentiable: tuple[int, ...], jit: bool) -> _Functions:
    def outputs(inputs: dict[str, Native]) -> list[Native]:
        results = function(**inputs)
        return [results[position] for position in differentiable]

    def vjp(inputs: dict[str, Native], upstreams: Sequence[Native]) -> list[Native]:
        return pulled_back(outputs, inputs, upstreams)

    def hvp(inputs: dict[str, Native], upstreams: Sequence[Native], directions: Sequence[Native]) -> list[Native]:
        return pulled_back(lambda inputs: vjp(inputs, upstreams), inputs, directions)

    def pulled_back(of: Callable[..., Any], inputs: dict[str, Native], seeds: Sequence[Native]) -> list[Native]:
        sources = [inputs[name] for name in wrt]
        return list(jax.vjp(lambda *sources: of({**inputs, **dict(zip(wrt, sources))}), *sources)[1](list(seeds)))

    return _Functions(*[jax.jit(one) if jit else one for one in (function, vjp, hvp)])


class Jax(Adapter):
    name = "jax"
    version = jax.__version__
    passes = JaxPasses
    calls = 0

    def start(self) -> None:
        jax.config.update("jax_enable_x64", True)  # or float64 input is silently narrowed
        jax.config.update("jax_platforms", "cpu")

    def reset(self) -> None:
        self.calls += 1
        if self.calls % _CALLS_BETWEEN_CLEARINGS == 0:  # JAX keeps all that it has compiled: megabytes per call
            jax.clear_caches()

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        values = tensor.values
        return jax.device_put(
            values.astype(getattr(jnp, tensor.dtype)) if tensor.dtype in NOT_IN_NUMPY else values.copy()
        )

    def read(self, native: Native) -> TensorData:
        values, dtype = np.asarray(native), native.dtype.name
        return TensorData(values.astype("float32") if dtype in NOT_IN_NUMPY else values, dtype)

    def wait(self, natives: Sequence[Native]) -> None:
        for native in natives:
            native.block_until_ready()


jax.config.update("jax_traceback_filtering", "off")

adapter = Jax()
bind = adapter.bind
