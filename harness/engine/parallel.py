"""`-j`: several lanes, each in a process of its own, so that the reference and the judge scale with the workers."""

import contextlib
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path

from harness.cases.case import Case
from harness.common.errors import UsageError
from harness.engine.batching import batches
from harness.engine.lane import RunsOn
from harness.engine.results import CaseResult, LaneStatus, ResultLane
from harness.project.settings import Settings
from harness.targets.spec import Target

_CASES_WORTH_A_LANE = 1000  # each lane imports every framework again
_MOST_LANES = 8  # by default, for their memory


def lane_count(settings: Settings, targets: Sequence[Target], cases: int) -> int:
    if settings.time:
        return 1
    if settings.jobs:
        return min(settings.jobs, cases)
    if any("cuda" in target.options for target in targets):
        return 1
    fed = len(os.sched_getaffinity(0)) // (1 + (len(targets) + 1) // 2)
    return max(1, min(fed, cases // _CASES_WORTH_A_LANE, _MOST_LANES))


def results_from_lanes(
    count: int,
    pythons: Mapping[Target, Path],
    settings: Settings,
    cases: Sequence[Case],
    runs_on: RunsOn,
    out: LaneStatus,
) -> Iterator[list[CaseResult]]:
    """In the cases' order, as from one lane."""
    shares = list(batches(cases, max(1, min(64, len(cases) // (4 * count)))))
    context = multiprocessing.get_context("fork")  # the cases and the plug-ins come along for free
    with contextlib.ExitStack() as cleanup:
        streams = []
        for number in range(min(count, len(shares))):
            receiver, sender = context.Pipe(duplex=False)
            own = list(itertools.chain.from_iterable(shares[number::count]))
            process = context.Process(target=_serve, args=(sender, pythons, settings, own, runs_on), daemon=True)
            process.start()
            sender.close()
            cleanup.callback(process.join)
            cleanup.callback(process.kill)
            streams.append(_received(cleanup.enter_context(receiver), out))
        for share, stream in zip(shares, itertools.cycle(streams)):
            results = []
            for result in stream:
                results.append(result)
                if result.case.id == share[-1].id:
                    break
            yield results
        for stream in streams:
            yield list(stream)


def _received(receiver: Connection, out: LaneStatus) -> Iterator[CaseResult]:
    try:
        while isinstance(message := receiver.recv(), list):
            yield from message
        if isinstance(message, UsageError):
            raise message
        out.update(message)
    except (EOFError, OSError):
        out.problems.append("one of the parallel processes died, perhaps for want of memory: try a lower -j")


def _serve(
    sender: Connection, pythons: Mapping[Target, Path], settings: Settings, cases: list[Case], runs_on: RunsOn
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # Sent from a thread, so that this lane goes on while the main process reads another's.
    with contextlib.closing(ResultLane(pythons, settings)) as lane, ThreadPoolExecutor(1) as post:
        try:
            for results in lane.results(cases, runs_on):
                post.submit(sender.send, results)
            post.submit(sender.send, lane.status())
        except UsageError as error:  # a worker has found fault with a plug-in
            post.submit(sender.send, UsageError(str(error)))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
