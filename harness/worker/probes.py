"""Extra observations of a call that gave a result. Each returns built-in types, which land in `Reply.observed`.

A probe calls the binding again on fresh inputs, so that its instruments never touch the results that are judged.
"""

from __future__ import annotations

import copy
import marshal
import statistics
from time import perf_counter
from typing import TYPE_CHECKING, Any, Callable

from harness.protocol.calls import Call, TensorData
from harness.worker.adapter import Adapter, Native, Unsupported

if TYPE_CHECKING:
    from harness.worker.execute import Execution

_LEAST_SAMPLES, _MOST_SAMPLES = 5, 200
_ENOUGH_SECONDS = 0.05
_MOST_SECONDS = 2.0  # a slow case gets fewer samples, since timing it must not make it time out

_saved_by_signature: dict[Any, dict[str, Any]] = {}


def saved(execution: Execution) -> dict[str, Any]:
    """`kept`, the shape and element size of each tensor that backward holds on to, or `unseen`, why there is none."""
    signature = (execution.binding.function, _without_values(execution.call))
    if signature not in _saved_by_signature:
        _saved_by_signature[signature] = _observe_saved(execution)
    return _saved_by_signature[signature]


def _without_values(call: Call) -> Any:
    inputs = tuple([tensor and (tensor.values.shape, tensor[1:]) for tensor in call.inputs.values()])
    return inputs, call.wrt, marshal.dumps(call.attrs, 2)  # a tenth of the time of `repr`


def _observe_saved(execution: Execution) -> dict[str, Any]:
    adapter = execution.adapter
    try:
        kept = adapter.kept(execution.function, execution.natives(), execution.call._replace(directions={}))
    except Unsupported as lack:
        return {"unseen": str(lack)}
    except Exception as error:  # the call itself worked, so this is no verdict on it
        return {"unseen": f"what backward keeps could not be observed: {adapter.describe(error)}"}
    return {"kept": tuple((tuple(map(int, shape)), int(size)) for shape, size in kept)}


def time(execution: Execution) -> dict[str, Any]:
    """The median seconds of `forward`, and of `backward` where it worked, or `unseen`, why there are none."""
    backward = any(check.startswith("grad:") for check in execution.reply.outputs)
    began = perf_counter()
    samples: list[list[float]] = []
    try:
        adapter = _with_upstream_at_hand(execution.adapter, execution.call.upstream)
        while len(samples) <= _MOST_SAMPLES:
            samples.append(_sample(adapter, execution, 1 + backward))
            spent = perf_counter() - began
            if spent > _MOST_SECONDS or (spent > _ENOUGH_SECONDS and len(samples) > _LEAST_SAMPLES):
                break
    except Exception as error:
        return {"unseen": f"not timed: {execution.adapter.describe(error)}"}
    warm = samples[1:] or samples  # the judged call came before, so even the first is not cold
    return dict(zip(("forward", "backward"), map(statistics.median, zip(*warm))))


def _with_upstream_at_hand(adapter: Adapter, upstream: TensorData | None) -> Adapter:
    """`passes` converts the upstream gradient itself, which is a transfer that must not be timed."""
    converted = upstream and adapter.tensor(upstream)

    def tensor(tensor: TensorData, requires_grad: bool = False) -> Native:
        return converted if tensor is upstream else adapter.tensor(tensor, requires_grad)

    twin = copy.copy(adapter)
    vars(twin)["tensor"] = tensor
    return twin


def _sample(adapter: Adapter, execution: Execution, stages: int) -> list[float]:
    inputs = execution.natives()
    passes = adapter.passes(execution.function, inputs, execution.call._replace(directions={}))
    adapter.wait(list(inputs.values()))
    seconds, results = [], []
    for _ in range(stages):
        began = perf_counter()
        results.append(next(passes))
        adapter.wait(results[-1])
        seconds.append(perf_counter() - began)
    return seconds


PROBES: dict[str, Callable[[Execution], dict[str, Any]]] = {"saved": saved, "time": time}
