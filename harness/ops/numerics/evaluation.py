"""The circumstances of one evaluation of a reference, which its building blocks consult."""

from collections.abc import Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.ops.numerics.noise import Noise


@dataclass(slots=True)
class Evaluation:
    dtype: str = "float64"  # that in which the data meet
    noise: Noise | None = None  # set in the samples that make the error bound
    sum_roundoff: float = 0.0
    stack: tuple[int, ...] = ()  # the leading axis that every input has more, if any: see `Operator.stacks`
    from_the_right: bool = False  # which one-sided derivative a kink takes
    at_kink: bool = False
    decisions: list[np.ndarray] = field(default_factory=list)
    replay: Iterator[np.ndarray] | None = None  # the exact evaluation's decisions, so that a sample crosses no kink


CURRENT: ContextVar[Evaluation] = ContextVar("evaluation")


def current() -> Evaluation:
    return CURRENT.get(None) or Evaluation()


def own_shape(x: Any) -> tuple[int, ...]:
    """Of one member, if x is a stack."""
    return tuple(x.shape[len(current().stack) :])


def lined_up(x: Any, rank: int) -> tuple[int, ...]:
    """The shape in which x broadcasts to that rank, with its stack still in front."""
    return (*current().stack, *(1,) * (rank - x.ndim), *own_shape(x))
