"""A lane: one long-lived worker per target, fed in batches while this process evaluates the reference and judges."""

import contextlib
import itertools
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from harness.cases.case import Case
from harness.common.errors import TargetError
from harness.engine.batching import batches
from harness.judge.checker import Checker, Results
from harness.judge.screening import Screen
from harness.judge.stacking import evaluate_together
from harness.protocol.calls import Reply
from harness.protocol.checks import AFTERMATH, CALL
from harness.runs.case_run import CaseRun
from harness.targets.client import Answers, Client, Request
from harness.targets.spec import Target
from harness.worker import wire

_BATCH_CASES = 256
_BATCHES_AHEAD = 12  # enough to keep this process busy while the frameworks are imported
_ELEMENTS_AHEAD = 4_000_000
_ELEMENTS_ALONE = 16_000_000  # up to this size, the workers get the next case while this one is judged

ONE_THREAD = (
    "OMP_NUM_THREADS",
    "MKL_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "TF_NUM_INTRAOP_THREADS",
    "TF_NUM_INTEROP_THREADS",
)

RunsOn = Callable[[Target, Case], bool]


class Problem(str):
    """Its text, which also knows the target's label and the case's id that it concerns, if any."""

    target = case = ""

    def concerns(self, case: str, target: str) -> bool:
        return bool(self.target or self.case) and self.target in ("", target) and self.case in ("", case)


class _Worker(NamedTuple):
    client: Client
    thread: ThreadPoolExecutor
    started: Future[dict[str, Any]]


class _Batch(NamedTuple):
    case_runs: list[CaseRun]
    elements: int
    waiting: dict[Target, tuple[list[CaseRun], Future[Answers]]]  # sent, and not yet judged
    delayed: dict[Target, list[CaseRun]]
    shortcut_faults: list[tuple[str, str]]  # each exception's repr, and the problem to report


class Lane:
    def __init__(self, pythons: Mapping[Target, Path], timeout: float, timed: bool = False) -> None:
        """The workers start importing at once. Timed ones keep their frameworks' own choice of threads."""
        self.problems: list[Problem] = []  # each makes the run incomplete
        self.descriptions: dict[str, dict[str, Any]] = {}  # of the targets that have started, by label
        self._timed = timed
        self._workers: dict[Target, _Worker] = {}
        self._lost: set[Target] = set()
        self._faults: set[str] = set()  # the repr of each exception of ours that has been reported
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

    def case_runs(self, cases: Iterable[Case], runs_on: RunsOn = lambda target, case: True) -> Iterator[CaseRun]:
        return itertools.chain.from_iterable(self.rounds(cases, runs_on))

    def rounds(self, cases: Iterable[Case], runs_on: RunsOn) -> Iterator[list[CaseRun]]:
        """In the cases' order. A case whose damage showed only later comes a second time, with that one row."""
        ahead: deque[_Batch] = deque()
        for batch in batches(cases, 1 if self._timed else _BATCH_CASES):
            if not self._workers.keys() - self._lost:
                break
            ahead.append(self._send(batch, runs_on))
            while ahead and (self._is_full(ahead) or all(future.done() for _, future in ahead[0].waiting.values())):
                yield self._finish_first(ahead)
        while ahead:
            yield self._finish_first(ahead)

    def _is_full(self, ahead: deque[_Batch]) -> bool:
        room = _ELEMENTS_AHEAD if len(ahead) > 1 else _ELEMENTS_ALONE
        return self._timed or len(ahead) > _BATCHES_AHEAD or sum(batch.elements for batch in ahead) > room

    def _send(self, cases: list[Case], runs_on: RunsOn) -> _Batch:
        case_runs, requests = [], {}
        for case in cases:
            call = case.call(probes_of(case) + ("time",) * self._timed)
            case_runs.append(CaseRun(case, Checker(case.op, call, case.alternatives)))
            requests[case] = Request(case, wire.pack_call(call), case.size)
        sent = {}
        for target, worker in self._workers.items():
            chosen = [case_run for case_run in case_runs if runs_on(target, case_run.case)]
            if chosen and target not in self._lost:
                sent[target] = (
                    chosen,
                    worker.thread.submit(_ask, worker, [requests[case_run.case] for case_run in chosen]),
                )
                if self._timed:  # nothing else may use the processor meanwhile
                    sent[target][1].exception()
        batch = _Batch(case_runs, sum(request.elements for request in requests.values()), sent, {}, [])
        references = [case_run.checker.reference() for case_run in case_runs if case_run.case.shape is not None]
        with _noting_faults(batch, "evaluating calls together"):
            evaluate_together(references)
        if not all(future.done() for _, future in sent.values()):  # rather than wait for the workers
            with _noting_faults(batch, "evaluating a reference ahead"):
                for reference in references:
                    _ = reference.expectation
        return batch

    def _finish_first(self, ahead: deque[_Batch]) -> list[CaseRun]:
        """While a slow target holds the first batch up, judge what the others have answered of any."""
        while ahead[0].waiting:
            futures = [future for batch in ahead for _, future in batch.waiting.values()]
            done, _ = wait(futures, return_when=FIRST_COMPLETED)
            self._judge(next(batch for batch in ahead if any(future in done for _, future in batch.waiting.values())))
        first, labels = ahead.popleft(), [target.label for target in self._workers]
        for fault, problem in first.shortcut_faults:
            if fault not in self._faults:  # else the general path has met it too, and named its case
                self._faults.add(fault)
                self._report(problem)
        for case_run in first.case_runs:
            case_run.replies = {label: case_run.replies[label] for label in labels if label in case_run.replies}
            case_run.results = {label: case_run.results[label] for label in case_run.replies}
        return first.case_runs + [case_run for target in self._workers for case_run in first.delayed.get(target, ())]

    def _judge(self, batch: _Batch) -> None:
        answered = []
        for target in [target for target, (_, future) in batch.waiting.items() if future.done()]:
            case_runs, future = batch.waiting.pop(target)
            try:
                answers = future.result()
            except TargetError as error:
                self._lose(target, error)
                continue
            self.descriptions.setdefault(target.label, self._workers[target].started.result())
            self.problems += [Problem(f"{target.label}: {message}") for message in answers.unexplained]
            answered += [(case_run, target, reply) for case_run, reply in zip(case_runs, answers.replies, strict=True)]
            batch.delayed[target] = [self._aftermath(case, target, reply) for case, reply in answers.delayed]
        self._check(batch, answered)

    @np.errstate(all="ignore")
    def _check(self, batch: _Batch, answered: list[tuple[CaseRun, Target, Reply]]) -> None:
        """A fault of ours in one case makes the run incomplete, but leaves the other cases their verdicts."""
        screen, compared = Screen(), []
        for case_run, target, reply in answered:
            if reply.failure == "harness":
                text = f"a fault of the harness in {case_run.case.id} on {target.label}:\n{reply.message}"
                self._report(text, target.label, case_run.case.id)
                continue
            try:
                compared.append((case_run, target, reply, case_run.checker.compare(reply, screen)))
            except Exception as error:
                self._report_fault(case_run, error)
        with _noting_faults(batch, "screening"):
            screen.run()
        for case_run, target, reply, comparisons in compared:
            try:
                self._enter(case_run, target, reply, case_run.checker.results(reply, comparisons))
            except Exception as error:
                self._report_fault(case_run, error)

    def _aftermath(self, case: Case, target: Target, reply: Reply) -> CaseRun:
        case_run = CaseRun(case, Checker(case.op, case.call()))
        self._enter(case_run, target, reply, Results({AFTERMATH: case_run.checker.judge(reply).rows[CALL]}, {}))
        return case_run

    def _enter(self, case_run: CaseRun, target: Target, reply: Reply, results: Results) -> None:
        case, label, name, api = case_run.case, target.label, target.name, reply.api
        case_id, op, dtype, version = case.id, case.model.op, case.model.dtype, self.descriptions[label]["version"]
        for check, row in results.rows.items():
            row.case, row.op, row.dtype = case_id, op, dtype
            row.target, row.framework, row.version = label, name, version
            row.api, row.check = api, check
        case_run.replies[label], case_run.results[label] = reply, results

    def _report_fault(self, case_run: CaseRun, error: Exception) -> None:
        case = case_run.case.id
        self._faults.add(repr(error))
        if isinstance(error, MemoryError):
            self._report(f"the reference of {case} ran out of memory: {error}", case=case)
        else:
            self._report(f"a fault of the harness in {case}:\n{traceback.format_exc(-3)}", case=case)

    def _report(self, text: str, target: str = "", case: str = "") -> None:
        if text not in self.problems[-_BATCH_CASES:]:
            problem = Problem(text)
            problem.target, problem.case = target, case
            self.problems.append(problem)

    def _lose(self, target: Target, error: TargetError) -> None:
        if target not in self._lost:
            self._lost.add(target)
            what = "stopped" if target.label in self.descriptions else "did not start"
            self._report(f"{target.label} {what}: {error}", target.label)


@contextlib.contextmanager
def _noting_faults(batch: _Batch, shortcut: str) -> Iterator[None]:
    """The general path still gives the cases their verdicts, but the run is incomplete."""
    try:
        yield
    except MemoryError:  # one call at a time may fit
        pass
    except Exception as error:
        batch.shortcut_faults.append(
            (repr(error), f"a fault of the harness in {shortcut}:\n{traceback.format_exc(-3)}")
        )


def probes_of(case: Case) -> tuple[str, ...]:
    return ("saved",) if case.op.checks_saved and case.wrt else ()


def _ask(worker: _Worker, requests: list[Request]) -> Answers:
    worker.started.result()
    return worker.client.run(requests)
