"""A layout changes how a framework gets a tensor, and not its values."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from harness.cases.load import load_cases
from harness.protocol.calls import TensorData
from harness.repro.shrink.draft import Draft
from harness.worker.layouts import ALL_LAYOUTS, laid_out
from support import case, checks, normal, planted, verdicts

# Of a tensor of shape (2, 3, 4): its strides, and how far it starts into its buffer, in elements.
GEOMETRY = {
    "contiguous": (12, 4, 1, 0),
    "strided": (24, 8, 2, 0),
    "channels_last": (12, 1, 3, 0),
    "transposed": (12, 1, 3, 0),
    "offset": (12, 4, 1, 1),
    "expanded": (0, 4, 1, 0),
}
# relu raises the geometry of its input, and torch's elu that of its upstream gradient.
WITNESSES = {
    "torch": """
        import torch

        def tell(x):
            raise RuntimeError(str((*x.stride(), x.storage_offset())))

        class Witness(torch.autograd.Function):
            forward = staticmethod(lambda context, x: torch.nn.functional.elu(x))
            backward = staticmethod(lambda context, upstream: tell(upstream))

        bind("relu", "planted")(tell)
        bind("elu", "planted")(lambda x, alpha: Witness.apply(x))
    """,
    "paddle": """
        @bind("relu", "planted")
        def tell(x):
            raise RuntimeError(str((*x.strides, x.offset // 4)))
    """,
}


@settings(derandomize=True, deadline=None)
@given(
    arrays(np.float32, array_shapes(min_dims=3, min_side=0, max_side=3), elements=st.sampled_from([0.0, -0.0, np.nan])),
    st.sampled_from(ALL_LAYOUTS),
)
def test_a_layout_keeps_every_bit(values, layout):
    view = laid_out(TensorData(values, "float32", layout=layout), np.ndarray.copy, np.transpose, np.broadcast_to)
    assert (view.shape, view.tobytes()) == (values.shape, values.tobytes())


@pytest.mark.parametrize("target", WITNESSES)
def test_the_framework_gets_the_layout(tmp_path, target):
    with planted(tmp_path, target, WITNESSES[target]) as lane:
        for layout, geometry in GEOMETRY.items():
            tensor = normal(2, 3, 4, layout=layout)
            assert str(geometry) in checks(lane, case("relu", {"x": tensor}))["call"].message
            assert set(verdicts(lane, case("tanh", {"x": tensor}, upstream=tensor)).values()) == {"pass"}
            if target == "torch":
                found = checks(lane, case("elu", {"x": normal(2, 3, 4)}, upstream=tensor))
                assert str(geometry) in found["grad:x"].message


def test_one_number_expands_to_the_whole_upstream_gradient_and_a_draft_keeps_that():
    (loaded,) = load_cases([case("relu", {"x": normal(2, 3)}, upstream={"values": 2, "layout": "expanded"})])
    for one in loaded, Draft.of(loaded).case():
        assert (one.call().upstream.layout, one.call().upstream.values.tolist()) == ("expanded", [[2] * 3] * 2)


def test_a_framework_without_views_still_runs_forward():
    found = verdicts("mxnet", case("tanh", {"x": normal(2, 3)}, upstream=normal(2, 3, layout="strided")))
    assert (found["y"], found["grad:x"]) == ("pass", "unsupported")
