"""Time opconform against a hand-written pytest suite (the peer) and the bare native calls (the floor).

All three make the same calls on the four default frameworks. The peer and the floor run as many frameworks at a time
as there are cores. Run it on an idle machine; each figure is the median of `--repeat` rounds.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from by_hand.workloads import workload

from harness.engine.lane import ONE_THREAD, Lane
from harness.judge.rows import FAILING
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.targets.environments import interpreter
from harness.targets.installer import uv
from harness.targets.pip_settings import index_arguments
from harness.targets.spec import parse_targets
from harness.worker import wire

HERE = Path(__file__).parent.resolve()
TARGETS = parse_targets(["tensorflow", "mxnet", "torch", "paddle"])  # the slowest first, which packs them best
SIZES = {"batch_norm": 10_000, "mix": 10_000, "large": 3, "bundled": 0}
PYTEST = "-m", "pytest", "-q", "-p", "no:cacheprovider", "--tb=no", "--noconftest"
API = "import sys, harness; harness.run(sys.argv[1:] or None, out='out')"


def timed(contestants: Mapping[str, Callable[[], object]], repeat: int) -> dict[str, float]:
    """They take turns, so that a slow spell of the machine falls on all alike."""
    times: dict[str, list[float]] = {label: [] for label in contestants}
    for _ in range(repeat):
        for label, work in contestants.items():
            began = time.perf_counter()
            work()
            times[label].append(time.perf_counter() - began)
    return {label: statistics.median(some) for label, some in times.items()}


def call(command: Sequence[object], folder: Path, **variables: str) -> None:
    result = subprocess.run(
        [*map(str, command)], cwd=folder, env=os.environ | variables, capture_output=True, text=True
    )
    if result.returncode:
        raise SystemExit(f"{command} failed:\n{result.stdout[-2000:]}{result.stderr[-2000:]}")


def in_each_framework(arguments: Sequence[object], folder: Path, what: str) -> None:
    def one(target) -> None:
        variables = {**dict.fromkeys(ONE_THREAD, "1"), **target.framework.variables}
        variables |= {"BENCHMARK": f"{target.name} {what}", "PYTHONPATH": f"{folder / 'pytest'}:{HERE.parent}"}
        call([interpreter(target), *arguments], folder, **variables)

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(one, TARGETS))


def write_cases(folder: Path, name: str, count: int) -> Path:
    """Cases of one shape become a matrix of seeds, as a user would write them."""
    seeds: dict[str, list[int]] = {}
    for seed, (op, shapes) in enumerate(workload(name, count)):
        inputs = {name: {"shape": shape, "random": "normal"} for name, shape in shapes.items()}
        seeds.setdefault(json.dumps({"op": op, "inputs": inputs}), []).append(seed)
    cases = [json.loads(case) | {"id": f"c{some[0]}", "matrix": {"seed": some}} for case, some in seeds.items()]
    (folder / "cases").mkdir(exist_ok=True)
    (folder / "cases" / "cases.yaml").write_text(json.dumps(cases))
    return folder / "cases"


def record_bundled(folder: Path) -> int:
    """Nobody would write the bundled suite by hand: its peer and floor replay its calls, less those that fail."""
    cases = load_suite(Settings()).selected
    recorded: dict[str, list[object]] = {target.name: [] for target in TARGETS}
    with Lane({target: interpreter(target) for target in TARGETS}, 60) as lane:
        for case_run in lane.case_runs(cases):
            for name, reply in case_run.replies.items():
                if all(row.verdict not in FAILING for row in case_run.results[name].rows.values()):
                    expected = {str(check): wire.pack_tensor(tensor) for check, tensor in reply.outputs.items()}
                    recorded[name].append((wire.pack_call(case_run.checker.call._replace(probes=())), expected))
    for name, calls in recorded.items():
        with (folder / f"{name}.calls").open("wb") as file:
            wire.send(file, calls)
    return len(cases)


def contest(name: str, count: int, folder: Path, repeat: int) -> None:
    if name == "bundled":
        count, paths, script = record_bundled(folder), [], HERE / "by_hand" / "replay.py"
        floor_script = peer_script = script
        collected = [HERE.parent / "cases", f"--rootdir={HERE.parent}"]
    else:
        paths = [write_cases(folder, name, count)]
        floor_script, peer_script = HERE / "by_hand" / "native.py", HERE / "by_hand" / "peer.py"
        collected = paths
    each = partial(in_each_framework, folder=folder, what=f"{name} {count}")
    contestants = {
        "floor": partial(each, [floor_script]),
        "peer": partial(each, [*PYTEST, "-c", os.devnull, peer_script]),
        "command line": partial(call, [sys.executable, "-m", "harness", "run", *paths], folder),
        "Python API": partial(call, [sys.executable, "-c", API, *paths], folder),
        "pytest": partial(call, [sys.executable, *PYTEST, "-o", f"opconform_paths={collected[0]}", *collected], folder),
    }
    seconds = timed(contestants, repeat)
    floor, peer = seconds.pop("floor"), seconds.pop("peer")
    cells = [
        f"{time:.1f} s: {peer / time:.2f}x the peer's speed, {time / floor:.2f}x the floor" for time in seconds.values()
    ]
    print(f"| {name}, {count:,} cases | {floor:.1f} s | {peer:.1f} s |", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", default=list(SIZES), help=", ".join(SIZES))
    parser.add_argument("--cases", type=int, help="instead of the workload's own number")
    parser.add_argument("--repeat", type=int, default=3)
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # installed programs have their bytecode, as the frameworks do
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        python = ["--python", str(interpreter(TARGETS[0]))]
        install = ["pip", "install", "--compile-bytecode", *python, "--target", str(folder / "pytest"), "pytest"]
        uv([*install, *index_arguments()], lambda line: None)
        print("| workload | floor | peer | command line | Python API | pytest |\n|---|---|---|---|---|---|")
        for workload_name in arguments.workloads:
            contest(workload_name, arguments.cases or SIZES[workload_name], folder, arguments.repeat)


if __name__ == "__main__":
    main()
