"""Refuse a run, before any framework starts, that would leave out something asked for or exhaust the memory."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from harness.cases.case import Case
from harness.cases.load import case_files
from harness.cases.select import Selection
from harness.common.errors import FileErrors, UsageError
from harness.common.memory import memory_limit
from harness.project.settings import Settings
from harness.project.suite import Suite
from harness.targets.spec import Target

_OPTIONS = {"keywords": "-k", "ops": "--op", "tags": "--tag", "dtypes": "--dtype"}
_BYTES_PER_ELEMENT = (24, 40, 56)  # by the order of derivatives: typical peaks of a reference and its samples
_WIDER = 1.5  # for float64, whose reference may be in long double


def refuse_unfit(settings: Settings, project: Settings, suite: Suite, targets: Sequence[Target]) -> None:
    """`project` holds the settings without any option. Raises `UsageError`."""
    if suite.unsharded and (left_out := list(_left_out(settings, project, suite, targets))):
        raise UsageError("\n".join(left_out))
    if not settings.scheduler:  # whose machines have their own memory
        refuse_too_large(suite.selected)


def _left_out(settings: Settings, project: Settings, suite: Suite, targets: Sequence[Target]) -> Iterator[str]:
    """An option narrows what the project lists. Beyond that, each value must bring a case to each target."""
    paths = suite.roots if _resolved(suite.roots) != _resolved(project.paths) else []
    given = [name for name in _OPTIONS if getattr(settings, name) != getattr(project, name)]
    names = given if given or paths else list(_OPTIONS)
    if not any(getattr(settings, name) for name in names) and len(paths) < 2:
        return
    missing = _without_cases(settings, names, paths, suite.unsharded)
    for asked in missing:
        yield f"{asked} would be left out: the other filters leave it no case, or only slow ones, which need --tag slow"
    for target in targets:
        cases = [case for case in suite.unsharded if suite.runs_on(target, case)]
        if not missing and 0 < len(cases) < len(suite.unsharded):
            for asked in _without_cases(settings, names, paths, cases):
                yield f"{asked} would be left out on {target.label}, unless -k or --tag picks its cases"


def _without_cases(settings: Settings, names: list[str], paths: list[Path], cases: list[Case]) -> list[str]:
    files = _resolved({case.file for case in cases if case.file})
    return [str(path) for path in paths if files.isdisjoint(_resolved(case_files(path)))] + [
        f"{_OPTIONS[name]} {value}"
        for name in names
        for value in getattr(settings, name)
        if not Selection(**{name: [value]}).apply(cases)
    ]


def _resolved(paths: Iterable[Path]) -> set[Path]:
    return {path.resolve() for path in paths}


def refuse_too_large(cases: Iterable[Case]) -> None:
    limit = memory_limit()
    problems = [
        f"{f'{case.file}:{case.line}: ' if case.file else ''}the reference of {case.id} would need about"
        f" {needed / 2**30:,.1f} GiB of memory, and there are {limit / 2**30:,.1f}: make the case smaller"
        for case in cases
        if (needed := reference_bytes(case)) > limit
    ]
    if problems:
        raise FileErrors(problems)


def reference_bytes(case: Case) -> float:
    op, elements = case.op, case.size
    if op.intermediate and case.shapes:
        elements += op.intermediate(op.shapes({name: spec.shape for name, spec in case.inputs.items()}, case.attrs))
    needed = elements * _BYTES_PER_ELEMENT[case.model.order if case.wrt else 0]
    return needed * _WIDER if case.dtype == "float64" else needed
