"""Evaluate the reference once for many small calls that differ only in their values."""

import copy
from collections import defaultdict
from collections.abc import Hashable, Iterable

import numpy as np

from harness.judge.evaluator import Evaluator
from harness.judge.expectation import Expectation
from harness.judge.reference import Reference

_WORTH_STACKING = 4  # calls


def evaluate_together(references: Iterable[Reference]) -> None:
    """Give references their expectations ahead of time, bit for bit those that they would compute alone."""
    groups: dict[Hashable, list[Reference]] = defaultdict(list)
    for reference in references:
        if reference.evaluator.stackable:
            call = reference.call
            tensors = tuple(tensor and (tensor.dtype, tensor.values.shape) for tensor in call.inputs.values())
            groups[call.op, call.dtype, tensors, repr(call.attrs), call.wrt, bool(call.directions)].append(reference)
    for group in groups.values():
        if len(group) >= _WORTH_STACKING:
            try:
                with np.errstate(all="ignore"):
                    stack = Expectation(_stacked([reference.evaluator for reference in group]))
                    stack.refine()
                    for index, reference in enumerate(group):
                        reference.expectation = stack.member(index, reference.evaluator)
            except FloatingPointError:
                continue  # some call needs a wider type: each goes alone


def _stacked(evaluators: list[Evaluator]) -> Evaluator:
    stack = copy.copy(evaluators[0])
    stack.stack = (len(evaluators),)
    stack.inputs = {name: np.array([one.inputs[name] for one in evaluators]) for name in stack.inputs}
    stack.directions = {name: np.array([one.directions[name] for one in evaluators]) for name in stack.directions}
    stack.upstreams = {name: np.array([one.upstreams[name] for one in evaluators]) for name in stack.upstreams}
    return stack
