"""What a run keeps of its tensors, and how the page's data is packed."""

import base64
import json
import math
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.cases.load import load_cases
from harness.judge.checker import Checker
from harness.report import evidence, sample
from harness.report.html import packing
from harness.runs.case_run import CaseRun
from harness.worker import wire
from support import case, correctly_rounded

seeded = settings(derandomize=True, deadline=None, max_examples=40)


def trial_of(loaded, spoiled=None):
    """A perfect kernel's trial, but for one element of y."""
    checker = Checker(loaded.op, loaded.call())
    reply = correctly_rounded(checker)
    if spoiled is not None:
        values = np.array(reply.outputs["y"].values)
        values.flat[spoiled] = 1000
        reply.outputs["y"] = reply.outputs["y"]._replace(values=values)
    return CaseRun(loaded, checker, {"A": reply}, {"A": checker.judge(reply)})


@seeded
@given(st.lists(st.integers(1, 14), max_size=4), st.sampled_from(["float16", "float64"]), st.floats(0, 0.999))
def test_a_sample_is_bounded_and_holds_the_failing_element(shape, dtype, where):
    (loaded,) = load_cases([case("elu", {"x": {"shape": shape, "random": "normal"}}, dtype=dtype)])
    position = int(where * math.prod(shape))
    kept = sample.Sample(trial_of(loaded, position)).data
    y = kept["checks"]["y"]
    assert [y["at"][place] for place in y["targets"]["A"]["outside"]] == [position]
    text = kept["arrays"][y["targets"]["A"]["got"]]
    assert np.frombuffer(base64.b64decode(text[1:]), text[0])[y["at"].index(position)] == 1000
    assert len(json.dumps(kept, allow_nan=False)) < 25_000
    if math.prod(shape) > sample.PLOTTED_ELEMENTS:
        assert sum(level >= "3" for level in y["targets"]["A"]["map"]["cells"]) == 1


def test_past_the_budgets_failures_keep_their_tensors(monkeypatch):
    monkeypatch.setattr(evidence, "_PLAIN_CASES", 3)
    monkeypatch.setattr(evidence, "_NOTABLE_BYTES", 1)
    x = {"shape": [5], "random": "normal", "set": [{"at": [1], "value": math.nan}]}
    cases = load_cases([case("elu", {"x": x}, matrix={"seed": list(range(9))})])
    lane = evidence.Evidence()
    kept = [lane.of(trial_of(loaded, 0 if number >= 6 else None)) for number, loaded in enumerate(cases)]
    assert [len(one["samples"]) for one in kept] == [1, 1, 1, 0, 0, 0, 1, 1, 0]


@pytest.mark.parametrize("tidy", [0, 1])
def test_either_form_of_yaml_loads_as_the_same_call(monkeypatch, tmp_path, tidy):
    monkeypatch.setattr(evidence, "_TIDY_YAML_PER_OPERATOR", tidy)
    monkeypatch.setattr(evidence, "_PLAIN_CASES", 0)
    monkeypatch.setattr(evidence, "_ALWAYS_PER_KIND", 0)
    x = {"shape": [5], "random": "normal", "set": [{"at": [1], "value": -math.inf}]}
    (loaded,) = load_cases([case("elu", {"x": x}, seed=3, attrs={"alpha": 1e-5}, description="a: 😀")])
    (tmp_path / "again.yaml").write_text(evidence.Evidence().of(trial_of(loaded))["yaml"])
    (again,) = load_cases([tmp_path / "again.yaml"])
    assert wire.pack_call(again.call()) == wire.pack_call(loaded.call())


@seeded
@given(st.floats(min_value=1e-320, max_value=1e308))
def test_a_magnitude_keeps_two_digits(value):
    exponent, step = divmod(int(packing.magnitudes([value])[0]) - 3, 90)
    assert float(f"{step + 10}e{exponent - 326}") == pytest.approx(value, rel=0.051, abs=0)


def test_chunks_stop_at_the_budget_and_say_where_each_item_is():
    noise = np.random.default_rng(0)
    items = {number: noise.bytes(60_000).hex() for number in reversed(range(20))}
    chunks, homes = packing.chunks(items.items(), 20, 1_000_000)
    assert 600_000 < sum(map(len, chunks)) <= 1_000_000
    assert homes[0] == 0 and homes[19] == 1
    for number in np.flatnonzero(homes):
        assert json.loads(zlib.decompress(base64.b64decode(chunks[homes[number] - 1])))[str(number)] == items[number]
