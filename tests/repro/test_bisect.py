import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.version import Version

from harness.common.errors import TargetError
from harness.judge.rows import Row, Verdict
from harness.repro.bisection import Search
from support import opconform

CASES = """
cases:
- {op: relu, id: nan, inputs: {x: [1, nan]}}
- op: batch_norm
  id: sparse
  attrs: {fix_gamma: true}
  inputs: {x: {values: [[1, 2, 3], [0, 0, 0], [4, 6, 9]], storage: row_sparse}, gamma: [1, 1, 1]}
"""


def bisect(folder, *arguments):
    (folder / "cases.yaml").write_text(CASES)
    return opconform("bisect", "cases.yaml", *arguments, cwd=folder)


def changes(done):
    assert done.returncode == 0, done.output
    return re.findall(r"Changed between \S+ and (\S+): (\w+).* -> (\w+)", done.stdout)


def tried(done):
    return re.findall(r"^\d\S+", done.stdout, re.MULTILINE)


def test_mxnets_relu_lost_nan_in_1_8_0_and_had_gained_it_in_1_5_0(tmp_path):
    halved = bisect(tmp_path, "-k", "nan", "-t", "mxnet", "--from", "1.5.0", "--to", "1.9.1")
    assert changes(halved) == [("1.8.0", "pass", "wrong")]
    assert len(tried(halved)) <= 7
    every = bisect(tmp_path, "-k", "nan", "-t", "mxnet", "--from", "1.2.1", "--all")
    assert changes(every) == [("1.5.0", "wrong", "pass"), ("1.8.0", "pass", "wrong")]
    assert {"1.2.1", "1.3.1", "1.4.1", "1.6.0", "1.9.0", "1.9.1"} <= set(tried(every))


def test_sparse_input_with_fix_gamma_is_refused_since_1_3_0(tmp_path):
    done = bisect(tmp_path, "-k", "sparse", "-t", "mxnet", "--from", "1.2.1", "--to", "1.9.1")
    assert [(release, after) for release, _, after in changes(done)] == [("1.3.0", "alternative")]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["-t", "mxnet", "--from", "1.2.1"], 3, "--all would find"),
        (["-t", "mxnet@1.5.0", "--from", "1.2.1"], 2, "as in -t mxnet"),
        (["-t", "mxnet", "--from", "old"], 2, "--from takes a version"),
    ],
)
def test_what_finds_nothing_says_why(tmp_path, arguments, status, message):
    done = bisect(tmp_path, "-k", "nan", *arguments)
    assert (done.returncode, message in done.output) == (status, True), done.output


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([Verdict.PASS, Verdict.WRONG, Verdict.CRASH, None]), min_size=2, max_size=24))
def test_halving_finds_true_changes_around_releases_that_do_not_install(verdicts):
    versions, lines = [Version(f"1.{minor}") for minor in range(len(verdicts))], []

    def rows_of(version):
        if not verdicts[version.minor]:
            raise TargetError("no wheel")
        return [Row(check="y", verdict=verdicts[version.minor])]

    search = Search({version: [version] for version in versions}, rows_of, None, lines.append)
    found = search.by_halves(versions)
    assert len(lines) == len(search.tried), "each release is tried once, and printed"
    assert sum("skipped: no wheel" in line for line in lines) == list(search.tried.values()).count(None)
    assert set(found) <= set(search.everywhere(versions))
    usable = [verdict for verdict in verdicts if verdict]
    assert bool(found) == (len(usable) > 1 and usable[0] != usable[-1])
