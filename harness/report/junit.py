"""junit.xml: a suite per target and a test per case, with known findings as expected failures."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from harness.common.files import write_atomically
from harness.judge.rows import Row
from harness.report.tally import telling_rows
from harness.report.wording import TestResult, as_test, why_incomplete
from harness.runs import Run

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\n": "&#10;", "\r": "&#13;"})
_TAGS = {"failed": "failure", "known": "skipped", "skipped": "skipped", "in part": "skipped"}
# CI servers know pytest's words.
_TYPES = {"failed": "new", "known": "pytest.xfail", "skipped": "pytest.skip", "in part": "pytest.skip"}

_Test = tuple[str, str, str, str]  # the class name, the name, and the tag and text of its child, if any


def write(run: Run, folder: Path) -> None:
    results: dict[str, dict[str, list[Row]]] = {target.label: defaultdict(list) for target in run.info.targets}
    for row in telling_rows(run.rows):
        results[row.target][row.case].append(row)
    findings = run.info.gate.get("findings", {})
    suites = {
        label: [_test(f"{label}.{rows[0].op}", case, as_test(rows, findings)) for case, rows in cases.items()]
        for label, cases in results.items()
    }
    if about_the_run := _about_the_run(run):
        suites = {"opconform": about_the_run} | suites
    totals = _counts(test for tests in suites.values() for test in tests)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>']
    lines.append(f'<testsuites name="opconform" {totals} time="{run.info.seconds.get("total", 0):.3f}">')
    for name, tests in suites.items():
        lines.append(f'<testsuite name="{_escaped(name)}" {_counts(tests)} timestamp="{_escaped(run.info.started)}">')
        lines += [
            f'<testcase classname="{_escaped(group)}" name="{_escaped(case)}" time="0"'
            + (f">{child}</testcase>" if child else "/>")
            for group, case, _, child in tests
        ]
        lines.append("</testsuite>")
    write_atomically(folder / "junit.xml", "\n".join([*lines, "</testsuites>", ""]))


def _about_the_run(run: Run) -> list[_Test]:
    """What turns a run red although no row does."""
    tests = []
    if not run.info.complete:
        problems = why_incomplete(run)
        child = _element("error", "incomplete", f"the run is incomplete: {problems[0]}", "\n".join(problems))
        tests.append(("opconform", "the run is complete", "error", child))
    if objections := run.info.gate.get("strict_failures"):
        child = _element("failure", "strict", objections[0], "\n".join(objections))
        tests.append(("opconform", "the baseline is up to date", "failure", child))
    return tests


def _test(group: str, case: str, result: TestResult) -> _Test:
    if tag := _TAGS.get(result.kind):
        return group, case, tag, _element(tag, _TYPES[result.kind], result.message, result.details)
    return group, case, "", result.details and f"<system-out>{_escaped(result.details)}</system-out>"


def _element(tag: str, kind: str, message: str, details: str) -> str:
    return f'<{tag} type="{kind}" message="{_escaped(message)}"' + (
        f">{_escaped(details)}</{tag}>" if details else "/>"
    )


def _counts(tests: Iterable[_Test]) -> str:
    tags = Counter(tag for _, _, tag, _ in tests)
    return f'tests="{tags.total()}" failures="{tags["failure"]}" errors="{tags["error"]}" skipped="{tags["skipped"]}"'


@lru_cache(maxsize=2**15)
def _escaped(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text).translate(_ENTITIES)
