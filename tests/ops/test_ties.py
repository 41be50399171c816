import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.ops.numerics.ties import nearest_split

ROUNDOFF = 2.0**-53


@settings(derandomize=True, deadline=None, max_examples=40)
@given(seed=st.integers(0, 2**32 - 1), stride=st.integers(1, 3))
def test_any_split_is_its_own_nearest_and_a_surplus_is_not(seed, stride):
    random = np.random.RandomState(seed)
    positions = stride * np.arange(5)[:, None] + np.arange(3)
    x, upstream = random.randint(0, 2, positions.max() + 1).astype(float), random.randn(5)
    weights = random.rand(5, 3) * (x[positions] == x[positions].max(1, keepdims=True))
    flows = weights / weights.sum(1, keepdims=True) * upstream[:, None]
    split = np.bincount(positions.ravel(), flows.ravel())

    np.testing.assert_allclose(nearest_split(split, x, positions, upstream, ROUNDOFF), split, atol=1e-12)
    split[random.randint(len(split))] += 0.01
    assert np.abs(nearest_split(split, x, positions, upstream, ROUNDOFF) - split).sum() > 0.0099


def test_padding_gets_no_share():
    positions, x = np.array([[-1, 0], [0, 1]]), np.array([-5.0, -5.0])
    assert nearest_split(np.array([0.0, 1.0]), x, positions, np.ones(2), ROUNDOFF).tolist() == [1, 1]
