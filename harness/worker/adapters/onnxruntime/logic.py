"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.onnxruntime.common import table
from harness.worker.index_conditions import is_all_bool

table(
    equal="run_node('Equal', a, b)",
    less="run_node('Less', a, b)",
    less_equal="run_node('LessOrEqual', a, b)",
    greater="run_node('Greater', a, b)",
    greater_equal="run_node('GreaterOrEqual', a, b)",
    isnan="run_node('IsNaN', x)",
    isinf="run_node('IsInf', x)",
    bitwise_and="run_node('BitwiseAnd', a, b)",
    bitwise_or="run_node('BitwiseOr', a, b)",
    bitwise_xor="run_node('BitwiseXor', a, b)",
    bitwise_not="run_node('BitwiseNot', x)",
    left_shift="run_node('BitShift', a, b, direction='LEFT', opset=28)",  # the first with signed types
    right_shift="run_node('BitShift', a, b, direction='RIGHT', opset=28)",
    not_equal=None,
    isfinite=None,
    signbit=None,
    gcd=None,
)
table(
    when=is_all_bool,
    logical_and="run_node('And', a, b)",
    logical_or="run_node('Or', a, b)",
    logical_xor="run_node('Xor', a, b)",
    logical_not="run_node('Not', x)",
    any="run_node('ReduceMax', x, axes(axis), keepdims=int(keepdims))",
    all="run_node('ReduceMin', x, axes(axis), keepdims=int(keepdims))",
)
