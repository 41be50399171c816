"""Run calls on a target, so that a crash or a hang costs exactly the case that caused it."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from harness.common.errors import TargetError
from harness.protocol.calls import Reply
from harness.targets.declarations import check_declarations
from harness.targets.process import Death, WorkerProcess
from harness.targets.spec import Target

_REMEMBERED_ELEMENTS = 4_000_000
_LEAST_ELEMENTS = 1000  # what a small call counts for, which caps their number too


class Request(NamedTuple):
    key: Any  # names the call in `Answers.delayed`
    call: Any  # packed
    elements: int


class Answers(NamedTuple):
    replies: list[Reply]
    delayed: list[tuple[Any, Reply]]  # earlier calls that turned out to kill the process during a later one
    unexplained: list[str]  # deaths that no call repeats


class Client:
    def __init__(self, target: Target, python: Path, timeout: float, variables: dict[str, str]) -> None:
        self.target, self._timeout = target, timeout
        self._launch = partial(WorkerProcess, target, python, variables)
        self._process = self._launch()
        self._closed = False
        self._history: deque[Request] = deque()  # what the present child has run lately
        self._history_elements = 0

    def describe(self) -> dict[str, Any]:
        """Wait until the target has started. Raises `TargetError`, or `UsageError` for a bad binding."""
        self._process.ready()
        check_declarations(self.target.label, self._process.description)
        return self._process.description

    def run(self, requests: Sequence[Request]) -> Answers:
        answers = Answers([], [], [])
        while pending := requests[len(answers.replies) :]:
            replies, death = self._attempt(pending)
            answers.replies.extend(replies)
            self._remember(pending[: len(replies)])
            if death:
                answers.replies.append(self._investigate(pending[len(replies)], death, answers))
            if not self._process.has_child:
                self._history.clear()
                self._history_elements = 0
        return answers

    def kill(self) -> None:
        """Make a `run` in another thread end."""
        self._closed = True
        self._process.kill()

    def close(self) -> None:
        self._process.close()

    def _attempt(self, requests: Sequence[Request], checkpoints: bool = False) -> tuple[list[Reply], Death | None]:
        if self._closed:
            raise TargetError("the run was stopped")
        if self._process.description and not self._process.alive:
            self._process.close()
            self._process = self._launch()
        return self._process.run([request.call for request in requests], self._timeout, checkpoints)

    def _remember(self, requests: Sequence[Request]) -> None:
        self._history.extend(requests)
        self._history_elements += sum(max(request.elements, _LEAST_ELEMENTS) for request in requests)
        while self._history_elements > _REMEMBERED_ELEMENTS:
            self._history_elements -= max(self._history.popleft().elements, _LEAST_ELEMENTS)

    def _investigate(self, suspect: Request, death: Death, answers: Answers) -> Reply:
        """Run the suspect alone in a fresh process. If it survives that, an earlier call did the damage."""
        replies, alone = self._attempt([suspect], checkpoints=True)
        if alone:
            return alone.reply()
        if culprit := self._culprit(list(self._history), suspect):
            cause = f"the process outlived this case, but not the ones after it: {death.cause}"
            answers.delayed.append((culprit.key, death._replace(cause=cause, so_far=Reply()).reply()))
        elif death.verdict == "crash" and "SIGKILL" not in death.cause:  # a kill comes from outside, as does a stall
            answers.unexplained.append(f"the worker died ({death.cause}), and no case does that again")
        self._process.reap()
        return replies[0]

    def _culprit(self, history: list[Request], victim: Request) -> Request | None:
        """The last call that the history must still start with for the process to die."""

        def dies(start: int) -> bool:
            self._process.reap()
            return self._attempt([*history[start:], victim])[1] is not None

        if not history or not dies(0):
            return None
        deadly, harmless = 0, len(history)
        while harmless - deadly > 1:
            middle = (deadly + harmless) // 2
            deadly, harmless = (middle, harmless) if dies(middle) else (deadly, middle)
        return history[deadly]
