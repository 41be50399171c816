"""The pytest plug-in in a user's project, on a real MXNet."""

import subprocess
import sys

import pytest
from junitparser import JUnitXml

from support import ROOT, opconform, write_plugin

CASES = """\
cases:
  - {id: good, op: relu, tags: [everyday], inputs: {x: [-1, 2]}, matrix: {seed: [0, 1, 2]}}
  - {id: known, op: relu, inputs: {x: [-1, nan]}}
  - {id: fresh, op: relu, inputs: {x: [nan, 2]}}
  - {id: lacking, op: relu, inputs: {x: {values: [1], storage: coo}}}
"""
COUNTING = """
import os
import mxnet as mx
@bind("tanh", "planted")
def tanh(x):
    with open("processes.txt", "a") as file:
        print(os.getpid(), file=file)
    return os.abort() if x.size == 3 else mx.nd.tanh(x)
"""
POISONING = """
import os
import mxnet as mx
sizes = set()
@bind("tanh", "planted")
def tanh(x):
    sizes.add(x.size)
    return os.abort() if {10, 120} <= sizes else mx.nd.tanh(x)
"""


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--junitxml", folder / "pytest.xml", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def kinds(file):
    """By case. Failures have no type in pytest's own file."""
    tests = [test for suite in JUnitXml.fromfile(str(file)) for test in suite]
    return {test.name.removesuffix("[mxnet]"): [one.type or "new" for one in test.result] for test in tests}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.opconform]\npaths = ["mine"]\ntargets = ["mxnet"]\n')
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/cases.yaml").write_text(CASES)
    (tmp_path / "deployment.yaml").write_text("replicas: 3\n")
    return tmp_path


def test_verdicts_are_those_of_the_command_line_also_with_xdist_and_lf(folder):
    opconform("run", "-k", "relu/known", cwd=folder)
    opconform("accept", "reports/latest", "--reason", "relu drops NaN.", cwd=folder)
    opconform("run", cwd=folder)
    expected = kinds(folder / "reports/latest/junit.xml")

    done = run_pytest(folder, "-n", "2", "-rx")
    assert done.returncode == 1
    assert "1 failed, 3 passed, 1 skipped, 1 xfailed" in done.stdout
    assert "relu drops NaN." in done.stdout
    assert "y is wrong: got 0, want nan at [0]" in done.stdout
    assert kinds(folder / "pytest.xml") == expected

    run_pytest(folder, "--lf")
    assert kinds(folder / "pytest.xml") == {"relu/fresh": ["new"]}

    (folder / "mine/cases.yaml").write_text(
        CASES.replace("id: known, op: relu, inputs: {x: [-1,", "id: other, op: relu, inputs: {x: [-2,")
    )
    strict = run_pytest(folder, "--opconform-strict", "-k", "baseline or everyday")
    assert "1 failed, 3 passed" in strict.stdout
    assert "mxnet lists relu/known, which matches no case" in strict.stdout


def run_planted(folder, source):
    shapes = [[length] for length in range(1, 151)]
    (folder / "mine/cases.yaml").write_text(
        f"{{id: t, op: tanh, order: 0, inputs: {{x: {{values: 0.5}}}}, matrix: {{inputs.x.shape: {shapes}}}}}"
    )
    return run_pytest(folder, f"--opconform-plugin={write_plugin(folder, 'mxnet', source)}")


def test_damage_that_shows_after_its_item_has_passed_still_fails_the_session(folder):
    done = run_planted(folder, POISONING)
    assert done.returncode == 1
    assert "tanh/t[x.shape=10] on mxnet: aftermath is crash" in done.stdout


def test_items_share_a_worker_and_a_crash_costs_one_of_them(folder):
    done = run_planted(folder, COUNTING)
    assert "1 failed, 149 passed" in done.stdout
    assert "mxnet: a plug-in runs tanh as planted, through tanh in " in done.stdout
    assert kinds(folder / "pytest.xml")["tanh/t[x.shape=3]"] == ["new"]
    assert len(set((folder / "processes.txt").read_text().split())) <= 3


def test_a_binding_for_an_unknown_operator_is_every_items_error(folder):
    plugin = write_plugin(folder, "mxnet", "bind('rellu', 'a')(lambda x: x)")
    done = run_pytest(folder, f"--opconform-plugin={plugin}")
    assert (done.returncode, "6 errors" in done.stdout, "unknown operator 'rellu'" in done.stdout) == (1, True, True)


def test_a_target_that_cannot_start_is_an_error_not_a_skip(folder):
    targets = "--opconform-target=mxnet", "--opconform-target=torch@./missing/python"
    done = run_pytest(folder, *targets, "mine/cases.yaml::relu/good")
    assert done.returncode == 1
    assert "3 passed, 3 errors" in done.stdout
    assert "did not start" in done.stdout


def test_a_bad_file_stops_the_session(folder):
    (folder / "mine/bad.yaml").write_text("- {id: a, op: rellu, inputs: {x: 1}}\n")
    done = run_pytest(folder)
    assert done.returncode == 2
    assert "bad.yaml:1: unknown operator 'rellu'" in done.stdout


def test_other_projects_have_nothing_collected_and_nothing_imported(folder):
    (folder / "pyproject.toml").write_text("[tool.pytest.ini_options]\n")
    (folder / "test_theirs.py").write_text(
        "import sys\ndef test_modules():\n"
        "    loaded = {name for name in sys.modules if name.startswith(('harness', 'numpy', 'yaml', 'pydantic'))}\n"
        "    assert loaded == {'harness', 'harness.version', 'harness.pytest_plugin'}\n"
    )
    done = run_pytest(folder)
    assert done.returncode == 0, done.stdout
    assert list(kinds(folder / "pytest.xml")) == ["test_modules"]


def test_the_checkout_collects_its_cases():
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "-p", "no:cacheprovider", "cases/nan.yaml"]
    listed = subprocess.run([*command, "-k", "paddle"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "cases/nan.yaml::relu/nan-position[float32,first][paddle]" in listed
    assert "[torch]" not in listed


def test_skips_and_expected_failures_give_their_reasons(folder):
    opconform("run", "-k", "relu/known", cwd=folder)
    opconform("accept", "reports/latest", "--reason", "relu drops NaN.", cwd=folder)
    (folder / "mine/cases.yaml").write_text(CASES + "  - {id: last, op: relu, inputs: {x: [1]}}\n")
    opconform("run", cwd=folder)

    done = run_pytest(folder, "-rsx")
    assert "1 failed, 4 passed, 1 skipped, 1 xfailed" in done.stdout
    assert "mine/cases.yaml:5: unsupported: mxnet" in done.stdout
    assert "relu/known[mxnet] - relu drops NaN." in done.stdout
    assert kinds(folder / "pytest.xml") == kinds(folder / "reports/latest/junit.xml")


@pytest.mark.parametrize("option", ["--continue-on-collection-errors", "-n2"])
def test_cases_run_beside_a_test_file_that_does_not_load(folder, option):
    (folder / "test_broken.py").write_text("import missing_module\n")
    assert "2 failed, 3 passed, 1 skipped, 1 error" in run_pytest(folder, option).stdout


def test_a_users_hooks_run_for_every_item(folder):
    cases = "{id: a, op: relu, inputs: {x: [1]}, matrix: {seed: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}}"
    (folder / "mine/cases.yaml").write_text(cases)
    (folder / "conftest.py").write_text(
        "import pytest\n"
        "def pytest_runtest_setup(item):\n"
        "    with open('called.txt', 'a') as file:\n"
        "        print(item.name, file=file)\n"
        "    if 'seed=4' in item.name:\n"
        "        pytest.skip('not today')\n"
    )
    done = run_pytest(folder)
    assert (done.returncode, "9 passed, 1 skipped" in done.stdout) == (0, True)
    assert len((folder / "called.txt").read_text().splitlines()) == 10


@pytest.mark.parametrize("options", [(), ("-n1",)])
def test_a_session_that_judged_nothing_fails(folder, options):
    (folder / "test_theirs.py").write_text("def test_fine():\n    pass\n")
    (folder / "mine/cases.yaml").write_text("{id: a, op: relu, inputs: {x: {values: [1], storage: coo}}}")
    done = run_pytest(folder, *options)
    assert (done.returncode, "1 passed, 1 skipped" in done.stdout) == (1, True)
    assert "INCOMPLETE: mxnet ran no case to a verdict" in done.stdout


def test_a_case_in_part_is_counted_apart_also_with_xdist(folder):
    pooling = "{id: a, op: max_pool2d, order: 2, attrs: {kernel_size: 1}, inputs: {x: [[[[1, 2]]]]}}"
    (folder / "mine/cases.yaml").write_text(pooling)
    done = run_pytest(folder, "-n1")
    assert (done.returncode, "1 in part" in done.stdout) == (0, True)
    assert kinds(folder / "pytest.xml") == {"max_pool2d/a": ["pytest.skip"]}


@pytest.mark.parametrize(
    ("paths", "options", "words"),
    [
        ('"mine", "mien"', (), "mien: no such file or folder"),
        ('"mine", "empty"', (), "empty holds no case file"),
        ('"mine", "build"', (), "norecursedirs leaves out"),
        ('"mine"', ("--opconform-tag=nothing",), "no case was selected"),
    ],
)
def test_nothing_is_left_out_unseen(folder, paths, options, words):
    (folder / "test_theirs.py").write_text("def test_fine():\n    pass\n")
    (folder / "pyproject.toml").write_text(f'[tool.opconform]\npaths = [{paths}]\ntargets = ["mxnet"]\n')
    for name in ("empty", "build"):
        (folder / name).mkdir()
    (folder / "build/more.yaml").write_text("{id: more, op: relu, inputs: {x: [1]}}")
    done = run_pytest(folder, "-k", "good or fine", *options)
    assert done.returncode in (2, 4)
    assert words in done.stdout + done.stderr
