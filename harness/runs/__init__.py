"""A RUN: its data in memory here, and as files in `folder` and `table`."""

import os
import platform
import shlex
import sys
from dataclasses import dataclass, field
from datetime import UTC, datetime
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from harness.common.errors import ExitStatus
from harness.judge.rows import Row, Status
from harness.runs.case_info import CaseInfo
from harness.version import __version__

if TYPE_CHECKING:
    from harness.project.settings import Settings
    from harness.targets.spec import Target

FORMAT = 2
INFO, RESULTS, CASES = "run.json", "results.csv", "cases.jsonl"


@dataclass
class TargetInfo:
    label: str
    framework: str
    options: list[str]
    # The rest is what the worker said of itself, and empty if it never started.
    version: str = ""
    device: str = ""  # cpu, or the GPU's name
    python: str = ""
    numpy: str = ""
    bindings: dict[str, list[dict[str, Any]]] = field(default_factory=dict)  # by operator: api and conventions
    lacking: dict[str, str] = field(default_factory=dict)  # by operator: why there is no binding
    replaced: list[dict[str, str]] = field(default_factory=list)  # plug-ins' bindings that go before built-in ones

    @classmethod
    def of(cls, target: "Target") -> Self:
        return cls(target.label, target.name, list(target.options))


@dataclass
class RunInfo:
    """run.json."""

    format: int
    opconform: str
    command: str
    started: str
    machine: dict[str, Any]
    settings: dict[str, Any]
    targets: list[TargetInfo]
    cases_selected: int
    selection: str = ""  # a digest of the ids selected before sharding
    conventions: dict[str, dict[str, str]] = field(default_factory=dict)  # by operator and name: the wording
    rows: int = 0
    complete: bool = False
    interrupted: bool = False
    problems: list[str] = field(default_factory=list)  # why the run is not complete
    unjudged: list[str] = field(default_factory=list)  # those of them that merging with other runs may mend
    gate: dict[str, Any] = field(default_factory=dict)  # see harness.gate
    seconds: dict[str, float] = field(default_factory=dict)

    @classmethod
    def begin(cls, settings: "Settings", targets: list[TargetInfo], cases_selected: int) -> Self:
        command = shlex.join([Path(sys.argv[0]).name.replace("__main__.py", "opconform"), *sys.argv[1:]])
        started = datetime.now(UTC).isoformat(timespec="seconds")
        given = settings.model_dump(mode="json")
        return cls(FORMAT, __version__, command, started, machine(), given, targets, cases_selected)


@dataclass
class Run:
    info: RunInfo
    rows: list[Row] = field(default_factory=list)
    cases: dict[str, CaseInfo] = field(default_factory=dict)

    @property
    def exit_status(self) -> ExitStatus:
        if not self.info.complete:
            return ExitStatus.INCOMPLETE
        if self.info.gate.get("strict_failures") or Status.NEW in map(attrgetter("status"), self.rows):
            return ExitStatus.NEW_FAILURES
        return ExitStatus.OK


def machine() -> dict[str, Any]:
    lines = (line.partition(":") for line in Path("/proc/cpuinfo").read_text().split("\n\n")[0].splitlines())
    cpu = {key.strip(): value.strip() for key, _, value in lines}
    return {
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "cpu": cpu.get("model name", platform.machine()),
        "vector": [flag for flag in ("avx2", "avx512f", "amx_tile") if flag in cpu.get("flags", "").split()],
        "cores": len(os.sched_getaffinity(0)),
    }
