"""Evaluate a reference with its gradients and Hessian-vector products."""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np
from autograd.builtins import tuple as traced_tuple
from autograd.core import make_vjp
from autograd.extend import defvjp, primitive
from autograd.tracer import getval

from harness.ops.definition import Arrays, Outputs
from harness.protocol.checks import Check, grad, grad2, jvp, jvp2, output

warnings.filterwarnings("ignore", "Output seems independent of input")  # a zero gradient is an answer like any other


def evaluate(
    reference: Callable[..., Outputs],
    arguments: dict[str, Any],
    wrt: tuple[str, ...],
    upstreams: Arrays,
    directions: Arrays,
) -> Arrays:
    """By check: the outputs, the gradient by each of `wrt` and, given directions, the Hessian-vector products."""
    if not upstreams:
        return {output(name): np.asanyarray(value) for name, value in reference(**arguments).items()}
    outputs: dict[Check, Any] = {}

    def forward(sources: Outputs) -> Any:
        outputs.update({output(name): value for name, value in reference(**arguments | sources).items()})
        seeded = [outputs[output(name)] for name in upstreams]
        return seeded[0] if len(seeded) == 1 else traced_tuple(seeded)

    def seed(_: Any) -> Any:
        seeds = tuple(_seed(outputs[output(name)], upstream) for name, upstream in upstreams.items())
        return seeds[0] if len(seeds) == 1 else seeds

    def first_order(sources: Outputs) -> list[Any]:
        gradients = _gradients(forward, sources, seed)
        outputs.update(zip(map(grad, wrt), gradients, strict=True))
        return gradients

    sources = {name: arguments[name] for name in wrt}
    if directions:
        vectors = tuple(directions[name] for name in wrt)
        second = _gradients(lambda sources: traced_tuple(first_order(sources)), sources, lambda _: vectors)
        outputs.update(zip(map(grad2, wrt), second, strict=True))
    else:
        first_order(sources)
    arrays = {name: np.asarray(getval(value)) for name, value in outputs.items()}
    for check, values in arrays.items():
        if check.is_gradient:  # a new array, of its source's type and with no negative zero
            arrays[check] = np.asarray(values + 0.0, sources[check.name].dtype)
    return arrays


def evaluate_tangents(
    reference: Callable[..., Outputs], arguments: dict[str, Any], names: tuple[str, ...], tangents: Arrays, twice: bool
) -> Arrays:
    """By check, the derivatives of these outputs along the tangents."""
    arrays: Arrays = {}

    def outputs(sources: Outputs) -> list[Any]:
        results = reference(**arguments | sources)
        return [results[name] for name in names]

    def first_order(sources: Outputs) -> list[Any]:
        results = _pushed_forward(outputs, sources, tangents)
        arrays.update({jvp(name): getval(result) for name, result in zip(names, results, strict=True)})
        return results

    sources = {name: arguments[name] for name in tangents}
    if twice:
        arrays.update(zip(map(jvp2, names), _pushed_forward(first_order, sources, tangents), strict=True))
    else:
        first_order(sources)
    return {check: np.asarray(values + 0.0) for check, values in arrays.items()}


def _pushed_forward(function: Callable[[Outputs], list[Any]], sources: Outputs, tangents: Arrays) -> list[Any]:
    """A pullback is linear in its seeds, so its own pullback is forward mode: references need no further rules."""
    ones = {str(number): np.ones_like(getval(result)) for number, result in enumerate(function(sources))}

    def pulled_back(seeds: Outputs) -> Any:
        return traced_tuple(
            _gradients(lambda at: traced_tuple(function(at)), sources, lambda _: traced_tuple(seeds.values()))
        )

    return _gradients(pulled_back, ones, lambda _: tuple(tangents[name] for name in sources))


def _seed(result: Any, upstream: np.ndarray) -> np.ndarray:
    """A NaN has no derivative. Sending one back from it marks every gradient that it would have a part in."""
    undefined = np.isnan(getval(result))
    return np.where(undefined, np.nan, upstream) if undefined.any() else upstream


def _gradients(function: Callable[[Outputs], Any], sources: Outputs, seed: Callable[[Any], Any]) -> list[Any]:
    """Each source hangs on one traced number: tracing them as a tuple would cost as much as a small reference."""
    found: Outputs = {}
    pullback, result = make_vjp(
        lambda root: function({name: _source(root, values, name, found) for name, values in sources.items()}), 0.0
    )
    pullback(seed(result))
    return [found[name] if name in found else np.zeros_like(getval(values)) for name, values in sources.items()]


@primitive
def _source(root: float, values: Any, name: str, found: Outputs) -> Any:
    return values


def _noting(_: Any, root: float, values: Any, name: str, found: Outputs) -> Callable[[Any], float]:
    def note(gradient: Any) -> float:
        found[name] = gradient
        return 0.0

    return note


defvjp(_source, _noting, lambda *_: lambda g: g)
