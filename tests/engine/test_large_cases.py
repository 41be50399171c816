"""A case whose reference would not fit is refused at once, and a slow one shows progress."""

import time
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import harness
from harness.cases.load import load_cases
from harness.cli import progress
from harness.common.memory import memory_limit
from harness.judge.checker import Checker
from harness.ops.layers.pooling import _has_window_of_padding
from harness.ops.numerics.windows import Slide
from harness.project import refusals
from support import case, correctly_rounded, normal


def swelling(n):
    """By operator, inputs and attributes for which the reference holds about n * n elements, and the case far fewer."""
    window = {"stride": 1, "kernel_size": 2 * (n // 8) + 1, "padding": n // 8}
    return {
        "max_pool2d": ({"x": normal(1, 1, 4, 4)}, window),
        "avg_pool2d": ({"x": normal(1, 1, 4, 4)}, window | {"kernel_size": n * n // 16 + 1, "padding": n * n // 32}),
        "adaptive_avg_pool2d": ({"x": normal(1, 1, 1, n)}, {"output_size": [n, 1]}),
        "interpolate": ({"x": normal(1, 1, 1, n)}, {"size": [n, 1], "mode": "bilinear"}),
        "attention": ({name: normal(n, 1) for name in "qkv"}, {}),
        "pad": ({"x": normal(1, n)}, {"pad": [0, 1 - n, 0, n - 1]}),
        "matmul": ({"a": normal(n, 1, 8), "b": normal(1, 8, 8)}, {}),
        "conv2d": ({"x": normal(1, 1, 4, 4), "weight": normal(1, 1, 3, 3)}, {"padding": n // 2}),
    }


@pytest.mark.parametrize("op", swelling(0))
@pytest.mark.parametrize("order", [0, 2])
def test_the_estimate_of_memory_is_near_what_the_reference_takes(op, order):
    inputs, attrs = swelling(320)[op]
    (loaded,) = load_cases([case(op, inputs, attrs=attrs, order=order)])
    tracemalloc.start()
    checker = Checker(loaded.op, loaded.call())
    checker.judge(correctly_rounded(checker))
    checker.reference().expectation.refine()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 1 / 3 < refusals.reference_bytes(loaded) / peak < 3


@pytest.mark.parametrize("op", ["max_pool2d", "avg_pool2d", "adaptive_avg_pool2d", "interpolate", "attention", "pad"])
def test_a_case_that_would_not_fit_is_refused_at_once(op):
    inputs, attrs = swelling(1_000_000)[op]
    with pytest.raises(harness.UsageError, match=rf"the reference of {op}/test would need about [\d,.]+ GiB"):
        harness.run(case(op, inputs, attrs=attrs), "torch@./never/started")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.integers(0, 5), st.integers(1, 4), st.integers(1, 4), st.integers(1, 7), st.integers(0, 8), st.booleans())
def test_windows_of_padding_are_found_without_listing_the_taps(length, kernel, stride, dilation, side, ceil_mode):
    slide = Slide(length, kernel, stride, dilation, side, side, ceil_mode)
    if slide.windows > 0:
        assert _has_window_of_padding(slide) == (not slide.inside().any(1).all())


@pytest.mark.parametrize(
    ("membership", "file"),
    [
        ("0::/jobs/one", "jobs/memory.max"),
        ("0::/", "memory.max"),
        ("4:memory:/docker/x", "memory/memory.limit_in_bytes"),
    ],
)
def test_a_containers_limit_counts(tmp_path, membership, file):
    contents = {
        "proc/self/cgroup": membership,
        "sys/fs/cgroup/jobs/one/memory.max": "max",
        f"sys/fs/cgroup/{file}": "4096",
    }
    for name, text in contents.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    assert memory_limit(tmp_path) == 4096


def test_a_slow_case_shows_in_a_log(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_FIRST_LINE", 0.01)
    logged, deadline = "", time.monotonic() + 30
    with progress.ProgressDisplay() as display:
        display.started(load_cases([case("relu", {"x": [1]})]))
        while not logged and time.monotonic() < deadline:
            time.sleep(0.02)
            logged = capsys.readouterr().err
    assert logged.startswith("0 of 1 cases after") and "now relu/test" in logged
