"""Baseline files as people write and save them."""

import pytest

from gate_support import off, statuses
from harness.common.errors import FileErrors, UsageError

WRITTEN = """\
format: 2
findings:
- id: off-by-a-tenth
  reason: The résultat is off.
  own_cases:
    ../mine/cases.yaml:
      relu/a: y wrong 1e+05x
"""


def problems(project, text, name="torch"):
    (project.baseline / f"{name}.yaml").write_text(text)
    with pytest.raises(FileErrors) as caught:
        project.run(off("wrong", 0.1, 1e5), ["torch", "paddle"])
    return [problem.removeprefix(f"{project.baseline}/") for problem in caught.value.problems]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_written_entry_limits_only_what_it_states(project, encoding, newline):
    (project.baseline / "torch.yaml").write_text(WRITTEN, encoding, newline=newline)
    run = project.run(off("wrong", 1e9, 1e5))
    assert statuses(run) == {"y": "known"}
    assert run.info.gate["findings"]["torch/off-by-a-tenth"]["reason"] == "The résultat is off."
    assert statuses(project.run(off("wrong", 0.1, 1e6))) == {"y": "new"}


def test_all_faults_of_all_files_come_at_once_with_their_lines(project):
    (project.baseline / "paddle.yaml").write_text("format: 3\nwhatever: follows\n")
    text = WRITTEN.replace("reason:", "reasons:") + "      relu/b: y wrnog\n      relu/b: y\n      relu/c: y\n"
    assert sorted(problems(project, text + "passed:\n  relu:\n    y: 12345\n")) == [
        "paddle.yaml:1: this opconform reads formats 1 and 2, not 3: upgrade it",
        "torch.yaml:10: 'y' should read CHECK VERDICT [ERROR] [RATIOx] [N misplaced] [(FINGERPRINT)] [varies], "
        "as in 'y wrong 0.5 1e+05x'",
        "torch.yaml:13: the digests of cases should be eight hexadecimal digits each",
        "torch.yaml:3: the key 'reason' is missing",
        "torch.yaml:4: unknown key 'reasons'; did you mean 'reason'?",
        "torch.yaml:8: unknown verdict 'wrnog'; did you mean 'wrong'?",
        "torch.yaml:9: duplicate key 'relu/b', first on line 8",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "torch.yaml:1: a baseline should be one mapping"),
        ("findings: []\n", "torch.yaml:1: the key 'format' is missing"),
        (WRITTEN + "- {id: off-by-a-tenth, reason: again}\n", "torch.yaml:8: duplicate finding"),
        (WRITTEN + "<<<<<<< HEAD\n=======\n", "torch.yaml:9: "),
    ],
)
def test_a_damaged_file_is_never_an_empty_baseline(project, text, problem):
    (found,) = problems(project, text)
    assert found.startswith(problem)


def test_a_misspelt_folder_is_refused(project):
    with pytest.raises(UsageError, match="is no folder"):
        project.run([], baseline=project.baseline / "missing")
