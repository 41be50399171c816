"""A project whose runs have made-up rows, but go through the real loader, gate and `accept`."""

import contextlib
from dataclasses import replace
from pathlib import Path
from unittest import mock

import numpy as np

from harness.cases.select import Selection
from harness.common import shipped
from harness.gate import Gate
from harness.gate.accept import Request, accept
from harness.judge.checker import Checker
from harness.judge.rows import Cause, Row, Verdict
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.protocol.calls import TensorData
from harness.protocol.checks import parse_check
from harness.protocol.dtypes import rounded
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_info import CaseInfo
from harness.targets.spec import parse_targets
from support import correctly_rounded


def row(check, verdict="pass", error=None, ratio=None, want=1.0, **more):
    figures = {} if error is None else {"max_abs_error": error, "got": want + error, "want": want, "index": "[0]"}
    return Row(check=parse_check(check), verdict=Verdict(verdict), bound_ratio=ratio, **figures | more)


def result(y=None, gradient=None):
    return [y or row("y", error=0.0), gradient or row("grad:x", error=0.0), row("unchanged")]


def off(verdict, error, ratio):
    return result(row("y", verdict, error, ratio))


def no_result(verdict):
    return [row("call", verdict)]


def lacking(check, message="derivative for aten::relu is not implemented"):
    return row(check, "unsupported", cause=Cause.LACKING, message=message)


def judged(case, fault=None, dtype=None, check="y"):
    """The real judge's rows for a perfect kernel, but for `fault`, which maps the values of one check to others."""
    checker = Checker(case.op, case.call())
    reply = correctly_rounded(checker)
    right = reply.outputs[check]
    with np.errstate(all="ignore"):
        values = rounded(np.asarray(fault(right.values.copy()) if fault else right.values), dtype or right.dtype)
    reply.outputs[parse_check(check)] = TensorData(values, dtype or right.dtype)
    return [replace(one, check=name) for name, one in checker.judge(reply).rows.items()]


def write_cases(file, *ids, first=1):
    """Each id has inputs of its own."""
    file.parent.mkdir(parents=True, exist_ok=True)
    cases = (f"  - {{id: {name}, inputs: {{x: {[first, *name.encode()]}}}}}\n" for name in ids)
    file.write_text("op: relu\ncases:\n" + "".join(cases))
    return file


@contextlib.contextmanager
def small_bundle_in(folder):
    """Stands in for the shipped cases and baseline. Its relu/a has other inputs than a `Project`'s."""
    cases = write_cases(Path(folder) / "bundle/cases/relu.yaml", "a", "c", first=0).parent
    (baseline := cases.with_name("baseline")).mkdir()
    with (
        mock.patch.multiple(shipped, CASES=cases, BASELINE=baseline),
        mock.patch.multiple("harness.project.suite", cached_catalog=lambda: None, store_catalog=lambda cases: None),
    ):
        yield


class Project:
    def __init__(self, folder):
        self.baseline = Path(folder) / "baseline"
        self.baseline.mkdir()
        self.file = write_cases(Path(folder) / "mine" / "cases.yaml", "a", "b")

    def run(self, rows, targets=("torch",), **options):
        """`rows` are those of relu/a, or a mapping of them by id, or by id and target, or a function of the case."""
        settings = Settings(**{"paths": [self.file], "baseline": self.baseline, "targets": targets} | options)
        suite, parsed = load_suite(settings), parse_targets(targets)
        gate = Gate(settings, parsed, suite)
        run = Run(RunInfo.begin(settings, [TargetInfo.of(target) for target in parsed], len(suite.selected)))
        for info, target in zip(run.info.targets, parsed, strict=True):
            info.version = target.version
        given = rows if isinstance(rows, dict) else {"relu/a": rows}
        if callable(rows):
            given = {case.id: rows(case) for case in suite.selected}
        for case in suite.selected:
            run.cases[case.id] = CaseInfo.of(case, {})
            made = [
                _placed(template, case, target)
                for target in parsed
                for template in given.get((case.id, target.label), given.get(case.id, result()))
            ]
            gate.mark([one for one in made if one.check != "aftermath"])
            gate.mark([one for one in made if one.check == "aftermath"])
            run.rows += made
        run.info.complete = True
        gate.conclude(run, suite)
        return run

    def accept(self, run, reason="known", link="", depends_on="", keywords=(), **options):
        folder = shipped.BASELINE if options.get("bundled") else self.baseline
        return accept(run, folder, Request(reason, link, depends_on, **options), Selection(keywords))

    def knows(self, rows, reason="known", depends_on="", **options):
        self.accept(self.run(rows, **options), reason, depends_on=depends_on)

    def ships(self, rows, reason="shipped", **options):
        """Into the stand-in for the bundled baseline."""
        assert not shipped.BASELINE.is_relative_to(shipped.PACKAGE.parent)
        return self.accept(self.run(rows, paths=[], baseline=None, **options), reason, bundled=True)

    def text(self, name="torch"):
        return (self.baseline / f"{name}.yaml").read_text()


def statuses(run, case="relu/a"):
    """Those that are not `ok`, by check."""
    return {one.check: one.status for one in run.rows if one.case == case and one.status != "ok"}


def _placed(template, case, target):
    values = {name: getattr(template, name) for name in Row.__slots__}
    place = {"case": case.id, "op": case.model.op, "dtype": case.dtype, "target": target.label}
    return Row(**values | place | {"framework": target.name, "version": target.version})
