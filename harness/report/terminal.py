"""The report that ends a run on the terminal: operator by target, then what is new, within a screen."""

from collections import Counter
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.common.errors import ExitStatus, counted
from harness.gate.record import why_new
from harness.judge.rows import FAILING, Row, Status, Verdict
from harness.report.tally import IN_PART, OK, STANDINGS, difference, grouped, standing_counts, telling_rows
from harness.report.wording import OUTCOME_WORDS, replacements, resemblance, unpinned_note
from harness.runs import Run

_OPERATORS_SHOWN = 10
_GROUPS_SHOWN = 7
_PROBLEMS_SHOWN = 5
_STYLES = {
    Verdict.PASS: "green",
    Verdict.IMPRECISE: "yellow",
    Verdict.NEGLIGIBLE: "yellow",
    Verdict.ALTERNATIVE: "cyan",
}


def show(run: Run, console: Console, folder: Path | None) -> None:
    rows = telling_rows(run.rows)
    counts = standing_counts(rows)
    if counts:
        matrix = _matrix(run, rows, counts)
        if not console.is_terminal:  # a log has no width, and a count must not be cut in two
            matrix.width = console.measure(matrix, options=console.options.update_width(1000)).maximum
        console.print(matrix, crop=False)
    _show_new(rows, run.info.gate.get("findings", {}), console)
    _show_times(run, console)
    for target in run.info.targets:
        for sentence in replacements(target.label, target.replaced):
            console.print(Text(sentence, "cyan"), soft_wrap=True)
    if note := unpinned_note(run):
        console.print(Text(note, "yellow"), soft_wrap=True)
    _show_problems(console, run.info.gate.get("strict_failures", []), "strict: ")
    _show_problems(console, run.info.problems)
    console.print(_conclusion(run, rows, sum(counts.values(), Counter())), soft_wrap=not console.is_terminal)
    if folder:
        console.print(Text(f"Report: {folder / 'index.html'}"), soft_wrap=True)


def _matrix(run: Run, rows: list[Row], counts: dict[tuple[str, str], Counter[str]]) -> Table:
    new = Counter(op for op, _, _ in {(row.op, row.case, row.target) for row in rows if row.status == Status.NEW})
    grave = {row.op for row in rows if row.impact == "high" and row.verdict is Verdict.WRONG}
    failing: Counter[str] = Counter()
    for (op, _), cell in counts.items():
        failing[op] += sum(cell[verdict] for verdict in FAILING)
    ops = sorted(failing, key=lambda op: (-new[op], op not in grave, -failing[op], op))
    groups = {op: [op] for op in sorted(ops[:_OPERATORS_SHOWN])}
    if len(ops) > _OPERATORS_SHOWN:
        groups |= {f"{len(ops) - _OPERATORS_SHOWN} more": ops[_OPERATORS_SHOWN:], "all": ops}

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    table.add_column("cases\nok+part/run" if any(cell[IN_PART] for cell in counts.values()) else "cases ok/run")
    for target in run.info.targets:
        label = target.label if len(target.label) <= 32 else f"{target.label[:14]}…{target.label[-17:]}"
        table.add_column(Text(f"{label}\n{target.version or 'did not start'}"), overflow="fold")
    for name, members in groups.items():
        cells = [sum((counts[op, target.label] for op in members), Counter()) for target in run.info.targets]
        table.add_row(Text(name), *map(_cell, cells))
    return table


def _cell(counts: Counter[str]) -> Text:
    ran = counts.total() - counts[Verdict.UNSUPPORTED]
    if not ran:
        return Text("unsupported" if counts else "-", "dim")
    ok = sum(counts[verdict] for verdict in OK)
    severe = any(counts[verdict] for verdict in FAILING - {Verdict.IMPRECISE})
    in_part = f"+{counts[IN_PART]}" if counts[IN_PART] else ""
    return Text(f"{ok}{in_part}/{ran}", "green" if ok == ran else "red" if severe else "yellow")


def _show_new(rows: list[Row], findings: dict[str, dict[str, Any]], console: Console) -> None:
    groups = grouped(row for row in rows if row.status == Status.NEW)
    if groups:
        console.print()
    explained = set()
    for group in groups[:_GROUPS_SHOWN]:
        row, others = group.rows[0], f" and {group.cases - 1} more" if group.cases > 1 else ""
        heading = Text.assemble((group.verdict, _STYLES.get(group.verdict, "red")), f" {group.target} {group.check}: ")
        impact = Text(f" ({row.impact} impact)" if row.impact else "", "dim")
        console.print(heading + Text(row.case, "bold") + others + impact, soft_wrap=True)
        cause = why_new(row)
        console.print(Text(f"    {difference(row)}"[:240] + (f"; {cause}" if cause else "")), soft_wrap=True)
        if row.resembles and row.resembles not in explained:
            console.print(Text(f"    {resemblance(row, findings)}", "cyan"), soft_wrap=True)
        elif row.resembles:
            console.print(Text(f"    resembles {row.resembles} too", "cyan"), soft_wrap=True)
        explained.add(row.resembles)
    if len(groups) > _GROUPS_SHOWN:
        console.print(f"and {len(groups) - _GROUPS_SHOWN} more groups of new failures")


def _show_times(run: Run, console: Console) -> None:
    timed = sorted((row for row in run.rows if row.forward_ms is not None), key=lambda row: -(row.forward_ms or 0))
    if timed:
        table = Table("slowest", "target", "forward ms", "backward ms", box=box.SIMPLE_HEAD, pad_edge=False)
        for row in timed[:_OPERATORS_SHOWN]:
            times = ["-" if ms is None else f"{ms:.3f}" for ms in (row.forward_ms, row.backward_ms)]
            table.add_row(Text(row.case, overflow="fold"), Text(row.target), *times)
        console.print(table)


def _show_problems(console: Console, lines: list[str], prefix: str = "") -> None:
    for line in lines[:_PROBLEMS_SHOWN]:
        console.print(Text(prefix + line, "red"), soft_wrap=True)
    if len(lines) > _PROBLEMS_SHOWN:
        console.print(f"and {len(lines) - _PROBLEMS_SHOWN} more, in run.json")


def _conclusion(run: Run, rows: list[Row], standings: Counter[str]) -> Text:
    statuses = Counter(row.status for row in rows)
    findings = {row.finding for row in rows if row.status == Status.KNOWN}
    tally = ", ".join(f"{standings[name]:,} {name}" for name in STANDINGS if standings[name])
    known = f"{statuses[Status.KNOWN]:,} known" + (f" (in {counted(len(findings), 'finding')})" if findings else "")
    status = run.exit_status
    return Text.assemble(
        f"\n{counted(len(run.cases), 'case')} on {counted(len(run.info.targets), 'target')}",
        f" in {run.info.seconds.get('total', 0):.1f} s",
        f": {tally}" if tally else "",
        "\n",
        (OUTCOME_WORDS[status], "bold green" if status is ExitStatus.OK else "bold red"),
        f": of {counted(len(run.rows), 'check')}, {counted(statuses[Status.NEW], 'new failure')}, {known}",
        f", {statuses[Status.FIXED]:,} fixed",
    )
