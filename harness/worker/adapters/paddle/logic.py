"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.paddle.common import table
from harness.worker.conditions import has_number

table(
    equal="paddle.equal(a, b)",
    not_equal="paddle.not_equal(a, b)",
    less="paddle.less_than(a, b)",
    less_equal="paddle.less_equal(a, b)",
    greater="paddle.greater_than(a, b)",
    greater_equal="paddle.greater_equal(a, b)",
    logical_and="paddle.logical_and(a, b)",
    logical_or="paddle.logical_or(a, b)",
    logical_xor="paddle.logical_xor(a, b)",
    logical_not="paddle.logical_not(x)",
    isnan="paddle.isnan(x)",
    isinf="paddle.isinf(x)",
    isfinite="paddle.isfinite(x)",
    signbit="paddle.signbit(x)",
    any="paddle.any(x, axis, keepdims)",
    all="paddle.all(x, axis, keepdims)",
    bitwise_and="paddle.bitwise_and(a, b)",
    bitwise_or="paddle.bitwise_or(a, b)",
    bitwise_xor="paddle.bitwise_xor(a, b)",
    bitwise_not="paddle.bitwise_not(x)",
    left_shift="paddle.bitwise_left_shift(a, b)",
    right_shift="paddle.bitwise_right_shift(a, b)",
    gcd="paddle.gcd(a, b)",
)
table(
    when=has_number,
    equal="a == b",
    not_equal="a != b",
    less="a < b",
    less_equal="a <= b",
    greater="a > b",
    greater_equal="a >= b",
)
