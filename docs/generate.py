"""Write docs/findings.md and docs/coverage.md from the shipped baseline."""

from collections import Counter, defaultdict
from pathlib import Path

from harness.cases.identity import identity
from harness.gate import storage
from harness.gate.baseline import Baseline, Finding, Key, Label
from harness.gate.impact import highest, impact_of
from harness.gate.input_traits import input_traits
from harness.gate.layers import Baselines
from harness.gate.outcome import DEATHS
from harness.project.settings import Settings
from harness.project.suite import load_suite
from harness.targets.frameworks import FRAMEWORKS

_CRASHES_SHOWN, _WRONG_SHOWN = 4, 10
_NOTICE = "`python docs/generate.py` writes this page from `reports/baseline/`."


def _baselines() -> dict[str, Baseline]:
    return Baselines(
        None, [(name, ()) for name in storage.bundled_names() if "@" not in name], old_releases=False
    ).bundled


def findings_page() -> str:
    lines = [
        "# The most serious findings",
        "",
        "For each framework, its findings of high [impact](gate.md#impact): what is far off on ordinary input,",
        "then its crashes, the widest first. The reasons are model-labelled, and credit for a linked finding belongs",
        "to its report. The HTML report lists every finding, and `opconform repro -k CASE -t TARGET -o bug.py` writes",
        f"a script for one. {_NOTICE}",
    ]
    cases = {case.id: case for case in load_suite(Settings()).loaded}
    for name, baseline in _baselines().items():
        impacts, crashes, wrong = defaultdict(list), defaultdict(list), defaultdict(list)
        by_case = [(cases[baseline.labels[key].id], entries) for key, entries in baseline.entries.items()]
        for case, entries in sorted(by_case, key=lambda item: (item[0].dtype != "float32", item[0].id)):
            for finding, outcome in entries:
                impacts[finding].append(impact := impact_of(outcome, case.dtype, input_traits(case)))
                if impact == "high":
                    (crashes if outcome.verdict in DEATHS else wrong)[finding].append(case.id)
        counts = Counter(map(highest, impacts.values()))
        tally = f"Findings by impact: {counts['high']} high, {counts['medium']} medium, {counts['low']} low."
        lines += ["", f"## {name.replace('-', ':')}", "", tally]
        if crashes or wrong:
            lines += ["", "| verdict | what happens | cases | such as |", "|---|---|---|---|"]
            lines += _rows("wrong", wrong, _WRONG_SHOWN) + _rows("crash", crashes, _CRASHES_SHOWN)
    return "\n".join(lines) + "\n"


def _rows(verdict: str, cases: dict[Finding, list[str]], most: int) -> list[str]:
    rows = []
    for finding in sorted(cases, key=lambda finding: (-len(set(cases[finding])), finding.id))[:most]:
        reason = " ".join(finding.reason.split()).replace("|", r"\|").replace("*", r"\*")
        link = f" [Report]({finding.link})" if finding.link else ""
        rows.append(f"| {verdict} | {reason}{link} | {len(set(cases[finding]))} | `{cases[finding][0]}` |")
    return rows


def coverage_page() -> str:
    cases, baselines = load_suite(Settings()).selected, _baselines()
    totals = Counter(case.op.name for case in cases)
    names = [name for name in FRAMEWORKS if name in baselines]
    lines = [
        "# Coverage",
        "",
        "How many of the default bundled cases each framework answers with a pass or a finding. The others are",
        "`unsupported` (a dtype, layout, storage or attribute that it lacks) or refused as an `alternative`. A dash",
        f"means that it has no such operator, or for Caffe2 no binding. {_NOTICE}",
        "",
        f"| operator | cases | {' | '.join(names)} |",
        "|---|---|" + "---|" * len(names),
    ]
    keys = [Label(case.id).key(identity(case).content) for case in cases]
    answered = {name: Counter(key.op for key in keys if _answers(baselines[name], key)) for name in names}
    for op, total in sorted(totals.items()):
        lines.append(f"| {op} | {total} | {' | '.join(str(answered[name][op] or '–') for name in names)} |")
    sums = " | ".join(f"{answered[name].total():,}" for name in names)
    return "\n".join([*lines, f"| all {len(totals)} | {totals.total():,} | {sums} |"]) + "\n"


def _answers(baseline: Baseline, key: Key) -> bool:
    return key in baseline.entries or bool(baseline.passed_checks(key))


PAGES = {"findings.md": findings_page, "coverage.md": coverage_page}

if __name__ == "__main__":
    for page, text in PAGES.items():
        Path(__file__).with_name(page).write_text(text())
