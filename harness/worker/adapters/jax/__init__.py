"""JAX."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Callable, Iterator, Sequence

import jax
import jax.numpy as jnp
import numpy as np

from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Native

_CALLS_BETWEEN_CLEARINGS = 500


class Jax(Adapter):
    name = "jax"
    version = jax.__version__
    calls = 0

    def start(self) -> None:
        jax.config.update("jax_enable_x64", True)  # or float64 input is silently narrowed
        jax.config.update("jax_platforms", "cpu")
        jax.config.update("jax_traceback_filtering", "off")

    def tensor(self, tensor: TensorData, requires_grad: bool = False) -> Native:
        return jax.device_put(tensor.values.astype(jnp.dtype(tensor.dtype)))

    def read(self, native: Native) -> TensorData:
        values = np.asarray(native)
        return TensorData(values.astype(np.float32) if values.dtype.name == "bfloat16" else values, values.dtype.name)

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        self.calls += 1
        if self.calls % _CALLS_BETWEEN_CLEARINGS == 0:  # JAX keeps all that it has compiled: megabytes per call
            jax.clear_caches()
        forward, gradients, products = _stages(function, call.wrt, "jit" in self.options)
        yield forward(inputs)
        assert call.upstream
        upstream = self.tensor(call.upstream)
        yield gradients(inputs, upstream)
        yield products(inputs, upstream, tuple(self.tensor(seed) for seed in call.directions.values()))

    def wait(self, natives: Sequence[Native]) -> None:
        jax.block_until_ready(natives)


@lru_cache(maxsize=1)  # so that timing a call does not compile it again
def _stages(function: Callable[..., list[Native]], wrt: tuple[str, ...], jit: bool) -> list[Callable[..., Any]]:
    def forward(inputs: dict[str, Native]) -> list[Native]:
        return function(**inputs)

    def gradients(inputs: dict[str, Native], upstream: Native) -> Any:
        return pulled_back(lambda inputs: forward(inputs)[0], inputs, upstream)

    def products(inputs: dict[str, Native], upstream: Native, directions: Any) -> Any:
        return pulled_back(lambda inputs: gradients(inputs, upstream), inputs, directions)

    def pulled_back(of: Callable[..., Any], inputs: dict[str, Native], seed: Any) -> Any:
        sources = [inputs[name] for name in wrt]
        return jax.vjp(lambda *sources: of({**inputs, **dict(zip(wrt, sources))}), *sources)[1](seed)

    stages: list[Callable[..., Any]] = [forward, gradients, products]
    return [jax.jit(stage) for stage in stages] if jit else stages


adapter = Jax()
bind = adapter.bind
