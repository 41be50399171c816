from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

import numpy as np
import paddle

from harness.worker.passes import Kept, Native, Passes, copied_whole


class PaddlePasses(Passes):
    def vjp(self, outputs: Sequence[Native], upstreams: Sequence[Native]) -> Sequence[Native]:
        self.outputs, self.upstreams = outputs, upstreams
        if self.call.directions or not _all_vary(outputs):
            return self._pulled_back(outputs, upstreams)
        # As training does; paddle.grad dies of any sparse tensor.
        paddle.autograd.backward(outputs, list(map(self._like, outputs, upstreams)))
        return [source.grad for source in self.sources]

    def hvp(self, gradients: Sequence[Native], directions: Sequence[Native]) -> Sequence[Native]:
        # Taken again, since with a graph they fail for want of a second derivative.
        return self._pulled_back(self._pulled_back(self.outputs, self.upstreams, create_graph=True), directions)

    def kept(self) -> Sequence[Kept]:
        with _saved_tensors() as saved:
            self.forward()
        return _buffers(saved)

    def _pulled_back(self, outputs: Sequence[Native], seeds: Sequence[Native], **options: bool) -> Sequence[Native]:
        grad = paddle.grad if _all_vary(outputs) else _grad_of_those_that_vary
        seeds = list(map(self._like, outputs, seeds))
        return grad(list(outputs), self.sources, seeds, retain_graph=True, allow_unused=True, **options)

    def _like(self, output: Native, seed: Native) -> Native:
        """The gradient of a sparse tensor has that tensor's pattern."""
        if output is None or not output.is_sparse():
            return seed
        entries = paddle.to_tensor(seed.numpy()[positions(output)])
        if output.is_sparse_csr():
            return paddle.sparse.sparse_csr_tensor(output.crows(), output.cols(), entries, output.shape)
        if not output.nnz():
            return paddle.zeros_like(seed).to_sparse_coo(output.indices().shape[0])
        return paddle.sparse.sparse_coo_tensor(output.indices(), entries, output.shape)


def positions(sparse: Native) -> tuple[np.ndarray, ...]:
    """Of the stored elements."""
    if sparse.is_sparse_coo():
        return tuple(sparse.indices().numpy())
    counts = np.diff(sparse.crows().numpy())
    return np.repeat(np.arange(len(counts)), counts), sparse.cols().numpy()


def _all_vary(outputs: Sequence[Native]) -> bool:
    return all(output is not None and not output.stop_gradient for output in outputs)


@copied_whole
def _grad_of_those_that_vary(outputs: Any, sources: Any, seeds: Any, **options: bool) -> Sequence[Native]:
    live = [pair for pair in zip(outputs, seeds) if pair[0] is not None and not pair[0].stop_gradient]
    if not live:
        return [None] * len(sources)
    outputs, seeds = map(list, zip(*live))
    return paddle.grad(outputs, sources, seeds, **options)


@copied_whole
@contextlib.contextmanager
def _saved_tensors() -> Iterator[list[Native]]:
    saved = []

    def pack(tensor: Native) -> Native:
        saved.append(tensor)
        return tensor

    with paddle.autograd.saved_tensors_hooks(pack, lambda tensor: tensor):
        yield saved


@copied_whole
def _buffers(tensors: list[Native]) -> list[Kept]:
    # Nothing public tells a placeholder from a tensor with data.
    buffers = {one.data_ptr(): (one.shape, one.element_size()) for one in tensors if one._is_initialized()}
    return list(buffers.values())
