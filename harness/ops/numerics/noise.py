"""The random numbers of the bound's samples: fixed, so that a verdict depends on the call alone."""

import math
from functools import cache

import numpy as np

SAMPLES = 8
_POOL = 8191  # a prime, so that its repeats in a large tensor line up with no axis


@cache
def _pools() -> tuple[np.ndarray, np.ndarray]:
    random = np.random.RandomState(0)
    # Each element gets one draw from each eighth of the range. Small shifts round away, so by chance alone one
    # element in a few thousand would never move.
    eighths = random.random_sample((SAMPLES, _POOL)).argsort(axis=0)
    uniform = (eighths + random.random_sample((SAMPLES, _POOL))) / SAMPLES
    normal = random.standard_normal((SAMPLES, _POOL))
    return uniform.astype(np.float32), normal.astype(np.float32)


class Noise:
    """For some samples. A `stack` of arrays is one for each of those samples, or for calls that share one."""

    def __init__(self, samples: slice, stack: tuple[int, ...]) -> None:
        self._uniform, self._normal = (pool[samples] for pool in _pools())
        self._stack = stack
        self._start = 0

    def random(self, shape: tuple[int, ...]) -> np.ndarray:
        """Uniform between 0 and 1."""
        return self._draw(self._uniform, shape)

    def uniform(self, low: float, high: float, shape: tuple[int, ...]) -> np.ndarray:
        return self.random(shape) * (high - low) + low

    def standard_normal(self, shape: tuple[int, ...]) -> np.ndarray:
        return self._draw(self._normal, shape)

    def _draw(self, pool: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
        start, size = self._start, math.prod(shape) // math.prod(self._stack)
        self._start = (start + size) % _POOL
        if start + size > _POOL:
            pool = np.tile(pool, (start + size) // _POOL + 1)
        drawn = pool[:, start : start + size]
        if not self._stack:
            return drawn.reshape(shape)
        if shape[:1] == self._stack:
            return drawn.reshape((len(drawn), *shape[1:]))
        return np.broadcast_to(drawn, (*self._stack, size)).reshape(shape)
