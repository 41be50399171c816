"""One worker that takes one call at a time, so that a crash costs a fork, and a hang one timeout of any length."""

import contextlib
import tempfile
from pathlib import Path
from typing import Any

from harness.cases.case import Case
from harness.common.errors import OpconformError, TargetError
from harness.engine.lane import ONE_THREAD, probes_of
from harness.judge.checker import Checker
from harness.protocol.calls import Call, Reply
from harness.protocol.steps import TRACE_VARIABLE, Step
from harness.repro.failure import Attempt
from harness.targets.process import WorkerProcess
from harness.targets.spec import Target
from harness.worker import wire

_LONG_ENOUGH = 5.0  # seconds, for a trace to reach the call that hangs
_LONG_ENOUGH_TO_COMPILE = 60.0


class CaseRunner:
    def __init__(self, target: Target, python: Path, timeout: float) -> None:
        self.target, self.python, self.timeout = target, python, timeout
        self.variables = {**target.framework.variables, **dict.fromkeys(ONE_THREAD, "1")}
        self._trace = tempfile.NamedTemporaryFile()  # noqa: SIM115
        self.variables[TRACE_VARIABLE] = self._trace.name
        self._process = WorkerProcess(target, python, self.variables)

    @property
    def description(self) -> dict[str, Any]:
        self._await_start()
        return self._process.description

    def run(self, case: Case, timeout: float | None = None) -> Attempt:
        checker = Checker(case.op, case.call(probes_of(case)), case.alternatives)
        reply = self.ask(checker.call, timeout or self.timeout)
        return Attempt(case, checker, reply, checker.judge(reply))

    def trace(self, call: Call, hangs: bool = False) -> list[Step]:
        """What the adapter and the binding ask of the framework, up to where the call ends or the process does."""
        patience = _LONG_ENOUGH_TO_COMPILE if self.target.options else _LONG_ENOUGH
        self._trace.truncate(0)
        reply = self.ask(call._replace(probes=(*call.probes, "trace")), patience if hangs else self.timeout + patience)
        steps = []
        with open(self._trace.name, "rb") as file, contextlib.suppress(EOFError):
            while True:
                steps.append(Step(*wire.receive(file)))
        if not steps:
            raise OpconformError(f"{self.target.label} did not run the call again: {reply.message}")
        return steps

    def start_afresh(self) -> None:
        """Leave behind whatever earlier calls did to the process."""
        self._process.reap()

    def close(self) -> None:
        self._process.close()
        self._trace.close()

    def _await_start(self) -> None:
        try:
            self._process.ready()
        except TargetError as error:
            raise TargetError(f"{self.target.label} did not start: {error}") from None

    def ask(self, call: Call, timeout: float) -> Reply:
        if not self._process.alive and self._process.description:
            self._process.close()
            self._process = WorkerProcess(self.target, self.python, self.variables)
        self._await_start()
        replies, death = self._process.run([wire.pack_call(call)], timeout, checkpoints=True)
        reply = death.reply() if death else replies[0]
        if reply.failure == "harness":
            raise OpconformError(f"a fault of the harness on {self.target.label}:\n{reply.message}")
        return reply
