"""How often the judge is wrong on random ordinary calls: the evidence for its false alarms and its caught faults.

Every failing row is listed, to be explained with a native call. Faults are planted in the healthy results.
"""

import argparse
import copy
from collections import Counter
from pathlib import Path

import numpy as np
from random_calls import random_calls

from harness.cases.dump import write_cases
from harness.engine.lane import Lane
from harness.judge.expectation import UNITS
from harness.judge.rows import FAILING, Verdict
from harness.protocol.dtypes import FLOATS, limits, rounded
from harness.runs.case_run import CaseRun
from harness.targets.environments import interpreter
from harness.targets.spec import parse_target

ENOUGH = 2000  # elements, for a fault that only the whole tensor shows


def planted(values: np.ndarray, dtype: str) -> dict[str, np.ndarray]:
    """By the fault's name. The factor is half of K roundoffs: 1.56% in bfloat16."""
    dropped = values.copy()
    dropped.flat[np.abs(values).argmax()] = 0
    faults = {"largest element lost": dropped}
    if values.size >= ENOUGH:
        for share in (1, 2, 8):
            factor = 1 + share * UNITS[dtype] / 2 * limits(dtype).roundoff
            faults[f"too large by {share} x K/2 roundoffs"] = rounded(values.astype(np.longdouble) * factor, dtype)
    return faults


def count_catches(case_run: CaseRun, label: str, tried: Counter, caught: Counter) -> None:
    reply = case_run.replies[label]
    for check, tensor in reply.outputs.items():
        healthy = case_run.results[label].rows[check].verdict is Verdict.PASS
        if healthy and tensor.dtype in FLOATS and np.isfinite(tensor.values).all() and tensor.values.any():
            for fault, values in planted(tensor.values, tensor.dtype).items():
                spoiled = copy.copy(reply)
                spoiled.outputs = reply.outputs | {check: tensor._replace(values=values)}
                tried[fault, tensor.dtype] += 1
                if case_run.checker.judge(spoiled).rows[check].verdict in FAILING:
                    caught[fault, tensor.dtype] += 1
                else:
                    print(f"missed in {case_run.case.id} {tensor.dtype} {check}: {fault}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--calls", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--target", default="torch")
    parser.add_argument("--plant-in", type=int, default=1000, help="So many of the calls get planted faults.")
    parser.add_argument("--save", help="A case file for the calls that fail.")
    options = parser.parse_args()
    target, verdicts, tried, caught, failing = parse_target(options.target), Counter(), Counter(), Counter(), []
    with Lane({target: interpreter(target)}, 60) as lane:
        for number, case_run in enumerate(lane.case_runs(random_calls(options.calls, options.seed))):
            case = case_run.case
            verdicts.update(str(row.verdict) for row in case_run.rows)
            if rows := [row for row in case_run.rows if row.verdict in (*FAILING, Verdict.INCONCLUSIVE)]:
                failing.append(case)
                print(case.id, case.dtype, [list(spec.shape) for spec in case.inputs.values()], case.model.attrs)
            for row in rows:
                figures = f"{row.bound_ratio or 0:.3g}x, got {row.got}, want {row.want}"
                print(f"    {row.check} {row.verdict} {figures}: {row.message[:120]}")
            if number < options.plant_in:
                count_catches(case_run, target.label, tried, caught)
        assert not lane.problems, lane.problems
    print(f"{options.calls} calls, {verdicts.total()} rows: {dict(verdicts.most_common())}")
    for fault in sorted({fault for fault, _ in tried}):
        print(fault, *(f"{dtype} {caught[fault, dtype]}/{tried[fault, dtype]}" for dtype in FLOATS), sep=" | ")
    if options.save:
        write_cases(failing, Path(options.save))


if __name__ == "__main__":
    main()
