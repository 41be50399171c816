"""`--scheduler`: the same batches on a Dask cluster. Each Dask thread keeps a lane, and installs what it needs."""

import dataclasses
import itertools
import threading
import uuid
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any

from harness.cases.case import Case
from harness.common.errors import OpconformError, UsageError
from harness.engine.batching import batches
from harness.engine.lane import RunsOn
from harness.engine.results import CaseResult, LaneStatus, ResultLane
from harness.plugins import load_plugins
from harness.project.settings import Settings
from harness.targets.environments import interpreters
from harness.targets.spec import Target
from harness.version import __version__

_TASK_CASES = 128
_TASKS_AHEAD = 3  # per Dask thread

_lanes: dict[tuple[str, int], ResultLane] = {}  # on a Dask worker, by run and thread


def results_from_cluster(
    targets: Sequence[Target], settings: Settings, cases: Sequence[Case], runs_on: RunsOn, out: LaneStatus
) -> Iterator[list[CaseResult]]:
    """In the cases' order. Dask runs the tasks of a worker that dies again elsewhere."""
    try:
        import distributed
    except ImportError:
        raise UsageError("--scheduler needs Dask: install opconform with its extra [dask]") from None
    run_id, pending = uuid.uuid4().hex, deque[Any]()
    try:
        client = distributed.Client(settings.scheduler, set_as_default=False, timeout=min(settings.timeout, 30))
    except (OSError, ValueError) as error:
        out.problems.append(f"cannot reach the scheduler at {settings.scheduler}: {error}")
        return
    with client:
        try:
            client.wait_for_workers(1, timeout=settings.timeout)
            threads = sum(client.nthreads().values())
            for share in batches(cases, max(1, min(_TASK_CASES, len(cases) // (4 * threads)))):
                work = [(case.portable(), [target for target in targets if runs_on(target, case)]) for case in share]
                task = _Task(__version__, run_id, list(targets), settings, work)
                pending.append(client.submit(task.run, key=f"opconform-{uuid.uuid4().hex}"))
                while len(pending) > _TASKS_AHEAD * threads:
                    yield _collected(pending.popleft(), out)
            while pending:
                yield _collected(pending.popleft(), out)
        except UsageError:
            raise
        except Exception as error:  # whatever a task or the cluster raised
            out.problems.append(f"the cluster failed: {error!r}")
        finally:
            if client.status == "running":
                client.cancel(list(pending))
                client.run(_close, run_id, on_error="ignore")


def _collected(future: Any, out: LaneStatus) -> list[CaseResult]:
    results, status = future.result()
    out.update(status)
    return results


@dataclasses.dataclass
class _Task:
    version: str
    run_id: str
    targets: list[Target]
    settings: Settings
    work: list[tuple[Case, list[Target]]]

    def run(self) -> tuple[list[CaseResult], LaneStatus]:
        if self.version != __version__:
            raise OpconformError(f"a Dask worker has opconform {__version__}, not {self.version}")
        key, status = (self.run_id, threading.get_ident()), LaneStatus()
        if key not in _lanes:
            load_plugins(self.settings.plugins)
            _lanes[key] = ResultLane(interpreters(self.targets, status.problems), self.settings)
        wanted = dict(self.work)
        done = _lanes[key].results(list(wanted), lambda target, case: target in wanted[case])
        results = list(itertools.chain.from_iterable(done))
        status.update(_lanes[key].status())
        return results, status


def _close(run_id: str) -> None:
    for key in [key for key in _lanes if key[0] == run_id]:
        _lanes.pop(key).close()
