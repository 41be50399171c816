"""One layer of LSTM or GRU cells, run forward over x (time, batch, features). Gates are stacked in torch's order."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import autograd.numpy as anp
from autograd.tracer import getval

from harness.ops.alternatives import EMPTY_RESULT, REFUSES_EMPTY
from harness.ops.definition import Output, Outputs, Shape, Shapes, Tensor, operator, require
from harness.ops.elementwise.smooth_activation import sigmoid, tanh
from harness.ops.layers.matmul import linear
from harness.ops.numerics.allowances import rounding_error


def _state_shape(gates: int, call: Shapes) -> Shape:
    require(len(call.x) == 3, "x", f"x must have rank 3 (time, batch, features), not {len(call.x)}")
    require(call.x[0] > 0, "x", "the sequence is empty")
    require(len(call.weight_hh) == 2 and call.weight_hh[1], "weight_hh", "weight_hh needs a column per hidden unit")
    hidden = call.weight_hh[1]
    rows, state = gates * hidden, (call.x[1], hidden)
    for name, shape in zip(call.input_names[1:], [(rows, call.x[2]), (rows, hidden), (rows,), (rows,), state, state]):  # noqa: B905
        require(getattr(call, name) in (None, shape), name, f"{name} needs the shape {list(shape)}")
    return state


def _zeros(call: Shapes) -> Mapping[str, tuple[Shape, float]]:
    state = (*call.x[1:2], *call.weight_hh[1:2])
    return {name: (call.weight_hh[:1] if name.startswith("bias") else state, 0.0) for name in call.input_names[3:]}


def _traits(gates: int, *last_states: str) -> dict[str, Any]:
    return {
        "shape": lambda call: (*call.x[:1], *_state_shape(gates, call)),
        "further_outputs": [Output(name, partial(_state_shape, gates)) for name in last_states],
        "defaults": _zeros,
        "alternatives": [REFUSES_EMPTY, EMPTY_RESULT],
    }


def _stored(values: Tensor) -> Tensor:
    """A kernel keeps gates and states in the case's dtype, for the next step and for backward."""
    return values + rounding_error(getval(values))


@operator(**_traits(4, "h_n", "c_n"))
def lstm(
    x: Tensor,
    weight_ih: Tensor,
    weight_hh: Tensor,
    bias_ih: Tensor = None,
    bias_hh: Tensor = None,
    h0: Tensor = None,
    c0: Tensor = None,
) -> Outputs:
    from_x, h, c, steps = linear(x, weight_ih, bias_ih), h0, c0, []
    for time in range(len(x)):
        admit, forget, cell, emit = anp.split(_stored(from_x[time]) + _stored(linear(h, weight_hh, bias_hh)), 4, axis=1)
        c = _stored(_stored(sigmoid(forget)) * c + _stored(sigmoid(admit)) * _stored(tanh(cell)))
        h = _stored(_stored(sigmoid(emit)) * tanh(c))
        steps.append(h)
    return {"y": anp.stack(steps), "h_n": h, "c_n": c}


@operator(**_traits(3, "h_n"))
def gru(
    x: Tensor, weight_ih: Tensor, weight_hh: Tensor, bias_ih: Tensor = None, bias_hh: Tensor = None, h0: Tensor = None
) -> Outputs:
    from_x, h, steps = linear(x, weight_ih, bias_ih), h0, []
    for time in range(len(x)):
        reset_x, update_x, new_x = anp.split(_stored(from_x[time]), 3, axis=1)
        reset_h, update_h, new_h = anp.split(_stored(linear(h, weight_hh, bias_hh)), 3, axis=1)
        reset, update = _stored(sigmoid(reset_x + reset_h)), _stored(sigmoid(update_x + update_h))
        new = _stored(tanh(new_x + reset * new_h))
        h = _stored(new + update * _stored(h - new))
        steps.append(h)
    return {"y": anp.stack(steps), "h_n": h}
