"""Each kind of edge input finds the bug that it is there for, growing from a small and ordinary case."""

import pytest

from harness.cases.load import load_cases
from harness.judge.rows import FAILING
from planting import bundled_case
from support import case, checks, normal, planted, rows

# The target, the check and the bundled edge case.
REAL_BUGS = [
    ("torch", "grad2:a", "logaddexp/tails[float64,tails:a=-1000]"),
    ("tensorflow", "grad2:x", "silu/edge[float64,tails:x=-709]"),
    ("torch", "y", "norm/edge[float32,millions:outer]"),
    ("tensorflow", "y", "sum/edge[float32,millions:outer]"),
    ("paddle", "y", "sum/edge[float32,millions:inner]"),
    ("tensorflow", "grad:x", "log_softmax/edge[float16,long:70000-positive-upstream]"),
    ("torch", "y", "conv_transpose2d/half[float16,magnitudes:cancelling]"),
    ("mxnet", "y", "leaky_relu/edge[float32,attributes:negative_slope=max]"),
    ("paddle", "call", "logsumexp/edge[float32,ranks:5-leading]"),
    ("mxnet", "y", "conv_transpose2d/plain[no-bias,geometry:output-padding-dilation-stride-grouped]"),
]

FAULTS = """
import torch
import torch.nn.functional as F

@bind("attention", "planted")
def attention(q, k, v, mask, is_causal, scale, enable_gqa):  # the second tile's first key leaks into the first tile
    seen = torch.ones(q.shape[-2], k.shape[-2], dtype=torch.bool).tril()
    seen[127:, 128:129] = True
    return F.scaled_dot_product_attention(q, k, v, seen)

@bind("conv_transpose2d", "planted")
def conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation):
    y = F.conv_transpose2d(x, weight, bias, stride, padding, output_padding, groups, dilation)
    if groups > 1 and np.max(dilation) > 1 and np.max(output_padding) > 0:
        y = F.pad(y[..., :-1], (0, 1))
    return y

def reading(op, read_input=lambda x: x, read_upstream=lambda upstream: upstream):
    '''The operator, as a kernel that reads its tensors in its own way.'''
    class Kernel(torch.autograd.Function):
        @staticmethod
        def forward(context, x):
            context.save_for_backward(x)
            return getattr(torch, op)(read_input(x))

        @staticmethod
        def backward(context, upstream):
            return torch.autograd.functional.vjp(getattr(torch, op), *context.saved_tensors, read_upstream(upstream))[1]

    bind(op, "planted")(lambda x: Kernel.apply(x))

def as_rows(tensor):  # it takes a dense buffer for a contiguous one
    dense = tensor.mT.is_contiguous() if tensor.ndim > 1 else False
    return tensor.mT.reshape(tensor.shape) if dense else tensor

def from_start(tensor):
    return tensor.as_strided(tensor.shape, tensor.stride(), 0)

def with_unit_stride(tensor):
    return tensor.as_strided(tensor.shape, (*tensor.stride()[:-1], min(tensor.stride(-1), 1)))

def stored_part(tensor):
    return F.pad(tensor[:1], (0, 0) * (tensor.ndim - 1) + (0, len(tensor) - 1)) if 0 in tensor.stride() else tensor

reading("sin", read_input=as_rows)
reading("cos", read_input=from_start)
reading("exp", read_input=stored_part)
reading("tanh", read_upstream=with_unit_stride)
reading("sinh", read_upstream=stored_part)

class Scribbling(torch.autograd.Function):
    forward = staticmethod(lambda context, x: -x)
    backward = staticmethod(lambda context, upstream: upstream.neg_())

bind("negative", "planted")(lambda x: Scribbling.apply(x))
"""


@pytest.fixture(scope="module")
def faulty(tmp_path_factory):
    with planted(tmp_path_factory.mktemp("faults"), "torch", FAULTS) as lane:
        yield lane


def failing(lane, mapping):
    """The labels of the variants that give wrong values."""
    return {row.case.partition(":")[2][:-1] for row in rows(lane, mapping) if row.verdict in ("imprecise", "wrong")}


@pytest.mark.parametrize(("target", "check", "case_id"), REAL_BUGS)
def test_a_frameworks_own_bug_is_found_in_the_default_run(target, check, case_id):
    found = bundled_case(case_id)
    assert "slow" not in found.tags
    assert checks(target, found)[check].verdict in FAILING


@pytest.mark.parametrize(
    ("op", "variant"),
    [
        ("sin", "x=transposed"),
        ("cos", "x=offset"),
        ("exp", "x=expanded"),
        ("tanh", "upstream=strided"),
        ("sinh", "upstream=expanded"),
    ],
)
def test_a_kernel_that_assumes_a_layout_fails_on_that_layout_alone(faulty, op, variant):
    assert failing(faulty, case(op, {"x": normal(5)}, edges="layouts")) == {variant}


def test_a_causal_leak_at_key_128_is_found_from_a_short_sequence(faulty):
    short = case("attention", dict.fromkeys("qkv", normal(1, 1, 5, 8)), attrs={"is_causal": True}, edges="lengths")
    assert failing(faulty, short) == {"5-to-257"}


def test_groups_meet_dilation_and_output_padding(faulty):
    plain = case("conv_transpose2d", {"x": normal(1, 2, 3, 4), "weight": normal(2, 3, 2, 2)}, edges="geometry")
    assert failing(faulty, plain) == {"output-padding-dilation-stride-grouped"}


def test_a_backward_pass_that_overwrites_the_upstream_gradient_fails_unchanged(faulty):
    found = checks(faulty, case("negative", {"x": normal(5)}))
    assert (found["grad:x"].verdict, found["unchanged"].verdict) == ("pass", "wrong")
    assert "upstream" in found["unchanged"].message


@pytest.mark.parametrize(("edges", "count"), [("all", 0), (["all", "Millions"], 2)])
def test_millions_grow_only_where_they_are_named(edges, count):
    grown = load_cases([case("mean", {"x": normal(2, 3)}, edges=edges)])
    assert sum("millions" in one.tags for one in grown) == count


def test_written_values_repeat_in_an_expanded_variant():
    grown = {one.id: one for one in load_cases([case("softmax", {"x": [[1, 2], [3, 5]]}, edges="layouts")])}
    assert grown["softmax/test[layouts:x=expanded]"].call().inputs["x"].values.tolist() == [[1, 2], [1, 2]]
