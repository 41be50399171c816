"""Element-wise operators."""

from __future__ import annotations

import jax

from harness.worker.adapter import Native
from harness.worker.adapters.jax import bind
from harness.worker.adapters.jax.common import table

table(
    abs="jnp.abs(x)",
    negative="jnp.negative(x)",
    square="jnp.square(x)",
    reciprocal="jnp.reciprocal(x)",
    sqrt="jnp.sqrt(x)",
    rsqrt="jax.lax.rsqrt(x)",
    exp="jnp.exp(x)",
    expm1="jnp.expm1(x)",
    log="jnp.log(x)",
    log1p="jnp.log1p(x)",
    log2="jnp.log2(x)",
    log10="jnp.log10(x)",
    sin="jnp.sin(x)",
    cos="jnp.cos(x)",
    tan="jnp.tan(x)",
    sinh="jnp.sinh(x)",
    cosh="jnp.cosh(x)",
    asin="jnp.arcsin(x)",
    acos="jnp.arccos(x)",
    atan="jnp.arctan(x)",
    asinh="jnp.arcsinh(x)",
    acosh="jnp.arccosh(x)",
    atanh="jnp.arctanh(x)",
    erf="jax.scipy.special.erf(x)",
    erfc="jax.scipy.special.erfc(x)",
    lgamma="jax.scipy.special.gammaln(x)",
    sign="jnp.sign(x)",
    floor="jnp.floor(x)",
    ceil="jnp.ceil(x)",
    trunc="jnp.trunc(x)",
    round="jnp.round(x, decimals)",
)
table(
    relu="jax.nn.relu(x)",
    relu6="jax.nn.relu6(x)",
    leaky_relu="jax.nn.leaky_relu(x, negative_slope)",
    elu="jax.nn.elu(x, alpha)",
    selu="jax.nn.selu(x)",
    celu="jax.nn.celu(x, alpha)",
    hardsigmoid="jax.nn.hard_sigmoid(x)",
    hardswish="jax.nn.hard_swish(x)",
    clip="jnp.clip(x, min, max)",
    sigmoid="jax.nn.sigmoid(x)",
    log_sigmoid="jax.nn.log_sigmoid(x)",
    tanh="jnp.tanh(x)",
    softsign="jax.nn.soft_sign(x)",
    silu="jax.nn.silu(x)",
    mish="jax.nn.mish(x)",
    gelu="jax.nn.gelu(x, approximate == 'tanh')",
)
table(only={"min_val": -1, "max_val": 1}, hardtanh="jax.nn.hard_tanh(x)")
table(only={"beta": 1}, softplus="jax.nn.softplus(x)")
table(only={"alpha": 1}, add="jnp.add(a, b)", subtract="jnp.subtract(a, b)")
table(
    multiply="jnp.multiply(a, b)",
    divide="jnp.divide(a, b)",
    floor_divide="jnp.floor_divide(a, b)",
    remainder="jnp.remainder(a, b)",
    pow="jnp.power(a, b)",
    maximum="jnp.maximum(a, b)",
    minimum="jnp.minimum(a, b)",
    atan2="jnp.arctan2(a, b)",
    hypot="jnp.hypot(a, b)",
    logaddexp="jnp.logaddexp(a, b)",
    where="jnp.where(condition, a, b)",
)


@bind("prelu", "jax.nn.leaky_relu")
def prelu(x: Native, weight: Native) -> Native:
    per_channel = (weight.size,) + (1,) * (x.ndim - 2) if x.ndim else ()
    return jax.nn.leaky_relu(x, weight.reshape(per_channel))
