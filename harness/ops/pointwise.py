"""Element-wise building blocks of references.

A reference runs in float32, float64 and long double, and must keep the type of its arguments.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Tensor
from harness.ops.numerics.evaluation import current
from harness.protocol.dtypes import rounded


def with_derivatives(value: Callable[..., Any], *derivatives: Callable[..., Any]) -> Callable[..., Any]:
    """A function of x from NumPy formulas for its value and derivatives, where the chain rule would lose digits."""
    function = primitive(value)
    if derivatives:
        slope = with_derivatives(*derivatives)
        defvjp(function, lambda _, x, *args: lambda g: g * slope(x, *args))
    return function


def decided(choice: Any) -> Any:
    """A discrete choice made from the inputs' values. Samples of the bound repeat the exact evaluation's choice."""
    evaluation = current()
    if evaluation.replay:
        return next(evaluation.replay)
    evaluation.decisions.append(choice)
    return choice


def above(x: Tensor, kink: Tensor) -> np.ndarray:
    """x > kink, for a function that is continuous there: at the kink, any slope between both sides' is valid."""
    x, kink = getval(x), getval(kink)
    return decided(x >= kink if _side_at(x, kink) else x > kink)


def below(x: Tensor, kink: Tensor) -> np.ndarray:
    """x < kink; see `above`. NaN is neither."""
    x, kink = getval(x), getval(kink)
    return decided(x < kink if _side_at(x, kink) else x <= kink)


def _side_at(x: np.ndarray, kink: np.ndarray) -> bool:
    evaluation = current()
    evaluation.at_kink |= bool(np.any(x == kink))
    return evaluation.from_the_right


@primitive
def select(condition: np.ndarray, a: Tensor, b: Tensor) -> Tensor:
    """`np.where`, for branches that are numbers or have the result's shape.

    Keep the branch not taken finite, by selecting its argument too: 0 times its infinite slope would be NaN.
    """
    return np.where(condition, a, b)


defvjp(
    select,
    None,
    lambda _, condition, a, b: lambda g: select(condition, g, 0),
    lambda _, condition, a, b: lambda g: select(condition, 0, g),
)


def like(x: Tensor, value: float) -> Any:
    """An attribute in the precision of the evaluation, as a kernel holds it."""
    return getval(x).dtype.type(value)


def as_element(value: float) -> float:
    """An attribute that is compared with elements or copied among them, rounded to the case's dtype as they are."""
    return float(rounded(np.array(value, float), current().dtype))


def special(name: str, x: np.ndarray, *leading: float | np.ndarray) -> np.ndarray:
    """A function of `scipy.special`, which has no long double, in x's type. `leading` arguments come before x."""
    import scipy.special

    return np.asarray(getattr(scipy.special, name)(*leading, np.asarray(x, np.float64)), x.dtype)


def logistic(x: np.ndarray) -> np.ndarray:
    return np.exp(np.minimum(x, 0)) / (1 + np.exp(-np.abs(x)))


def log1p_exp(x: np.ndarray) -> np.ndarray:
    return np.maximum(x, 0) + np.log1p(np.exp(-np.abs(x)))
