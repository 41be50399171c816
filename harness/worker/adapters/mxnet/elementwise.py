"""Element-wise operators."""

from __future__ import annotations

import math

import mxnet as mx

from harness.protocol.calls import Call
from harness.worker.adapter import Native
from harness.worker.adapters.mxnet import adapter, bind
from harness.worker.adapters.mxnet.common import table
from harness.worker.conditions import has_floating_input, has_number, has_sparse_input

table(
    abs="mx.nd.abs(x)",
    negative="mx.nd.negative(x)",
    square="mx.nd.square(x)",
    reciprocal="mx.nd.reciprocal(x)",
    sqrt="mx.nd.sqrt(x)",
    rsqrt="mx.nd.rsqrt(x)",
    exp="mx.nd.exp(x)",
    expm1="mx.nd.expm1(x)",
    log="mx.nd.log(x)",
    log1p="mx.nd.log1p(x)",
    log2="mx.nd.log2(x)",
    log10="mx.nd.log10(x)",
    sin="mx.nd.sin(x)",
    cos="mx.nd.cos(x)",
    tan="mx.nd.tan(x)",
    sinh="mx.nd.sinh(x)",
    cosh="mx.nd.cosh(x)",
    asin="mx.nd.arcsin(x)",
    acos="mx.nd.arccos(x)",
    atan="mx.nd.arctan(x)",
    asinh="mx.nd.arcsinh(x)",
    acosh="mx.nd.arccosh(x)",
    atanh="mx.nd.arctanh(x)",
    erf="mx.nd.erf(x)",
    lgamma="mx.nd.gammaln(x)",
    sign="mx.nd.sign(x)",
    floor="mx.nd.floor(x)",
    ceil="mx.nd.ceil(x)",
    trunc="mx.nd.trunc(x)",
    erfc=None,
)
table(conventions=["ties_away"], only={"decimals": 0}, round="mx.nd.round(x)")
table(
    storages=["dense"],
    when=lambda call: call.attrs["decimals"] != 0,
    round="mx.np.around(x.as_np_ndarray(), decimals).as_nd_ndarray()",
)
table(
    relu="mx.nd.Activation(x, act_type='relu')",
    relu6="mx.nd.clip(x, 0, 6)",
    hardsigmoid="mx.nd.hard_sigmoid(x, alpha=1 / 6, beta=0.5)",
    hardtanh="mx.nd.clip(x, min_val, max_val)",
    sigmoid="mx.nd.Activation(x, act_type='sigmoid')",
    tanh="mx.nd.Activation(x, act_type='tanh')",
    softsign="mx.nd.Activation(x, act_type='softsign')",
    silu="mx.gluon.nn.Swish()(x)",
    celu=None,
    hardswish=None,
    log_sigmoid=None,
    mish=None,
)


@bind("clip", "mxnet.ndarray.clip")
def clip(x: Native, min: float | None, max: float | None) -> Native:
    return mx.nd.clip(x, -math.inf if min is None else min, math.inf if max is None else max)


table(only={"beta": 1}, softplus="mx.nd.Activation(x, act_type='softrelu')")


def _is_safe_for_leaky_relu(call: Call) -> bool:
    """Before 1.3 it reads a second length from stale memory, and raises or dies according to the calls before."""
    x = call.inputs["x"]
    return not (x and x.values.ndim < 2 and adapter.is_before("1.3"))


table(
    when=_is_safe_for_leaky_relu,
    leaky_relu="mx.nd.LeakyReLU(x, act_type='leaky', slope=negative_slope)",
    elu="mx.nd.LeakyReLU(x, act_type='elu', slope=alpha)",
    selu="mx.nd.LeakyReLU(x, act_type='selu')",
    prelu="mx.nd.LeakyReLU(x, weight, act_type='prelu')",
)
table(when=_is_safe_for_leaky_relu, only={"approximate": "none"}, gelu="mx.nd.LeakyReLU(x, act_type='gelu')")
table(
    multiply="mx.nd.broadcast_mul(a, b)",
    remainder="mx.nd.broadcast_mod(a, b)",
    pow="mx.nd.broadcast_power(a, b)",
    maximum="mx.nd.broadcast_maximum(a, b)",
    minimum="mx.nd.broadcast_minimum(a, b)",
    hypot="mx.nd.broadcast_hypot(a, b)",
    floor_divide=None,
    logaddexp=None,
)
table(when=has_floating_input, divide="mx.nd.broadcast_div(a, b)")  # of integers it is another operator
table(only={"alpha": 1}, add="mx.nd.broadcast_add(a, b)", subtract="mx.nd.broadcast_sub(a, b)")


@bind(
    "atan2",
    "mxnet.numpy.arctan2",
    storages=["dense"],
    when=lambda call: hasattr(mx, "np"),
    missing=[r"Do not support `int` as input"],
)
def atan2(a: Native, b: Native) -> Native:
    return mx.np.arctan2(a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()


@bind("where", "mxnet.ndarray.where")
def where(condition: Native, a: Native, b: Native) -> Native:
    return mx.nd.where(condition.astype(a.dtype), a, b)  # it takes a mask as numbers


def _broadcasts(call: Call) -> bool:
    return len({tensor.values.shape for tensor in call.inputs.values() if tensor}) > 1


@bind("where", "mxnet.numpy.where", when=_broadcasts)
def broadcasting_where(condition: Native, a: Native, b: Native) -> Native:
    return mx.np.where(condition.as_np_ndarray(), a.as_np_ndarray(), b.as_np_ndarray()).as_nd_ndarray()


table(when=has_sparse_input, only={"alpha": 1}, add="mx.nd.sparse.add(a, b)", subtract="mx.nd.sparse.subtract(a, b)")
table(when=has_sparse_input, multiply="mx.nd.sparse.multiply(a, b)", divide="mx.nd.sparse.divide(a, b)")
table(when=has_number, only={"alpha": 1}, add="mx.nd.add(a, b)", subtract="mx.nd.subtract(a, b)")
table(
    when=has_number,
    multiply="mx.nd.multiply(a, b)",
    divide="mx.nd.divide(a, b)",
    remainder="mx.nd.modulo(a, b)",
    pow="mx.nd.power(a, b)",
    maximum="mx.nd.maximum(a, b)",
    minimum="mx.nd.minimum(a, b)",
)
