"""Baselines as YAML files, in a stable order, so that a small change makes a small diff."""

import re
import tempfile
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import AfterValidator, Field, StringConstraints

from harness.cases.schema import Word
from harness.common import shipped
from harness.common.errors import FileErrors, UsageError
from harness.common.validation import BadValues, Strict, validated
from harness.common.yamlfile import BadValue, line_of, read_documents
from harness.gate.baseline import OWN, Baseline, Entry, Finding, id_of, op_of
from harness.gate.outcome import Outcome, checked_outcomes, parse_outcomes
from harness.project.settings import Settings

FORMAT = 1
DEFAULT_FOLDER = Path("reports/baseline")

_HEADER = "# What opconform knows of this framework and mode. `opconform accept` rewrites this file.\n"
_DIGESTS = re.compile(r"\s*(?:[0-9a-f]{8}\s+)*+(?:[0-9a-f]{8})?")


def _checked_digests(text: str) -> str:
    if not _DIGESTS.fullmatch(text):
        raise ValueError("the digests of cases should be eight hexadecimal digits each")
    return text


_Cases = dict[str, Annotated[str, AfterValidator(checked_outcomes)]]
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
    findings: list[_FindingModel] | None = None
    marginal: _Cases | None = None
    passed: dict[str, dict[str, Annotated[str, AfterValidator(_checked_digests)]]] | None = None


def folder_in_force(settings: Settings) -> Path | None:
    if settings.no_baseline:
        return None
    if not settings.baseline:
        return DEFAULT_FOLDER if files_in(DEFAULT_FOLDER) else shipped.BASELINE
    if not settings.baseline.is_dir():
        raise UsageError(f"the baseline {settings.baseline} is no folder: make it, or let `opconform accept` do so")
    return settings.baseline


def files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.yaml"))


def load_lineages(
    folder: Path | None, names: Mapping[str, list[str]], ops: Collection[str] | None = None
) -> tuple[dict[str, Baseline], dict[str, list[Baseline]]]:
    """The baselines by name, and each target's by its label. Targets that name the same one share the object."""
    baselines = load_all(folder, [name for some in names.values() for name in some], ops)
    return baselines, {label: [baselines[name] for name in some] for label, some in names.items()}


def load_all(folder: Path | None, names: Iterable[str], ops: Collection[str] | None = None) -> dict[str, Baseline]:
    """A baseline with no file is empty. Whole files are validated, but only what concerns `ops` is kept."""
    problems: list[str] = []
    baselines = {name: Baseline(name) for name in names}
    for name, baseline in baselines.items():
        if folder and (path := folder / f"{name}.yaml").exists() and (model := _read(path, problems)):
            _fill(baseline, model, ops)
    if problems:
        raise FileErrors(problems)
    return baselines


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
    if raw.get("format", str(FORMAT)) != str(FORMAT):
        faults = [BadValue(f"this opconform reads format {FORMAT}, not {raw['format']}: upgrade it", ["format"])]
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


def _fill(baseline: Baseline, model: _FileModel, ops: Collection[str] | None) -> None:
    def wanted(cases: Mapping[str, str] | None) -> list[tuple[str, list[Outcome]]]:
        return [(key, parse_outcomes(text)) for key, text in (cases or {}).items() if ops is None or op_of(key) in ops]

    for given in model.findings or ():
        finding = Finding(given.id, given.reason, given.link or "", given.version or "", given.depends_on or "")
        baseline.findings[finding.id] = finding
        covered = wanted(given.cases)
        for file, cases in (given.own_cases or {}).items():
            for case, outcomes in wanted(cases):
                baseline.files[OWN + case] = file
                covered.append((OWN + case, outcomes))
        for key, outcomes in covered:
            baseline.entries.setdefault(key, []).extend(Entry(finding, outcome) for outcome in outcomes)
    baseline.marginal = dict(wanted(model.marginal))
    for op, groups in (model.passed or {}).items():
        if ops is None or op in ops:
            baseline.passed[op] = {}
            for checks, digests in groups.items():
                baseline.passed[op] |= dict.fromkeys(digests.split(), frozenset(checks.split()))


class _Block(str):
    """Text that is written line for line."""


class _Dumper(yaml.CSafeDumper):
    pass


_Dumper.add_representer(_Block, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", str(text), "|"))


def text_of(baseline: Baseline) -> str:
    """A finding that covers nothing any more is left out."""
    covered: dict[Finding, dict[str, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
    for key, entries in baseline.entries.items():
        for finding, outcome in entries:
            covered[finding][key].append(outcome)
    document = {
        "format": FORMAT,
        "findings": [_written_finding(finding, covered[finding], baseline.files) for finding in sorted(covered)],
        "marginal": {key: _written(outcomes) for key, outcomes in sorted(baseline.marginal.items())},
        "passed": {op: _written_passes(passes) for op, passes in sorted(baseline.passed.items())},
    }
    return _HEADER + yaml.dump(_filled(document), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=-1)


def _written_finding(finding: Finding, cases: dict[str, list[Outcome]], files: Mapping[str, str]) -> dict[str, Any]:
    bundled: dict[str, str] = {}
    own: dict[str, dict[str, str]] = defaultdict(dict)
    for key in sorted(cases):
        (own[files.get(key, "")] if key.startswith(OWN) else bundled)[id_of(key)] = _written(cases[key])
    return _filled(finding._asdict() | {"cases": bundled, "own_cases": dict(sorted(own.items()))})


def _written(outcomes: list[Outcome]) -> str:
    return ", ".join(sorted(map(str, outcomes), key=lambda text: (not text.startswith("y "), text)))


def _written_passes(passes: Mapping[str, frozenset[str]]) -> dict[str, _Block]:
    """A digest decides for itself whether a line ends after it, so that one more case changes one line."""
    groups: dict[frozenset[str], list[str]] = defaultdict(list)
    for digest in sorted(passes):
        groups[passes[digest]].append(digest + ("\n" if digest[-1] in "08" else " "))
    named = {" ".join(sorted(checks)): _Block("".join(digests).strip() + "\n") for checks, digests in groups.items()}
    return dict(sorted(named.items()))


def _filled(mapping: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in mapping.items() if value}


def save_all(folder: Path, baselines: Iterable[Baseline], copies: Iterable[Path] = ()) -> list[Path]:
    """Write the baselines, and `copies` of other files. Nothing is replaced until all of them are on the disk."""
    contents = {file.name: file.read_bytes() for file in copies}
    contents |= {f"{baseline.name}.yaml": text_of(baseline).encode() for baseline in baselines}
    if contents:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as aside:
            for name, data in contents.items():
                Path(aside, name).write_bytes(data)
            for name in contents:
                Path(aside, name).replace(folder / name)
    return [folder / name for name in contents]
