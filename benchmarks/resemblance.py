"""How often `resembles` is right: each bundled failure is matched with its case, in every dtype, left out."""

import re
import sys
from collections import Counter, defaultdict

from harness.gate.layers import Baselines
from harness.gate.resemblance import Resembler, examples_of
from harness.judge.rows import FAILING
from harness.project.settings import Settings
from harness.project.suite import load_suite

_DTYPE = re.compile(r"b?float\d+,?")


def main(names: list[str]) -> None:
    cases = defaultdict(list)
    for case in load_suite(Settings()).loaded:
        cases[case.op.name].append(case)
    for name, baseline in Baselines(None, [(name, ()) for name in names]).bundled.items():
        counts: Counter[tuple[bool, str]] = Counter()
        for op in {key.op for key in baseline.entries}:
            examples = examples_of(baseline, cases[op])
            variants = {key: _DTYPE.sub("", baseline.labels[key].id) for key in examples if examples[key].entries}
            for variant in set(variants.values()):
                others = [example for key, example in examples.items() if variants.get(key) != variant]
                resembler, known = Resembler(others), {entry.finding for one in others for entry in one.entries}
                for traits, entries in (examples[key] for key in variants if variants[key] == variant):
                    for finding, outcome in (entry for entry in entries if entry.outcome.verdict in FAILING):
                        named = resembler.resembled(outcome, traits)
                        counts[finding in known, "right" if named == finding else "wrong" if named else "none"] += 1
        print(
            f"{name}, cause known:", *(f"{counts[True, word]} {word}" for word in ("right", "wrong", "none")), end="; "
        )
        print("cause unknown:", *(f"{counts[False, word]} {word}" for word in ("wrong", "none")))


if __name__ == "__main__":
    main(sys.argv[1:])
