"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.jax.common import table

table(
    equal="jnp.equal(a, b)",
    not_equal="jnp.not_equal(a, b)",
    less="jnp.less(a, b)",
    less_equal="jnp.less_equal(a, b)",
    greater="jnp.greater(a, b)",
    greater_equal="jnp.greater_equal(a, b)",
    logical_and="jnp.logical_and(a, b)",
    logical_or="jnp.logical_or(a, b)",
    logical_xor="jnp.logical_xor(a, b)",
    logical_not="jnp.logical_not(x)",
    isnan="jnp.isnan(x)",
    isinf="jnp.isinf(x)",
    isfinite="jnp.isfinite(x)",
    signbit="jnp.signbit(x)",
    any="jnp.any(x, axis, keepdims=keepdims)",
    all="jnp.all(x, axis, keepdims=keepdims)",
    bitwise_and="jnp.bitwise_and(a, b)",
    bitwise_or="jnp.bitwise_or(a, b)",
    bitwise_xor="jnp.bitwise_xor(a, b)",
    bitwise_not="jnp.bitwise_not(x)",
    left_shift="jnp.left_shift(a, b)",
    right_shift="jnp.right_shift(a, b)",
    gcd="jnp.gcd(a, b)",
)
