from __future__ import annotations

import contextlib
from functools import lru_cache
from typing import Any, Iterator, Sequence

import torch

from harness.worker.adapter import Unsupported
from harness.worker.mapping import mapped
from harness.worker.passes import Function, Kept, Native, Passes, copied_whole


class TorchPasses(Passes):
    def in_mode(self, function: Function) -> Function:
        if "vmap" in self.adapter.options:
            return mapped(function, self.call, torch.vmap, torch.stack, lambda tensor: tensor.detach())
        return function

    def forward(self) -> Sequence[Native]:
        return self._through_inductor() if "compile" in self.adapter.options else super().forward()

    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        again = {"create_graph": True} if self.call.directions else {}
        self.first_order = outputs, upstreams
        return self._pulled_back(outputs, upstreams, **again)

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        if "compile" not in self.adapter.options and _is_once_differentiable(*self.first_order, self.sources):
            raise Unsupported("a backward function in this call is marked once_differentiable")
        return self._pulled_back(gradients, directions)

    def jvp(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._at_sources(self._pushed_forward(self.of_sources, tangents))

    def jvp2(self, tangents: Sequence[Native]) -> Sequence[Native]:
        return self._at_sources(self._pushed_forward(self._pushed_forward(self.of_sources, tangents), tangents))

    def _pushed_forward(self, function: Function, tangents: Sequence[Native]) -> Function:
        def tangent(*sources: Native) -> Sequence[Native]:
            return torch.func.jvp(function, sources, tuple(tangents))[1]

        return tangent

    def _at_sources(self, function: Function) -> Sequence[Native]:
        sources = [source.detach() for source in self.sources]
        return (_compiled(function) if "compile" in self.adapter.options else function)(*sources)

    def kept(self) -> Sequence[Kept]:
        with _saved_tensors() as saved:
            self.forward()
        return _buffers(saved)

    def _through_inductor(self) -> Sequence[Native]:
        """Or say that it cannot be done: a call never runs eagerly under this name."""
        if not hasattr(torch, "compile"):
            raise Unsupported("torch.compile came with torch 2.0")
        import torch._dynamo.exc as dynamo  # the exception has no public name

        try:
            return _compiled(self.function)(**self.inputs)
        except dynamo.Unsupported as error:
            super().forward()  # the binding's own refusal, or torch's, says more than the tracer's view of it
            reason = str(error).strip().splitlines()[0]
            raise Unsupported(f"torch.compile cannot trace this call: {reason}") from None

    def _pulled_back(self, outputs: Sequence[Native], seeds: Sequence[Native], **options: bool) -> Sequence[Native]:
        all_vary = all(output is not None and output.requires_grad for output in outputs)
        grad: Any = torch.autograd.grad if all_vary else _grad_of_those_that_vary
        return grad(list(outputs), self.sources, list(map(_like, outputs, seeds)), allow_unused=True, **options)


@lru_cache(maxsize=1)  # the probes call the same function again
def _compiled(function: Function) -> Function:
    # Past its recompile limit, torch.compile quietly runs eagerly. The public name came with torch 2.1.
    (torch.compiler if hasattr(torch, "compiler") else torch._dynamo).reset()
    return torch.compile(function, fullgraph=True, dynamic=False)


def _like(output: Native, seed: Native) -> Native:
    """The gradient of a sparse tensor has that tensor's pattern."""
    if output is None or output.layout == torch.strided or not output.requires_grad:
        return seed
    return seed.sparse_mask(output.detach().coalesce() if output.is_sparse else output.detach())


def _is_once_differentiable(outputs: Any, upstreams: Any, sources: Any) -> bool:
    """Such a gradient looks like a constant. Only if its upstream varies does torch put an error into its graph."""
    if not any(isinstance(node, torch.autograd.function.BackwardCFunction) for node in _graph(outputs)):
        return False
    varying = [_like(output, upstream).clone().requires_grad_() for output, upstream in zip(outputs, upstreams)]
    gradients = _grad_of_those_that_vary(outputs, sources, varying, allow_unused=True, create_graph=True)
    return any(node.name() == "torch::autograd::Error" for node in _graph(gradients))


def _graph(tensors: Sequence[Native]) -> set[Any]:
    nodes: set[Any] = set()
    waiting = [tensor.grad_fn for tensor in tensors if tensor is not None]
    while waiting:
        node = waiting.pop()
        if node is not None and node not in nodes:
            nodes.add(node)
            waiting += [earlier for earlier, _ in node.next_functions]
    return nodes


@copied_whole
def _grad_of_those_that_vary(outputs: Any, sources: Any, seeds: Any, **options: bool) -> Sequence[Native]:
    live = [pair for pair in zip(outputs, seeds) if pair[0] is not None and pair[0].requires_grad]
    if not live:
        return [None] * len(sources)
    outputs, seeds = zip(*live)
    return torch.autograd.grad(outputs, sources, seeds, **options)


@copied_whole
@contextlib.contextmanager
def _saved_tensors() -> Iterator[list[Native]]:
    saved = []

    def pack(tensor: Native) -> Native:
        saved.append(tensor.detach())
        return saved[-1]

    with torch.autograd.graph.saved_tensors_hooks(pack, lambda tensor: tensor):
        yield saved


@copied_whole
def _buffers(tensors: list[Native]) -> list[Kept]:
    buffers = {}
    for tensor in sorted(tensors, key=torch.numel):  # of the views of one buffer, the largest counts
        if tensor.layout == torch.strided:
            shape = [length if stride else 1 for length, stride in zip(tensor.shape, tensor.stride())]
            buffers[tensor.data_ptr()] = shape, tensor.element_size()
        else:
            buffers[id(tensor)] = tensor.shape, tensor.element_size()
    return list(buffers.values())
