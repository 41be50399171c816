"""JAX."""

from __future__ import annotations

from typing import Any, Callable, Iterator

import jax
import jax.numpy as jnp
import numpy as np

from harness.worker.adapter import Adapter, Native
from harness.worker.wire import Call, Tensor


class Jax(Adapter):
    name = "jax"
    version = jax.__version__
    missing_kernel = (r"Differentiation rule for '\w+' not implemented",)

    def start(self) -> None:
        jax.config.update("jax_enable_x64", True)  # or float64 input is silently narrowed
        jax.config.update("jax_platforms", "cpu")
        jax.config.update("jax_traceback_filtering", "off")

    def tensor(self, tensor: Tensor, requires_grad: bool = False) -> Native:
        return jax.device_put(tensor.values.astype(jnp.dtype(tensor.dtype)))

    def read(self, native: Native) -> Tensor:
        values = np.asarray(native)
        return Tensor(values.astype(np.float32) if values.dtype.name == "bfloat16" else values, values.dtype.name)

    def passes(self, function: Callable[..., list[Native]], inputs: dict[str, Native], call: Call) -> Iterator[Any]:
        def forward(inputs: dict[str, Native]) -> list[Native]:
            return function(**inputs)

        def gradients(inputs: dict[str, Native], upstream: Native) -> Any:
            return pulled_back(lambda inputs: forward(inputs)[0], inputs, upstream)

        def products(inputs: dict[str, Native], upstream: Native, directions: Any) -> Any:
            return pulled_back(lambda inputs: gradients(inputs, upstream), inputs, directions)

        def pulled_back(of: Callable[..., Any], inputs: dict[str, Native], seed: Any) -> Any:
            sources = [inputs[name] for name in call.wrt]
            return jax.vjp(lambda *sources: of({**inputs, **dict(zip(call.wrt, sources))}), *sources)[1](seed)

        run: Any = jax.jit if "jit" in self.options else lambda stage: stage
        yield run(forward)(inputs)
        assert call.upstream
        upstream = self.tensor(call.upstream)
        yield run(gradients)(inputs, upstream)
        yield run(products)(inputs, upstream, tuple(self.tensor(seed) for seed in call.directions.values()))


adapter = Jax()
bind = adapter.bind
