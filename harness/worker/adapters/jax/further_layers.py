"""Flax's recurrent layers and weight norm, and Optax's rarer losses."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from harness.worker.adapter import Native
from harness.worker.adapters.jax import adapter, bind
from harness.worker.adapters.jax.companions import companion

nn, optax = companion("flax.linen"), companion("optax")

adapter.lacks(
    "adaptive_avg_pool1d",
    "adaptive_avg_pool3d",
    "adaptive_max_pool2d",
    "binary_cross_entropy",
    "cdist",
    "dequantize",
    "grid_sample",
    "local_response_norm",
    "quantize",
    "smooth_l1_loss",
    why="none of JAX, Flax and Optax has this operator",
)


@bind("cosine_similarity", "optax.losses.cosine_similarity")
def cosine_similarity(a: Native, b: Native, axis: int, eps: float) -> Native:
    return optax.losses.cosine_similarity(a, b, epsilon=eps, axis=axis)


@bind("ctc_loss", "optax.losses.ctc_loss", only={"reduction": "none", "zero_infinity": False})
def ctc_loss(x: Native, target: Native, input_lengths: Native, target_lengths: Native, blank: int, **_: Any) -> Native:
    unused_steps = (jnp.arange(len(x)) >= input_lengths[:, None]).astype(x.dtype)
    unused_labels = (jnp.arange(target.shape[1]) >= target_lengths[:, None]).astype(x.dtype)
    labels = target.astype("int32")
    with jax.enable_x64(x.dtype == "float64"):  # it works in the default float type, which the adapter has widened
        return optax.losses.ctc_loss(x.swapaxes(0, 1), unused_steps, labels, unused_labels, blank_id=blank)


@bind("weight_norm", "flax.linen.WeightNorm")
def weight_norm(v: Native, g: Native, axis: int | None) -> Native:
    class Weight(nn.Module):  # type: ignore[name-defined]
        @nn.compact
        def __call__(self) -> Native:
            return self.param("kernel", nn.initializers.zeros, v.shape)

    layer = nn.WeightNorm(Weight(), epsilon=0, feature_axes=axis)
    parameters = {"layer_instance": {"kernel": v}, "layer_instance/kernel/scale": g.ravel() if g.ndim else g}
    return layer.apply({"params": parameters})


def _gates(names: str, weight: Native, bias: Native, prefix: str) -> dict[str, dict[str, Native]]:
    """A dense layer's parameters for each gate."""
    layers = {prefix + name: {"kernel": part.T} for name, part in zip(names, jnp.split(weight, len(names)))}
    for layer, part in zip(layers.values(), [] if bias is None else jnp.split(bias, len(names))):
        layer["bias"] = part
    return layers


def _recurrent(kind: Any, x: Native, parameters: dict[str, Any], hidden: int, state: Any) -> Native:
    layer = nn.RNN(kind(hidden), time_major=True, return_carry=True)
    return layer.apply({"params": {"cell": parameters}}, x, initial_carry=state)


@bind("lstm", "flax.linen.OptimizedLSTMCell")
def lstm(
    x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native, c0: Native
) -> Native:
    parameters = {**_gates("ifgo", weight_ih, None, "i"), **_gates("ifgo", weight_hh, bias_ih + bias_hh, "h")}
    (c_n, h_n), y = _recurrent(nn.OptimizedLSTMCell, x, parameters, weight_hh.shape[-1], (c0, h0))
    return y, h_n, c_n


@bind("gru", "flax.linen.GRUCell")
def gru(x: Native, weight_ih: Native, weight_hh: Native, bias_ih: Native, bias_hh: Native, h0: Native) -> Native:
    parameters = {**_gates("rzn", weight_ih, bias_ih, "i"), **_gates("rzn", weight_hh, bias_hh, "h")}
    for gate in "rz":  # which have one bias each
        parameters["i" + gate]["bias"] += parameters["h" + gate].pop("bias")
    h_n, y = _recurrent(nn.GRUCell, x, parameters, weight_hh.shape[-1], h0)
    return y, h_n
