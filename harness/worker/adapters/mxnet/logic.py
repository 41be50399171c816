"""Comparisons, truth values and bits."""

from __future__ import annotations

from harness.worker.adapters.mxnet.common import table

table(
    conventions=["truth_as_numbers"],
    equal="mx.nd.equal(a, b).astype('bool')",
    not_equal="mx.nd.not_equal(a, b).astype('bool')",
    less="mx.nd.lesser(a, b).astype('bool')",
    less_equal="mx.nd.lesser_equal(a, b).astype('bool')",
    greater="mx.nd.greater(a, b).astype('bool')",
    greater_equal="mx.nd.greater_equal(a, b).astype('bool')",
    logical_and="mx.nd.logical_and(a, b).astype('bool')",
    logical_or="mx.nd.logical_or(a, b).astype('bool')",
    logical_xor="mx.nd.logical_xor(a, b).astype('bool')",
    logical_not="mx.nd.logical_not(x).astype('bool')",
)
table(
    storages=["dense"],
    isnan="mx.np.isnan(x.as_np_ndarray()).as_nd_ndarray()",
    isinf="mx.np.isinf(x.as_np_ndarray()).as_nd_ndarray()",
    isfinite="mx.np.isfinite(x.as_np_ndarray()).as_nd_ndarray()",
    any="mx.np.any(x.as_np_ndarray(), axis, keepdims=keepdims).as_nd_ndarray()",
    all="mx.np.all(x.as_np_ndarray(), axis, keepdims=keepdims).as_nd_ndarray()",
    bitwise_and="mx.np.bitwise_and(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()",
    bitwise_or="mx.np.bitwise_or(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()",
    bitwise_xor="mx.np.bitwise_xor(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()",
    bitwise_not="mx.np.invert(x.as_np_ndarray()).as_nd_ndarray()",
    signbit=None,
    left_shift=None,
    right_shift=None,
    gcd=None,
)
