"""How many units of the bound healthy kernels use, by dtype: the evidence for K.

Runs the ordinary base case of every operator on fresh seeds. Each pair listed as above K should be a finding.
"""

import argparse
import dataclasses
from collections import defaultdict

import numpy as np

from harness.cases.load import load_cases
from harness.common import shipped
from harness.engine.lane import Lane
from harness.judge.expectation import UNITS
from harness.targets.environments import interpreter
from harness.targets.frameworks import DEFAULT_TARGETS
from harness.targets.spec import parse_targets


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    seeds = range(1, parser.parse_args().seeds + 1)
    bases = [case for case in load_cases([shipped.CASES / "edge"]) if case.model.edges and case.model.id == "edge"]
    cases = [
        dataclasses.replace(case, model=case.model.model_copy(update={"seed": n})) for case in bases for n in seeds
    ]
    worst: dict[tuple[str, str, str], float] = defaultdict(float)
    with Lane({target: interpreter(target) for target in parse_targets(DEFAULT_TARGETS)}, 60) as lane:
        for case_run in lane.case_runs(cases):
            while case_run.checker.reference().expectation.refine():
                pass
            for label, results in case_run.results.items():
                key = case_run.case.dtype, label, case_run.case.op.name
                for comparison in results.comparisons.values():
                    worst[key] = max(worst[key], UNITS[key[0]] * float(np.max(comparison.ratio, initial=0)))
    print("| dtype | K | operator and framework pairs | median of their worst units | 95th percentile | above K |")
    print("|---|---|---|---|---|---|")
    for dtype, bound in UNITS.items():
        units = {key[1:]: value for key, value in worst.items() if key[0] == dtype}
        inside = [value for value in units.values() if value <= bound]
        above = ", ".join(f"{label} {op} {value:.3g}" for (label, op), value in sorted(units.items()) if value > bound)
        median, high = np.quantile(inside, [0.5, 0.95])
        print(f"| {dtype} | {bound} | {len(units)} | {median:.1f} | {high:.1f} | {above} |")


if __name__ == "__main__":
    main()
