"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.tensorflow.common import table
from harness.worker.index_conditions import is_all_bool

table(
    equal="tf.math.equal(a, b)",
    not_equal="tf.math.not_equal(a, b)",
    less="tf.math.less(a, b)",
    less_equal="tf.math.less_equal(a, b)",
    greater="tf.math.greater(a, b)",
    greater_equal="tf.math.greater_equal(a, b)",
    isnan="tf.math.is_nan(x)",
    isinf="tf.math.is_inf(x)",
    isfinite="tf.math.is_finite(x)",
    signbit="tf.experimental.numpy.signbit(x)",
    bitwise_and="tf.bitwise.bitwise_and(a, b)",
    bitwise_or="tf.bitwise.bitwise_or(a, b)",
    bitwise_xor="tf.bitwise.bitwise_xor(a, b)",
    bitwise_not="tf.bitwise.invert(x)",
    gcd="tf.experimental.numpy.gcd(a, b)",
)
table(
    conventions=["open_past_width"],
    left_shift="tf.bitwise.left_shift(a, b)",
    right_shift="tf.bitwise.right_shift(a, b)",
)
table(
    when=is_all_bool,
    logical_and="tf.math.logical_and(a, b)",
    logical_or="tf.math.logical_or(a, b)",
    logical_xor="tf.math.logical_xor(a, b)",
    logical_not="tf.math.logical_not(x)",
    any="tf.math.reduce_any(x, axis, keepdims)",
    all="tf.math.reduce_all(x, axis, keepdims)",
)
