"""The peer: a tight pytest suite with closed-form NumPy references. BENCHMARK is "FRAMEWORK WORKLOAD COUNT"."""

import os

import numpy as np
import pytest
from native import FRAMEWORKS
from workloads import arrays, workload

framework, name, count = os.environ["BENCHMARK"].split()
call, cases = FRAMEWORKS[framework](), workload(name, int(count))


def batch_norm(x, gamma, beta, g):
    axes = (0, 2, 3)
    mean = x.mean(axes, keepdims=True)
    centred = x - mean
    scale = 1 / np.sqrt((centred * centred).mean(axes, keepdims=True) + 1e-5)
    normal, gamma = centred * scale, gamma[:, None, None]
    d_beta, d_gamma = g.sum(axes, keepdims=True), (g * normal).sum(axes, keepdims=True)
    dx = gamma * scale * (g - (d_beta + normal * d_gamma) * len(gamma) / x.size)
    return normal * gamma + beta[:, None, None], dx, d_gamma.ravel(), d_beta.ravel(), 0.1 * mean.ravel()


def softmax(x, g):
    y = np.exp(x - x.max(-1, keepdims=True))
    y /= y.sum(-1, keepdims=True)
    return y, y * (g - (g * y).sum(-1, keepdims=True))


REFERENCES = {
    "batch_norm": batch_norm,
    "softmax": softmax,
    "relu": lambda x, g: (np.maximum(x, 0), g * (x > 0)),
    "exp": lambda x, g: (np.exp(x), g * np.exp(x)),
    "multiply": lambda a, b, g: (a * b, g * b, g * a),
    "matmul": lambda a, b, g: (a @ b, g @ b.T, a.T @ g),
}


@pytest.mark.parametrize("seed", range(len(cases)))
def test_operator(seed):
    op, shapes = cases[seed]
    inputs, upstream = arrays(op, shapes, seed)
    expected = REFERENCES[op](*(array.astype(np.float64) for array in (*inputs, upstream)))
    for got, want in zip(call(op, inputs, upstream), expected, strict=True):
        np.testing.assert_allclose(got, want, rtol=1e-3, atol=1e-4 * (1 + np.abs(want).max()))
