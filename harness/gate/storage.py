"""Read baselines. A project has a file for each; a bundled one is a folder, with a file per family of operators."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StringConstraints

from harness.cases.schema import Word
from harness.common import shipped
from harness.common.errors import FileErrors
from harness.common.validation import BadValues, Strict, validated
from harness.common.yamlfile import BadValue, line_of, read_documents
from harness.gate.baseline import OWN, Baseline, Entry, Finding, Key, Label
from harness.gate.outcome import Outcome, checked_outcomes, parse_outcomes
from harness.ops import operators, plugged_in

FORMAT = 2
NO_CHECK = "-"  # of a case that was seen and passed nothing more than is known further down

_DIGESTS = re.compile(r"\s*(?:[0-9a-f]{8}\s+)*+(?:[0-9a-f]{8})?")
_NAME = re.compile(r"(.*?)(?: @([0-9a-f]{8}))?", re.DOTALL)
_RANK = re.compile(r"(?<!\S)rank=(?!\d{1,2}(?!\S))")


def _checked_digests(text: str) -> str:
    if not _DIGESTS.fullmatch(text):
        raise ValueError("the digests of cases should be eight hexadecimal digits each")
    return text


def _checked_traits(text: str) -> str:
    if _RANK.search(text):
        raise ValueError("a rank should be a small whole number")
    return text


_Cases = dict[str, Annotated[str, AfterValidator(checked_outcomes)]]
_Passes = dict[str, dict[str, Annotated[str, AfterValidator(_checked_digests)]]]
_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class _FindingModel(Strict):
    id: _Text
    reason: _Text
    link: str | None = None
    version: str | None = None
    depends_on: Annotated[Literal["cpu", "chance"], Word] | None = None
    cases: _Cases | None = None
    own_cases: dict[str, _Cases | None] | None = None


class _FileModel(Strict):
    format: str = Field(min_length=1)
    release: str | None = None
    findings: list[_FindingModel] | None = None
    marginal: _Cases | None = None
    capabilities: dict[str, dict[str, Annotated[str, AfterValidator(_checked_traits)]]] | None = None
    passed: _Passes | None = None
    passed_by_id: _Passes | None = None


def files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.yaml"))


def has_format_1(file: Path) -> bool:
    model = _read(file, [])
    return bool(model and model.format == "1")


def family_of(op: str) -> str:
    """The folder of `harness.ops` that defines it."""
    module = operators()[op].reference.__module__ if op in operators() else ""
    return module.split(".")[2] if module.startswith("harness.ops.") else "other"


def bundled_names() -> list[str]:
    return sorted(folder.name for folder in shipped.BASELINE.iterdir() if folder.is_dir() and folder.name[0] != ".")


def read_bundled(name: str, ops: Collection[str] | None, problems: list[str]) -> Baseline:
    baseline, families = Baseline(name, is_bundled=True), {family_of(op) for op in ops or ()}
    for file in files_in(shipped.BASELINE / name):
        if (ops is None or file.stem in families) and (model := _read(file, problems)):
            _fill(baseline, model)
    for op in plugged_in():
        baseline.forget_operator(op)
    return baseline


def read_project(file: Path, problems: list[str]) -> tuple[Baseline, int]:
    """With the format that it was written in."""
    baseline = Baseline(file.stem, folder=file.parent)
    if model := _read(file, problems):
        _fill(baseline, model)
    return baseline, int(model.format) if model else FORMAT


def _read(path: Path, problems: list[str]) -> _FileModel | None:
    try:
        documents = read_documents(path, problems)
    except FileErrors as error:
        problems += error.problems
        return None
    if len(documents) != 1 or not isinstance(documents[0], dict):
        problems.append(f"{path}:1: a baseline should be one mapping, which starts with `format: {FORMAT}`")
        return None
    raw, model, faults = documents[0], None, []
    if raw.get("format", str(FORMAT)) not in ("1", str(FORMAT)):
        faults = [BadValue(f"this opconform reads formats 1 and {FORMAT}, not {raw['format']}: upgrade it", ["format"])]
    else:
        try:
            model = validated(_FileModel, raw)
            faults = _repeated_ids(model)
        except BadValues as error:
            faults = error.faults
    problems += [f"{path}:{line_of(raw, fault.path)}: {fault}" for fault in faults]
    return model


def _repeated_ids(model: _FileModel) -> list[BadValue]:
    first: dict[str, int] = {}
    return [
        BadValue(f"duplicate finding {finding.id!r}", ["findings", index, "id"])
        for index, finding in enumerate(model.findings or ())
        if first.setdefault(finding.id, index) != index
    ]


def _fill(baseline: Baseline, model: _FileModel) -> None:
    baseline.release = model.release or ""
    for given in model.findings or ():
        finding = Finding(given.id, given.reason, given.link or "", given.version or "", given.depends_on or "")
        if baseline.findings.setdefault(finding.id, finding) != finding:  # another family's file words it otherwise
            finding = baseline.finding_like(finding)
        for file, cases in [(None, given.cases), *(given.own_cases or {}).items()]:
            for key, label, outcome in _outcomes(cases, file):
                baseline.enter(key, label, Entry(finding, outcome))
    for key, label, outcome in _outcomes(model.marginal, None):
        baseline.note_marginal(key, label, outcome)
    for op, groups in (model.capabilities or {}).items():
        for headings, words in groups.items():
            for heading in headings.split():
                baseline.capabilities.note(op, heading, words.split(), ())
    _fill_passes(baseline.passed_by_id if model.format == "1" else baseline.passed, model.passed)
    _fill_passes(baseline.passed_by_id, model.passed_by_id)


def _outcomes(cases: Mapping[str, str] | None, file: str | None) -> Iterator[tuple[Key, Label, Outcome]]:
    for name, text in (cases or {}).items():
        parts = _NAME.fullmatch(name)
        assert parts
        label = Label(parts[1].removeprefix(OWN), "") if name.startswith(OWN) else Label(parts[1], file)
        for outcome in parse_outcomes(text):
            yield label.key(parts[2] or ""), label, outcome


def _fill_passes(passes: dict[str, dict[str, frozenset[str]]], written: _Passes | None) -> None:
    for name, groups in (written or {}).items():
        known = passes.setdefault(name, {})
        for checks, digests in groups.items():
            known |= dict.fromkeys(digests.split(), frozenset(checks.split()) - {NO_CHECK})
