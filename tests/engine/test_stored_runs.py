"""Reading a RUN: one that release 0.1.1 wrote, and one whose table has been through other programs."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.common.errors import ExitStatus, UsageError
from harness.judge.rows import NUMBERS
from harness.report import write_reports
from harness.runs import FORMAT
from harness.runs.folder import replace_run
from harness.runs.reading import read_run
from support import opconform, read_results

OLD = Path(__file__).with_name("run_of_0.1.1")  # as that release wrote it on MXNet, less the reports


@pytest.fixture(params=["format 1", "today's format"])
def folder(request, tmp_path):
    if request.param == "format 1":
        return shutil.copytree(OLD, tmp_path / "run")
    replace_run(tmp_path / "run", read_run(OLD), write_reports)
    return tmp_path / "run"


def test_a_run_of_the_release_opens_whole(tmp_path):
    done = opconform("report", OLD, "--out", "new", cwd=tmp_path)
    assert done.returncode == 1
    assert "1 pass, 1 alternative, 1 in part, 1 unsupported, 3 wrong" in done.stdout
    before, after = read_results(OLD), read_results(tmp_path / "new")
    assert [{name: row[name] for name in before[0]} for row in after] == before
    assert {row["case"]: (row["cause"], row["alternative"]) for row in after if row["verdict"] != "pass"} == {
        "relu/known": ("values", ""),
        "relu/=new é": ("values", ""),
        "relu/lacking": ("declined", ""),
        "max_pool2d/twice": ("lacking", ""),
        "add/mixed": ("raised", "refuses_mixed_dtypes"),
        "add/valid": ("accepted", ""),
    }
    assert "`relu drops NaN.` ([upstream](https://example.org/1))" in (tmp_path / "new/summary.md").read_text()
    assert json.loads((tmp_path / "new/run.json").read_text())["format"] == FORMAT


def test_a_green_run_of_the_release_that_judged_nothing_is_incomplete(tmp_path):
    folder = shutil.copytree(OLD, tmp_path / "run")
    resave(folder, lambda lines: [line for line in lines if line[0] in ("case", "relu/lacking")])
    (folder / "run.json").write_text(json.dumps(json.loads((OLD / "run.json").read_text()) | {"rows": 1}))
    assert read_run(folder).exit_status is ExitStatus.INCOMPLETE


def resave(folder, change=list, encoding="utf-8", **dialect):
    with (folder / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        lines = list(csv.reader(file))
    csv.writer(text := io.StringIO(), **dialect).writerows(change(lines))
    (folder / "results.csv").write_bytes(text.getvalue().encode(encoding))


def with_numbers(change):
    def changed(lines):
        names, *rows = lines
        cells = (
            [change(c) if c and name in NUMBERS else c for name, c in zip(names, row, strict=True)] for row in rows
        )
        return [names, *cells]

    return changed


def replacing(old, new):
    return lambda lines: [[new if cell == old else cell for cell in line] for line in lines]


HARMLESS = {
    "capitals in the header": {"change": lambda lines: [[f" {name.title()}" for name in lines[0]], *lines[1:]]},
    "semicolons and decimal commas": {"change": with_numbers(lambda cell: cell.replace(".", ",")), "delimiter": ";"},
    "tabs": {"delimiter": "\t"},
    "quotes everywhere": {"quoting": csv.QUOTE_ALL},
    "columns in another order": {"change": lambda lines: [line[::-1] for line in lines]},
    "a column of notes": {"change": lambda lines: [[*line, "note"] for line in lines]},
    "empty rows": {"change": lambda lines: [*lines, [], [""] * len(lines[0])]},
    "other spellings of numbers": {"change": with_numbers(lambda cell: cell.upper().removesuffix(".0"))},
}
HARMFUL = {
    "deleted": {"change": lambda lines: [line for line in lines if "new" not in line]},
    "twice": {"change": lambda lines: [*lines[:-1], lines[1]]},
    "sorted": {"change": lambda lines: [lines[0], *sorted(lines[1:], key=lambda line: line[7])]},
    "lacks status": {"change": replacing("status", "state")},
    "its status is ok": {"change": replacing("new", "ok")},
    "line 5 has 'WRONG' for verdict": {"change": replacing("wrong", "WRONG")},
    "not UTF-8": {"encoding": "cp1252"},
    "it is not UTF-8": {"encoding": "utf-16"},
    "first line is not the header": {"change": lambda lines: [["Results"], *lines]},
}


@pytest.mark.parametrize("way", HARMLESS)
def test_a_table_that_lost_nothing_reads_the_same(folder, way):
    before = repr(read_run(folder))
    resave(folder, **HARMLESS[way])
    assert repr(read_run(folder)) == before


@pytest.mark.parametrize("cause", HARMFUL)
def test_any_other_is_refused_with_the_cause(folder, cause):
    resave(folder, **HARMFUL[cause])
    with pytest.raises(UsageError, match=f"results.csv is not as the run wrote it: .*{cause}"):
        read_run(folder)


def test_rounded_numbers_are_refused(tmp_path):
    replace_run(tmp_path, read_run(OLD), write_reports)
    resave(tmp_path, with_numbers(lambda cell: f"{float(cell):.3g}"))
    with pytest.raises(UsageError, match="rounds numbers"):
        read_run(tmp_path)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 2500), st.integers(0, 30), st.sampled_from([b"", b"0", b",", b'"', b"\n", b"ok", b"\xff"]))
def test_no_edit_of_the_table_changes_what_is_read(tmp_path_factory, start, length, inserted):
    folder, run = tmp_path_factory.getbasetemp() / "edited", read_run(OLD)
    if not folder.exists():
        replace_run(folder, run, write_reports)
    whole = (folder / "results.csv").read_bytes()
    (folder / "results.csv").write_bytes(whole[:start] + inserted + whole[start + length :])
    try:
        assert repr(read_run(folder).rows) == repr(run.rows)
    except UsageError as error:
        assert "results.csv is not as the run wrote it" in str(error)
    finally:
        (folder / "results.csv").write_bytes(whole)


@pytest.mark.parametrize("name", ["results.csv", "cases.jsonl", "run.json", "junit.xml", "summary.md", "index.html"])
def test_a_file_of_a_run_is_replaced_until_somebody_edits_it(tmp_path, name):
    run = read_run(OLD)
    replace_run(tmp_path / "first", run, write_reports)
    folder = (tmp_path / "first").rename(tmp_path / "moved")
    replace_run(folder, run, write_reports)
    with (folder / name).open("a") as file:
        file.write("\n")
    contents = {file: file.read_bytes() for file in folder.iterdir()}
    with pytest.raises(UsageError, match=f"{name} is in the way"):
        replace_run(folder, run, write_reports)
    assert {file: file.read_bytes() for file in folder.iterdir()} == contents


def test_a_run_of_the_release_may_be_replaced(tmp_path):
    folder = shutil.copytree(OLD, tmp_path / "run")
    replace_run(folder, read_run(folder), write_reports)
    assert repr(read_run(folder).rows) == repr(read_run(OLD).rows)


def test_diff_replaces_only_its_own_unedited_page(tmp_path):
    def status():
        return opconform("diff", OLD, OLD, "--out", "page.html", cwd=tmp_path).returncode

    page = tmp_path / "page.html"
    assert [status(), status()] == [0, 0]
    for text in (page.read_text().replace("<title>", "<title>My "), "mine"):
        page.write_text(text)
        assert (status(), page.read_text()) == (2, text)
