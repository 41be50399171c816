"""Ordinary calls that nobody picked: random shapes and attributes, and plain normal values."""

import random
from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from harness.cases.case import Case
from harness.cases.load import load_cases
from harness.common import shipped
from harness.common.errors import UsageError
from harness.protocol.dtypes import FLOATS

LENGTHS = (1, 2, 3, 4, 5, 7, 8, 12, 16, 17, 24, 33, 48, 64, 100, 129, 256, 500, 1024, 3000)
MOST_ELEMENTS = 30_000


def random_calls(count: int, seed: int) -> Iterator[Case]:
    """The operators take turns. Each draws a bundled base case, new lengths, and attributes seen in such cases."""
    bases, choices = defaultdict(list), defaultdict(lambda: defaultdict(list))
    for case in load_cases([shipped.CASES / "edge"]):
        family = set(case.tags) - {"edge"}
        if case.shape is not None and case.dtype == "float32" and (case.model.edges or "geometry" in family):
            if case.model.edges and all(spec.model.storage == "dense" for spec in case.inputs.values()):
                bases[case.op.name].append(case)
            for name, value in case.model.attrs.items():
                choices[case.op.name][name].append(value)
    draw, ops = random.Random(seed), sorted(bases)
    for number in range(count):
        op = ops[number % len(ops)]
        while not (case := _drawn(draw, draw.choice(bases[op]), choices[op], f"random-{seed}-{number}")):
            pass
        yield case


def _drawn(draw: random.Random, base: Case, choices: dict[str, list], name: str) -> Case | None:
    """None if the operator rejects it. Axes of equal length stay so."""
    given = {key: spec for key, spec in base.inputs.items() if key in base.model.inputs}
    old = sorted({length for spec in given.values() for length in spec.shape} - {1})
    lengths = {length: draw.choice(LENGTHS) if draw.random() < 0.7 else length for length in old}
    inputs = {}
    for key, spec in given.items():
        shape = [lengths.get(length, length) for length in spec.shape]
        if np.prod(shape) > MOST_ELEMENTS:
            return None
        if spec.model.random:  # a domain, such as a variance's or a probability's, stays
            inputs[key] = spec.model.model_dump(exclude_unset=True, exclude={"set"}) | {"shape": shape}
        else:
            inputs[key] = {"values": np.resize(spec.tensor("").values, shape)}
    attrs = base.model.attrs | {key: draw.choice(values) for key, values in choices.items() if draw.random() < 0.5}
    try:
        (case,) = load_cases(
            [{"id": name, "op": base.op.name, "dtype": draw.choice(FLOATS), "inputs": inputs, "attrs": attrs}]
        )
    except UsageError:
        return None
    return case if case.size <= 3 * MOST_ELEMENTS else None
