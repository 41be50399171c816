"""A lane: one long-lived worker per target, fed in batches while this process evaluates the reference and judges."""

import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, Self

from harness.cases.case import Case
from harness.errors import TargetError
from harness.judge.referee import Referee, Ruling
from harness.judge.stacking import evaluate_together
from harness.targets.client import Answers, Client, Request
from harness.targets.spec import Target
from harness.trial import Trial
from harness.worker.wire import Reply

_FIRST_BATCH, _BATCH_CASES = 8, 256
_BATCH_ELEMENTS = 500_000
_BATCHES_AHEAD = 24  # enough to keep this process busy while the frameworks are imported
_ELEMENTS_AHEAD = 4_000_000

ONE_THREAD = (
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "TF_NUM_INTRAOP_THREADS",
    "TF_NUM_INTEROP_THREADS",
)

RunsOn = Callable[[Target, Case], bool]


class _Worker(NamedTuple):
    client: Client
    thread: ThreadPoolExecutor
    started: Future[dict[str, Any]]


class _Batch(NamedTuple):
    trials: list[Trial]
    elements: int
    sent: dict[Target, tuple[list[Trial], Future[Answers]]]


class Lane:
    def __init__(self, pythons: Mapping[Target, Path], timeout: float, timed: bool = False) -> None:
        """The workers start importing at once. Timed ones keep their frameworks' own choice of threads."""
        self.problems: list[str] = []  # each makes the run incomplete
        self.descriptions: dict[str, dict[str, Any]] = {}  # of the targets that have started, by label
        self._timed = timed
        self._workers: dict[Target, _Worker] = {}
        self._lost: set[Target] = set()
        for target, python in pythons.items():
            try:
                client = Client(target, python, timeout, {} if timed else dict.fromkeys(ONE_THREAD, "1"))
            except TargetError as error:
                self._lose(target, error)
                continue
            thread = ThreadPoolExecutor(1)
            self._workers[target] = _Worker(client, thread, thread.submit(client.describe))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        for worker in self._workers.values():
            worker.client.kill()
        for worker in self._workers.values():
            worker.thread.shutdown(cancel_futures=True)
            worker.client.close()
        self._workers.clear()

    def trials(self, cases: Iterable[Case], runs_on: RunsOn = lambda target, case: True) -> Iterator[Trial]:
        """In the cases' order. A case whose damage showed only later comes a second time, with that one row."""
        ahead: deque[_Batch] = deque()
        for batch in batches(cases, 1 if self._timed else _BATCH_CASES):
            if not self._workers.keys() - self._lost:
                break
            ahead.append(self._send(batch, runs_on))
            while ahead and (self._is_full(ahead) or all(future.done() for _, future in ahead[0].sent.values())):
                yield from self._judge(ahead.popleft())
        while ahead:
            yield from self._judge(ahead.popleft())

    def _is_full(self, ahead: deque[_Batch]) -> bool:
        return self._timed or len(ahead) > _BATCHES_AHEAD or sum(batch.elements for batch in ahead) > _ELEMENTS_AHEAD

    def _send(self, cases: list[Case], runs_on: RunsOn) -> _Batch:
        trials, requests = [], {}
        for case in cases:
            call = case.call(probes_of(case) + ("time",) * self._timed)
            trials.append(Trial(case, Referee(case.op, call, case.alternatives)))
            requests[case] = Request(case, call.packed(), case.size)
        sent = {}
        for target, worker in self._workers.items():
            chosen = [trial for trial in trials if runs_on(target, trial.case)]
            if chosen and target not in self._lost:
                sent[target] = chosen, worker.thread.submit(_ask, worker, [requests[trial.case] for trial in chosen])
                if self._timed:  # nothing else may use the processor meanwhile
                    sent[target][1].exception()
        valid = [trial for trial in trials if trial.case.shape is not None]
        if valid:
            self._guarded(valid[0], evaluate_together, [trial.referee.reading() for trial in valid])
        for trial in valid:  # rather than wait for the workers
            if not all(future.done() for _, future in sent.values()):
                self._guarded(trial, _evaluate_reference, trial)
        return _Batch(trials, sum(request.elements for request in requests.values()), sent)

    def _judge(self, batch: _Batch) -> Iterator[Trial]:
        delayed = []
        for target, (trials, future) in batch.sent.items():
            try:
                answers = future.result()
            except TargetError as error:
                self._lose(target, error)
                continue
            self.descriptions.setdefault(target.label, self._workers[target].started.result())
            self.problems += [f"{target.label}: {message}" for message in answers.unexplained]
            for trial, reply in zip(trials, answers.replies, strict=True):
                self._guarded(trial, self._rule, trial, target, reply)
            delayed += [self._aftermath(case, target, reply) for case, reply in answers.delayed]
        yield from batch.trials
        yield from delayed

    def _rule(self, trial: Trial, target: Target, reply: Reply) -> None:
        if reply.failure == "harness":
            self._report(f"a fault of the harness in {trial.case.id} on {target.label}:\n{reply.message}")
        else:
            self._enter(trial, target, reply, trial.referee.judge(reply))

    def _aftermath(self, case: Case, target: Target, reply: Reply) -> Trial:
        trial = Trial(case, Referee(case.op, case.call()))
        self._enter(trial, target, reply, Ruling({"aftermath": trial.referee.judge(reply).rows["call"]}, {}))
        return trial

    def _enter(self, trial: Trial, target: Target, reply: Reply, ruling: Ruling) -> None:
        case, version = trial.case, self.descriptions[target.label]["version"]
        for check, row in ruling.rows.items():
            row.case, row.op, row.dtype, row.check = case.id, case.model.op, case.dtype, check
            row.target, row.framework, row.version, row.api = target.label, target.name, version, reply.api
        trial.replies[target.label], trial.rulings[target.label] = reply, ruling

    def _guarded(self, trial: Trial, work: Callable[..., Any], *arguments: Any) -> None:
        """A fault of ours in one case makes the run incomplete, but leaves the other cases their verdicts."""
        try:
            work(*arguments)
        except Exception:
            self._report(f"a fault of the harness in {trial.case.id}:\n{traceback.format_exc(-3)}")

    def _report(self, problem: str) -> None:
        if problem not in self.problems[-_BATCH_CASES:]:
            self.problems.append(problem)

    def _lose(self, target: Target, error: TargetError) -> None:
        if target not in self._lost:
            self._lost.add(target)
            what = "stopped" if target.label in self.descriptions else "did not start"
            self.problems.append(f"{target.label} {what}: {error}")


def probes_of(case: Case) -> tuple[str, ...]:
    return ("saved",) if case.op.checks_saved and case.wrt else ()


def _evaluate_reference(trial: Trial) -> object:
    return trial.referee.reading().expectation  # which the reading keeps


def _ask(worker: _Worker, requests: list[Request]) -> Answers:
    worker.started.result()
    return worker.client.run(requests)


def batches(cases: Iterable[Case], most: int) -> Iterator[list[Case]]:
    """They start small and grow, so that a short or slow run shows its progress too."""
    batch: list[Case] = []
    elements = 0
    for number, case in enumerate(cases):
        if batch and (len(batch) >= min(most, _FIRST_BATCH + number // 3) or elements + case.size > _BATCH_ELEMENTS):
            yield batch
            batch, elements = [], 0
        batch.append(case)
        elements += case.size
    if batch:
        yield batch
