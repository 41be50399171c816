"""Messages between the main process and a worker."""

import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.worker import wire
from support import case, normal, verdicts


def message_of(*arrays):
    stream = io.BytesIO()
    wire.send(stream, [wire.pack_tensor(wire.Tensor(values, values.dtype.name)) for values in arrays])
    return stream.getvalue()


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.sampled_from([0, 3, 400_000]), st.sampled_from("?efdl"), st.booleans()), max_size=4))
def test_small_and_large_tensors_arrive_as_they_were(kinds):
    random = np.random.default_rng(0)
    arrays = [random.integers(0, 2, (length, 3)).astype(dtype) for length, dtype, _ in kinds]
    arrays = [values.T if transposed else values for values, (_, _, transposed) in zip(arrays, kinds, strict=True)]
    stream = io.BytesIO(message_of(*arrays) + message_of())
    for values, packed in zip(arrays, wire.receive(stream), strict=True):
        got = wire.unpack_tensor(packed).values
        np.testing.assert_array_equal(got, values, strict=True)
        assert not got.flags.writeable
    assert wire.receive(stream) == []


@pytest.mark.parametrize("kept", [2, 20, 1000, -1])
def test_a_message_that_a_crash_cut_short_is_none(kept):
    with pytest.raises(EOFError):
        wire.receive(io.BytesIO(message_of(np.ones(2**18))[:kept]))


@pytest.mark.parametrize("target", ["mxnet@1.2.1", "torch"])
def test_large_tensors_reach_the_oldest_numpy_and_the_newest(target):
    assert set(verdicts(target, case("multiply", {"a": normal(600, 500), "b": normal(600, 500)})).values()) == {"pass"}
