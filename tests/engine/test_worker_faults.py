"""Whatever a kernel does to its process costs the case that did it, and no other."""

import psutil
import pytest

from harness.cases.load import load_cases
from support import case, planted, rows

# The first element of x says what the binding does.
MISBEHAVING = """
import ctypes, os, signal, sys, time
import mxnet as mx

state = {"damaged": False}

class CrashInBackward(mx.autograd.Function):
    def forward(self, x):
        return mx.nd.relu(x)

    def backward(self, g):
        ctypes.string_at(0)

def once(name):
    marker = os.path.join(os.path.dirname(__file__), name)
    return not os.path.exists(marker) and not os.mkdir(marker)

@bind("relu", "planted")
def relu(x):
    act = int(x.asnumpy()[0])
    if act == 1:
        print("last words")
        os.abort()
    if act == 2:
        time.sleep(600)
    if act == 3:
        return CrashInBackward()(x)
    if act == 4:
        for _ in range(200):
            sys.stdout.write("flood" * 20_000)
    if act == 5:
        for descriptor in map(int, os.listdir("/proc/self/fd")):
            if os.path.exists(f"/proc/self/fd/{descriptor}"):
                if os.readlink(f"/proc/self/fd/{descriptor}").startswith(("socket", "/memfd")):
                    os.write(descriptor, b"garbage" * 10)
    if act == 6:
        os.kill(os.getpid(), signal.SIGKILL)  # as the kernel does for want of memory
    if act == 7:
        raise MemoryError
    if act == 8:
        state["damaged"] = True
    if act == 9 and state["damaged"]:
        os.abort()
    if act == 10 and once("killed"):
        os.killpg(0, signal.SIGKILL)
    if act == 11 and once("aborted"):
        os.abort()
    if act == 12:
        while True:
            print("never ending")
    return mx.nd.relu(x)
"""


@pytest.fixture(scope="module")
def lane(tmp_path_factory):
    with planted(tmp_path_factory.mktemp("faults"), "mxnet", MISBEHAVING, timeout=3) as lane:
        yield lane


def acting(*acts):
    return [case("relu", {"x": [act, -1]}, id=f"case-{number}") for number, act in enumerate(acts)]


def trouble(lane, *acts):
    found = rows(lane, *acting(*acts))
    assert len({row.case for row in found}) == len(acts)
    return [row for row in found if row.verdict != "pass"]


@pytest.mark.parametrize(
    ("act", "check", "verdict", "message"),
    [
        (1, "call", "crash", "killed by SIGABRT\nlast words"),
        (2, "call", "timeout", "no result in 3 s"),
        (3, "grad:x", "crash", ""),
        (5, "call", "crash", "garbage"),
        (6, "call", "crash", "killed by SIGKILL"),
        (7, "call", "raised", "MemoryError"),
        (12, "call", "timeout", "never ending"),
    ],
)
def test_only_the_culprit_pays(lane, act, check, verdict, message):
    (row,) = trouble(lane, 0, 0, act, 0, 0)
    assert (row.case, row.check, row.verdict) == ("relu/case-2", check, verdict)
    assert message in row.message and len(row.message) < 3000


def test_a_flood_of_output_changes_nothing(lane):
    assert trouble(lane, 0, 4, 0) == []


def test_damage_that_shows_later_is_traced_to_its_case(lane):
    (row,) = trouble(lane, 0, 0, 8, *[0] * 80, 9, 0)
    assert (row.case, row.check, row.verdict) == ("relu/case-2", "aftermath", "crash")


def test_a_kill_from_outside_blames_no_case(tmp_path):
    with planted(tmp_path, "mxnet", MISBEHAVING) as lane:
        assert trouble(lane, 0, 10, 0) == []
    assert (tmp_path / "killed").exists()


def test_a_crash_that_nothing_repeats_blames_no_case_and_is_no_green_run(lane):
    case_runs = list(lane.case_runs(load_cases(acting(0, 11, 0))))
    assert {row.verdict for case_run in case_runs for row in case_run.rows} == {"pass"}
    assert "SIGABRT" in lane.problems.pop()


def test_closing_a_lane_leaves_no_process(tmp_path):
    before = set(psutil.Process().children(recursive=True))
    with planted(tmp_path, "mxnet", MISBEHAVING) as lane:
        trouble(lane, 0)
        workers = set(psutil.Process().children(recursive=True)) - before
    assert len(workers) == 2
    assert all(left.status() == psutil.STATUS_ZOMBIE for left in psutil.wait_procs(workers, timeout=2)[1])
