"""Extra observations of a call that gave a result. Each returns built-in types, which land in `Reply.observed`.

A probe calls the binding again on fresh inputs, so that its instruments never touch the results that are judged.
"""

from __future__ import annotations

import copy
import marshal
import statistics
from time import perf_counter
from typing import Any, Callable

from harness.protocol.calls import Call, Reply
from harness.worker.adapter import Unsupported
from harness.worker.native_call import NativeCall

_LEAST_SAMPLES, _MOST_SAMPLES = 5, 200
_ENOUGH_SECONDS = 0.05
_MOST_SECONDS = 2.0  # a slow case gets fewer samples, since timing it must not make it time out

_saved_by_signature: dict[Any, dict[str, Any]] = {}


def saved(native: NativeCall, reply: Reply) -> dict[str, Any]:
    """`kept`, the shape and element size of each tensor that backward holds on to, or `unseen`, why there is none."""
    if "vmap" in native.adapter.options:  # what a batch keeps says nothing of one member
        return {}
    signature = (native.binding.function, _without_values(native.call))
    if signature not in _saved_by_signature:
        _saved_by_signature[signature] = _observe_saved(_first_order(native))
    return _saved_by_signature[signature]


def _without_values(call: Call) -> Any:
    inputs = tuple([tensor and (tensor.values.shape, tensor[1:]) for tensor in call.inputs.values()])
    return inputs, call.wrt, marshal.dumps(call.attrs, 2)  # a tenth of the time of `repr`


def _first_order(native: NativeCall) -> NativeCall:
    """With the same function, which a compiler then knows."""
    twin = copy.copy(native)
    twin.call = native.call._replace(directions={}, tangents={})
    return twin


def _observe_saved(native: NativeCall) -> dict[str, Any]:
    adapter = native.adapter
    try:
        kept = native.begin().kept()
    except Unsupported as lack:
        return {"unseen": str(lack)}
    except Exception as error:  # the call itself worked, so this is no verdict on it
        return {"unseen": f"what backward keeps could not be observed: {adapter.describe(error)}"}
    return {"kept": tuple((tuple(map(int, shape)), int(size)) for shape, size in kept)}


def time(native: NativeCall, reply: Reply) -> dict[str, Any]:
    """The median seconds of `forward`, and of `backward` where it worked, or `unseen`, why there are none."""
    backward = any(check.is_gradient for check in reply.outputs)
    began = perf_counter()
    samples: list[list[float]] = []
    try:
        while len(samples) <= _MOST_SAMPLES:
            samples.append(_sample(_first_order(native), backward))
            spent = perf_counter() - began
            if spent > _MOST_SECONDS or (spent > _ENOUGH_SECONDS and len(samples) > _LEAST_SAMPLES):
                break
    except Exception as error:
        return {"unseen": f"not timed: {native.adapter.describe(error)}"}
    warm = samples[1:] or samples  # the judged call came before, so even the first is not cold
    return dict(zip(("forward", "backward"), map(statistics.median, zip(*warm))))


def _sample(native: NativeCall, backward: bool) -> list[float]:
    """Making the tensors is a transfer, which is not timed."""
    passes, wait = native.begin(), native.adapter.wait
    upstreams = list(native.natives(native.call.named_upstreams).values()) if backward else []
    wait([*passes.inputs.values(), *upstreams])
    began = perf_counter()
    results = passes.forward()
    wait(results)
    seconds = [perf_counter() - began]
    if backward:
        outputs, began = native.differentiable(results), perf_counter()
        wait(passes.vjp(outputs, upstreams))
        seconds.append(perf_counter() - began)
    return seconds


PROBES: dict[str, Callable[[NativeCall, Reply], dict[str, Any]]] = {"saved": saved, "time": time}
