"""summary.md. Every list and every text in it is capped, so that it fits a pull-request comment whatever the run."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from harness.common.errors import counted
from harness.common.files import write_atomically
from harness.judge.rows import FAILING, Row, Status
from harness.report.tally import STANDINGS, by_case_and_target, grouped, standing, telling_rows, urgency
from harness.report.wording import OUTCOME_WORDS, describe, replacements, why_incomplete
from harness.runs import Run

_ITEMS = 10
_TARGETS = 20
_CHARACTERS = 200


def write(run: Run, folder: Path) -> None:
    write_atomically(folder / "summary.md", "\n".join(_lines(run)) + "\n")


def _lines(run: Run) -> Iterator[str]:
    marked: dict[Status, list[Row]] = defaultdict(list)
    rows = telling_rows(run.rows)
    for row in rows:
        marked[row.status].append(row)
    new, known, fixed = marked[Status.NEW], marked[Status.KNOWN], marked[Status.FIXED]
    yield f"## opconform: {OUTCOME_WORDS[run.exit_status]}\n"
    yield (
        f"{len(new):,} new, {len(known):,} known and {len(fixed):,} fixed of {len(run.rows):,} checks,"
        f" in {len(run.cases):,} of {run.info.cases_selected:,} selected cases."
    )
    if not run.info.complete:
        yield from _section("Why this run is incomplete", [_code(problem) for problem in why_incomplete(run)])
    yield from _table(run, rows)
    replaced = [sentence for target in run.info.targets for sentence in replacements(target.label, target.replaced)]
    yield from _section("Replaced bindings", [_code(sentence) for sentence in replaced])
    yield from _section("New", _groups(run, new))
    objections = run.info.gate.get("strict_failures", [])
    yield from _section("Fails under `--strict`", [_code(sentence) for sentence in objections])
    yield from _section("Fixed", _findings(run, fixed))
    yield from _section("Known", _findings(run, known))


def _section(title: str, items: Sequence[str]) -> Iterator[str]:
    if items:
        yield f"\n### {title}\n"
        yield from (f"- {item}" for item in items[:_ITEMS])
        if len(items) > _ITEMS:
            yield f"- and {len(items) - _ITEMS:,} more"


def _table(run: Run, rows: list[Row]) -> Iterator[str]:
    columns = ("new", "known", *(name for name in STANDINGS if name not in FAILING))
    counts = Counter((own[0].target, _column(own)) for own in by_case_and_target(rows))
    yield f"\n| cases on | version | {' | '.join(columns)} |"
    yield "|---|---|" + "--:|" * len(columns)
    for target in run.info.targets[:_TARGETS]:
        names = [_code(text, 60).replace("|", "\\|") for text in (target.label, target.version or "did not start")]
        yield f"| {' | '.join(names)} | {' | '.join(f'{counts[target.label, column]:,}' for column in columns)} |"
    if len(run.info.targets) > _TARGETS:
        yield f"\nand {len(run.info.targets) - _TARGETS} more targets"


def _column(rows: list[Row]) -> str:
    if any(row.status is Status.NEW for row in rows):
        return "new"
    whole = standing(rows)
    return "known" if whole in FAILING else whole


def _groups(run: Run, rows: list[Row]) -> list[str]:
    items = []
    for group in grouped(rows):
        row, others = group.rows[0], f" and {group.cases - 1:,} more" if group.cases > 1 else ""
        item = f"{_code(group.target, 60)} {_code(row.case)}{others}{_impact(row)}: {_code(describe(row))}"
        items.append(f"{item}; resembles {_reason(run, row.resembles)}" if row.resembles else item)
    return items


def _findings(run: Run, rows: list[Row]) -> list[str]:
    by_finding = defaultdict(list)
    for row in sorted(rows, key=urgency):
        by_finding[row.finding].append(row)
    return [
        f"{_code(name.partition('/')[0], 60)}, {counted(len(own), 'check')}{_impact(own[0])}: {_reason(run, name)}"
        for name, own in sorted(by_finding.items(), key=lambda item: (urgency(item[1][0]), -len(item[1]), item[0]))
    ]


def _impact(row: Row) -> str:
    return f", {row.impact} impact" if row.impact else ""


def _reason(run: Run, name: str) -> str:
    finding = run.info.gate.get("findings", {}).get(name, {})
    link = quote(finding.get("link", ""), safe=":/?#=&%+@,;", errors="replace")
    upstream = f" ([upstream]({link}))" if re.match(r"https?://", link) and len(link) <= _CHARACTERS else ""
    return _code(finding.get("reason", name)) + upstream


def _code(text: str, most: int = _CHARACTERS) -> str:
    """In a code span, text is no markup, link or mention."""
    text = " ".join("".join(char if char.isprintable() else " " for char in text[: 4 * most]).split())
    text = (text if len(text) <= most else text[: most - 1] + "…").replace("`", "'")
    return f"`{text or ' '}`"
