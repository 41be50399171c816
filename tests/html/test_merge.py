"""`opconform report`."""

import json
import shutil
from pathlib import Path

import pytest

from harness.common.errors import ExitStatus, UsageError
from harness.report.merge import Part, merge
from harness.runs.folder import REPORTS, replace_run
from harness.runs.reading import read_run
from support import opconform, read_results
from synthetic_runs import made_up_row as row
from synthetic_runs import made_up_run

CASES = """
op: relu
cases:
  - {id: plain, inputs: {x: {shape: [4], random: normal}}, matrix: {seed: [0, 1, 2, 3]}}
  - {id: nan, inputs: {x: [nan, 1]}}
"""


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("runs")
    (folder / "cases.yaml").write_text(CASES)
    for name, options in {
        "whole": ["-t", "mxnet", "-t", "paddle"],
        "one": ["-t", "mxnet", "--shard", "1/2"],
        "two": ["-t", "mxnet", "--shard", "2/2"],
        "paddle": ["-t", "paddle"],
    }.items():
        result = opconform("run", "cases.yaml", "--no-baseline", "--out", name, *options, cwd=folder)
        assert result.returncode in (0, 1), result.output
    return folder


def sorted_rows(folder):
    return sorted(tuple(line.values()) for line in read_results(folder))


def test_shards_and_targets_merge_into_one_of_them_as_the_whole_run(runs, tmp_path, reader):
    shutil.copytree(runs / "one", tmp_path / "one")
    result = opconform("report", "one", runs / "two", runs / "paddle", "--out", "one", cwd=tmp_path)
    assert result.returncode == 1, result.output
    merged = tmp_path / "one"
    assert sorted_rows(merged) == sorted_rows(runs / "whole")
    assert {file.name for file in merged.iterdir()} == {file.name for file in (runs / "whole").iterdir()}
    info = json.loads((merged / "run.json").read_text())
    assert (info["complete"], info["cases_selected"], info["settings"]["shard"]) == (True, 5, None)
    for view, selector in (({}, ".matrix"), ({"case": "relu/nan"}, ".values")):
        assert reader.open(merged, **view).table(selector) == reader.open(runs / "whole", **view).table(selector)


def test_one_run_is_written_again_unchanged(runs, tmp_path):
    assert opconform("report", runs / "whole", "--out", "again", cwd=tmp_path).returncode == 1
    for name in ("results.csv", "cases.jsonl", "run.json", *REPORTS):
        assert (tmp_path / "again" / name).read_bytes() == (runs / "whole" / name).read_bytes(), name


def test_a_refusal_or_a_failure_leaves_the_folder_as_it_was(runs, tmp_path):
    folder = shutil.copytree(runs / "one", tmp_path / "one")
    contents = {file: file.read_bytes() for file in folder.iterdir()}
    for given, words in (["one"], "shard 2/2 is missing for mxnet"), (["one", "gone"], "gone is no run"):
        result = opconform("report", *given, "--out", "one", cwd=tmp_path)
        assert result.returncode == 2 and words in result.output
    with pytest.raises(ZeroDivisionError):
        replace_run(folder, read_run(runs / "whole"), lambda run, staging: 1 / 0)
    assert {file: file.read_bytes() for file in folder.iterdir()} == contents


def part(name, shard=None, rows=None, version="1.0", **info):
    run = made_up_run(rows or [row(f"exp/{name}", "A")], **info)
    run.info.settings["shard"], run.info.targets[0].version = shard, version
    return Part(Path(name), run)


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ([part("a", "1/3"), part("c", "3/3")], "shard 2/3 is missing"),
        ([part("a", "2/999999999")], r"shards 1/999999999, 3/.*, \.\.\. are missing"),
        ([part("a", "1/2"), part("b", "2/2"), part("c", "2/2")], "shard 2/2 is given twice: b and c"),
        ([part("a", "1/2"), part("b", "2/3")], "a is one of 2 shards, but b is one of 3"),
        ([part("a", "1/2", selection="x"), part("b", "2/2", selection="y")], "different selections"),
        ([part("a", "1/2"), part("b", "2/2", [row("exp/b", "B")])], "missing for A"),
        ([part("a"), part("b", version="2.0")], "A is 1.0 in a but 2.0 in b"),
        ([part("a"), part("b", rows=[row("exp/a", "A", "wrong")])], "a and b disagree about exp/a on A"),
    ],
)
def test_runs_that_do_not_fit_are_refused(parts, words):
    with pytest.raises(UsageError, match=words):
        merge(parts)


def test_overlapping_selections_count_a_case_once():
    merged = merge([part("a"), part("b", rows=[row("exp/a", "A"), row("exp/b", "A")])])
    assert [one.case for one in merged.rows] == ["exp/a", "exp/b"]
    assert merged.exit_status is ExitStatus.OK


def test_an_incomplete_shard_keeps_the_run_incomplete():
    stopped = part("a", "1/2", version="", complete=False, problems=["A did not start"], cases_selected=7)
    merged = merge([stopped, part("b", "2/2")])
    assert (merged.exit_status, merged.info.problems) == (ExitStatus.INCOMPLETE, ["a: A did not start"])
    assert (merged.info.cases_selected, merged.info.targets[0].version) == (8, "1.0")


def test_a_target_that_supports_nothing_in_any_shard_proves_nothing():
    shards = [part(name, f"{name}/2", [row(f"exp/{name}", "A", "unsupported")]) for name in "12"]
    assert merge(shards).exit_status is ExitStatus.INCOMPLETE


def test_every_run_keeps_its_findings_and_strict_failures():
    gates = [{"findings": {name: {"reason": name}}, "strict_failures": [f"{name} is stale"]} for name in "ab"]
    merged = merge([part("a", gate=gates[0]), part("b", gate=gates[1])])
    assert list(merged.info.gate["findings"]) == ["a", "b"]
    assert merged.info.gate["strict_failures"] == ["a is stale", "b is stale"]
    assert merged.exit_status is ExitStatus.NEW_FAILURES
