from __future__ import annotations

import contextlib
from functools import lru_cache
from typing import Sequence

import tensorflow as tf

from harness.worker.adapters.tensorflow.saved_tensors import gradient_inputs, operators
from harness.worker.passes import Function, Kept, Native, Passes


class TensorFlowPasses(Passes):
    def forward(self) -> Sequence[Native]:
        function = _compiled(self.function) if "xla" in self.adapter.options else self.function
        self.watched = [_entries(source) for source in self.sources]
        with contextlib.ExitStack() as recording:
            self.outer = self._tape(recording) if self.call.directions else None
            self.tape = self._tape(recording) if self.call.upstreams else None
            return function(**self.inputs)

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        with self.outer or contextlib.nullcontext():
            return self._pulled_back(self.tape, outputs, upstreams)

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        return self._pulled_back(self.outer, gradients, directions)

    def jvp(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._pushed_forward(tangents, 1)

    def jvp2(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._pushed_forward(tangents, 2)

    def _pushed_forward(self, tangents: Sequence[Native], order: int) -> Sequence[Native]:
        function = _compiled(self.of_sources) if "xla" in self.adapter.options else self.of_sources
        with contextlib.ExitStack() as recording:
            accumulators = [
                recording.enter_context(tf.autodiff.ForwardAccumulator(self.sources, list(tangents)))
                for _ in range(order)
            ]
            results = list(function(*self.sources))
        for accumulator in reversed(accumulators):
            results = accumulator.jvp(results, unconnected_gradients="zero")
        return results

    def kept(self) -> Sequence[Kept]:
        upstream = self.adapter.tensor(self.call.upstream)
        with operators() as forward:
            y = self.forward()[0]
        with operators() as backward:
            self.vjp([y], [upstream])
        return gradient_inputs(forward, backward)

    def _tape(self, recording: contextlib.ExitStack) -> Native:
        tape = recording.enter_context(tf.GradientTape())
        tape.watch(self.watched)
        return tape

    def _pulled_back(self, tape: Native, outputs: Sequence[Native], seeds: Sequence[Native]) -> Sequence[Native]:
        live = [(_entries(output), _at(output, seed)) for output, seed in zip(outputs, seeds) if output is not None]
        if not live:
            return [None] * len(self.sources)
        gradients = tape.gradient([output for output, _ in live], self.watched, [seed for _, seed in live])
        return list(map(_like, self.sources, gradients))


@lru_cache(maxsize=1)  # the probes call the same function again
def _compiled(function: Function) -> Function:
    """Fails rather than fall back, and compiles the gradients too."""
    return tf.function(function, jit_compile=True, autograph=False)


def _entries(native: Native) -> Native:
    """Of a sparse tensor, it is the stored values that have a gradient."""
    return native.values if isinstance(native, tf.SparseTensor) else native


def _at(output: Native, seed: Native) -> Native:
    return tf.gather_nd(seed, output.indices) if isinstance(output, tf.SparseTensor) else seed


def _like(source: Native, gradient: Native) -> Native:
    if gradient is not None and isinstance(source, tf.SparseTensor):
        return source.with_values(gradient)
    return tf.convert_to_tensor(gradient) if isinstance(gradient, tf.IndexedSlices) else gradient
