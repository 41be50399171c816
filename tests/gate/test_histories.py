"""Whatever a project does to its cases and baseline, no planted fault is green and no reason is lost."""

import itertools
import random
from dataclasses import dataclass, field

import numpy as np
import pytest

from gate_support import judged, lacking, row, write_cases
from harness.common import shipped

FAULTS = {
    "none": judged,
    "large": lambda case: judged(case, lambda y: y * 1.5),
    "small": lambda case: judged(case, lambda y: y * 0.5),
    "first": lambda case: judged(case, lambda y: np.r_[y[0] + 1, y[1:]]),
    "last": lambda case: judged(case, lambda y: np.r_[y[:-1], y[-1] + 1]),
    "nan": lambda case: judged(case, lambda y: y * np.nan),
    "dtype": lambda case: judged(case, dtype="float64"),
    "garbage": lambda case: judged(case, lambda y: y * 0 + 12345, "float64"),
    "gradient": lambda case: judged(case, lambda gradient: gradient * np.nan, check="grad:x"),
    "raises": lambda case: [row("call", "raised", message="RuntimeError: no")],
    "raises too": lambda case: [row("call", "raised", message="RuntimeError: nor this")],
    "lost": lambda case: [lacking("call")],
}
_numbers = itertools.count(2)


@dataclass
class Written:
    name: str
    file: str
    value: int = field(default_factory=lambda: next(_numbers))
    fault: str = "none"
    accepted: set[str] = field(default_factory=set)  # the faults that were ever accepted with these inputs
    reason: tuple[str, str] | None = None  # the last of them, and why


class History:
    def __init__(self, project, seed):
        self.project, self.random, self.folder = project, random.Random(seed), project.file.parents[1] / "cases"
        self.cases = [Written("smoke", "a/c.yaml"), Written("smoke", "b/c.yaml"), Written("other", "a/c.yaml")]
        self.bundled = {}
        self.upgrade(None)

    def edit(self, case):
        case.value, case.accepted, case.reason = next(_numbers), set(), None

    def move(self, case):
        file = f"{self.random.choice('ab')}/{self.random.choice('cd')}.yaml"
        if all(other is case or other.name != case.name or other.file[0] != file[0] for other in self.cases):
            case.file = file

    def rename(self, case):
        case.name = f"case{next(_numbers)}"

    def plant(self, case):
        case.fault = self.random.choice(list(FAULTS))

    def upgrade(self, _):
        name = f"shipped{len(self.bundled)}"
        write_cases(shipped.CASES / f"{name}.yaml", name)
        self.bundled[f"relu/{name}"] = self.random.choice(["none", "nan", "large"])
        self.project.ships(lambda case: FAULTS[self.bundled.get(case.id, "none")](case))

    def accept(self, case):
        run, reason = self.run(case.file[0]), f"Reason {next(_numbers)}."
        self.project.accept(run, reason)
        for one in self.within(case.file[0]):
            said = self.said(run, one)
            one.reason = None if one.fault == "none" else (one.fault, said if said != "new" else reason)
            one.accepted.add(one.fault)

    def accept_elsewhere(self, case):
        target, fault = self.random.choice(["torch@2.0.0", "torch:cuda"]), self.random.choice(list(FAULTS))
        run = self.project.run(FAULTS[fault], [target], paths=self.saved(case.file[0]))
        self.project.accept(run, "Elsewhere.")

    def within(self, top):
        return [case for case in self.cases if case.file[0] == top]

    def saved(self, top):
        for file in self.folder.glob("*/*.yaml"):
            file.unlink()
        for case in self.cases:
            (self.folder / case.file).parent.mkdir(parents=True, exist_ok=True)
            with (self.folder / case.file).open("a", newline=self.random.choice(["\n", "\r\n"])) as file:
                file.write(f"- {{id: {case.name}, op: relu, inputs: {{x: [1, 2, {case.value}]}}}}\n")
        return [self.folder / top]

    def run(self, top):
        faults = {f"relu/{case.name}": FAULTS[case.fault] for case in self.within(top)}
        return self.project.run(lambda case: faults[case.id](case), paths=self.saved(top))

    def said(self, run, case):
        """The word new, or the reason for which the case is known to fail."""
        marked = [one for one in run.rows if one.case == f"relu/{case.name}" and one.status in ("new", "known")]
        if any(one.status == "new" for one in marked):
            return "new"
        return run.info.gate["findings"][marked[0].finding]["reason"] if marked else None

    def check(self):
        for top in {case.file[0] for case in self.cases}:
            run = self.run(top)
            for case in self.within(top):
                if case.fault == "none":
                    assert self.said(run, case) is None
                elif case.fault not in case.accepted:
                    assert self.said(run, case) == "new"
                elif case.reason and case.reason[0] == case.fault:
                    assert self.said(run, case) == case.reason[1]


@pytest.mark.parametrize("seed", range(8))
def test_no_planted_fault_is_green_and_no_reason_is_lost(project, seed):
    history = History(project, seed)
    steps = [history.edit, history.move, history.rename, history.upgrade, history.accept_elsewhere]
    for _ in range(25):
        step = history.random.choice([*steps, *[history.plant, history.accept] * 3])
        step(history.random.choice(history.cases))
        history.check()
    assert project.run(lambda case: FAULTS[history.bundled.get(case.id, "none")](case), paths=[]).exit_status == 0
    assert {one.status for one in project.run(FAULTS["small"], paths=[]).rows if one.check == "y"} == {"new"}
