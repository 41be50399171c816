"""Time and peak memory of `opconform run` as cases and elements grow tenfold, and the cost of small jobs."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from harness.targets.environments import interpreter
from harness.targets.spec import parse_target

OPCONFORM = sys.executable, "-m", "harness"


def measured(folder: Path, *command: object, repeat: int = 1) -> tuple[float, float]:
    """The best time in seconds, and the largest process's peak memory in MB."""
    best = float("inf")
    for _ in range(repeat):
        began = time.perf_counter()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        _, status, usage = os.wait4(subprocess.Popen([*map(str, command)], cwd=folder, **quiet).pid, 0)
        best = min(best, time.perf_counter() - began)
        if status:
            raise SystemExit(f"{command} failed")
    return best, usage.ru_maxrss / 1000


def batch_norm(shape: list[int], **keys: object) -> dict[str, object]:
    vector = {"shape": shape[1:2], "random": "normal"}
    inputs = {"x": {"shape": shape, "random": "normal"}, "gamma": dict(vector), "beta": dict(vector)}
    return {"id": "a", "op": "batch_norm", "inputs": inputs, **keys}


def small_jobs(folder: Path) -> None:
    for arguments in (["--help"], ["list"]):
        print(f"| `opconform {arguments[0]}` | {measured(folder, *OPCONFORM, *arguments, repeat=5)[0]:.2f} s | |")
    for name in ("torch", "tensorflow", "paddle", "mxnet"):
        bare = measured(folder, interpreter(parse_target(name)), "-c", f"import {name}, os; os._exit(0)", repeat=5)[0]
        one = measured(folder, *OPCONFORM, "run", "-k", "elu/edge[float32]", "-t", name, repeat=5)[0]
        print(f"| one bundled case on {name} | its import ({bare:.2f} s) + {one - bare:.2f} s | |")
    written = [batch_norm([4, 3, 5, 5], id=f"case-{number}") for number in range(10_000)]
    (folder / "cases.yaml").write_text(yaml.safe_dump(written, default_flow_style=None))
    print(
        "| `check` of 10,000 cases written one by one | {:.1f} s | {:.0f} MB |".format(
            *measured(folder, *OPCONFORM, "check", "cases.yaml")
        )
    )


def growth(folder: Path) -> None:
    jobs = {
        f"{count:,} cases of 4x3x16x16": batch_norm([4, 3, 16, 16], matrix={"seed": [*range(count)]})
        for count in (5_000, 50_000)
    }
    jobs |= {f"one case of {batch * 64 * 112 * 112:,} elements": batch_norm([batch, 64, 112, 112]) for batch in (3, 30)}
    for label, case in jobs.items():
        (folder / "cases.yaml").write_text(json.dumps(case))
        seconds, memory = measured(folder, *OPCONFORM, "run", "cases.yaml", "-t", "torch")
        print(f"| {label}, on torch | {seconds:.1f} s | {memory:.0f} MB |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print("| job | time | peak memory |\n|---|---|---|")
        small_jobs(Path(name))
        growth(Path(name))
