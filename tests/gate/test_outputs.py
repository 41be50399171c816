"""junit.xml and summary.md."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from gate_support import Project, no_result, off, result, row, small_bundle_in, write_cases
from harness.gate.record import merged
from harness.report import junit, summary

WRONG = off("wrong", 0.1, 1e5)
COMMENT_LIMIT = 65_536  # characters, on GitHub


def written(run, folder):
    junit.write(run, Path(folder))
    summary.write(run, Path(folder))
    return JUnitXml.fromfile(f"{folder}/junit.xml"), Path(folder, "summary.md").read_text()


def test_each_case_and_target_is_a_test(project, tmp_path):
    write_cases(project.file, "new", "known", "lacking", "lost", "forward", "good")
    rows = {"relu/known": WRONG, "relu/lacking": no_result("unsupported")}
    rows["relu/forward"] = result(gradient=row("grad:x", "unsupported"))
    project.accept(project.run(rows), "It is off.", "https://example.org/1")
    xml, text = written(project.run(rows | {"relu/new": WRONG, "relu/lost": no_result("unsupported")}), tmp_path)

    (suite,) = xml
    results = {test.name: [(type(one).__name__, one.message) for one in test.result] for test in suite}
    assert results == {
        "relu/new": [("Failure", "y is wrong: got 1.1, want 1 at [0]")],
        "relu/known": [("Skipped", "It is off. https://example.org/1")],
        "relu/lacking": [("Skipped", "unsupported: ")],
        "relu/lost": [("Failure", "call is unsupported; the framework is known to have this")],
        "relu/forward": [("Skipped", "in part: what ran is ok, but grad:x unsupported: ")],
        "relu/good": [],
    }
    assert (suite.name, xml.tests, xml.failures, xml.errors, xml.skipped) == ("torch", 6, 2, 0, 3)
    assert text.startswith("## opconform: FAILED")
    assert "`relu/new`" in text
    assert "`It is off.` ([upstream](https://example.org/1))" in text


@pytest.mark.parametrize("rows", [result(), []])
def test_an_incomplete_run_never_looks_green(project, tmp_path, rows):
    run = project.run({"relu/a": rows, "relu/b": rows})
    run.info.complete, run.info.problems = False, ["torch did not start"]
    xml, text = written(run, tmp_path)
    assert xml.errors == 1
    assert text.startswith("## opconform: INCOMPLETE")
    assert "torch did not start" in text


def test_a_strict_failure_shows_in_both_also_after_a_merge(project, tmp_path):
    project.knows({"relu/a": WRONG, "relu/b": WRONG})
    whole = project.run(WRONG, strict=True)
    shards = [project.run(WRONG, strict=True, shard=f"{number}/2") for number in (1, 2)]
    assert merged(shard.info.gate for shard in shards) == whole.info.gate
    xml, text = written(whole, tmp_path)
    assert xml.failures == 1
    assert text.startswith("## opconform: FAILED")
    assert "relu/b y is fixed" in text


_MARKUP = [
    "`",
    "``",
    "<img src=x>",
    "@team",
    "[a](b)",
    "]]>",
    "\n\n# ",
    "|",
    "\\",
    "&",
    '"',
    "\0",
    "\x1b",
    "\udc80",
    "\ufffe",
]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.sampled_from(_MARKUP) | st.text(max_size=3), max_size=8).map("".join))
def test_any_text_stays_text(text):
    with tempfile.TemporaryDirectory() as folder, small_bundle_in(folder):
        run = Project(folder).run([row("call", "raised", message=text)])
        run.rows[0].case += text
        run.rows[1].status, run.rows[1].finding = "known", "torch/some"
        run.info.gate["findings"] = {"torch/some": {"reason": text, "link": f"javascript:{text}"}}
        run.info.complete, run.info.problems = False, [text]
        xml, page = written(run, folder)
    assert xml.failures == 1
    inline = [child for token in MarkdownIt().enable("table").parse(page) for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "code_inline"}
    assert not any("@team" in child.content for child in inline if child.type == "text")


def test_the_summary_of_a_disaster_fits_a_comment(project, tmp_path):
    ids = [f"c{number}{'x' * 300}" for number in range(50)]
    write_cases(project.file, *ids)
    rows = {f"relu/{name}": [row(f"grad:{name}", "raised", message="é" * 5000)] for name in ids}
    run = project.run(rows, [f"torch@2.{number}" for number in range(40)])
    run.info.complete, run.info.problems = False, ["p" * 5000] * 100
    assert len(written(run, tmp_path)[1].encode()) < COMMENT_LIMIT / 2
