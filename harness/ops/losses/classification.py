"""Losses over classes. These lie along axis 1, or along the only axis of a single sample."""

import math
from collections.abc import Callable
from typing import Annotated, Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from harness.ops.alternatives import REFUSES_EMPTY_STATISTICS
from harness.ops.definition import (
    REGISTRY,
    Alternative,
    Constant,
    Convention,
    Index,
    Invalid,
    Outputs,
    Role,
    Shape,
    Shapes,
    Tensor,
    operator,
    require,
)
from harness.ops.losses.parts import (
    ZERO_TIMES_INFINITY,
    Reduction,
    loss_shape,
    mean_of_nothing,
    reduced,
    sum_of_all,
    weighted,
)
from harness.ops.numerics.calls import has_empty_input
from harness.ops.pointwise import select
from harness.ops.reductions.softmax import log_softmax
from harness.ops.sums import gather, total
from harness.protocol.calls import Call
from harness.protocol.dtypes import FLOATS, limits

ClassesOrProbabilities = Annotated[Any, Role.INDEX, *FLOATS]


def _class_axis(rank: int) -> int:
    return min(1, rank - 1)


def _sites(call: Shapes) -> Shape:
    """x's shape without the classes."""
    require(call.x, "x", "x needs an axis of classes")
    axis = _class_axis(len(call.x))
    if call.weight is not None:
        cause = f"weight has shape {list(call.weight)}, but x has {call.x[axis]} classes"
        require(call.weight == (call.x[axis],), "weight", cause)
    return (*call.x[:axis], *call.x[axis + 1 :])


def _nll_shape(call: Shapes) -> Shape:
    sites = _sites(call)
    require(call.target == sites, "target", f"target needs the shape {list(sites)}, not {list(call.target)}")
    return loss_shape(sites, call.reduction)


def _cross_entropy_shape(call: Shapes) -> Shape:
    require(0 <= call.label_smoothing <= 1, "label_smoothing", "label_smoothing must be between 0 and 1")
    return loss_shape(_sites(call), call.reduction) if call.target == call.x else _nll_shape(call)


def _verify(x: np.ndarray, target: np.ndarray, ignore_index: int, **_: Any) -> None:
    if target.shape == x.shape:
        require(target.dtype.kind == "f", "target", "a target of x's shape holds probabilities: give it a float dtype")
        require(ignore_index < 0, "ignore_index", "ignore_index applies to class indices only")
        return
    require(target.dtype.kind == "i", "target", "a target without the axis of classes holds integers")
    classes = x.shape[_class_axis(x.ndim)]
    strays = target[((target < 0) | (target >= classes)) & (target != ignore_index)]
    require(not strays.size, "target", f"class {strays[:1].sum()} is out of range for {classes} classes")


def _as_if_in_range(move: Callable[[np.ndarray, int], np.ndarray]) -> Callable[[Call, np.ndarray], bool]:
    """Whether a result is the loss of the classes that `move` makes of the target's."""

    def accepts(call: Call, y: np.ndarray) -> bool:
        op = REGISTRY[call.op]
        given: dict[str, Any] = {name: tensor.values for name, tensor in call.inputs.items() if tensor}
        x, target = given["x"], given["target"]
        try:
            shape = op.shape(op.shapes({name: values.shape for name, values in given.items()}, call.attrs))
            moved = move(target, x.shape[_class_axis(x.ndim)])
            given["target"] = np.where(target == call.attrs["ignore_index"], target, moved)
            _verify(**given, **call.attrs)
        except Invalid:
            return False
        close = limits(call.dtype).eps ** 0.5
        return y.size == math.prod(shape) and np.allclose(
            y.reshape(shape), op.reference(**given, **call.attrs), close, close
        )

    return accepts


def _nothing_counts(call: Call) -> bool:
    target, weight = call.inputs["target"], call.inputs["weight"]
    assert target
    if target.dtype in FLOATS:
        return has_empty_input(call)
    kept = target.values[target.values != call.attrs["ignore_index"]]
    return not (weight.values[kept].any() if weight else kept.size)


ALTERNATIVES = (
    REFUSES_EMPTY_STATISTICS,
    mean_of_nothing(_nothing_counts),
    Alternative(
        "takes_no_classes",
        "An x without elements need not have its target checked.",
        accepts=True,
        when=has_empty_input,
    ),
    Alternative(
        "clips_classes",
        "A class out of range may count as the nearest one in range, as MXNet's pick documents.",
        accepts=_as_if_in_range(lambda target, classes: np.clip(target, 0, classes - 1)),
    ),
    Alternative(
        "counts_classes_from_the_end",
        "A negative class may count from the end, as an index does.",
        accepts=_as_if_in_range(lambda target, classes: np.where(target < 0, target + classes, target)),
    ),
)


def _classes_last(x: Tensor) -> Tensor:
    return anp.moveaxis(x, 1, -1) if x.ndim > 2 else x


def _sum_over_classes(x: Tensor) -> Tensor:
    return anp.reshape(total(x, (x.ndim - 1,)), x.shape[:-1])


def _indexed_loss(
    costs: Tensor, target: Index, weight: Constant, ignore_index: int, reduction: str, smoothing: float = 0.0
) -> Tensor:
    """`costs` has the classes last. The mean divides by the weights of the targets that are not ignored."""
    classes, kept = costs.shape[-1], target != ignore_index
    if not classes:
        costs, weight, classes = np.zeros((*target.shape, 1), getval(costs).dtype), None, 1
    target = np.where(kept, target, 0)
    costs = costs if weight is None else costs * weight
    losses = gather(anp.ravel(costs), np.arange(target.size).reshape(target.shape) * classes + target)
    if smoothing:
        sure = weighted(np.full(target.shape, 1 - smoothing, getval(costs).dtype), losses)
        losses = sure + _sum_over_classes(costs) * (smoothing / classes)
    losses = select(kept, losses, 0)
    if reduction != "mean":
        return reduced(losses, reduction)
    return sum_of_all(losses) / (int(kept.sum()) if weight is None else sum_of_all(np.where(kept, weight[target], 0)))


def _smoothed(probabilities: np.ndarray, smoothing: float) -> np.ndarray:
    return probabilities * (1 - smoothing) + smoothing / max(probabilities.shape[-1], 1)


def _weighted_by_sample(reference: Callable[..., Outputs], weight: Constant, **arguments: Any) -> Outputs:
    target, smoothing, reduction = (arguments[name] for name in ("target", "label_smoothing", "reduction"))
    soft = target.shape == arguments["x"].shape
    if weight is None or not (soft or smoothing):
        return reference(weight=weight, **arguments)
    probabilities = _classes_last(target) if soft else target[..., None] == np.arange(len(weight))
    weights = _sum_over_classes(_smoothed(probabilities.astype(weight.dtype), smoothing) * weight)
    losses = reference(weight=None, **arguments | {"reduction": "none"})["y"] * weights
    return {"y": sum_of_all(losses) / sum_of_all(weights) if reduction == "mean" else reduced(losses, reduction)}


@operator(shape=_nll_shape, verify=_verify, alternatives=ALTERNATIVES)
def nll_loss(
    x: Tensor, target: Index, weight: Constant = None, *, ignore_index: int = -100, reduction: Reduction = "mean"
) -> Tensor:
    """x holds log-probabilities."""
    return _indexed_loss(-_classes_last(x), target, weight, ignore_index, reduction)


@operator(
    shape=_cross_entropy_shape,
    verify=_verify,
    conventions=[
        Convention(
            "weights_whole_samples",
            "With probabilities or label smoothing, a sample's loss is weighted by its expected class weight.",
            rewrite=_weighted_by_sample,
        )
    ],
    alternatives=(
        *ALTERNATIVES,
        ZERO_TIMES_INFINITY,
        Alternative(
            "takes_any_smoothing",
            "A kernel need not check that label_smoothing lies between 0 and 1.",
            accepts=True,
            when=lambda call: not 0 <= call.attrs["label_smoothing"] <= 1,
        ),
    ),
)
def cross_entropy(
    x: Tensor,
    target: ClassesOrProbabilities,
    weight: Constant = None,
    *,
    ignore_index: int = -100,
    reduction: Reduction = "mean",
    label_smoothing: float = 0.0,
) -> Tensor:
    """A target of x's shape holds probabilities, and is a constant."""
    costs = -log_softmax(_classes_last(x))
    if target.shape != x.shape:
        return _indexed_loss(costs, target, weight, ignore_index, reduction, label_smoothing)
    probabilities = _smoothed(_classes_last(target), label_smoothing)
    losses = weighted(probabilities if weight is None else probabilities * weight, costs)
    return reduced(_sum_over_classes(losses), reduction)
