"""Evaluate the reference once for many small calls that differ only in their values."""

import copy
from collections import defaultdict
from collections.abc import Hashable, Iterable

import numpy as np

from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.reading import Reading

_WORTH_STACKING = 4  # calls


def evaluate_together(readings: Iterable[Reading]) -> None:
    """Give readings their expectations ahead of time, bit for bit those that they would compute alone."""
    groups: dict[Hashable, list[Reading]] = defaultdict(list)
    for reading in readings:
        if reading.evaluator.stackable:
            call = reading.call
            tensors = tuple(tensor and (tensor.dtype, tensor.values.shape) for tensor in call.inputs.values())
            groups[call.op, call.dtype, tensors, repr(call.attrs), call.wrt, bool(call.directions)].append(reading)
    for group in groups.values():
        if len(group) >= _WORTH_STACKING:
            try:
                with np.errstate(all="ignore"):
                    stack = Expectation(_stacked([reading.evaluator for reading in group]))
                    stack.refine()
                    for index, reading in enumerate(group):
                        reading.expectation = stack.member(index, reading.evaluator)
            except FloatingPointError:
                continue  # some call needs a wider type: each goes alone


def _stacked(evaluators: list[Evaluator]) -> Evaluator:
    stack = copy.copy(evaluators[0])
    stack.stack = (len(evaluators),)
    stack.inputs = {name: np.array([one.inputs[name] for one in evaluators]) for name in stack.inputs}
    stack.directions = {name: np.array([one.directions[name] for one in evaluators]) for name in stack.directions}
    if stack.upstream is not None:
        stack.upstream = np.array([one.upstream for one in evaluators])
    return stack
