"""`run --against` on the terminal."""

from collections import defaultdict

from rich.console import Console
from rich.text import Text

from harness.judge.rows import FAILING, Row
from harness.protocol.checks import CALL, Y
from harness.runs import Run

_GROUPS_SHOWN = 12


def show_differences(run: Run, console: Console) -> None:
    """Called once, before the run's terminal report."""
    against = run.info.settings["against"]
    groups: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
    theirs = {(row.case, row.check) for row in run.rows if row.target == against and row.verdict in FAILING}
    for row in run.rows:
        if row.against_note:
            counterparts = {(row.case, check) for check in (Y if row.check == CALL else row.check, CALL)}
            one_fails = row.verdict in FAILING or not theirs.isdisjoint(counterparts)
            groups[row.target, row.op, "" if one_fails else row.against_note].append(row)
    compared = sum(row.against_difference is not None or bool(row.against_note) for row in run.rows)
    differing = sum(map(len, groups.values()))
    console.print(
        Text(f"Against {against}: {differing:,} of {compared:,} results differ by more than rounding", "bold")
    )
    # Those that pass come first, since the rest of the report says nothing of them.
    ordered = sorted(groups.items(), key=lambda group: (not group[0][2], -len(group[1]), group[0]))
    for (target, _, _), rows in ordered[:_GROUPS_SHOWN]:
        worst = max(rows, key=lambda row: row.against_difference or 0)
        size = "" if worst.against_difference is None else f" by {worst.against_difference:.3g}"
        cases = len({row.case for row in rows})
        others = f" and {cases - 1} more" if cases > 1 else ""
        console.print(Text(f"{target} {worst.check} differs{size}: {worst.case}{others}"), soft_wrap=True)
        console.print(Text(f"    {worst.against_note}"[:320]), soft_wrap=True)
    if len(ordered) > _GROUPS_SHOWN:
        console.print(f"and {len(ordered) - _GROUPS_SHOWN} more groups: see against_note in results.csv")
    console.print()
