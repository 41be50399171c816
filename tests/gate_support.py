"""A project whose runs have made-up rows, but go through the real loader, gate and `accept`."""

from pathlib import Path

from harness.cases.select import Selection
from harness.gate import Gate
from harness.gate.accept import Reason, accept
from harness.judge.rows import Row, Verdict
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.runs import Run, RunInfo, TargetInfo
from harness.runs.case_info import CaseInfo
from harness.targets.spec import parse_targets


def row(check, verdict="pass", error=None, ratio=None, want=1.0, **more):
    figures = {} if error is None else {"max_abs_error": error, "got": want + error, "want": want, "index": "[0]"}
    return Row(check=check, verdict=Verdict(verdict), bound_ratio=ratio, **figures | more)


def result(y=None, gradient=None):
    return [y or row("y", error=0.0), gradient or row("grad:x", error=0.0), row("unchanged")]


def off(verdict, error, ratio):
    return result(row("y", verdict, error, ratio))


def no_result(verdict):
    return [row("call", verdict)]


def write_cases(file, *ids):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("op: relu\ncases:\n" + "".join(f"  - {{id: {name}, inputs: {{x: [1, 2]}}}}\n" for name in ids))
    return file


class Project:
    def __init__(self, folder):
        self.baseline = Path(folder) / "baseline"
        self.baseline.mkdir()
        self.file = write_cases(Path(folder) / "mine" / "cases.yaml", "a", "b")

    def run(self, rows, targets=("torch",), **options):
        """`rows` are those of relu/a, or a mapping of them by id, or by id and target."""
        settings = Settings(**{"paths": [self.file], "baseline": self.baseline, "targets": targets} | options)
        suite, parsed = load_suite(settings), parse_targets(targets)
        gate = Gate(settings, parsed, suite)
        run = Run(RunInfo.begin(settings, [TargetInfo.of(target) for target in parsed], len(suite.selected)))
        given = rows if isinstance(rows, dict) else {"relu/a": rows}
        for case in suite.selected:
            run.cases[case.id] = CaseInfo(case.id, case.dtype, list(case.tags), "", "", f"{case.file}:{case.line}", {})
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

    def accept(self, run, reason="known", link="", depends_on="", **filters):
        return accept(run, self.baseline, Reason(reason, link, depends_on), Selection(**filters))

    def knows(self, rows, reason="known", depends_on="", **options):
        self.accept(self.run(rows, **options), reason, depends_on=depends_on)

    def text(self, name="torch"):
        return (self.baseline / f"{name}.yaml").read_text()


def statuses(run, case="relu/a"):
    """Those that are not `ok`, by check."""
    return {one.check: one.status for one in run.rows if one.case == case and one.status != "ok"}


def _placed(template, case, target):
    values = {name: getattr(template, name) for name in Row.__slots__}
    place = {"case": case.id, "op": case.model.op, "dtype": case.dtype, "target": target.label}
    return Row(**values | place | {"framework": target.name, "version": target.version})
