"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.torch.common import table

table(isnan="torch.isnan(x)", isinf="torch.isinf(x)", signbit="torch.signbit(x)")
table(
    storages=["dense"],
    equal="torch.eq(a, b)",
    not_equal="torch.ne(a, b)",
    less="torch.lt(a, b)",
    less_equal="torch.le(a, b)",
    greater="torch.gt(a, b)",
    greater_equal="torch.ge(a, b)",
    logical_and="torch.logical_and(a, b)",
    logical_or="torch.logical_or(a, b)",
    logical_xor="torch.logical_xor(a, b)",
    logical_not="torch.logical_not(x)",
    isfinite="torch.isfinite(x)",
    any="torch.any(x, dim=axis, keepdim=keepdims)",
    all="torch.all(x, dim=axis, keepdim=keepdims)",
    bitwise_and="torch.bitwise_and(a, b)",
    bitwise_or="torch.bitwise_or(a, b)",
    bitwise_xor="torch.bitwise_xor(a, b)",
    bitwise_not="torch.bitwise_not(x)",
    left_shift="torch.bitwise_left_shift(a, b)",
    right_shift="torch.bitwise_right_shift(a, b)",
    gcd="torch.gcd(a, b)",
)
