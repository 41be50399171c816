"""One worker that takes one call at a time, so that a crash costs a fork, and a hang one timeout of any length."""

from pathlib import Path
from typing import Any

from harness.cases.case import Case
from harness.common.errors import OpconformError, TargetError
from harness.engine.lane import ONE_THREAD, probes_of
from harness.judge.checker import Checker
from harness.protocol.calls import Call, Reply
from harness.repro.failure import Attempt
from harness.targets.process import WorkerProcess
from harness.targets.spec import Target
from harness.worker import wire


class CaseRunner:
    def __init__(self, target: Target, python: Path, timeout: float) -> None:
        self.target, self.python, self.timeout = target, python, timeout
        self.variables = {**target.framework.variables, **dict.fromkeys(ONE_THREAD, "1")}
        self._process = WorkerProcess(target, python, self.variables)

    @property
    def description(self) -> dict[str, Any]:
        self._await_start()
        return self._process.description

    def run(self, case: Case, timeout: float | None = None) -> Attempt:
        checker = Checker(case.op, case.call(probes_of(case)), case.alternatives)
        reply = self._ask(checker.call, timeout or self.timeout)
        return Attempt(case, checker, reply, checker.judge(reply))

    def transcript(self, call: Call) -> dict[str, Any]:
        """See `harness.worker.source`."""
        return self._ask(call._replace(probes=(*call.probes, "source")), max(self.timeout, 60)).observed["source"]

    def start_afresh(self) -> None:
        """Leave behind whatever earlier calls did to the process."""
        self._process.reap()

    def close(self) -> None:
        self._process.close()

    def _await_start(self) -> None:
        try:
            self._process.ready()
        except TargetError as error:
            raise TargetError(f"{self.target.label} did not start: {error}") from None

    def _ask(self, call: Call, timeout: float) -> Reply:
        if not self._process.alive and self._process.description:
            self._process.close()
            self._process = WorkerProcess(self.target, self.python, self.variables)
        self._await_start()
        replies, death = self._process.run([wire.pack_call(call)], timeout, checkpoints=True)
        reply = death.reply() if death else replies[0]
        if reply.failure == "harness":
            raise OpconformError(f"a fault of the harness on {self.target.label}:\n{reply.message}")
        return reply
